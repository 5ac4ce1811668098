"""The Gamemaster's calls for a roll. A call is no entry: it waits in the locker until the log shows that it is over."""

import os
from collections.abc import Iterator
from typing import Any

import click
from msgspec import Struct

from chronicle.engine import history
from chronicle.engine.log import Log
from chronicle.engine.state import Campaign
from chronicle.names import matches
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown
from commands.definition import Request, shows
from commands.execution import Refused, execute
from commands.job import Job, Options
from commands.lookup import Lookup, is_all
from commands.params import MODIFIER, NAME, Value
from commands.players.locker import Locker
from events.base import Action
from events.campaign import SceneEnded
from events.entry import ForEach
from events.pendragon.rolls import MakeRoll

MOST_CALLS = 200


class Call(Struct, frozen=True):
    """Of one knight. Whoever answers it gives `command`, with these values of the Gamemaster's."""

    who: int
    stat: str
    command: str
    values: dict[str, Any]
    after: int  # the last entry when it was made

    def text(self) -> str:
        """As a player may read it."""
        said = f"{self.stat} against {self.values['foe']}" if self.command == "fight" else self.stat
        if toward := self.values.get("toward"):
            said += f" toward {toward}"
        return f"{said}, at {self.values['mod']:+}" if self.values.get("mod") else said

    def request(self, campaign: Campaign) -> Request:
        stat = "skill" if self.command == "fight" else "stat"
        return Request(self.command, {"knights": campaign.handle(self.who), stat: self.stat, **self.values})


def waiting(calls: dict[str, Call], log: Log, campaign: Campaign) -> dict[str, Call]:
    """Those that nobody has answered, in a scene that goes on. An answer that is undone is asked for again."""
    company = set(campaign.people)
    left = {name: call for name, call in calls.items() if call.who in company and call.after <= log.head}
    if not left:
        return {}
    since = min(call.after for call in left.values())
    for entry in history.Order(log.corrections(since, log.head)).arrange(log.entries(since)):
        if entry.late or entry.after:
            continue
        earlier = [name for name, call in left.items() if call.after < entry.identity]
        if SceneEnded() in entry.events:
            left = {name: call for name, call in left.items() if name not in earlier}
            continue
        for rolled in _rolled(entry.action):
            answered = (name for name in earlier if name in left and (left[name].command, left[name].who) == rolled[:2])
            if name := next((name for name in answered if rolled[2] in (None, left[name].stat)), None):
                del left[name]
    return left


def _rolled(action: Action) -> Iterator[tuple[str, int, str | None]]:
    if isinstance(action, MakeRoll):
        yield from (("roll", pick.who, pick.stat) for pick in action.picks)
    elif isinstance(action, ForEach):
        for each in action.actions:
            yield from _rolled(each)


def _shown(job: Job, campaign: Campaign, locker: Locker) -> Shown:
    calls = waiting(locker.all("calls", Call), job.log, campaign).values()
    data = [{"knight": campaign.name_of(call.who), "stat": call.stat, **call.values} for call in calls]
    lines = [f"{campaign.name_of(call.who)} is to roll {call.text()}" for call in calls]
    return Shown({"calls": data}, lambda: lines or ["No roll is called for."], paged=False)


@shows("call all awareness --mod -5 --check", "call bors,kay sword --foe saxon", changes=True)
@click.argument("knights")
@click.argument("stat")
@options.mod
@click.option("--check", is_flag=True, help="A plain success earns a check.")
@click.option("--toward", type=NAME, metavar="OBJECT", help="Brings in Directed Traits and Obsessions.")
@click.option("--test", is_flag=True, help="A test of this Trait alone, with no second roll.")
@click.option("--hint", is_flag=True, help="A hint: whichever side succeeds is checked.")
@click.option("--against", type=Value(), metavar="N", help="A fixed number to beat, which the players do not see.")
@click.option("--foe", type=NAME, metavar="FOE", help="Call for an exchange with this foe.")
@click.option("--other-mod", type=MODIFIER, metavar="N", help="A modifier to the foe's value.")
@click.option("--force", is_flag=True, help="Overrule a rule that is yours to judge.")
def call(job: Job, knights: str, stat: str, **given: Any) -> Shown:
    """Ask the players for a roll, on their phones.

    It waits until it is rolled or withdrawn, or the scene ends. Only the roll is recorded.
    """
    campaign, locker = history.load(job.log)[0], Locker.of(job.file.path, job.log)
    values = {name: value for name, value in given.items() if value or (name == "against" and value is not None)}
    command = "fight" if "foe" in values else "roll"
    for name in values.keys() & ({"check", "toward", "test", "hint", "against"} if "foe" in values else {"other_mod"}):
        way_on = "Leave out ", Option(name.replace("_", "-")), "."
        raise Refusal("A call is for a plain roll or for an exchange, and that is of the other kind.", *way_on)
    head = job.log.head
    new = [
        Call(knight.id, find_stat(knight, stat), command, values, head)
        for knight in Lookup(campaign, campaign).knights(knights)
    ]
    for each in new:  # so that the Gamemaster hears of a fault now, and no player later
        trial = execute(job.file, each.request(campaign), Options(dry_run=True, can_ask=True, seed="trial"))
        if isinstance(trial, Refused):
            raise Refusal(trial.cause, *trial.remedy)
    known = locker.all("calls", Call)
    standing = waiting(known, job.log, campaign)
    # A second call for the same roll takes the place of the first.
    same = {(each.who, each.command, each.stat if command == "roll" else "") for each in new}
    kept = [n for n, c in standing.items() if (c.who, c.command, c.stat if c.command == "roll" else "") not in same]
    gone: dict[str, object] = {name: None for name in known if name not in kept}
    locker.put("calls", gone | {os.urandom(6).hex(): each for each in new}, MOST_CALLS)
    return _shown(job, campaign, locker)


@shows("calls")
def calls(job: Job) -> Shown:
    """List the rolls that are called for."""
    return _shown(job, history.load(job.log)[0], Locker.of(job.file.path, job.log))


@shows("withdraw", "withdraw bors awareness", changes=True)
@click.argument("knights", default="all")
@click.argument("stat", required=False)
def withdraw(job: Job, knights: str, stat: str | None) -> Shown:
    """Take back the calls for a roll: everyone's, or some knights'."""
    campaign, locker = history.load(job.log)[0], Locker.of(job.file.path, job.log)
    known = locker.all("calls", Call)
    if not is_all(knights):
        ids = Lookup(campaign, campaign).ids(knights)
        known = {name: call for name, call in known.items() if call.who in ids}
    locker.put("calls", {name: None for name, call in known.items() if not stat or matches(stat, [call.stat])})
    return _shown(job, campaign, locker)

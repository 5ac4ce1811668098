"""The Gamemaster's calls for a roll."""

import os
from typing import Any

import click

from chronicle.engine import history
from chronicle.engine.state import Campaign
from chronicle.names import matches
from chronicle.pendragon.fights.state import Foe, open_battle
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown
from commands.definition import Request, shows
from commands.execution import Refused, execute, succeeded
from commands.fights import totals
from commands.fights.combat import fight_action
from commands.job import Job, Options
from commands.lookup import Lookup, handle_of, is_all
from commands.params import NAME, Value
from commands.players.locker import Locker
from commands.players.waiting import Call, waiting
from commands.table.rolls import manner_of_a_roll

MOST_CALLS = 200
OF_A_ROLL, OF_AN_EXCHANGE = {"check", "toward", "test", "hint", "against"}, {"other_mod", "for_love"}


def _shown(job: Job, campaign: Campaign, locker: Locker) -> Shown:
    calls = waiting(locker.all("calls", Call), job.log, campaign).values()
    data = [{"knight": campaign.name_of(call.who), "stat": call.stat, **call.values} for call in calls]
    lines = [f"{campaign.name_of(call.who)} is to roll {call.text(gm=True)}" for call in calls]
    return Shown({"calls": data}, lambda: lines or ["No roll is called for."], paged=False)


def _rolls(lookup: Lookup, knights: str, text: str, values: dict[str, Any], head: int) -> list[Call]:
    """Of all, those who have that Statistic."""
    calls, refusals = [], []
    for knight in lookup.knights(knights):
        try:
            calls.append(Call(knight.id, find_stat(knight, text), values, head))
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not (calls and is_all(knights)):
        raise refusals[0]
    return calls


def _exchanges(lookup: Lookup, knights: str, skill: str | None, values: dict[str, Any], head: int) -> list[Call]:
    campaign, calls = lookup.campaign, []
    for attack in fight_action(lookup, knights, skill, values.get("foe")).attacks:
        other, name = attack.opponent, campaign.name_of(attack.opponent)
        own: dict[str, Any] = {"foe": handle_of(campaign, other)}
        if attack.other_stat:
            own["other_skill"] = attack.other_stat
        if attack.for_love:
            own["for_love"] = True
        known_as = "someone" if other in campaign.hidden else name
        is_one_of_many = isinstance(foe := campaign.named(other), Foe) and not foe.single
        calls.append(Call(attack.who, attack.stat, values | own, head, known_as, 0 if is_one_of_many else other))
    return calls


@shows("call all awareness --mod -5 --check", "call bors,kay sword --foe saxon", "call all --next-round", changes=True)
@click.argument("knights")
@click.argument("skill", metavar="STAT", required=False)
@options.mod
@manner_of_a_roll
@click.option("--against", type=Value(), metavar="N", help="A fixed number to beat, which the players do not see.")
@click.option("--foe", type=NAME, metavar="FOE", help="Call for an exchange with this foe.")
@click.option("--next-round", is_flag=True, help="Each goes on with their last fight. A battle's next round begins.")
@options.other_mod
@totals.for_love
@options.force
def call(job: Job, knights: str, skill: str | None, next_round: bool, **given: Any) -> Shown:
    """Ask the players for a roll, on their phones.

    It waits until it is rolled or withdrawn, or the scene ends. Only the roll is recorded.
    """
    campaign, locker = history.load(job.log)[0], Locker.of(job.file.path, job.log)
    lookup, head = Lookup(campaign, campaign), job.log.head
    values = {name: value for name, value in given.items() if value or (name == "against" and value is not None)}
    is_fight = next_round or "foe" in values
    if misplaced := values.keys() & (OF_A_ROLL if is_fight else OF_AN_EXCHANGE):
        way_on = "Leave out ", Option(min(misplaced).replace("_", "-")), "."
        raise Refusal("A call is for a plain roll or for an exchange, and that is of the other kind.", *way_on)
    if not (skill or next_round):
        raise Refusal("Nothing is named to be rolled.", "Name a Skill, a Trait or a Passion.")
    if is_fight:
        new = _exchanges(lookup, knights, skill, values, head)
    else:
        new = _rolls(lookup, knights, skill or "", values, head)
    for each in new:  # so that the Gamemaster hears of a fault now, and no player later
        trial = execute(job.file, each.request(campaign), Options(dry_run=True, can_ask=True, seed="trial"))
        if isinstance(trial, Refused):
            raise Refusal(trial.cause, *trial.remedy)
    known = locker.all("calls", Call)
    standing = waiting(known, job.log, campaign)
    if next_round and open_battle(campaign) and not any(each.against for each in standing.values()):
        succeeded(execute(job.file, Request("battle round"), job.options))
    # A second call for the same roll takes the place of the first.
    for name, old in list(standing.items()):
        if any(old.is_for(each.who, None if is_fight else each.stat) for each in new):
            del standing[name]
    gone: dict[str, object] = {name: None for name in known if name not in standing}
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

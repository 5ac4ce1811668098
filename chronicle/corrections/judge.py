"""Judging an entry again from its action and dice. It never rolls: it stops at the first die that is missing."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import asdict, fields

from chronicle.engine import registry, snapshot
from chronicle.engine.dice import Dice
from chronicle.engine.fold import Happening, apply, enter, leave, witness
from chronicle.engine.state import Campaign
from chronicle.engine.table import Table, decide, settle
from chronicle.refusal import Nonsense, Refusal, Unanswered
from events.base import Action, Event, Roll, people_in, things_in
from events.entry import Entry


class Verdict(Struct):
    """How an entry's record differs from what the rules give for it now."""

    otherwise: bool = False  # if not, only a value rolled against differs, or the settling
    recorded: list[Happening] = []  # this and the next from the first difference on
    instead: list[Happening] = []
    stopped: str = ""  # why the rules did not reach the end
    nonsense: bool = False
    unanswered: bool = False  # they stopped only for want of a die or a choice
    unsettled: bool = False  # the state that it leaves may need settling


def gist(event: Event) -> object:
    """The event without the value rolled against, for telling a changed input from a changed outcome."""
    parts = asdict(event)
    if isinstance(roll := parts.get("roll"), Roll):
        parts["roll"] = roll.die, roll.result
    elif "die" in parts:
        parts.pop("value", None)
    return type(event), parts


def outcome(happenings: Iterable[Happening]) -> list[object]:
    return [gist(happening.event) for happening in happenings if not happening.event.is_settling()]


def judge(campaign: Campaign, entry: Entry) -> Verdict | None:
    """Folds the entry in as it was recorded. Returns None if the rules give the same."""
    clock = enter(campaign, entry)
    dice = Dice.of(entry)
    table = Table(campaign, dice, entry.forced, entry.ids)
    recorded, agreed = entry.events, 0
    verdict: Verdict | None = None
    true: Campaign | None = None  # set aside once the rules leave the record, and go on with `campaign`
    try:
        for event in decide(table, entry.action):
            if true is None and agreed < len(recorded):
                same = event == recorded[agreed]
                if same or gist(event) == gist(recorded[agreed]):
                    verdict = verdict if same else Verdict()
                    if not entry.secret:
                        apply(campaign, recorded[agreed])
                    agreed += 1
                    continue
            if true is None or verdict is None:
                true, verdict = snapshot.copy(campaign), Verdict()
            _take(campaign, entry, event, verdict.instead)
    except Refusal as refusal:
        verdict = verdict or Verdict()
        verdict.stopped, verdict.nonsense = refusal.cause, isinstance(refusal, Nonsense)
        verdict.unanswered = isinstance(refusal, Unanswered)
    if true is not None:
        for field in fields(Campaign):
            setattr(campaign, field.name, getattr(true, field.name))
    elif not entry.secret and not (verdict and verdict.stopped):
        for event in settle(campaign, recorded[:agreed]):
            if recorded[agreed : agreed + 1] != (event,):
                verdict = Verdict(unsettled=True)
                break
            apply(campaign, event)
            agreed += 1
    if verdict or agreed < len(recorded) or dice.kept:
        verdict = _finish(campaign, entry, recorded[agreed:], verdict or Verdict())
        verdict.unsettled |= true is not None or agreed < len(recorded) or bool(verdict.stopped)
    leave(campaign, entry, clock)
    return verdict


def _take(campaign: Campaign, entry: Entry, event: Event, happenings: list[Happening]) -> None:
    if entry.secret:
        happenings.append(Happening(event))
    else:
        witness(campaign, event, happenings)


def named_in(entry: Entry) -> Iterator[int]:
    """The people and things that the entry needs, and does not itself bring in."""
    for event in entry.events:
        yield from (one for one in (*people_in(event), *things_in(event)) if one not in entry.ids)


def missing(campaign: Campaign, entry: Entry) -> list[int]:
    return [one for one in named_in(entry) if one not in campaign.people and one not in campaign.things]


def _finish(campaign: Campaign, entry: Entry, rest: Iterable[Event], verdict: Verdict) -> Verdict:
    """Applies what is left of the record."""
    if missing(campaign, entry):
        verdict.stopped, verdict.nonsense = "It concerns someone who is not in the chronicle then.", True
    else:
        try:
            for event in rest:
                _take(campaign, entry, event, verdict.recorded)
        except Nonsense as nonsense:
            verdict.stopped, verdict.nonsense = nonsense.cause, True
    verdict.otherwise = bool(verdict.stopped) or outcome(verdict.recorded) != outcome(verdict.instead)
    return verdict


class Mending(Protocol):
    """What a game says of a history that has been corrected."""

    def absurdity(self, campaign: Campaign, entry: Entry) -> str:
        """Why the entry, just folded in, cannot have happened; or nothing."""

    def remainder(self, campaign: Campaign, entry: Entry) -> Entry | None:
        """If some of the entry has lapsed, the entry with only the events that are left."""

    def with_room(self, campaign: Campaign, entry: Entry, lower: Sequence[str]) -> Action | None:
        """If the entry now calls for a player's choice, its action with that choice in it."""

    def unfinished(self, campaign: Campaign) -> Action | None:
        """What is to be recorded before the year closes."""


def games() -> list[Mending]:
    return registry.hooks("mending")


def absurdity(campaign: Campaign, entry: Entry) -> str:
    if entry.year != campaign.year:
        return f"It is dated {entry.year}, a year that had not opened."
    return next(filter(None, (game.absurdity(campaign, entry) for game in games())), "")

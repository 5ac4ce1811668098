"""Judging an entry again from its action and dice. It never rolls: it stops at the first die that is missing."""

from collections.abc import Iterable
from itertools import chain

from msgspec import Struct
from msgspec.structs import asdict, fields

from chronicle import snapshot
from chronicle.dice import Dice
from chronicle.fold import Happening, apply, enter, leave, witness
from chronicle.pendragon.rules.settling import settle
from chronicle.refusal import Nonsense, Refusal
from chronicle.state import Campaign
from chronicle.table import Table, decide
from events.base import Event, Roll, people_in
from events.entry import Entry
from events.pendragon.afflictions import AfflictionEnded, CareGiven
from events.pendragon.glory import GloryAwarded
from events.pendragon.honor import Settled
from events.pendragon.passions import InspirationEnded


class Verdict(Struct):
    """How an entry's record differs from what the rules give for it now."""

    otherwise: bool = False  # if not, only a value rolled against differs, or the settling
    recorded: list[Happening] = []  # this and the next from the first difference on
    instead: list[Happening] = []
    stopped: str = ""  # why the rules did not reach the end
    nonsense: bool = False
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
    return [gist(happening.event) for happening in happenings if not _settles(happening.event)]


def _settles(event: Event) -> bool:
    """Whether it follows from how things stand, so that a correction supplies it, or lets it lapse."""
    if isinstance(event, AfflictionEnded):
        return bool(event.cause)
    overdue = isinstance(event, GloryAwarded) and event.source == "long madness"
    return overdue or isinstance(event, Settled | CareGiven | InspirationEnded)


def judge(campaign: Campaign, entry: Entry) -> Verdict | None:
    """Folds the entry in as it was recorded. Returns None if the rules give the same."""
    clock = enter(campaign, entry)
    dice = Dice(kept=entry.dice)
    table = Table(campaign, dice, entry.forced, entry.ids, free_id=10**9)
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
        verdict.stopped, verdict.nonsense = str(refusal), isinstance(refusal, Nonsense)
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


def _finish(campaign: Campaign, entry: Entry, rest: Iterable[Event], verdict: Verdict) -> Verdict:
    """Applies what is left of the record."""
    known = {*campaign.people, *entry.ids}
    if not known.issuperset(chain.from_iterable(map(people_in, entry.events))):
        verdict.stopped, verdict.nonsense = "It concerns someone who is not in the chronicle then.", True
    else:
        try:
            for event in rest:
                _take(campaign, entry, event, verdict.recorded)
        except Nonsense as nonsense:
            verdict.stopped, verdict.nonsense = str(nonsense), True
    verdict.otherwise = bool(verdict.stopped) or outcome(verdict.recorded) != outcome(verdict.instead)
    return verdict

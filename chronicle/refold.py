"""The one pass over the history that every strike, amendment and late entry makes before it is taken."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice

from msgspec import Struct
from msgspec.structs import replace

from chronicle import history, progress, snapshot
from chronicle.dice import Dice
from chronicle.fold import Moment, enter, fold
from chronicle.judge import Verdict, judge, outcome
from chronicle.log import Log
from chronicle.pendragon.invariants import absurdity
from chronicle.pendragon.rules.settling import settle
from chronicle.refusal import ChoiceNeeded, Nonsense, Refusal, cause_of
from chronicle.scribe import Declaration, Scribe
from chronicle.state import Campaign
from events.base import About, people_in
from events.campaign import Begin, Note, Noted
from events.corrections import Settle, Strike
from events.entry import Entry
from events.pendragon.glory import AwardGlory
from events.pendragon.passions import Invoke
from events.pendragon.rolls import FoeRolled, MakeRoll, MarkCheck, Oppose


class Correction(Struct):
    before: Campaign  # today's state, as it was
    moments: list[Moment]  # the new entries, in order of number
    otherwise: list[tuple[Entry, Verdict]]  # later entries that stand as played, and would now go another way


class Reach:
    """Whom a correction has touched so far, so that the others' everyday entries need not be judged again."""

    # These depend on nobody but those whom their events name.
    EVERYDAY = (MakeRoll, Oppose, MarkCheck, Invoke, AwardGlory, Note)

    def __init__(self) -> None:
        self.begun = self.everyone = False
        self.people: set[int] = set()

    def add(self, entry: Entry) -> None:
        self.begun = True
        self.everyone |= not all(isinstance(event, About | Noted | FoeRolled) for event in entry.events)
        self.people.update(entry.ids, *map(people_in, entry.events))

    def touches(self, entry: Entry) -> bool:
        if self.everyone or type(entry.action) not in self.EVERYDAY:
            return self.begun
        return any(not self.people.isdisjoint(people_in(event)) for event in entry.events)


class Parting:
    """Where the corrected history leaves the old one, so that the old can be followed on from there."""

    def __init__(self, start: int) -> None:
        self.campaign: Campaign | None = None
        self._start = self._read_from = start
        self._last = 0  # the last entry that the two have in common

    def note(self, campaign: Campaign, entry: Entry, is_new: bool) -> None:
        if self.campaign:
            return
        if is_new:
            self.campaign = snapshot.copy(campaign)
        else:
            self._last = entry.number
            if not (entry.late or entry.after or entry.amends):
                self._read_from = entry.number - 1

    def old_history(self, log: Log) -> Iterator[Entry]:
        order = history.Order(log.corrections(self._start, log.head))
        entries = order.arrange(log.entries(self._read_from), struck_too=True)
        if self._last:
            entries = islice(dropwhile(lambda entry: entry.number != self._last, entries), 1, None)
        return (entry for entry in entries if entry.identity not in order.struck)


def refold(scribe: Scribe, blanks: list[Entry], declarations: dict[int, Declaration], dice: Dice) -> Correction:
    """Fills in the blanks, judges all that follows them, and settles the history wherever it now needs that."""
    log = scribe.log
    start, campaign, order = history.starting_point(log, log.head, blanks)
    parting = Parting(start)
    strikes = [blank for blank in blanks if isinstance(blank.action, Strike)]
    filled: list[Moment] = []
    settlings: list[Moment] = []
    changed: list[tuple[Entry, Verdict]] = []
    in_the_way: list[tuple[Entry, str]] = []
    reach, unsettled = Reach(), False
    for entry in order.arrange(log.entries(start), struck_too=True):
        is_new = order.struck.get(entry.identity, entry.number) > log.head
        parting.note(campaign, entry, is_new)
        if entry.identity in order.struck:
            if is_new:
                reach.add(entry)
        elif entry.number in declarations:
            progress.tick("Placing", len(filled), len(blanks))
            filled.append(_fill(scribe, campaign, entry, declarations[entry.number], dice))
            reach.add(entry)  # an amendment's blank has the original's events
            reach.add(filled[-1].entry)
        elif not reach.touches(entry):
            fold(campaign, [entry])
        else:
            verdict = judge(campaign, entry)
            unsettled |= bool(verdict and verdict.unsettled)
            if reason := verdict.stopped if verdict and verdict.nonsense else absurdity(campaign, entry):
                in_the_way.append((entry, reason))
            elif verdict and verdict.otherwise:
                changed.append((entry, verdict))
        # An entry placed after this one would stand behind those that follow it already.
        if unsettled and entry.identity not in order.followers:
            unsettled = False
            if any(settle(campaign, ())):
                blank = replace(scribe.blank(blanks[-1].number + len(settlings) + 1), after=entry.identity)
                settlings.append(scribe.enact(campaign, blank, Declaration(Settle()), dice))
    if in_the_way:
        raise Nonsense(_explain(in_the_way))
    filled += [scribe.enact(campaign, blank, declarations[blank.number], dice) for blank in strikes]
    filled.sort(key=lambda moment: moment.entry.number)
    correction = Correction(scribe.campaign, filled + settlings, _new(log, parting, changed))
    for moment in correction.moments:
        log.add(moment.entry)
    scribe.campaign, scribe.folded_from = campaign, min(start, scribe.folded_from)
    return correction


def _fill(scribe: Scribe, campaign: Campaign, blank: Entry, declaration: Declaration, dice: Dice) -> Moment:
    enter(campaign, blank)
    try:
        moment = scribe.enact(campaign, blank, declaration, dice)
    except Refusal as refusal:
        if isinstance(refusal, ChoiceNeeded) or blank.year == scribe.campaign.year:
            raise
        raise Refusal(f"As things stood in {blank.year}: {refusal}") from None
    if (moment.entry.year, moment.entry.winter) != (blank.year, blank.winter):
        phase = f"the Winter of {blank.year}" if blank.winter else f"the play of {blank.year}"
        raise Refusal(f"That cannot stand in {phase}, at that place. Strike the old entry, and record the new one.")
    if (blank.identity == 1) != isinstance(moment.entry.action, Begin):
        raise Refusal("Entry 1 is the start of the campaign: it is amended with `init`, and no other entry is.")
    return moment


def _new(log: Log, parting: Parting, changed: list[tuple[Entry, Verdict]]) -> list[tuple[Entry, Verdict]]:
    """Leaves out the entries that an earlier correction had already put in the same doubt."""
    waiting = {entry.number: verdict for entry, verdict in changed}
    if not waiting:
        return []
    known = set()
    campaign = parting.campaign
    assert campaign
    for entry in parting.old_history(log):
        if now := waiting.pop(entry.number, None):
            was = judge(campaign, entry)
            if was and (outcome(was.instead), was.stopped) == (outcome(now.instead), now.stopped) and was.otherwise:
                known.add(entry.number)
            if not waiting:
                break
        else:
            fold(campaign, [entry])
    return [(entry, verdict) for entry, verdict in changed if entry.number not in known]


def _explain(in_the_way: Iterable[tuple[Entry, str]]) -> str:
    lines = [f"  entry {entry.number} ({entry.year}): {cause_of(reason)}" for entry, reason in in_the_way]
    more = [f"  and {len(lines) - 20} more"] if len(lines) > 20 else []
    return "\n".join(
        [
            "That would leave nonsense. In the way:",
            *lines[:20],
            *more,
            "Strike or amend those first. `chronicle log` shows them.",
        ]
    )

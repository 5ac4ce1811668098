"""Strikes, amendments and late entries. Each folds the history again, as it would then stand, before it is taken."""

from collections.abc import Iterable, Sequence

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
from events.campaign import Begin, BeginWinter, OpenYear, Reveal
from events.corrections import Redo, Settle, Strike, Undo
from events.entry import Entry
from events.pendragon.rolls import MakeRoll, Rolled
from events.pendragon.winter import WinterStep


class Placed(Struct, frozen=True):
    """A declaration for the end of a year's phase, or for just after an entry."""

    declaration: Declaration
    year: int = 0
    winter: bool = False
    after: int = 0


class Correction(Struct):
    before: Campaign  # today's state, as it was
    moments: list[Moment]  # the new entries, in order of number
    otherwise: list[tuple[Entry, Verdict]]  # later entries that stand as played, and would now go another way


def standing(log: Log, number: int) -> Entry:
    """The entry, or the amendment that has taken its place."""
    entry = log.entry(number)
    order = history.Order(log.corrections(entry.identity - 1, log.head))
    if entry.batch in order.undone:
        raise Refusal(
            f"Entry {number} has been undone, so it is not part of the history. `chronicle log` shows what is."
        )
    if by := order.struck.get(entry.identity):
        raise Refusal(
            f"Entry {number} was struck by entry {by}. To have it back, record it again, with --year if need be."
        )
    return order.amended.get(entry.identity, entry)


def strike(scribe: Scribe, number: int, why: str) -> Correction:
    entry = _correctable(scribe.log, number)
    if isinstance(entry.action, Begin):
        raise Refusal("The start of the campaign cannot be struck. For another campaign, use `chronicle init`.")
    struck = [entry.identity]
    if entry.secret and entry.identity not in scribe.campaign.secrets:
        order = history.Order(scribe.log.corrections(entry.identity, scribe.log.head))
        revelations = (e for e in scribe.log.entries(entry.identity) if e.action == Reveal(entry.identity))
        struck += [revelation.identity for revelation in revelations if not order.is_struck(revelation)]
    action = Strike(tuple(struck))
    blank = replace(scribe.blank(scribe.log.head + 1), action=action)
    return _refold(scribe, [blank], {blank.number: Declaration(action, why=why)}, Dice())


def amend(scribe: Scribe, number: int, declaration: Declaration, dice: Dice) -> Correction:
    """The amendment keeps its original's notes, secrecy and dice, unless it has its own."""
    original = _correctable(scribe.log, number)
    declaration = replace(
        declaration,
        note=declaration.note or original.note,
        gm_note=declaration.gm_note or original.gm_note,
        secret=declaration.secret or original.secret,
        source=declaration.source or original.source,
    )
    if not dice.given:
        _keep_dice(dice, original)
    blank = replace(
        scribe.blank(scribe.log.head + 1),
        amends=original.identity,
        year=original.year,
        winter=original.winter,
        late=original.late,
        ids=original.ids,
        events=original.events,  # tells the fold whether the Winter began here
    )
    return _refold(scribe, [blank], {blank.number: declaration}, dice)


def _keep_dice(dice: Dice, original: Entry) -> None:
    """In their order; but no check may take the die of the next one, and no knight another's."""
    if isinstance(original.action, WinterStep):
        dice.kept += original.dice
    elif isinstance(original.action, MakeRoll) and len(original.action.picks) > 1:
        rollers, who = (event.who for event in original.events if isinstance(event, Rolled)), 0
        for die in original.dice:
            who = next(rollers) if die.sides == 20 else who
            dice.spare_of.setdefault(who, []).append(die)
    else:
        dice.spare = list(original.dice)


def insert(scribe: Scribe, placed: Sequence[Placed], dice: Dice) -> Correction:
    """Late entries, however many, in one pass over the history."""
    blanks = []
    anchors = {number: standing(scribe.log, number) for number in {item.after for item in placed} - {0}}
    for number, item in enumerate(placed, scribe.log.head + 1):
        blank = scribe.blank(number)
        if anchor := anchors.get(item.after):
            if isinstance(anchor.action, Undo | Redo):
                raise Refusal(f"Entry {item.after} is an undo or a redo, and has no place in the story. Name another.")
            blanks.append(replace(blank, after=anchor.identity, year=anchor.year, winter=anchor.winter))
        else:
            require_year(scribe.campaign, item.year)
            blanks.append(replace(blank, late=True, year=item.year, winter=item.winter))
    declarations = {blank.number: item.declaration for blank, item in zip(blanks, placed, strict=True)}
    return _refold(scribe, blanks, declarations, dice)


def require_year(campaign: Campaign, year: int) -> None:
    if not campaign.first_year <= year <= campaign.year:
        raise Refusal(
            f"The year {year} never opened: the chronicle runs from {campaign.first_year} to {campaign.year}. "
            "Of earlier years, only `glory`, `dishonor` and `note --about` can tell, in a knight's prologue."
        )


def _correctable(log: Log, number: int) -> Entry:
    entry = standing(log, number)
    if isinstance(entry.action, Undo | Redo | Strike | Settle):
        raise Refusal(f"Entry {number} is a correction, and only `chronicle undo` removes one.")
    if isinstance(entry.action, OpenYear | BeginWinter):
        raise Refusal(
            f"Entry {number} turns the year, and without it the entries after it would fall in a year that never "
            "opened. `chronicle undo` reopens a Winter that has just been closed."
        )
    return entry


def _refold(scribe: Scribe, blanks: list[Entry], declarations: dict[int, Declaration], dice: Dice) -> Correction:
    """Fills in the blanks, judges all that follows them, and settles the history wherever it now needs that."""
    log = scribe.log
    start, campaign, order = history.starting_point(log, log.head, blanks)
    at_start = snapshot.copy(campaign)
    strikes = [blank for blank in blanks if isinstance(blank.action, Strike)]
    filled: list[Moment] = []
    settlings: list[Moment] = []
    changed: list[tuple[Entry, Verdict]] = []
    in_the_way: list[tuple[Entry, str]] = []
    reached = unsettled = False
    for entry in order.arrange(log.entries(start), struck_too=True):
        if entry.identity in order.struck:
            reached |= order.struck[entry.identity] > log.head
        elif entry.number in declarations:
            reached = True
            progress.tick("Placing", len(filled), len(blanks))
            filled.append(_fill(scribe, campaign, entry, declarations[entry.number], dice))
        elif not reached:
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
    correction = Correction(scribe.campaign, filled + settlings, _new(log, start, at_start, changed))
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


def _new(log: Log, start: int, campaign: Campaign, changed: list[tuple[Entry, Verdict]]) -> list[tuple[Entry, Verdict]]:
    """Leaves out the entries that an earlier correction had already put in the same doubt."""
    waiting = {entry.number: verdict for entry, verdict in changed}
    if not waiting:
        return []
    known = set()
    for entry in history.Order(log.corrections(start, log.head)).arrange(log.entries(start)):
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

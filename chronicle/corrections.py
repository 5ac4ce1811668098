"""Strikes, amendments and late entries: what may be corrected, and where the new entry stands."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from chronicle import history
from chronicle.dice import Dice
from chronicle.log import Log
from chronicle.refold import Correction, refold
from chronicle.refusal import Refusal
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
    return refold(scribe, [blank], {blank.number: Declaration(action, why=why)}, Dice())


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
    return refold(scribe, [blank], {blank.number: declaration}, dice)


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
    return refold(scribe, blanks, declarations, dice)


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

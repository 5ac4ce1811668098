"""Strikes, amendments, moves and late entries: what may be corrected, and where the new entries stand."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from chronicle.corrections.refold import Change, Correction, Rest, amendment_blank, refold, refold_plainly
from chronicle.engine import history
from chronicle.engine.dice import Dice
from chronicle.engine.log import Log
from chronicle.engine.scribe import Declaration, Scribe
from chronicle.engine.state import Campaign
from chronicle.refusal import Command, Option, Refusal
from events.base import Action
from events.campaign import Begin, BeginWinter, OpenYear, Reveal
from events.corrections import Redo, Settle, Strike, Undo
from events.entry import Entry
from events.world import Hidden

Lower = Sequence[str]  # the Passions that the players chose to lower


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
            f"Entry {number} has been undone, so it is not part of the history.", Command("log"), " shows what is."
        )
    if by := order.struck.get(entry.identity):
        for placed in chain(order.late, *order.followers.values()):
            if placed.moved == entry.identity:
                raise Refusal(f"Entry {number} was moved, and is now entry {placed.number}.", "Give that number.")
        raise Refusal(
            f"Entry {number} was struck by entry {by}.",
            "To have it back, record it again, with ",
            Option("year"),
            " if need be.",
        )
    return order.in_phase(order.amended.get(entry.identity, entry))


def chosen(log: Log, ranges: Iterable[range]) -> list[Entry]:
    """The standing entries, in the order of the history. A longer range passes over what has no place in the story."""
    found: dict[int, Entry] = {}
    for numbers in ranges:
        if len(numbers) == 1:
            entry = _correctable(standing(log, numbers[0]))
            found[entry.identity] = entry
            continue
        log.entry(numbers[-1])
        order = history.Order(log.corrections(numbers[0] - 1, log.head))
        for entry in log.entries(numbers[0] - 1, numbers[-1]):
            # An amendment goes with its original, which may be of another evening.
            if not (
                entry.amends or entry.batch in order.undone or entry.number in order.struck or _is_bookkeeping(entry)
            ):
                found[entry.number] = order.in_phase(order.amended.get(entry.number, entry))
    if not found:
        raise Refusal("None of those entries is part of the history.", Command("log"), " shows what is.")
    if not any(entry.is_correction for entry in found.values()):
        return [found[number] for number in sorted(found)]
    return [entry for entry in history.effective(log) if entry.identity in found]


def strike(scribe: Scribe, entries: Sequence[Entry], why: str, lower: Lower = ()) -> Correction:
    return refold(scribe, _striking(scribe, [(entries, why)]), Dice(), lower)


def strike_plainly(scribe: Scribe, groups: Sequence[tuple[Sequence[Entry], str]]) -> Correction | None:
    """Several strikes, each with its reason, in one pass; or None if that might differ from giving them one by one."""
    struck = [entry.identity for entries, _ in groups for entry in entries]
    if len(set(struck)) < len(struck):
        return None
    return refold_plainly(scribe, _striking(scribe, groups))


def _striking(scribe: Scribe, groups: Sequence[tuple[Sequence[Entry], str]]) -> Change:
    """A secret takes its revelation along."""
    change = Change()
    for number, (entries, why) in enumerate(groups, scribe.log.head + 1):
        struck = [_removable(entry).identity for entry in entries]
        struck += [revelation.identity for revelation in _revelations(scribe, entries)]
        action = Strike(tuple(dict.fromkeys(struck)))
        change.blanks.append(replace(scribe.blank(number), action=action))
        change.declarations[number] = Declaration(action, why=why)
    return change


def amend(
    scribe: Scribe, number: int, declaration: Declaration, dice: Dice, lower: Lower = (), rest: Rest | None = None
) -> Correction:
    """The amendment keeps its original's notes, secrecy and dice, unless it has its own."""
    original = _correctable(standing(scribe.log, number))
    _require_no_turn_of_year(original)
    declaration = replace(
        declaration,
        note=original.note if declaration.note is None else declaration.note,
        gm_note=original.gm_note if declaration.gm_note is None else declaration.gm_note,
        secret=declaration.secret or original.secret,
        source=declaration.source or original.source,
    )
    if getattr(original.action, "hidden", False) or scribe.campaign.hidden:
        declaration = replace(declaration, action=partial(_still_hidden, declaration.action, original, scribe.campaign))
    if not dice.given:
        # In a Winter step no check may take the die of the next one. Elsewhere the die stays, whatever is rolled.
        dice.keep(original, any_purpose=not original.action.is_winter_step)
    blank = amendment_blank(scribe, scribe.log.head + 1, original)
    return refold(scribe, Change([blank], {blank.number: declaration}, rest=rest), dice, lower)


def _still_hidden(
    declared: Action | Callable[[Campaign], Action], original: Entry, today: Campaign, campaign: Campaign
) -> Action:
    """What was hidden stays so. So does what was about the hidden, unless it is now said to be about another."""
    action, was = declared if isinstance(declared, Action) else declared(campaign), original.action
    if hasattr(action, "hidden") and (Hidden in map(type, original.events) or getattr(was, "hidden", False)):
        return replace(action, hidden=True)
    subjects = {name: getattr(was, name) for name in ("about", "things") if hasattr(was, name)}
    is_veiled = not today.hidden.isdisjoint(chain(*subjects.values()))
    if type(action) is type(was) and is_veiled and not any(getattr(action, name) for name in subjects):
        return replace(action, **subjects)
    return action


def rejudge(scribe: Scribe, entries: Sequence[Entry], why: str, dice: Dice, lower: Lower = ()) -> Correction:
    """Those that would now go otherwise are amended with their own action and dice. `dice` has any more."""
    return refold(scribe, Change(again={entry.identity for entry in entries}, why=why), dice, lower)


def insert(scribe: Scribe, placed: Sequence[Placed], dice: Dice, lower: Lower = ()) -> Correction:
    """Late entries, however many, in one pass over the history."""
    change = Change()
    blanks = {place: _blank_at(scribe, *place) for place in {(each.year, each.winter, each.after) for each in placed}}
    for number, each in enumerate(placed, scribe.log.head + 1):
        change.blanks.append(replace(blanks[each.year, each.winter, each.after], number=number))
        change.declarations[number] = each.declaration
    return refold(scribe, change, dice, lower)


def move(
    scribe: Scribe, entries: Sequence[Entry], year: int, after: int, why: str, dice: Dice, lower: Lower = ()
) -> Correction:
    """They are struck, and decided again at the new place, in their order and with their dice."""
    if after and standing(scribe.log, after).identity in {entry.identity for entry in entries}:
        raise Refusal(f"Entry {after} is one of those to be moved.", "Name an entry that stays where it is.")
    change, head = Change(), scribe.log.head
    numbers = {_removable(entry).identity: number for number, entry in enumerate(entries, head + 1)}
    blanks = {winter: _blank_at(scribe, year, winter, after) for winter in (False, True)}

    def add(blank: Entry, original: Entry) -> None:
        if isinstance(original.action, Reveal):
            original = replace(original, action=Reveal(numbers.get(original.action.cause, original.action.cause)))
        change.blanks.append(blank)
        change.declarations[blank.number] = Declaration.of(original, "")
        change.dice[blank.number] = Dice.of(original, dice.next)

    for entry in entries:
        blank = blanks[entry.action.is_winter_step]
        add(replace(blank, number=numbers[entry.identity], moved=entry.identity, ids=entry.ids, by=entry.by), entry)
    for revelation in _revelations(scribe, entries):
        if revelation.identity not in numbers:
            add(amendment_blank(scribe, head + len(change.blanks) + 1, revelation), revelation)
    blank = replace(scribe.blank(head + len(change.blanks) + 1), action=Strike(tuple(numbers)))
    change.blanks.append(blank)
    change.declarations[blank.number] = Declaration(blank.action, why=why)
    return refold(scribe, change, dice, lower)


def require_year(campaign: Campaign, year: int) -> None:
    if campaign.first_year <= year <= campaign.year:
        return
    cause = f"The year {year} never opened: the chronicle runs from {campaign.first_year} to {campaign.year}."
    if year > campaign.year:
        raise Refusal(cause, Command("winter close"), " opens the next year.")
    raise Refusal(cause, "For an earlier year you can record only Glory, Honor lost and notes, as a knight's prologue.")


def _blank_at(scribe: Scribe, year: int, winter: bool, after: int) -> Entry:
    """It has no number yet."""
    if not after:
        require_year(scribe.campaign, year)
        return replace(scribe.blank(0), late=True, year=year, winter=winter)
    anchor = standing(scribe.log, after)
    if isinstance(anchor.action, Undo | Redo):
        raise Refusal(f"Entry {after} is an undo or a redo, and has no place in the story.", "Name another.")
    return replace(scribe.blank(0), after=anchor.identity, year=anchor.year, winter=anchor.winter)


def _revelations(scribe: Scribe, entries: Sequence[Entry]) -> list[Entry]:
    known = {entry.identity for entry in entries if entry.secret and entry.identity not in scribe.campaign.secrets}
    if not known:
        return []
    order = history.Order(scribe.log.corrections(min(known), scribe.log.head))
    later = scribe.log.entries(min(known))
    return [e for e in later if isinstance(e.action, Reveal) and e.action.cause in known and not order.is_struck(e)]


def _is_bookkeeping(entry: Entry) -> bool:
    return isinstance(entry.action, Undo | Redo | Strike | Settle) or entry.action.follows_correction


def _correctable(entry: Entry) -> Entry:
    if _is_bookkeeping(entry):
        raise Refusal(f"Entry {entry.number} is a correction.", "Only ", Command("undo"), " removes one.")
    return entry


def _removable(entry: Entry) -> Entry:
    if isinstance(entry.action, Begin):
        raise Refusal("The start of the campaign cannot be struck.", "For another campaign, use ", Command("init"), ".")
    _require_no_turn_of_year(entry)
    return entry


def _require_no_turn_of_year(entry: Entry) -> None:
    if isinstance(entry.action, OpenYear | BeginWinter):
        raise Refusal(
            f"Entry {entry.number} turns the year, and without it the entries after it would fall in a year that "
            "never opened.",
            Command("undo"),
            " reopens a Winter that has just been closed.",
        )

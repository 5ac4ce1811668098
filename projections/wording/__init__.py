"""Entries in plain words, as a command answers and as the log shows them."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module

from chronicle.engine.fold import Happening, Moment
from events.base import Die, Event
from events.campaign import SceneBegan
from events.pendragon.passions import InspirationEnded

Namer = Callable[[int], str]
# A teller's line that begins in lower case is a deed, and follows the name of whoever did it. Any other line gets
# that name only where it is not the last one given. An empty line is left out.
Teller = Callable[[Event, Happening, Namer], str]

# For each module of `events`, the module here that words its events. They are loaded as they are needed.
TELLERS = {
    "events.campaign": "campaign",
    "events.corrections": "corrections",
    "events.elric": "elric",
    "events.errantry": "errantry",
    "events.runequest": "runequest",
    "events.players": "players",
    "events.saga": "saga",
    "events.world": "world",
    "events.pendragon.estate": "estate",
    "events.pendragon.fights": "fights",
    "events.pendragon.tables": "tables",
    "events.pendragon.wounds": "wounds",
    "events.pendragon.afflictions": "afflictions",
    "events.pendragon.glory": "glory",
    "events.pendragon.honor": "honor",
    "events.pendragon.imports": "imports",
    "events.pendragon.knights": "knights",
    "events.pendragon.passions": "passions",
    "events.pendragon.rolls": "rolls",
    "events.pendragon.statistics": "statistics",
    "events.pendragon.winter": "winter",
}

# A scene is headed by its title, and not by what ended with the last one.
_PLACES: dict[type, int] = {SceneBegan: -1, InspirationEnded: 1}


@cache
def _teller(kind: type) -> Teller:
    teller: Teller = import_module(f"{__name__}.{TELLERS[kind.__module__]}").tell
    return teller


def change(happening: Happening) -> str:
    """From what to what; nothing for an event that has not taken effect."""
    return "" if happening.before is None else f": {happening.before:,} → {happening.after:,}"


def tell(happenings: Iterable[Happening], name: Namer) -> list[str]:
    lines, subject = [], 0
    for happening in happenings:
        event = happening.event
        if line := _teller(type(event))(event, happening, name):
            who = getattr(event, "who", 0)
            if who and line[0].islower():
                line = f"{name(who)} {line}"
            elif who and who != subject:
                line = f"{name(who)}: {line}"
            lines.append(line)
            subject = who
    return lines


def dice_text(dice: Iterable[Die]) -> str:
    dice = list(dice)
    faces = ", ".join(f"d{die.sides} {die.value}{'*' if die.by == 'program' else ''}" for die in dice)
    return f"Dice: {faces}" + (" (* rolled by the program)" if any(die.by == "program" for die in dice) else "")


def describe(moment: Moment, name: Namer) -> list[str]:
    """All that an entry did and says, a line each."""
    entry = moment.entry
    happenings = as_recorded(entry.events) if entry.secret else moment.happenings
    lines = tell(sorted(happenings, key=lambda happening: _PLACES.get(type(happening.event), 0)), name)
    lines = lines or ["Nothing changes"]
    if entry.secret:
        lines[0] = f"Secret: {lines[0]}"
    if moment.revealed and moment.revealed.note:
        lines.append(f"Note: {moment.revealed.note}")
    if any(die.by == "program" or die.sides != 20 for die in entry.dice):
        lines.append(dice_text(entry.dice))
    labelled = {"Note": entry.note, "GM's note": entry.gm_note, "Why": entry.why}
    lines += [f"{label}: {text}" for label, text in labelled.items() if text]
    if entry.forced:
        lines.append("Forced by the Gamemaster")
    return lines


def as_recorded(events: Iterable[Event]) -> list[Happening]:
    """For an entry outside the effective history, whose effects were never worked out."""
    return [Happening(event) for event in events]

"""One entry, as an answer and the log both show it."""

from collections.abc import Iterable
from typing import Any

import msgspec

from chronicle.engine.fold import Moment
from events.entry import Entry
from events.pendragon.glory import Recalled
from projections.render.layout import under_number


def year_of(entry: Entry) -> int:
    """A line of the prologue has a year of its own."""
    return entry.events[0].year if entry.events and type(entry.events[0]) is Recalled else entry.year


def phase_of(entry: Entry) -> str:
    return f"Winter of {entry.year}" if entry.winter else str(entry.year)


def numbered(entry: Entry, text: list[str], marks: Iterable[str] = ()) -> list[str]:
    """An entry's lines under its number, as a command answers."""
    marks = list(marks)
    if entry.amends:
        marks.append(f"amends #{entry.amends}")
    elif entry.moved:
        marks.append(f"was #{entry.moved}, moved to {phase_of(entry)}")
    elif (entry.late or entry.after) and not any(type(event) is Recalled for event in entry.events):
        marks.append(f"late, {phase_of(entry)}")
    return under_number(entry.number, text, "".join(f"[{mark}] " for mark in marks if mark))


def data(moment: Moment, text: list[str], struck: bool = False) -> dict[str, Any]:
    entry = moment.entry
    return {
        "entry": entry.number,
        "batch": entry.batch,
        "year": year_of(entry),
        "phase": "winter" if entry.winter else "play",
        "recorded": entry.recorded,
        "struck": struck,
        "secret": entry.secret,
        "forced": entry.forced,
        "moved": entry.moved or None,
        "amends": entry.amends or None,
        "scene": moment.scene.title if moment.scene else None,
        "action": entry.action,
        "dice": [msgspec.structs.asdict(die) for die in entry.dice],
        "events": entry.events,
        "note": entry.note,
        "gm_note": entry.gm_note,
        "why": entry.why,
        "by": entry.by or None,
        "text": text,
    }

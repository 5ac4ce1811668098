"""What would have differed in a Winter, beside the record."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.pendragon.tables import STEPS
from events.pendragon.winter import Step
from projections.changes import Change, changes
from projections.layout import WIDTH, heading, side_by_side, wrap
from projections.supposing import Supposing, Supposition
from projections.winter import Played, Replay, Winter, replay, title, verdict_lines
from projections.winter_rows import Row

COLUMN = WIDTH // 2


class Compared(Struct):
    name: str
    step: Step
    entry: int | None
    differs: bool
    played: list[Row]
    supposed: list[Row]


class WhatIf(Struct):
    name: str
    steps: list[Compared]  # the knight's, and any of a spouse's that differ
    changes: list[Change]  # at the Winter's end: `before` is as played, and `after` as supposed
    stopped: str  # at a die that is missing; then there are no changes to tell


def what_if(winter: Winter, ended: Campaign, who: int, supposition: Supposition) -> WhatIf:
    supposing = Supposing(winter, ended, who, supposition)
    supposing.play()
    recorded = {knight.id: knight.steps for knight in replay(winter)[0].knights}
    compared = []
    for each in sorted({who, *supposing.steps}, key=lambda each: each != who):
        for step in STEPS:
            was, now = ([p for p in source.get(each, []) if p.step == step] for source in (recorded, supposing.steps))
            played, supposed = ([row for p in steps for row in p.rows] for steps in (was, now))
            if now and (each == who or played != supposed):
                entry = was[0].entry if was else None
                compared.append(Compared(ended.name_of(each), step, entry, played != supposed, played, supposed))
    found = [] if supposing.stopped else changes(ended, supposing.campaign)
    return WhatIf(ended.name_of(who), compared, found, supposing.stopped)


def lines(record: Replay, found: WhatIf) -> Iterator[str]:
    yield from wrap(f"The Winter of {record.year} for {found.name}, as it might have been")
    yield from ("=" * WIDTH, *side_by_side([["  As played"], ["  What if"]], COLUMN))
    for step in found.steps:
        label = title(Played(step.step, step.entry, [])) + f" of {step.name}" * (step.name != found.name)
        yield from wrap(label + ": the same" * (not step.differs))
        for played, supposed in _paired(step.played, step.supposed) if step.differs else ():
            cells = [_cell(played, "  "), _cell(supposed, "  " if played == supposed else "* ")]
            yield from side_by_side(cells, COLUMN)
    if not found.stopped:
        yield from heading("At the Winter's end" if record.closed else "So far")
        for change in found.changes:
            was, now = (f"{v:,}" if isinstance(v, int) else v or "none" for v in (change.before, change.after))
            yield from wrap(f"{change.name}: {change.what} {now}, instead of {was}", "  ", "")
        yield from ["Every sheet would be the same."] * (not found.changes)
    yield ""
    if not record.agrees:
        yield from verdict_lines(record)
        yield "The what-if follows the rules, so it may show those differences too."
    yield "Nothing was recorded."


def _paired(played: list[Row], supposed: list[Row]) -> Iterator[tuple[Row | None, Row | None]]:
    """Rows about the same thing stand side by side."""

    def keys(rows: list[Row]) -> list[tuple[str, ...]]:
        return [(row.what, *row.rule.split()[1:3]) if row.what == "Glory" else (row.what,) for row in rows]

    for _, start, end, other_start, other_end in SequenceMatcher(None, keys(played), keys(supposed)).get_opcodes():
        yield from zip_longest(played[start:end], supposed[other_start:other_end])


def _cell(row: Row | None, mark: str) -> list[str]:
    if row is None:
        return [f"{mark}-"]
    values = " → ".join(f"{value:,}" for value in dict.fromkeys((row.before, row.after)) if value is not None)
    lead = f"{row.what} {values}".strip() + f", die {row.die}" * bool(row.die)
    return wrap(". ".join(filter(None, [lead, row.rule])), "    ", mark, COLUMN - 1)

"""What would have differed in a Winter, beside the record."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.pendragon.tables import STEPS
from events.pendragon.winter import Step
from projections.views.changes import Change, changes
from projections.views.winter.other_play import OtherPlay, Otherwise
from projections.views.winter.replay import Winter, replay
from projections.views.winter.rows import StepRow


class Compared(Struct):
    name: str
    step: Step
    entry: int | None
    differs: bool
    played: list[StepRow]
    supposed: list[StepRow]


class WhatIf(Struct):
    name: str
    steps: list[Compared]  # the knight's, and any of a spouse's that differ
    changes: list[Change]  # at the Winter's end: `before` is as played, and `after` as supposed
    stopped: str  # at a die that is missing; then there are no changes to tell


def what_if(winter: Winter, ended: Campaign, who: int, supposition: Otherwise) -> WhatIf:
    supposing = OtherPlay(winter, ended, who, supposition)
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


def _paired(played: list[StepRow], supposed: list[StepRow]) -> Iterator[tuple[StepRow | None, StepRow | None]]:
    """Rows about the same thing stand side by side."""

    def keys(rows: list[StepRow]) -> list[tuple[str, ...]]:
        return [(row.what, *row.rule.split()[1:3]) if row.what == "Glory" else (row.what,) for row in rows]

    for _, start, end, other_start, other_end in SequenceMatcher(None, keys(played), keys(supposed)).get_opcodes():
        yield from zip_longest(played[start:end], supposed[other_start:other_end])

"""What would have differed in a Winter, beside the record."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from msgspec import Struct

from chronicle.engine.dice import Source
from chronicle.engine.fold import Happening
from chronicle.engine.state import Campaign
from chronicle.names import either
from chronicle.pendragon.tables import STEPS
from chronicle.pendragon.winter.other_play import OtherPlay
from chronicle.pendragon.winter.otherwise import Otherwise
from events.base import Die
from events.pendragon.winter import Step, StepTaken
from projections.views.changes import Change, changes
from projections.views.winter.replay import Winter, replay
from projections.views.winter.rows import StepRow, rows


class Compared(Struct):
    name: str
    step: Step
    entry: int | None
    differs: bool
    played: list[StepRow]
    supposed: list[StepRow]


class WhatIf(Struct):
    name: str  # of the knight, or of them all
    knights: list[str]
    steps: list[Compared]  # theirs, and any of a spouse's that differ
    changes: list[Change]  # at the Winter's end: `before` is as played, and `after` as supposed
    stopped: str  # at a die that is missing; then there are no changes to tell


def what_if(winter: Winter, ended: Campaign, supposed: dict[int, Otherwise], fresh: Source | None = None) -> WhatIf:
    taken: dict[tuple[int, Step], list[StepRow]] = {}

    def note(mark: StepTaken, happenings: list[Happening], dice: Sequence[Die], campaign: Campaign) -> None:
        taken.setdefault((mark.who, mark.step), []).extend(
            rows(mark.who, mark.step, happenings, dice, campaign.name_of)
        )

    other = OtherPlay(winter.start, winter.entries, ended, supposed, note, fresh)
    other.run()
    recorded = {knight.id: knight.steps for knight in replay(winter)[0].knights}
    compared = []
    for who in dict.fromkeys([*supposed, *recorded]):
        for step in STEPS:
            was = [each for each in recorded.get(who, []) if each.step == step]
            played, instead = [row for each in was for row in each.rows], taken.get((who, step))
            if why := other.impossible.get((who, step)):
                instead = [StepRow(rule=f"Not possible: {why.rstrip('.')}"), *(instead or ())]
            elif instead is None and was and not other.stopped:
                instead = [StepRow(rule=_why_not(other.campaign, who, step))] if played else []
            if instead is not None and (who in supposed or played != instead):
                entry = was[0].entry if was else None
                compared.append(Compared(ended.name_of(who), step, entry, played != instead, played, instead))
    found = [] if other.stopped else changes(ended, other.campaign)
    names = [ended.name_of(who) for who in supposed]
    return WhatIf(either(names, "and"), names, compared, found, other.stopped)


def _why_not(campaign: Campaign, who: int, step: Step) -> str:
    if who in campaign.people and not campaign.people[who].is_alive():
        return f"{campaign.name_of(who)} is dead"
    return "Nothing is spent" if step == "prestige" else "Nothing to roll"


def paired(played: list[StepRow], supposed: list[StepRow]) -> Iterator[tuple[StepRow | None, StepRow | None]]:
    """Rows about the same thing stand side by side."""

    def keys(rows: list[StepRow]) -> list[tuple[str, ...]]:
        return [(row.what, *row.rule.split()[1:3]) if row.what == "Glory" else (row.what,) for row in rows]

    for _, start, end, other_start, other_end in SequenceMatcher(None, keys(played), keys(supposed)).get_opcodes():
        yield from zip_longest(played[start:end], supposed[other_start:other_end])

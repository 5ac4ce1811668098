"""A Winter as it was played, step by step, and judged again from its recorded dice."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec import Struct

from chronicle.corrections.judge import Verdict, judge
from chronicle.engine import snapshot
from chronicle.engine.fold import watch
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.steps import by_step, steps_due
from chronicle.refusal import Command, Refusal
from events.base import people_in
from events.entry import Entry
from events.pendragon.winter import Step
from projections.reading import Reading
from projections.views.winter.rows import StepRow, rows
from projections.wording.verdicts import contrast


class Played(Struct):
    step: Step | None  # None: anything else that befell the knight in the Winter
    entry: int | None  # None: it is not in the record
    rows: list[StepRow]
    late: bool = False
    amends: int | None = None


class Wintered(Struct):
    id: int
    name: str
    steps: list[Played] = []
    owed: list[Step] = []


class Doubt(Struct):
    """An entry for which the rules now give something else."""

    entry: int
    otherwise: bool  # if not, an input has changed and the outcome has not
    played: str
    now: str


class Replay(Struct):
    year: int
    closed: bool
    agrees: bool
    judged: int  # entries
    knights: list[Wintered]
    doubts: list[Doubt]


class Winter(NamedTuple):
    start: Campaign  # which is left as it is
    entries: list[Entry]
    closed: bool


def winter_of(reading: Reading) -> Winter:
    """That of the reading's year."""
    start, entries = reading.since(reading.year or reading.latest.year, in_winter=True)
    if not (listed := list(entries)):
        earlier = ", or give an earlier year" if start.year > start.first_year else ""
        raise Refusal(f"The Winter of {start.year} has not begun.", "Play it with ", Command("winter"), f"{earlier}.")
    return Winter(start, listed, start.year < reading.latest.year)


def replay(winter: Winter, named: Collection[int] = ()) -> tuple[Replay, Campaign]:
    """Of the named knights, or of all. With the state at the Winter's end."""
    campaign, judged = snapshot.copy(winter.start), snapshot.copy(winter.start)
    steps: dict[int, list[Played]] = {}
    doubts, count = [], 0
    for entry in winter.entries:
        verdict = judge(judged, entry)
        for each, played in _played(campaign, entry):
            steps.setdefault(each, []).append(played)
        if not named or any(who in named for event in entry.events for who in people_in(event)):
            count += 1
            doubts += [_doubt(entry, verdict, campaign)] if verdict else []
    knights = []
    for knight in [campaign.get(who, Person) for who in named] or campaign.everyone(Person):
        # Once the Winter is closed, only what was deferred is owed.
        owed = [step for step in steps_due(campaign, knight) if not winter.closed or step in knight.winter.deferred]
        if named or owed or knight.winter.steps:
            knights.append(Wintered(knight.id, knight.name, steps.get(knight.id, []), owed))
    agrees = not any(doubt.otherwise for doubt in doubts)
    return Replay(campaign.year, winter.closed, agrees, count, knights, doubts), campaign


def _played(campaign: Campaign, entry: Entry) -> Iterator[tuple[int, Played]]:
    """Folds the entry in."""
    for taken, happenings in by_step(watch(campaign, entry).happenings):
        concerned = {taken.who: happenings} if taken else {}
        for happening in () if taken else happenings:
            for who in people_in(happening.event):
                concerned.setdefault(who, []).append(happening)
        for who, own in concerned.items():
            step = taken.step if taken else None
            if (found := rows(who, step, own, entry.dice, campaign.name_of)) or step:
                yield who, Played(step, entry.number, found, entry.late or bool(entry.after), entry.amends or None)


def _doubt(entry: Entry, verdict: Verdict, campaign: Campaign) -> Doubt:
    played, now = contrast(verdict, campaign.name_of) if verdict.otherwise else ("", "")
    return Doubt(entry.number, verdict.otherwise, played, now)

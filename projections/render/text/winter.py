"""A Winter's board, and its replay."""

from collections.abc import Iterator

from chronicle.names import either
from projections.render.layout import WIDTH, counted, heading, table, width, wrap
from projections.views.winter.board import Board
from projections.views.winter.replay import Played, Replay
from projections.views.winter.rows import StepRow
from projections.wording.winter import STEP_NAMES

WIDEST_NAME = 24


def board_lines(found: Board) -> Iterator[str]:
    state = " is closed" if found.closed else ""
    yield f"The Winter of {found.year}{state if found.begun else ' has not begun'}"
    for knight in found.knights:
        yield from heading(knight.name)
        for cell in knight.steps:
            lead = f"{cell.title:<15}{cell.status:<10}"
            said = ". ".join(filter(None, [*cell.came_of_it, cell.about]))
            yield from wrap(said, " " * len(lead), lead) if said else [lead.rstrip()]
    if not found.knights:
        yield "Nobody takes Winter steps."


def lines(found: Replay) -> Iterator[str]:
    yield from (f"The Winter of {found.year}{', so far' if not found.closed else ''}", "=" * WIDTH)
    for knight in found.knights:
        yield from heading(knight.name)
        yield from _steps(knight.steps) if knight.steps else ["No steps were taken."]
        if knight.owed:
            owed = either((STEP_NAMES[step] for step in knight.owed), "and")
            yield from wrap(f"Still {'owed' if found.closed else 'to do'}: {owed}.")
    yield ""
    yield from verdict_lines(found)


def title(played: Played) -> str:
    marks = [f"#{played.entry}" if played.entry else "", "late" if played.late else ""]
    marks.append(f"amends #{played.amends}" if played.amends else "")
    name = STEP_NAMES[played.step] if played.step else "Meanwhile"
    return name + (f" ({', '.join(filter(None, marks))})" if any(marks) else "")


def _steps(steps: list[Played]) -> Iterator[str]:
    def cells(row: StepRow) -> tuple[str, ...]:
        before, after = ("" if value is None else f"{value:,}" for value in (row.before, row.after))
        if width(row.what) > WIDEST_NAME:
            return "", before, row.die, after, f"{row.what}: {row.rule}"
        return f"  {row.what}", before, row.die, after, row.rule

    # One table, so that the columns of all steps line up. Each step's title goes in where its marker is.
    marker, titles = ("\0", "", "", "", ""), map(title, steps)
    body = (each for played in steps for each in (marker, *map(cells, played.rows)))
    for line in table((" " * 14, "Before", "Die", "After", "Rule"), body, numeric=(1, 2, 3)):
        yield next(titles) if line.startswith("\0") else line


def verdict_lines(found: Replay) -> Iterator[str]:
    judged = counted(found.judged, "entry", "entries")
    verb = "agrees" if found.agrees else "does not agree"
    yield f"Judged again from the recorded dice ({judged}): the record {verb}."
    for doubt in found.doubts:
        if doubt.otherwise:
            yield from wrap(f"#{doubt.entry} as played: {doubt.played}", "      ", "  ")
            yield from wrap(f"now: {doubt.now}", "      ", "    ")
        else:
            yield f"  #{doubt.entry} rested on a value that has changed, and comes out the same."
    if not found.agrees:
        yield from wrap(
            f"What was played stands. `chronicle audit --year {found.year}` tells a later correction from a fault, "
            "and `chronicle amend` judges an entry anew."
        )

"""A grid whose knights have two columns each: the Glory gained, and their total."""

import re
from itertools import pairwise

from chronicle.importers.readers.tables import headers
from chronicle.importers.readers.tables.cells import CellRow

TOTAL = "Running total"
_THEIR_TOTAL = re.compile(r"(?i)(.{1,120}?)(?:['’]s)?[ :(-]{1,3}total\)?")  # "Cai total", "Cai (total)"


def joined(rows: list[CellRow]) -> list[CellRow]:
    """With one header, which has each knight's name over the Glory gained."""
    for at, (names, below) in enumerate(pairwise(rows[: headers.DEEPEST])):
        if "year" not in headers.parts_of(names):
            continue
        if cells := _as_one(names, below):
            return [*rows[:at], names._replace(cells=cells, merged=()), *rows[at + 2 :]]
        if cells := _as_one(*_as_two(names)):
            return [*rows[:at], names._replace(cells=cells), *rows[at + 1 :]]
    return rows


def _as_two(header: CellRow) -> tuple[CellRow, CellRow]:
    """From "Cai +, Cai total" or "Cai, Cai total", as if the names had a row of their own."""
    names, below = list(header.cells), [""] * len(header.cells)
    for column, cell in enumerate(header.cells[1:], 1):
        if (total := _THEIR_TOTAL.fullmatch(cell)) and names[column - 1].startswith(total[1]):
            gained = names[column - 1].removeprefix(total[1]).strip(" :-()+") or "Gained"
            names[column - 1 : column + 1], below[column - 1 : column + 1] = [total[1], ""], [gained, "Total"]
    return CellRow("", names), CellRow("", below)


def _as_one(names: CellRow, below: CellRow) -> list[str]:
    cells = [names.cell(column) for column in range(max(len(names.cells), len(below.cells)))]
    under = [column for column, cell in enumerate(below.cells) if cell and cell != names.cell(column)]
    if len(under) < 4 or len(under) % 2:
        return []
    for left, right in zip(under[::2], under[1::2], strict=True):
        parts = headers.parts_of(CellRow("", below.cells[left : right + 1]))
        if parts.keys() != {"glory", "total"} or not cells[left] or cells[right] not in ("", cells[left]):
            return []
        cells[left + parts["glory"]], cells[left + parts["total"]] = cells[left], TOTAL
    return cells

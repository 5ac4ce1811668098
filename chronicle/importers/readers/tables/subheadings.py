"""A grid whose knights have two columns each, under a second row of headings: Gained and Total."""

from itertools import pairwise

from chronicle.importers.readers.tables import headers
from chronicle.importers.readers.tables.cells import CellRow

TOTAL = "Running total"


def joined(rows: list[CellRow]) -> list[CellRow]:
    """With one header, which has each knight's name over the Glory gained."""
    for at, (names, below) in enumerate(pairwise(rows[: headers.DEEPEST])):
        if "year" in headers.parts_of(names) and (cells := _as_one(names, below)):
            return [*rows[:at], names._replace(cells=cells, merged=()), *rows[at + 2 :]]
    return rows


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

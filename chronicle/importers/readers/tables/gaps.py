"""The knight or the year of each row. Some write it once for a run of rows, as merged cells also do."""

from itertools import pairwise

from chronicle.importers.readers import values
from chronicle.importers.readers.tables.cells import CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable
from chronicle.refusal import Option, Refusal


class Carried:
    def __init__(self, table: HeadedTable, rows: list[CellRow], part: str, given: object) -> None:
        self.table, self.part, self.column = table, part, table.parts.get(part)
        self.given, self.last = str(given or ""), ""
        cells = [values.label(row.cell(self.column)) for row in rows]
        filled = list(filter(None, cells))
        is_habit = cells.count("") > 1 or len(set(filled)) == len(filled)
        written_once = is_habit and not any(one and one == other for one, other in pairwise(cells))
        # Where the years run in order, or there is only one knight, a gap can mean nothing else.
        self.is_plain = written_once or (filled == sorted(filled) if part == "year" else len(set(filled)) == 1)

    def __bool__(self) -> bool:
        return self.column is not None

    def of(self, row: CellRow, needed: bool = True, goes_on: bool = False) -> str:
        """A row with neither a year nor a knight `goes_on` from the row above."""
        cell = row.cell(self.column)
        is_gap = bool(self.last) and not cell and not self.given and (goes_on or needed)
        is_carried = is_gap and (goes_on or self.is_plain or self._is_carried(row))
        if is_carried or (self.last and row.is_ditto(self.column)):
            self.table.found.assume(row.where, f"The {self.part} is that of the row above")
            return self.last
        if not values.is_blank(cell):
            self.last = cell
            return cell
        if self and needed and not self.given:
            raise Refusal(f"It has no {self.part}.", "Fill it in, or give such rows a ", Option(self.part), ".")
        self.last = self.last if needed else ""
        return self.given

    def _is_carried(self, row: CellRow) -> bool:
        question = f"A row has no {self.part}. Is that of the row above meant, here and in any other such row?"
        choices, about = {"above": "yes", "no": "no: I will fill it in"}, (self.table.key, self.part)
        options, found = (Option(self.part, "NAME" if self.part == "knight" else "Y"),), self.table.found
        return found.decide("value", about, row.where, question, choices, "above", "needed", "", options) == "above"


def has_years(table: HeadedTable) -> bool:
    """In a column, in headings, or from the Gamemaster."""
    if "year" in table.parts or table.found.hints.year or all(table.sections.years[row.where] for row in table.rows):
        return True
    table.found.object_to(table.header.where, 'No column is headed "Year". Add one, or give all the rows a --year.')
    return False


def year_of(row: CellRow, years: Carried, goes_on: bool = False) -> int:
    table = years.table
    if (year := table.sections.years[row.where]) and not row.cell(years.column):
        table.found.assume(row.where, f"The year is {year}, as a heading or the tab has it")
        return year
    return values.year(years.of(row, goes_on=goes_on))

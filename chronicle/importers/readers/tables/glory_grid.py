"""A grid of years and knights, with Glory or words in its cells."""

import re

from chronicle.importers.findings import EVERYONE, KEPT, Deed, Mark, Measure, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import marks, wording
from chronicle.importers.readers.tables import gaps, headers, subheadings
from chronicle.importers.readers.tables.cells import COMMENTED, CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable, is_figure
from chronicle.refusal import Option, Refusal

# "40 (the boar)", "40 - the boar"
_WITH_WORDS = re.compile(rf"(\+?{values.NUMBER})(?: ?[(\[]([^\d+-].*)[)\]]|(?: [-–—]|:) (\D.*))", re.DOTALL)
_OPENING = ("start", "starting", "opening", "initial")
_OPENING_GLORY = "Opening Glory"
_MEASURES: dict[Measure, str] = {
    "awards": "the Glory won in that year",
    "totals": "all the Glory that the knight had by then",
}


def read(table: HeadedTable, turned: bool) -> None:
    """Years down and knights across; or, turned, the other way."""
    found = table.found
    if turned or "deed" not in table.parts:
        table.parts.setdefault("knight" if turned else "year", table.first_column())
    side = table.parts.get("knight" if turned else "year")
    columns = [c for c, cell in enumerate(table.header.cells) if c != side and _heads_cells(cell, turned)]
    cells = [cell for column in columns for cell in table.column(column) if not values.is_blank(cell)]
    journal = 2 * sum(map(is_figure, cells)) < len(cells) and not found.hints.measure
    if not journal:
        columns = [c for c in columns if turned or any(map(is_figure, table.column(c)))]
    told = None if journal or turned else table.parts.get("deed")
    told = None if told in table.tab.hidden_columns else told
    opening = _opening_column(table) if turned and not journal else None
    for column, cell in enumerate(table.header.cells) if turned else ():
        if column not in columns and cell[:3].isdecimal() and table.has_figures(column):
            found.object_to(table.place(column), "Its heading is not one year. Write the year alone, such as 507.")
    table.pass_over_others(
        [
            side,
            told,
            opening,
            table.parts.get("notes"),
            *columns,
            *(column for column, use in table.uses.items() if use != "private"),
        ]
    )
    if "notes" in table.parts:
        found.pass_over(table.place(table.parts["notes"]), KEPT)
    found.forms.append("a journal" if journal else "a grid of Glory")
    if turned or gaps.has_years(table):
        grid = _Grid(table, side, columns, told, None if journal else _measure(table))
        for typed in table.rows:
            if (row := table.mended(typed, columns)) and grid.has_cells(row, turned):
                with found.at(row.where):
                    if turned:
                        grid.take_knight(row, opening)
                    else:
                        grid.take_year(row)


class _Grid:
    """`side` is the column that labels each row, and `told` has its deed. A journal has no `measure`."""

    def __init__(
        self, table: HeadedTable, side: int | None, columns: list[int], told: int | None, measure: Measure | None
    ) -> None:
        self.table, self.side, self.columns, self.told, self.measure = table, side, columns, told, measure
        self.found, self.marked = table.found, table.marks([side, told, *columns])
        dated = [row for row in table.rows if not _is_opening(row.cell(side))]
        self.years = gaps.Carried(table, dated, "year", table.found.hints.year)
        self.met: dict[tuple[str, int], tuple[str, str]] = {}

    def has_cells(self, row: CellRow, turned: bool) -> bool:
        if all(values.is_blank(row.cell(column)) for column in self.columns):
            if values.year_in(row.cell(self.side)):
                self.years.last = row.cell(self.side)
            has_figures = any(is_figure(cell) for column, cell in enumerate(row.cells) if column != self.side)
            tell = self.found.leave if has_figures and self.measure and not turned else self.found.pass_over
            tell(row.where, f"{quoted(row.text())} has no Glory")
        elif row.cell(self.side) or row.cell(self.told):
            return True
        elif row.where == self.table.rows[-1].where:
            self.found.pass_over(row.where, f"{quoted(row.text())} has no label, like a row of totals")
        else:
            self.found.object_to(row.where, f"It has no {'knight' if turned else 'year'}. Fill it in.")
        return False

    def take_year(self, row: CellRow) -> None:
        label, told = row.cell(self.side), row.cell(self.told)
        if not _is_opening(label):
            year = gaps.year_of(row, self.years)
        elif _takes_opening(self.table, label, row.where):
            year, told = _year_before(self.table.column(self.side or 0)), _OPENING_GLORY
        else:
            self.found.pass_over(row.where, "You left it out")
            return
        for column in self.columns:
            self._take(row, column, self.table.header.cells[column], year, told)

    def take_knight(self, row: CellRow, opening: int | None) -> None:
        knight, header = row.cell(self.side), self.table.header
        if opening is not None:
            self._take(row, opening, knight, _year_before(header.cells), _OPENING_GLORY)
        for column in self.columns:
            self._take(row, column, knight, values.year(header.cells[column]), "")

    def _take(self, row: CellRow, column: int, knight: str, year: int, told: str) -> None:
        table, cell = self.table, row.covering(column)
        if values.is_blank(cell):
            if values.label(cell):
                self.found.assume(row.where, f"{quoted(cell)} means no Glory")
            return
        if self.measure and _is_a_sum(table, knight):
            return
        with self.found.at(row.where):
            deed = Deed(row.where, wording.without_mark(knight), year, values.prose(cell))
            if self.measure is None or _has_glory(table, deed, self.measure, self.met):
                deed.text = values.prose(": ".join(filter(None, [told, deed.text])))
                deed.marks = [*_of_cell(row, column, self.marked[row.where]), *table.in_deed(told)]
                deed.marks += [*table.in_deed(deed.text), *marks.in_text(knight, asides=False)]
                if column in table.tab.hidden_columns:
                    deed.marks.append(marks.UNSEEN)
                commented = {place for place, look in row.looks if look == COMMENTED}
                is_anothers = column not in commented and commented <= set(self.columns)
                notes = table.notes(row._replace(comments=()) if is_anothers else row, self.columns)
                deed.gm_note = "\n".join(filter(None, [row.cell(table.parts.get("notes")), *notes]))
                self.found.add(deed)


def _is_opening(label: str) -> bool:
    """Such as "Starting", in the place of a year."""
    return values.label(label).partition(" ")[0] in _OPENING


def _takes_opening(table: HeadedTable, label: str, where: str) -> bool:
    question = f"Is {quoted(label)} the Glory from before the first year, and is it to be taken?"
    choices = {"take": "take it as Glory of the year before", "leave": "the chronicle has it already"}
    return table.found.decide("column", (table.key, label), where, question, choices, "take", "needed") == "take"


def _opening_column(table: HeadedTable) -> int | None:
    for column, cell in enumerate(table.header.cells):
        is_shown = column not in table.tab.hidden_columns
        if _is_opening(cell) and is_shown and _takes_opening(table, cell, table.place(column)):
            return column
    return None


def _year_before(labels: list[str]) -> int:
    if not (years := [year for label in labels if (year := values.year_in(label))]):
        raise Refusal("No year follows the opening Glory.", "Give it a year.")
    return min(years) - 1


def _measure(table: HeadedTable) -> Measure:
    if table.header.cells.count(subheadings.TOTAL) > 1:
        return "awards"
    question = "A grid of years and knights does not say what its numbers are. What is each?"
    given, shortcut = table.found.hints.measure or "", (Option("awards"), Option("totals"))
    return table.found.decide("grid", table.key, "", question, _MEASURES, "awards", "needed", given, shortcut)


def _is_a_sum(table: HeadedTable, knight: str) -> bool:
    """In a grid, "Party" more often adds up the knights than gives to each of them."""
    if values.label(knight) not in EVERYONE:
        return False
    question = f"Is {quoted(knight)} the sum of the others?"
    choices = {"sum": "leave it out", "each": "every knight won that Glory besides"}
    about, where = (table.key, knight), table.header.where
    return table.found.decide("column", about, where, question, choices, "sum", "needed") == "sum"


def _of_cell(row: CellRow, column: int, of_row: list[Mark]) -> list[Mark]:
    """A look that only other cells of the row have is not this one's."""
    others = {look for _, look in row.looks} - {look for place, look in row.looks if place == column}
    return [mark for mark in of_row if mark.kind not in others]


def _heads_cells(cell: str, turned: bool) -> bool:
    if turned:
        return bool(values.year_in(cell))
    is_other = headers.is_counter(cell) or values.is_total(cell) or headers.parts_of(CellRow("", [cell]))
    return bool(cell) and not is_other


def _has_glory(table: HeadedTable, deed: Deed, measure: Measure, met: dict[tuple[str, int], tuple[str, str]]) -> bool:
    cell = deed.text
    if not (values.has_digit(cell) or cell.startswith("#")):
        table.found.leave(deed.where, f"{quoted(cell)} for {deed.knight} is not a number")
        return False
    worded = _WITH_WORDS.fullmatch(cell)
    deed.glory, deed.measure = values.glory(worded[1] if worded else cell), measure
    deed.text = (worded[2] or worded[3]) if worded else ""
    where, other = met.setdefault((values.label(deed.knight), deed.year or 0), (deed.where, cell))
    if measure == "totals" and other != cell and where == deed.where:
        raise Refusal(f"{deed.knight} has both {other} and {cell} for {deed.year}.", "Keep one.")
    return True

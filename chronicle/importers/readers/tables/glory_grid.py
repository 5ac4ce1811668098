"""A grid of years and knights, with Glory or words in its cells."""

import re

from chronicle.importers.findings import EVERYONE, Deed, Mark, Measure, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import marks, wording
from chronicle.importers.readers.tables import headers, subheadings
from chronicle.importers.readers.tables.cells import CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable, is_figure
from chronicle.names import words
from chronicle.refusal import Option, Refusal

# "40 (the boar)", "40 - the boar"
_WITH_WORDS = re.compile(rf"(\+?{values.NUMBER})(?: ?[(\[]([^\d+-].*)[)\]]|(?: [-–—]|:) (\D.*))", re.DOTALL)
_OPENING = ("start", "starting", "opening", "initial")
_MEASURES: dict[Measure, str] = {
    "awards": "the Glory won in that year",
    "totals": "all the Glory that the knight had by then",
}


def read(table: HeadedTable, turned: bool) -> None:
    """Years down and knights across; or, turned, the other way."""
    found, hints = table.found, table.found.hints
    side = table.parts.get("knight" if turned else "year", table.first_column())
    columns = [c for c, cell in enumerate(table.header.cells) if c != side and _heads_cells(cell, turned)]
    cells = [cell for column in columns for cell in table.column(column) if not values.is_blank(cell)]
    journal = 2 * sum(map(is_figure, cells)) < len(cells) and not hints.measure
    if not journal:
        columns = [c for c in columns if turned or any(map(is_figure, table.column(c)))]
    told = None if journal or turned else table.parts.get("deed")
    told = None if told in table.tab.hidden_columns else told
    opening = _opening_column(table) if turned and not journal else None
    for column, cell in enumerate(table.header.cells) if turned else ():
        if column not in columns and cell[:3].isdecimal() and table.has_figures(column):
            found.object_to(table.place(column), "Its heading is not one year. Write the year alone, such as 507.")
    table.pass_over_others(
        [side, told, opening, *columns, *(column for column, use in table.uses.items() if use != "private")]
    )
    found.forms.append("a journal" if journal else "a grid of Glory")
    measure = None if journal else _measure(table)
    marked = table.marks([side, told, *columns])
    met: dict[tuple[str, int], tuple[str, str]] = {}
    for typed in table.rows:
        if not (row := table.mended(typed, columns)):
            continue
        if not any(not values.is_blank(row.cell(column)) for column in columns):
            has_figures = any(is_figure(cell) for column, cell in enumerate(row.cells) if column != side)
            tell = found.leave if has_figures and not (turned or journal) else found.pass_over
            tell(row.where, f"{quoted(row.text())} has no Glory")
        elif not row.cell(side):
            if typed is table.rows[-1] and not row.cell(told):
                found.pass_over(row.where, f"{quoted(row.text())} has no label, like a row of totals")
            else:
                found.object_to(row.where, f"It has no {'knight' if turned else 'year'}. Fill it in.")
            continue
        if is_figure(row.cell(opening)) and not _is_a_sum(table, row.cell(side)):
            with found.at(row.where):
                year = min(values.year(table.header.cells[column]) for column in columns) - 1
                deed = Deed(row.where, wording.without_mark(row.cell(side)), year, "Opening Glory")
                deed.glory, deed.measure = values.glory(row.cell(opening)), measure or "awards"
                deed.marks = [*_of_cell(row, opening or 0, marked[row.where]), *marks.in_text(row.cell(side), False)]
                found.add(deed)
        for column in columns:
            with found.at(row.where):
                if not values.is_blank(cell := row.covering(column)):
                    across, down = table.header.cells[column], row.cell(side)
                    knight, year = (down, values.year(across)) if turned else (across, values.year(down))
                    if measure and _is_a_sum(table, knight):
                        continue
                    deed = Deed(row.where, wording.without_mark(knight), year, values.prose(cell))
                    if measure is None or _has_glory(table, deed, measure, met):
                        deed.text = values.prose(": ".join(filter(None, [row.cell(told), deed.text])))
                        deed.marks = [*_of_cell(row, column, marked[row.where]), *table.in_deed(row.cell(told))]
                        deed.marks += [*table.in_deed(deed.text), *marks.in_text(knight, asides=False)]
                        if column in table.tab.hidden_columns:
                            deed.marks.append(marks.UNSEEN)
                        deed.gm_note = "\n".join(table.notes(row, columns))
                        found.add(deed)
                elif values.label(cell):
                    found.assume(row.where, f"{quoted(cell)} means no Glory")


def _opening_column(table: HeadedTable) -> int | None:
    """Such as "Starting", before the years."""
    for column, cell in enumerate(table.header.cells):
        if values.label(cell).partition(" ")[0] in _OPENING and column not in table.tab.hidden_columns:
            question = f"Is {quoted(cell)} the Glory from before the first year, and is it to be taken?"
            choices = {"take": "take it as Glory of the year before", "leave": "the chronicle has it already"}
            if (
                table.found.decide(
                    "column", (table.key, cell), table.place(column), question, choices, "take", "needed"
                )
                == "take"
            ):
                return column
    return None


def _measure(table: HeadedTable) -> Measure:
    if table.header.cells.count(subheadings.TOTAL) > 1:
        return "awards"
    question = "A grid of years and knights does not say what its numbers are. What is each?"
    given, shortcut = table.found.hints.measure or "", (Option("awards"), Option("totals"))
    return table.found.decide("grid", table.key, "", question, _MEASURES, "awards", "needed", given, shortcut)


def _is_a_sum(table: HeadedTable, knight: str) -> bool:
    """In a grid, "Party" more often adds up the knights than gives to each of them."""
    if words(knight) not in EVERYONE:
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
    return bool(cell) and not values.is_total(cell) and not headers.parts_of(CellRow("", [cell]))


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

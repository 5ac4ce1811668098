"""A grid of years and knights, with Glory or words in its cells."""

import re

from chronicle.importers.findings import Deed, Measure, quoted
from chronicle.importers.readers import secrecy, values
from chronicle.importers.readers.tables import headers
from chronicle.importers.readers.tables.cells import CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable, is_figure
from chronicle.importers.readers.tables.secret_rows import Sign
from chronicle.names import words
from chronicle.refusal import Option, Refusal

# "40 (the boar)", "40 - the boar"
_WITH_WORDS = re.compile(rf"(\+?{values.NUMBER})(?: ?[(\[](\D.*)[)\]]|(?: [-–—]|:) (\D.*))", re.DOTALL)
_MEASURES: dict[Measure, str] = {
    "awards": "the Glory won in that year",
    "totals": "all the Glory that the knight had by then",
}


def read(table: HeadedTable, turned: bool) -> None:
    """Years down and knights across; or, turned, the other way."""
    found, hints, marks = table.found, table.found.hints, table.secret_columns
    side = table.parts.get("knight" if turned else "year", table.first_column())
    columns = [c for c, cell in enumerate(table.header.cells) if c != side and _heads_cells(cell, turned)]
    cells = [cell for column in columns for cell in table.column(column) if not values.is_blank(cell)]
    journal = 2 * sum(map(is_figure, cells)) < len(cells) and not hints.measure
    if not journal:
        columns = [c for c in columns if turned or any(map(is_figure, table.column(c)))]
    table.pass_over_others([side, *columns, *(column for column, use in marks.uses.items() if use != "private")])
    found.forms.append("a journal" if journal else "a grid of Glory")
    measure = None if journal else _measure(table)
    signs = table.signs(skipped=columns)
    met: dict[tuple[str, int], tuple[str, str]] = {}
    for typed in table.rows:
        if not (row := table.mended(typed, columns)):
            continue
        if not any(not values.is_blank(row.cell(column)) for column in columns):
            found.pass_over(row.where, f"{quoted(row.text())} has no Glory")
        elif not row.cell(side):
            if typed is table.rows[-1]:
                found.pass_over(row.where, f"{quoted(row.text())} has no label, like a row of totals")
            else:
                found.object_to(row.where, f"It has no {'knight' if turned else 'year'}. Fill it in.")
            continue
        for column in columns:
            with found.at(row.where):
                if not values.is_blank(cell := row.covering(column)):
                    across, down = table.header.cells[column], row.cell(side)
                    knight, year = (down, values.year(across)) if turned else (across, values.year(down))
                    deed = Deed(row.where, secrecy.without_mark(knight), year, values.prose(cell))
                    if measure is None or _has_glory(table, deed, measure, met):
                        sign = signs[row.where] if signs[row.where].why else _sign_of(table, column, cell)
                        about, what = (words(knight), year, cell), f"{quoted(cell)} for {deed.knight}"
                        deed.secret = found.is_secret(about, row.where, what, *sign)
                        deed.gm_note = "\n".join(marks.notes(row, columns))
                        found.add(deed)
                elif values.label(cell):
                    found.assume(row.where, f"{quoted(cell)} means no Glory")


def _measure(table: HeadedTable) -> Measure:
    question = "A grid of years and knights does not say what its numbers are. What is each?"
    given, shortcut = table.found.hints.measure or "", (Option("awards"), Option("totals"))
    return table.found.decide("grid", table.key, "", question, _MEASURES, "awards", "needed", given, shortcut)


def _sign_of(table: HeadedTable, column: int, cell: str) -> Sign:
    if column in table.tab.hidden_columns:
        return Sign("the workbook hides it", sure=False)
    if secrecy.is_mark(heading := table.header.cell(column)):
        return Sign(f"it is under {quoted(heading)}")
    return Sign("it says so", secrecy.is_mark(cell)) if secrecy.is_hint(cell) else Sign()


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

"""Cells from CSV, TSV, xlsx and ods."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from xml.parsers import expat

from chronicle.importers import limits, values
from chronicle.importers.findings import Findings
from chronicle.limits import LONGEST_TEXT
from chronicle.refusal import Refusal

SEPARATORS = ",;\t|"
_MOST_UNWORKED = 1000  # formulas with no result: more are not just the rows of totals


class Row(NamedTuple):
    where: str
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


class Tab(NamedTuple):
    name: str
    rows: list[Row]  # none of them blank
    separator: str = ""


def _number(value: float) -> str:
    """A fraction never has just three places, as the point would be taken for a thousands mark."""
    value = round(value, 9)  # a formula's whole result may be a hair off
    return str(int(value)) if value.is_integer() else re.sub(r"\.\d{3}$", r"\g<0>0", str(value))


def _cell(value: object) -> str:
    text = _number(value) if isinstance(value, float) else values.tidy(str(value))
    # Our own CSV puts an apostrophe before text that a spreadsheet would take for a formula.
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line, count = 1, 0
    for cells in reader:
        if "".join(cells).strip(" \t-=_:*"):
            limits.within(count := count + len(cells), 2 * limits.MOST_CELLS, "cells")
            yield Row(f"line {line}", [_cell(cell) if cell else "" for cell in cells])
        line = reader.line_num + 1


def glimpse(text: str, separator: str, rows: int) -> list[Row]:
    try:
        return list(islice(_rows(text[: 2**16], separator), rows))
    except csv.Error:
        return []


def from_text(text: str, separator: str) -> Tab:
    try:
        rows = list(islice(_rows(text, separator), limits.MOST_ROWS + 100))
    except csv.Error:
        raise Refusal(
            f"A cell is past the limit of {LONGEST_TEXT:,} characters.", "Look for a quotation mark left open."
        ) from None
    limits.within(len(rows) - 99, limits.MOST_ROWS, "rows")
    # A quotation mark that is never closed swallows the rows after it.
    if swallowing := [row for row in rows if any(separator in cell.partition("\n")[2] for cell in row.cells)]:
        try:
            for _ in _rows(text, separator, strict=True):
                pass
        except csv.Error:
            raise Refusal(
                f"A quotation mark on {swallowing[-1].where} is opened and never closed.", "Close it."
            ) from None
    return Tab("", rows, separator)


def from_workbook(data: bytes, found: Findings) -> list[Tab]:
    from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

    tabs = []
    try:
        unworked = _survey(data)
        of_totals: dict[str, bool] = {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
                found.pass_over(f"tab {about.name}", "It is hidden, or is a chart")
                continue
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            cells: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            start = f"{about.name}, row" if len(book.sheet_names) > 1 else "row"
            rows = (
                Row(f"{start} {number}", [_cell(c.value if isinstance(c, CellError) else c) for c in row])
                for number, row in enumerate(cells, 1)
            )
            filled = {number: row for number, row in enumerate(rows, 1) if "".join(row.cells).strip("-=_")}
            tabs.append(Tab(about.name, list(filled.values())))
            # The survey does not know a formula's tab, so every tab with a gap there must have totals in that row.
            for address, (number, column) in unworked.items():
                if (row := filled.get(number)) and not row.cell(column - 1):
                    of_totals[address] = of_totals.get(address, True) and any(map(values.is_total, row.cells))
    except (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, *_DAMAGE) as error:
        raise Refusal(
            f"The file cannot be read as xlsx or ods ({error}).", "Save it again, or save it as CSV."
        ) from None
    if gap := next((address for address in unworked if not of_totals.get(address)), None):
        raise _no_result(gap)
    return tabs


def _no_result(address: str) -> Refusal:
    return Refusal(f"Cell {address} has a formula and no result.", "Open the file and save it again.")


_DAMAGE = (EOFError, OSError, RuntimeError, ValueError, LookupError)


def _survey(data: bytes) -> dict[str, tuple[int, int]]:
    """calamine lays out every cell up to the farthest, and the process dies if they do not fit. So measure first.

    Gives the row and column of each formula that has no result, which calamine shows as an empty cell.
    """
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not {"xl/workbook.xml", "content.xml"} & {part.filename for part in parts}:
            raise Refusal("The file is not an xlsx or ods spreadsheet.", "Save text as plain text, or a table as CSV.")
        limits.within(sum(part.file_size for part in parts) >> 20, limits.LARGEST_UNPACKED >> 20, "MB when unpacked")
        extent = _Extent()
        for part in parts:
            with archive.open(part) as file:
                if part.filename == "content.xml" or re.fullmatch(r"xl/.*sheet[^/]*\.xml", part.filename):
                    parser = expat.ParserCreate()
                    parser.StartElementHandler, parser.EndElementHandler = extent.start, extent.end
                    parser.CharacterDataHandler = extent.text
                    parser.ParseFile(file)
                else:
                    file.read()  # fails if the part is larger than it says
    return extent.unworked


class _Extent:
    """Follows the XML of either format, to the last row and column that hold anything."""

    def __init__(self) -> None:
        self.cells = self.rows = self.columns = self.row = self.column = self.letters = 0
        self.repeats = (1, 1)
        self.formula, self.address, self.in_value = False, "", False
        self.unworked: dict[str, tuple[int, int]] = {}

    def start(self, tag: str, given: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self.cells += self.rows * self.columns
                self.rows = self.columns = self.row = 0
            case "row":
                self.row, self.column = int(given.get("r", self.row + 1)), 0
            case "c":
                self.column, self.address = self.column + 1, given.get("r", "")
                if place := re.fullmatch(r"([A-Za-z]+)(\d+)", self.address):
                    self.column = sum((ord(c) - 64) * 26**n for n, c in enumerate(place[1].upper()[:-9:-1]))
                    self.row = int(place[2])
                self.in_value = given.get("t") == "str"  # a formula may well give an empty text
            case "f":
                self.formula = not self.in_value and bool(self.address)
            case "v" | "is":
                self.in_value = True
                self._reach()
            case "table-row":
                self.repeats = int(given.get("table:number-rows-repeated", 1)), 1
                self.row, self.column = self.row + self.repeats[0], 0
            case "table-cell" | "covered-table-cell":
                self.repeats = self.repeats[0], int(given.get("table:number-columns-repeated", 1))
                self.column += self.repeats[1]
                if any(key.startswith("office:") or key == "table:formula" for key in given):
                    self._reach()
            case "s":
                self._count(int(given.get("text:c", 1)))

    def text(self, text: str) -> None:
        self.formula &= not self.in_value
        self._count(len(text))

    def end(self, tag: str) -> None:
        if tag.rpartition(":")[2] == "c":
            if self.formula:
                self.unworked[self.address] = self.row, self.column
                if len(self.unworked) > _MOST_UNWORKED:
                    raise _no_result(next(iter(self.unworked)))
            self.formula, self.address = False, ""

    def _count(self, letters: int) -> None:
        self.letters += letters * self.repeats[0] * self.repeats[1]
        limits.within(self.letters >> 20, limits.LARGEST_UNPACKED >> 20, "MB when unpacked")

    def _reach(self) -> None:
        self.rows, self.columns = max(self.rows, self.row), max(self.columns, self.column)
        limits.within(self.rows - 99, limits.MOST_ROWS, "rows")
        limits.within(self.columns, limits.MOST_COLUMNS, "columns")
        limits.within(self.cells + self.rows * self.columns, limits.MOST_CELLS, "cells")

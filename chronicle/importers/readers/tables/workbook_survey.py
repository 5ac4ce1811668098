"""A first pass over a workbook's XML.

The libraries lay out every cell up to the farthest, and the process dies if they do not fit, so this measures first. It
also notes what calamine does not tell: formulas with no result, and all that an ods file hides, styles or merges.
"""

import colorsys
import io
import re
import zipfile
from functools import lru_cache
from xml.parsers import expat

from msgspec import Struct

from chronicle.importers import limits
from chronicle.importers.readers.tables.cells import COMMENTED
from chronicle.refusal import Refusal

BLACK, WHITE = "#000000", "#FFFFFF"
_HUES = ("red", "yellow", "green", "turquoise", "blue", "purple")
_MOST_UNWORKED = 1000  # formulas with no result: more are not just the rows of totals
_ADDRESS = re.compile(r"([A-Za-z]+)(\d+)")  # C12
_SHEET_PART = re.compile(r"content\.xml|xl/.*sheet[^/]*\.xml")  # xl/worksheets/sheet1.xml


class Layout(Struct):
    """Of one tab. Rows and columns count from 0."""

    hidden_rows: set[int] = set()
    hidden_columns: set[int] = set()
    struck_rows: set[int] = set()
    comments: dict[int, list[str]] = {}  # by row
    merged: list[tuple[range, range]] = []  # rows and columns
    looks: dict[int, set[tuple[int, str]]] = {}  # by row, with their columns

    def style(self, row: int, column: int, ink: str, ground: str, struck: bool, **type_: object) -> None:
        """Colors are as in "#FF0000"."""
        if ink == ground:
            self.hidden_rows.add(row)
        if struck:
            self.struck_rows.add(row)
        looks = {f"text in {_named(ink)}": ink != BLACK, f"a fill of {_named(ground)}": ground != WHITE, **type_}
        self.looks.setdefault(row, set()).update((column, look) for look, has in looks.items() if has)


@lru_cache(256)
def _named(color: str) -> str:
    if not re.fullmatch("#[0-9A-F]{6}", color):
        return color
    hue, saturation, _ = colorsys.rgb_to_hsv(*bytes.fromhex(color[1:]))
    return f"{_HUES[round(hue * 6) % 6] if saturation > 0.1 else 'grey'} {color}"


def no_result(address: str) -> Refusal:
    return Refusal(f"Cell {address} has a formula and no result.", "Open the file and save it again.")


def _place(address: str) -> tuple[int, int] | None:
    if found := _ADDRESS.fullmatch(address):
        return int(found[2]), sum((ord(c) - 64) * 26**n for n, c in enumerate(found[1].upper()[:-9:-1]))
    return None


class Survey:
    def __init__(self, data: bytes) -> None:
        self.unworked: dict[str, tuple[int, int]] = {}  # the row and column of each, from 1
        self.layouts: dict[str, Layout] = {}  # of an ods file
        self.has_layout = False  # an xlsx file may hide, merge or style something
        self._layout = Layout()
        self._styles: dict[str, dict[str, str]] = {}  # of an ods file, by name
        self._style: dict[str, str] = {}  # the one being defined, or that of the cell being read
        self._used: dict[bool, set[str]] = {}  # the styles of an xlsx file's first rows, and of its others
        self._column_styles: dict[int, str] = {}
        self._cells = self._rows = self._columns = self._row = self._column = self._letters = self._spanned = 0
        self._repeats = (1, 1)
        self._formula, self._address, self._in_value, self._in_comment = False, "", False, False
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self._read(archive)

    def _read(self, archive: zipfile.ZipFile) -> None:
        parts = archive.infolist()
        if not {"xl/workbook.xml", "content.xml"} & {part.filename for part in parts}:
            raise Refusal("The file is not an xlsx or ods spreadsheet.", "Save text as plain text, or a table as CSV.")
        limits.within(sum(part.file_size for part in parts) >> 20, limits.LARGEST_UNPACKED >> 20, "MB when unpacked")
        for part in parts:
            with archive.open(part) as file:
                if _SHEET_PART.fullmatch(part.filename):
                    parser = expat.ParserCreate()
                    parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
                    parser.CharacterDataHandler = self._text
                    parser.ParseFile(file)
                    continue
                content = file.read()  # fails if the part is larger than it says
                self.has_layout |= "comment" in part.filename or b"<rPr>" in content

    def _start(self, tag: str, given: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name in ("sheetData", "table"):
            self._cells += self._rows * self._columns
            self._rows = self._columns = self._row = self._column = 0
        if tag == "style:style":
            self._style = self._styles.setdefault(given.get("style:name", ""), {})
        elif tag in ("style:text-properties", "style:table-cell-properties"):
            self._style.update(given)
        elif tag.startswith(("table:", "office:", "text:")):
            self._start_ods(name, given)
        else:
            self._start_xlsx(name, given)

    def _start_xlsx(self, name: str, given: dict[str, str]) -> None:
        if name == "c":
            self._column, self._address = self._column + 1, given.get("r", "")
            self._row, self._column = _place(self._address) or (self._row, self._column)
            self._used.setdefault(self._row == 1, set()).add(given.get("s", "0"))
            self.has_layout |= len(self._used[self._row == 1]) > 1 or self._used.get(False, {"0"}) != {"0"}
            self._in_value = given.get("t") == "str"  # a formula may well give an empty text
        elif name in ("v", "is"):
            self._in_value = True
            self._reach()
        elif name == "rPr":  # a font for part of a cell's text
            self.has_layout = True
        elif name == "f":
            self._formula = not self._in_value and bool(self._address)
        elif name in ("row", "col"):
            if name == "row":
                self._row, self._column = int(given.get("r", self._row + 1)), 0
            if given.get("hidden") in ("1", "true") or float(given.get("ht", given.get("width", 9))) < 4:
                self.has_layout = True
        elif name in ("mergeCell", "hyperlink") and ":" in given.get("ref", ""):
            first, last = (_place(address) or (0, 0) for address in given["ref"].split(":")[:2])
            self._span(abs(last[0] - first[0]) + 1, abs(last[1] - first[1]) + 1)
            self.has_layout = True

    def _start_ods(self, name: str, given: dict[str, str]) -> None:
        hidden = given.get("table:visibility", "visible") != "visible"
        columns = int(given.get("table:number-columns-repeated", 1))
        if name == "table":
            self._layout = self.layouts.setdefault(given.get("table:name", ""), Layout())
        elif name == "table-column":
            if hidden:
                self._layout.hidden_columns.update(
                    range(self._column, min(self._column + columns, limits.MOST_COLUMNS))
                )
            for column in range(self._column, min(self._column + columns, limits.MOST_COLUMNS)):
                self._column_styles[column] = given.get("table:default-cell-style-name", "")
            self._column += columns
        elif name == "table-row":
            rows = int(given.get("table:number-rows-repeated", 1))
            if hidden:
                self._layout.hidden_rows.update(range(self._row, min(self._row + rows, limits.MOST_ROWS + 100)))
            self._repeats, self._row, self._column = (rows, 1), self._row + rows, 0
        elif name in ("table-cell", "covered-table-cell"):
            down, across = (int(given.get(f"table:number-{way}-spanned", 1)) for way in ("rows", "columns"))
            if down * across > 1:
                self._span(down, across)
                top, left = self._row - 1, self._column
                self._layout.merged.append((range(top, top + down), range(left, left + across)))
            self._style = self._styles.get(given.get("table:style-name", self._column_styles.get(self._column, "")), {})
            self._repeats, self._column = (self._repeats[0], columns), self._column + columns
            if any(key.startswith("office:") or key == "table:formula" for key in given):
                self._reach()
        elif name == "annotation":
            self._in_comment = True
            self._layout.looks.setdefault(self._row - 1, set()).add((self._column - 1, COMMENTED))
            self._layout.comments.setdefault(self._row - 1, []).append("")
        elif name == "p" and self._in_comment:
            self._layout.comments[self._row - 1][-1] += "\n"
        elif name in ("p", "span") and not self._in_comment:
            self._mind_style(self._style | self._styles.get(given.get("text:style-name", ""), {}))
        elif name == "s":
            self._count(int(given.get("text:c", 1)))

    def _mind_style(self, style: dict[str, str]) -> None:
        self._layout.style(
            self._row - 1,
            self._column - 1,
            style.get("fo:color", BLACK).upper(),
            style.get("fo:background-color", WHITE).upper().replace("TRANSPARENT", WHITE),
            style.get("style:text-line-through-style", "none") != "none",
            italics=style.get("fo:font-style") == "italic",
            bold=style.get("fo:font-weight") == "bold",
            underlining=style.get("style:text-underline-style", "none") != "none",
        )

    def _text(self, text: str) -> None:
        if self._in_value:
            self._formula = False
        if self._in_comment and self._layout.comments[self._row - 1][-1]:  # its author and date come before any line
            self._layout.comments[self._row - 1][-1] += text
        self._count(len(text))

    def _end(self, tag: str) -> None:
        if tag == "office:annotation":
            self._in_comment = False
        elif tag.rpartition(":")[2] == "c":
            if self._formula:
                self.unworked[self._address] = self._row, self._column
                if len(self.unworked) > _MOST_UNWORKED:
                    raise no_result(next(iter(self.unworked)))
            self._formula, self._address = False, ""

    def _span(self, rows: int, columns: int) -> None:
        self._spanned += rows * columns
        limits.within(self._spanned, limits.MOST_CELLS, "merged cells")

    def _count(self, letters: int) -> None:
        self._letters += letters * self._repeats[0] * self._repeats[1]
        limits.within(self._letters >> 20, limits.LARGEST_UNPACKED >> 20, "MB when unpacked")

    def _reach(self) -> None:
        self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
        limits.within(self._rows - 99, limits.MOST_ROWS, "rows")
        limits.within(self._columns, limits.MOST_COLUMNS, "columns")
        limits.within(self._cells + self._rows * self._columns, limits.MOST_CELLS, "cells")

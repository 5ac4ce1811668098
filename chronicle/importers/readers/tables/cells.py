"""A table's cells as text, and reading them from CSV or TSV."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from chronicle.importers import limits
from chronicle.importers.readers import values
from chronicle.limits import LONGEST_TEXT
from chronicle.refusal import Refusal

COMMENTED = "a comment"  # among the looks of a row
WIDE_GAP = 4  # blank rows
SEPARATORS = ",;\t|"
# Our own CSV puts an apostrophe before what a spreadsheet would take for a formula or a number: '=x, '3/4
_GUARD = re.compile(r"""(?i)(?:^|(?<=[,;\n]))'(?=[ "]*[=+\-@＝＋－＠])|^'(?=[$£€(.]?\d[\d .,:/%)e+-]*$|true$|false$)""")
_BOLD_FIGURE = re.compile(r"^\*\*([\d,.+]+)\*\*$")
_DITTO = re.compile(r'(?m)(?:^|\t) *" *\t')  # a mark alone in its cell
_SPOILER = re.compile(r"(?<= )\|\|([^|\s][^|\n]{0,300})\|\|(?!\S)")  # its bars part no cells
_THREE_PLACES = re.compile(r"\.\d{3}$")  # 33.333


class CellRow(NamedTuple):
    where: str
    cells: list[str]
    hidden: bool = False
    comments: tuple[str, ...] = ()
    merged: tuple[tuple[int, int], ...] = ()  # a covered column, and the one to its left that has the value
    struck: bool = False  # a line is drawn through it
    ruled: bool = False  # a row of dashes or a wide gap comes before it
    looks: frozenset[tuple[int, str]] = frozenset()  # a column, and such as "italics" there

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def covering(self, column: int) -> str:
        """The cell, or the merged one that lies over it."""
        return self.cell(dict(self.merged).get(column, column))

    def is_ditto(self, column: int | None) -> bool:
        return self.cell(column).lower() in ('"', "''", "”", "〃", "ditto", "same")

    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


class Tab(NamedTuple):
    name: str
    rows: list[CellRow]  # none of them blank
    separator: str = ""
    hidden_columns: frozenset[int] = frozenset()
    follows: bool = False  # another tab has been read before it


def as_cell(value: object) -> str:
    if isinstance(value, float):
        value = round(value, 9)  # a formula's whole result may be a hair off
        # A fraction never has just three places, as the point would be taken for a thousands mark.
        return str(int(value)) if value.is_integer() else _THREE_PLACES.sub(r"\g<0>0", str(value))
    text = values.tidy(str(value))
    text = _BOLD_FIGURE.sub(r"\1", text) if text.startswith("**") else text
    return _GUARD.sub("", text) if "'" in text else text


def _rows(text: str, separator: str, strict: bool = True, quotes: bool = True) -> Iterator[CellRow]:
    quote = '"' if quotes else None
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict, quotechar=quote)
    line, count, gap = 1, 0, 0
    try:
        for cells in reader:
            if "".join(cells).strip(" \t-=_:*"):
                limits.within(count := count + len(cells), 2 * limits.MOST_CELLS, "cells")
                struck = any(cell.startswith("~~") and cell.rstrip().endswith("~~") for cell in cells)
                yield CellRow(
                    f"line {line}",
                    [as_cell(cell) if cell else "" for cell in cells],
                    struck=struck,
                    ruled=gap >= WIDE_GAP,
                )
                gap = 0
            else:
                gap += WIDE_GAP if len("".join(cells).strip()) > 2 else 1
            line = reader.line_num + 1
    except csv.Error as error:
        if "limit" in str(error):
            cause = f"A cell on line {line} is past the limit of {LONGEST_TEXT:,} characters."
            raise Refusal(cause, "Look for a quotation mark left open.") from None
        if "end of data" in str(error) or reader.line_num > line:
            raise Refusal(f"A quotation mark on line {line} is opened and never closed.", "Close it.") from None
        raise Refusal(
            f"The quotation marks on line {line} do not show where a cell ends.",
            'Within a quoted cell, write each mark twice: "Sir Aled ""the Red""".',
        ) from None


def glimpse(text: str, separator: str, rows: int) -> list[CellRow]:
    try:
        return list(islice(_rows(text[: 2**16], separator, strict=False), rows))
    except Refusal:
        return []


def from_text(text: str, separator: str) -> Tab:
    padded_quote = re.compile(f'(?<=[^\\s"{separator}]")[ \xa0]++(?=[{separator}\\n]|$)')  # "Sir Aled" ,505
    text = _SPOILER.sub(r">!\1!<", text) if separator == "|" else text
    quotes = separator != "\t" or not _DITTO.search(text)
    try:
        rows = list(islice(_rows(padded_quote.sub("", text), separator, quotes=quotes), limits.MOST_ROWS + 100))
    except Refusal:
        if separator in ",;":
            raise
        # Tabs and bars are mostly written with no quoting at all, so there a quotation mark is only text.
        rows = list(islice(_rows(text, separator, quotes=False), limits.MOST_ROWS + 100))
    limits.within(len(rows) - 99, limits.MOST_ROWS, "rows")
    return Tab("", rows, separator)

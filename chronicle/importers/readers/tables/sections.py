"""Headings and remarks among a table's rows, and the year or the knight that they give to the rows under them."""

import re

from chronicle.importers.findings import Findings, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import marks, wording
from chronicle.importers.readers.tables.cells import CellRow, Tab
from chronicle.importers.readers.tables.headers import Header
from chronicle.names import is_titled, untitled, words

_ONLY_FIGURE = re.compile(r"[-+–(]?[\d ,.]+\)?")
_YEAR = re.compile(r"(?<![\d,.])[4-6]\d\d(?![\d,.-])")  # within "508: Badon"
_DECORATED = re.compile(r"^[^\w\"“(]|:$")  # "-- Later --"


class Sections:
    """Rows are known by their places."""

    def __init__(self, tab: Tab, header: Header, found: Findings) -> None:
        self._header, self._found = header, found
        body = tab.rows[header.at + 1 :]
        full = [row for row in body if sum(map(bool, row.cells)) > 1]
        self._is_list = 2 * len(full) < len(body)
        self.names = {word for row in full for word in words(row.cell(header.parts.get("knight")))}
        self.headings = {row.where for row in body if self._is_heading(row)}
        self.years: dict[str, int] = {}
        self.knights: dict[str, str] = {}
        titled = [int(year) for row in tab.rows[: header.at] for year in _YEAR.findall(row.text())]
        titled = titled or [int(year) for year in _YEAR.findall(tab.name)]
        year = titled[0] if len(titled) == 1 else values.year_in(tab.name) or 0
        # With a column of years, a title may only tell when the record begins.
        year, knight = 0 if "year" in header.parts else year, ""
        has_parts = any(row.cells == header.row.cells for row in body) or any(
            row.where in self.headings for row in body[:1]
        )
        for row in body:
            text = row.text() if row.where in self.headings else ""
            if len(said := _YEAR.findall(text)) == 1:
                year = int(said[0])
            elif text and not wording.is_guarded(text) and (has_parts or is_titled(text)):
                knight = "" if wording.is_ordinary(text) or "knight" in header.parts else text
            self.years[row.where], self.knights[row.where] = year if year > 99 else 0, knight

    def _is_heading(self, row: CellRow) -> bool:
        parts, heads = self._header.parts, self._header.row
        filled = [column for column, cell in enumerate(row.cells) if cell]
        text = row.cells[filled[0]] if filled else ""
        if text.startswith(("# ", "//", "<!--", "-->")):
            return True
        if len(filled) != 1 or values.is_total(text) or (values.is_blank(text) and len(text) < 3):
            return False
        (column,) = filled
        if values.year_in(text) or _ONLY_FIGURE.fullmatch(text):
            return column != parts.get("year") and not any(heads.cells[:column]) and bool(_YEAR.search(text))
        is_set_off = text.isupper() or bool(_DECORATED.search(text)) or not words(text)
        is_secret = wording.is_secret_name(text) and wording.without_mark(text) == text
        if column in map(parts.get, ("deed", "entry", "notes")) or marks.use_of(heads.cell(column)):
            return len(words(text)) < 7 and (is_set_off or (is_secret and len(words(text)) < 3))
        if column != parts.get("knight") or is_secret or wording.is_ordinary(text) or _DECORATED.search(text):
            return True
        if self._header.shape != "roster":
            return not self.names.issuperset(untitled(text))
        if is_titled(text) or (self._is_list and not is_set_off):
            return False
        question = f"{quoted(text)} stands alone in its row. Is it someone's name?"
        choices = {"person": "it is a person", "heading": "it is a heading or a remark"}
        return self._found.decide("split", words(text), row.where, question, choices, "heading", "needed") == "heading"

"""What every kind of table has: titles above it, totals below it, and columns that are not used."""

import re
from collections.abc import Iterable
from itertools import pairwise
from statistics import mode

from chronicle.importers import limits
from chronicle.importers.doubts import Need, digest
from chronicle.importers.findings import Findings, Mark, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import in_tables, marks, wording
from chronicle.importers.readers.tables import columns
from chronicle.importers.readers.tables.cells import COMMENTED, CellRow, Tab
from chronicle.importers.readers.tables.headers import Header, is_counter
from chronicle.importers.readers.tables.sections import Sections
from chronicle.names import words

_BRACKETED = re.compile(r"[(\[]\D*[)\]]")  # "(points)", under a heading
_POSSESSIVE = re.compile(r"['’]s\b")  # "Aled's"
_CUT_FIGURE = re.compile(r"\+?\d{1,3},\d{3}")  # 1,200 in two cells
_FIGURE = re.compile(r"[-+–(~≈]? ?(?!\d{4}-\d\d-)\d")  # "+40", "(2)", but no date
# "Carried over from 506". A bare "Brought forward" is a knight's opening Glory.
_CARRIED = re.compile(r"(?i)carried over\b(?! the)|(?:carried|brought) forward from|balance\W*$|previous total")
_SPILT = {
    ",": "Put quotes round a cell with a comma.",
    ";": "Put quotes round a cell with a semicolon.",
    "|": "Take any | out of its cells, and say what is secret in a column headed Secret.",
}


class HeadedTable:
    def __init__(self, tab: Tab, header: Header, found: Findings) -> None:
        self.tab, self.header, self.found = tab, header.row, found
        self.parts = dict(header.parts)
        self.captions = (tab.name, *(row.text()[:200] for row in tab.rows[: header.at]))
        for row in tab.rows[: header.at]:
            found.pass_over(row.where, f"{quoted(row.text())} stands above the header")
        self.is_roster = header.shape == "roster"
        self.uses = {c: use for c in range(len(self.header.cells)) if (use := marks.use_of(self.header.covering(c)))}
        self.sections, body = Sections(tab, header, found), tab.rows[header.at + 1 :]
        # The rule under a header that comes again sets nothing apart.
        body[1:] = [
            row._replace(ruled=False) if above.cells == self.header.cells else row for above, row in pairwise(body)
        ]
        self._under = in_tables.under_headings(body, self.sections.headings, set(self.sections.knights.values()))
        legends = [cell for cell in self.header.cells if len(words(cell)) > 4 and not marks.use_of(cell)]
        # Where knights stand side by side, a comment on a name is about that knight, and is asked about as such.
        is_on_a_name = header.shape == "turned roster" and (0, COMMENTED) not in self.header.looks
        self._pass_over_comments(self.header)
        legends += [text for row in tab.rows[: header.at if is_on_a_name else header.at + 1] for text in row.comments]
        self._over_all = [mark for text in [*self.captions[1:], *legends] for mark in in_tables.of_title(text)]
        self._over_all += in_tables.of_tab(tab, " ".join(self.sections.names) if "knight" in self.parts else tab.name)
        self.rows = [row for row in body if self._is_data(row)]
        # A table that only grows keeps its answers.
        self.key = digest(tab.name, self.rows[0].cells[:2] if self.rows else (), found.file)
        self.width = max(len(row.cells) for row in [self.header, *self.rows])
        self.usual = max(len(self.header.cells), mode([len(row.cells) for row in self.rows] or [0]))
        limits.within(self.width, limits.MOST_COLUMNS, "columns")

    def _pass_over_comments(self, row: CellRow) -> None:
        for comment in row.comments:
            self.found.pass_over(row.where, f"The comment {quoted(comment)}")

    def _is_data(self, row: CellRow) -> bool:
        keys = [row.cell(self.parts.get(part)) for part in ("knight", "year")]
        first = next(filter(None, row.cells), "")
        if row.where in self.sections.headings:
            self.found.pass_over(row.where, f"{quoted(row.text())} is a heading or a remark")
        elif row.struck and not self.is_roster and not self._is_wanted(row, "is struck through", "offered"):
            self.found.leave(row.where, f"{quoted(row.text())} is struck through")
        elif any(map(values.is_total, (first, *keys, self._told(row)))):
            self.found.pass_over(row.where, "A row of totals")
        elif _CARRIED.match(self._deed(row)) and not self._is_wanted(row, "may be a sum of other rows", "needed"):
            self.found.leave(row.where, f"{quoted(row.text())} is a sum of other rows")
        elif not first.isdigit() and list(map(str.lower, row.cells)) == list(map(str.lower, self.header.cells)):
            self.found.pass_over(row.where, "The header again")
        elif all(not cell or _BRACKETED.fullmatch(cell) for cell in row.cells):
            self.found.pass_over(row.where, f"{quoted(row.text())} has only remarks in brackets")
        else:
            return True
        return False

    def _is_wanted(self, row: CellRow, why: str, need: Need) -> bool:
        question = f"{quoted(row.text())} {why}. Is it to be taken?"
        choices = {"leave": "leave it out", "take": "take it"}
        return self.found.decide("value", row.text(), row.where, question, choices, "leave", need) == "take"

    def _deed(self, row: CellRow) -> str:
        return next(filter(None, (row.cell(self.parts.get(part)) for part in ("deed", "entry", "notes"))), "")

    def _told(self, row: CellRow) -> str:
        """What stands in the place of a deed, without the knight's name: from "Aled's total", "total"."""
        told, knight = self._deed(row), values.label(row.cell(self.parts.get("knight")))
        if not told and knight.endswith((" total", " subtotal")):  # as a spreadsheet writes one
            return "total"
        if "total" not in told.lower():
            return told if values.label(told) == "sum" else ""
        name = {"sir", "dame", *knight.split()}
        said = values.label(_POSSESSIVE.sub("", told))
        return said if values.is_total(said) else " ".join(word for word in said.split() if word not in name)

    def marks(self, used: Iterable[int | None]) -> dict[str, list[Mark]]:
        """For each row, what sets it apart, but for the words in the `used` columns."""
        found = in_tables.in_looks(self.rows, map(self.parts.get, ("knight", "year")))
        for column in sorted(set(range(self.width)) - set(used)):
            heading, cells = self.header.covering(column), [row.covering(column) for row in self.rows]
            for own, more in zip(found, marks.in_column(heading, cells, self.is_roster), strict=True):
                own += more
        for row, own in zip(self.rows, found, strict=True):
            own += [*self._over_all, *self._under[row.where], *([marks.UNSEEN] if row.hidden else [])]
        return {row.where: own for row, own in zip(self.rows, found, strict=True)}

    def in_deed(self, text: str) -> list[Mark]:
        """Where there is a column for marks, "Found a secret door" needs no question."""
        has_column = any(use != "private" for use in self.uses.values()) and not wording.is_of_the_table(text)
        found = [mark for mark in marks.in_deed(text) if not (has_column and mark == marks.HINTED)]
        return [*found, Mark("bold", "odd")] if text[:2] == text[-2:] == "**" else found

    def notes(self, row: CellRow, but: Iterable[int | None]) -> list[str]:
        said = (row.cell(column) for column in self.uses if column not in but)
        return [*(cell for cell in said if not marks.is_bare(cell)), *row.comments]

    def column(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows]

    def has_figures(self, column: int) -> bool:
        cells = [cell for cell in self.column(column) if not values.is_blank(cell)]
        return 2 * sum(map(is_figure, cells)) > len(cells)

    def _has_words(self, column: int) -> bool:
        return 2 * sum(" " in cell for cell in self.column(column)) > len(self.rows)

    def first_column(self) -> int:
        return min(next(c for c, cell in enumerate(row.cells) if cell) for row in [self.header, *self.rows])

    def place(self, column: int) -> str:
        return columns.place(self.tab, self.header, column)

    def pass_over_others(self, used: Iterable[int | None], need: Need = "offered") -> None:
        """A column of numbers may be one that is wanted, under a heading that we do not know."""
        for column in sorted(set(range(self.width)) - set(used)):
            title = self.header.cell(column)
            known = column in self.parts.values() or values.is_total(title) or is_counter(title)
            if self.has_figures(column) and not known:
                is_a_log = self.parts.keys() >= {"knight", "deed"} and self.parts.keys().isdisjoint(("total", "lost"))
                is_the_glory = "glory" not in self.parts and (
                    "glory" in values.label(title) or (is_a_log and not wording.is_ordinary(title))
                )
                columns.ask(self.tab, self.header, column, self.found, "needed" if is_the_glory else need)
                self.found.leave(self.place(column), "Its numbers are not used")
            elif "glory" in self.parts and "deed" not in self.parts and not self.is_roster and self._has_words(column):
                columns.ask(self.tab, self.header, column, self.found, "offered")
                self.found.leave(self.place(column), "It may tell the deeds, and is not used")
            elif title or any(self.column(column)):
                self.found.pass_over(self.place(column), "not used")

    def mended(self, row: CellRow, figures: Iterable[int | None], text: int | None = None) -> CellRow | None:
        """A separator outside quotes moves the rest of its row along. Only in a last column of text is that safe."""
        if not self.tab.separator:
            return row
        figures, width = set(figures), len(self.header.cells)
        has_last_bar = self.tab.separator == "|" and not self.header.cells[-1] and len(row.cells) > width
        spills = any(row.cells[width - has_last_bar :])
        for column in figures - {None} if self.tab.separator == "," else ():
            assert column is not None
            figure = f"{row.cell(column)},{row.cell(column + 1)}"
            odd = column + 1 == text or not self.header.cell(column + 1) or row.cell(column + 1).startswith("0")
            if (spills or odd or len(row.cells) > self.usual) and _CUT_FIGURE.fullmatch(figure):
                self.found.object_to(row.where, f'{figure} is cut in two by its comma. Write it as "{figure}".')
                return None
        if spills and text == width - 1:
            joined = f"{self.tab.separator} ".join(filter(None, row.cells[text:]))
            return row._replace(cells=[*row.cells[:text], joined])
        if spills:
            way_on = _SPILT.get(self.tab.separator, "Take out the one too many.")
            self.found.object_to(row.where, f"It has more cells than the header. {way_on}")
            return None
        return row

    def turned(self) -> "HeadedTable":
        """Rows for columns. Each row is then known by its heading."""
        first = self.first_column()
        rows = [self.header, *filter(None, (self.mended(row, range(first + 1, self.width)) for row in self.rows))]
        turned = [CellRow(self.header.where, ["Name", *(row.cell(first) for row in rows[1:])])]
        for column in range(first + 1, self.width):
            if values.is_total(self.header.cell(column)):
                self.found.pass_over(self.place(column), "A column of totals")
            elif any(cells := [row.cell(column) for row in rows]):
                turned.append(CellRow(self.place(column), cells, hidden=column in self.tab.hidden_columns))
                self.found.source[turned[-1].where] = turned[-1].text()
        marked = self.marks(range(self.width))
        for row in rows[1:]:
            marked[row.where] += marks.in_text(row.cell(first), asides=False)
            self._pass_over_comments(row)
        things = [marks.Marked(row.where, row.text(), marked[row.where]) for row in rows[1:]]
        secret = frozenset(place for place, why in enumerate(marks.judged(self.found, things, "line"), 1) if why)
        if len(secret) == len(things):
            turned[1:] = [row._replace(hidden=True) for row in turned[1:]]
        tab = Tab(self.tab.name, turned, hidden_columns=secret)
        return HeadedTable(tab, Header(0, "roster", turned[0], {"knight": 0}), self.found)


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.match(values.plain(cell[:9])))

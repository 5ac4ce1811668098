"""What every kind of table has: titles above it, totals below it, and columns that are not used."""

import re
from collections.abc import Iterable
from statistics import mode

from chronicle.importers import limits
from chronicle.importers.doubts import Need, digest
from chronicle.importers.findings import Findings, Mark, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import in_tables, marks, wording
from chronicle.importers.readers.tables import columns
from chronicle.importers.readers.tables.cells import CellRow, Tab
from chronicle.importers.readers.tables.headers import Header
from chronicle.names import untitled, words

_BRACKETED = re.compile(r"[(\[]\D*[)\]]")  # "(points)", under a heading
_POSSESSIVE = re.compile(r"['’]s\b")  # "Aled's"
_CUT_FIGURE = re.compile(r"\+?\d{1,3},\d{3}")  # 1,200 in two cells
_FIGURE = re.compile(r"[-+–(]? ?\d")  # "+40", "(2)"
# "Carried over from 506". A bare "Brought forward" is a knight's opening Glory.
_CARRIED = re.compile(r"(?i)carried over\b(?! the)|(?:carried|brought) forward from|balance\W*$|previous total")
_ONLY_FIGURE = re.compile(r"[-+–(]?[\d ,.]+\)?")
_YEAR = re.compile(r"(?<![\d,.])[4-6]\d\d(?![\d,.-])")  # within "508: Badon"
_DECORATED = re.compile(r"^[^\w\"“(]|:$")  # "-- Later --"


class HeadedTable:
    def __init__(self, tab: Tab, header: Header, found: Findings) -> None:
        self.tab, self.header, self.found = tab, header.row, found
        self.parts = dict(header.parts)
        self.captions = (tab.name, *(row.text()[:200] for row in tab.rows[: header.at]))
        for row in tab.rows[: header.at]:
            found.pass_over(row.where, f"{quoted(row.text())} stands above the header")
        self.is_roster = header.shape == "roster"
        self.uses = {c: use for c in range(len(self.header.cells)) if (use := marks.use_of(self.header.covering(c)))}
        body = tab.rows[header.at + 1 :]
        self._is_list = 2 * sum(len(list(filter(None, row.cells))) == 1 for row in body) > len(body)
        self._names = {
            word
            for row in body
            if row.cells[1:] and row.text() != row.cell(self.parts.get("knight"))
            for word in words(row.cell(self.parts.get("knight")))
        }
        self._first = next(column for column, cell in enumerate([*self.header.cells, "."]) if cell)
        self._headings = {row.where for row in body if self._is_heading(row)}
        self._owners = {} if "knight" in self.parts else self._named_headings(body)
        self._sections = in_tables.under_headings(body, self._headings, set(self._owners.values()))
        self._whole = [mark for text in self._titles(header.at) for mark in in_tables.of_title(text)]
        self.rows = [row for row in body if self._is_data(row)]
        # A table that only grows keeps its answers.
        self.key = digest(tab.name, self.rows[0].cells[:2] if self.rows else (), found.file)
        self.width = max(len(row.cells) for row in [self.header, *self.rows])
        self.usual = max(len(self.header.cells), mode([len(row.cells) for row in self.rows] or [0]))
        limits.within(self.width, limits.MOST_COLUMNS, "columns")

    def _named_headings(self, body: list[CellRow]) -> dict[str, str]:
        """For each row of a table with no column of knights, the knight's name that stands over it."""
        names = [row for row in body if row.where in self._headings and not _YEAR.search(row.text())]
        is_habit = bool(names) and (names[0] is body[0] or any(row.cells == self.header.cells for row in body))
        owners, owner, places = {}, "", {row.where for row in names}
        for row in body:
            text = row.text()
            if row.where in places and not wording.is_guarded(text) and (is_habit or untitled(text) != words(text)):
                owner = "" if wording.is_ordinary(text) else text
            owners[row.where] = owner
        return {where: owner for where, owner in owners.items() if owner}

    def owner_of(self, row: CellRow) -> tuple[tuple[str, ...], str]:
        """The captions that may name its knight, and a key for all the rows that share them."""
        owner = self._owners.get(row.where)
        return ((owner,), digest(self.key, owner)) if owner else (self.captions, self.key)

    def headed_years(self) -> dict[str, int]:
        """For each row, the year in the heading that it is under, or else in a title or on the tab."""
        years, year = {}, values.year_in(self.tab.name) or 0
        is_title = True
        for row in self.tab.rows:
            is_title &= row is not self.header
            if (is_title or row.where in self._headings) and len(said := _YEAR.findall(row.text())) == 1:
                year = int(said[0])
            years[row.where] = year
        return {where: year for where, year in years.items() if year > 99}

    def _titles(self, at: int) -> list[str]:
        legends = [cell for cell in self.header.cells if len(words(cell)) > 4 and not marks.use_of(cell)]
        above = self.tab.rows[: at + 1]
        return [*self.captions[1:], *legends, *(comment for row in above for comment in row.comments)]

    def _is_heading(self, row: CellRow) -> bool:
        """Or a remark: it stands among the rows, and is none of them."""
        filled = [column for column, cell in enumerate(row.cells) if cell]
        text = row.cells[filled[0]] if filled else ""
        if text.startswith(("# ", "//", "<!--", "-->")):
            return True
        if len(filled) != 1 or values.is_total(text) or (values.is_blank(text) and len(text) < 3):
            return False
        if values.year_in(text) or _ONLY_FIGURE.fullmatch(text):
            return filled[0] != self.parts.get("year") and filled[0] == self._first and bool(_YEAR.search(text))
        is_set_off = text.isupper() or bool(_DECORATED.search(text)) or not words(text)
        if filled[0] in (*self.uses, *(self.parts.get(part) for part in ("deed", "entry", "notes"))):
            return len(words(text)) < 7 and (is_set_off or (wording.is_secret_name(text) and len(words(text)) < 3))
        if filled[0] != self.parts.get("knight") or (
            wording.is_secret_name(text) and wording.without_mark(text) == text
        ):
            return True
        if not self.is_roster:
            return not self._names.issuperset(untitled(text))
        if wording.is_ordinary(text) or _DECORATED.search(text):
            return True
        if untitled(text) != words(text) or (self._is_list and not is_set_off):
            return False
        question = f"{quoted(text)} stands alone in its row. Is it someone's name?"
        choices = {"person": "it is a person", "heading": "it is a heading or a remark"}
        return self.found.decide("split", words(text), row.where, question, choices, "heading", "needed") == "heading"

    def _is_data(self, row: CellRow) -> bool:
        keys = [row.cell(self.parts.get(part)) for part in ("knight", "year")]
        first = next(filter(None, row.cells), "")
        if row.where in self._headings:
            self.found.pass_over(row.where, f"{quoted(row.text())} is a heading or a remark")
        elif row.struck and not self._is_wanted(row, "is struck through", "offered"):
            self.found.leave(row.where, f"{quoted(row.text())} is struck through")
        elif any(map(values.is_total, (first, *keys, self._told(row)))) or self._is_subtotal(row):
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

    def _is_subtotal(self, row: CellRow) -> bool:
        """As a spreadsheet writes one: "Aled Total", with no deed."""
        return values.label(row.cell(self.parts.get("knight"))).endswith((" total", " subtotal")) and not self._deed(
            row
        )

    def _is_wanted(self, row: CellRow, why: str, need: Need) -> bool:
        question = f"{quoted(row.text())} {why}. Is it to be taken?"
        choices = {"leave": "leave it out", "take": "take it"}
        return self.found.decide("value", row.text(), row.where, question, choices, "leave", need) == "take"

    def _deed(self, row: CellRow) -> str:
        return next(filter(None, (row.cell(self.parts.get(part)) for part in ("deed", "entry", "notes"))), "")

    def _told(self, row: CellRow) -> str:
        """What stands in the place of a deed, without the knight's name: from "Aled's total", "total"."""
        told = self._deed(row)
        if "total" not in told.lower():
            return told if values.label(told) == "sum" else ""
        name = {"sir", "dame", *values.label(row.cell(self.parts.get("knight"))).split()}
        said = values.label(_POSSESSIVE.sub("", told))
        return said if values.is_total(said) else " ".join(word for word in said.split() if word not in name)

    def marks(self, used: Iterable[int | None]) -> dict[str, list[Mark]]:
        """For each row, what sets it apart, but for the words in the `used` columns."""
        knight = self.parts.get("knight")
        named = " ".join(self._names) if knight is not None else self.tab.name
        whole = [*self._whole, *in_tables.of_tab(self.tab, named)]
        found = in_tables.in_looks(self.rows, [knight, self.parts.get("year")])
        for column in sorted(set(range(self.width)) - set(used)):
            cells = [row.covering(column) for row in self.rows]
            for own, more in zip(
                found, marks.in_column(self.header.covering(column), cells, self.is_roster), strict=True
            ):
                own += more
        for row, own in zip(self.rows, found, strict=True):
            own += [*whole, *self._sections[row.where], *([marks.sure("the workbook hides it")] if row.hidden else [])]
        return {row.where: own for row, own in zip(self.rows, found, strict=True)}

    def in_deed(self, text: str) -> list[Mark]:
        """Where there is a column for marks, a word within a sentence is none."""
        has_column = any(use != "private" for use in self.uses.values())
        found = [*marks.in_text(text), *([Mark("bold", "odd")] if text[:2] == text[-2:] == "**" else [])]
        return [mark for mark in found if mark.strength == "sure" or not has_column]

    def notes(self, row: CellRow, but: Iterable[int | None]) -> list[str]:
        said = (row.cell(column) for column in self.uses if column not in but)
        return [*(cell for cell in said if not marks.is_bare(cell)), *row.comments]

    def column(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows]

    def has_figures(self, column: int) -> bool:
        cells = [cell for cell in self.column(column) if not values.is_blank(cell)]
        return 2 * sum(map(is_figure, cells)) > len(cells)

    def first_column(self) -> int:
        return min(next(c for c, cell in enumerate(row.cells) if cell) for row in [self.header, *self.rows])

    def place(self, column: int) -> str:
        return columns.place(self.tab, self.header, column)

    def pass_over_others(self, used: Iterable[int | None], need: Need = "offered") -> None:
        """A column of numbers may be one that is wanted, under a heading that we do not know."""
        for column in sorted(set(range(self.width)) - set(used)):
            known = column in self.parts.values() or values.is_total(self.header.cell(column))
            if self.has_figures(column) and not known:
                is_the_glory = "glory" in values.label(self.header.cell(column)) and "glory" not in self.parts
                columns.ask(self.tab, self.header, column, self.found, "needed" if is_the_glory else need)
                self.found.leave(self.place(column), "Its numbers are not used")
            elif self.header.cell(column) or any(self.column(column)):
                self.found.pass_over(self.place(column), "not used")

    def mended(self, row: CellRow, figures: Iterable[int | None], text: int | None = None) -> CellRow | None:
        """A separator outside quotes moves the rest of its row along. Only in a last column of text is that safe."""
        if not self.tab.separator:
            return row
        figures, width = set(figures), len(self.header.cells)
        spills = any(row.cells[width:])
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
            self.found.object_to(row.where, "It has more cells than the header. Put quotes round a cell with a comma.")
            return None
        return row

    def turned(self) -> "HeadedTable":
        """Rows for columns. Each row is then known by its heading."""
        first = self.first_column()
        rows = [self.header, *filter(None, (self.mended(row, range(first + 1, self.width)) for row in self.rows))]
        hidden = self.tab.hidden_columns
        turned = [
            CellRow(self.place(c), [row.cell(c) for row in rows], hidden=c in hidden) for c in range(first, self.width)
        ]
        turned = [
            CellRow(self.header.where, ["Name", *turned[0].cells[1:]]),
            *(row for row in turned[1:] if any(row.cells)),
        ]
        self.found.source |= {row.where: row.text() for row in turned[1:]}
        marked = self.marks(range(self.width))
        things = [
            marks.Marked(row.where, row.text(), [*marked[row.where], *marks.in_text(row.cell(first), asides=False)])
            for row in rows[1:]
        ]
        secret = frozenset(place for place, why in enumerate(marks.judged(self.found, things, "line"), 1) if why)
        if len(secret) == len(things):
            turned[1:] = [row._replace(hidden=True) for row in turned[1:]]
        tab = Tab(self.tab.name, turned, hidden_columns=secret)
        return HeadedTable(tab, Header(0, "roster", turned[0], {"knight": 0}), self.found)


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.match(values.plain(cell[:9])))

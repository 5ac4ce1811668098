"""What every kind of table has: titles above it, totals below it, and columns that are not used."""

import re
from collections.abc import Iterable
from statistics import mode

from chronicle.importers import limits
from chronicle.importers.doubts import Need, digest
from chronicle.importers.findings import Findings, quoted
from chronicle.importers.readers import secrecy, values
from chronicle.importers.readers.tables import columns
from chronicle.importers.readers.tables.cells import CellRow, Tab
from chronicle.importers.readers.tables.headers import Header
from chronicle.importers.readers.tables.secret_rows import SecretColumns, Sign, sections, use_of

_BRACKETED = re.compile(r"[(\[]\D*[)\]]")  # "(points)", under a heading
_POSSESSIVE = re.compile(r"['’]s\b")  # "Aled's"
_CUT_FIGURE = re.compile(r"\+?\d{1,3},\d{3}")  # 1,200 in two cells
_FIGURE = re.compile(r"[-+–(]? ?\d")  # "+40", "(2)"
# "Carried over from 506". A bare "Brought forward" is a knight's opening Glory.
_CARRIED = re.compile(r"(?i)carried over\b(?! the)|(?:carried|brought) forward from|balance\W*$|previous total")
_SECRET_FILE = re.compile(r"\b(?:secrets?|spoilers?|[gd]m only)\b")  # "secret deeds"


class HeadedTable:
    def __init__(self, tab: Tab, header: Header, found: Findings) -> None:
        self.tab, self.header, self.found = tab, header.row, found
        self.parts = dict(header.parts)
        self.captions = (tab.name, *(row.text()[:200] for row in tab.rows[: header.at]))
        for row in tab.rows[: header.at]:
            found.pass_over(row.where, f"{quoted(row.text())} stands above the header")
        prose = {column for part, column in self.parts.items() if part in ("deed", "entry", "notes")}
        prose |= {column for column, cell in enumerate(self.header.cells) if use_of(cell)}
        self._sections, self._headings = sections(tab, header.at, prose, found)
        self.rows = [row for row in tab.rows[header.at + 1 :] if self._is_data(row)]
        self.secret_columns = SecretColumns(self.header, self.rows, self.parts.values(), found)
        # A table that only grows keeps its answers.
        self.key = digest(tab.name, self.rows[0].cells[:2] if self.rows else (), found.file)
        self.width = max(len(row.cells) for row in [self.header, *self.rows])
        self.usual = max(len(self.header.cells), mode([len(row.cells) for row in self.rows] or [0]))
        limits.within(self.width, limits.MOST_COLUMNS, "columns")

    def _is_data(self, row: CellRow) -> bool:
        keys = [row.cell(self.parts.get(part)) for part in ("knight", "year")]
        first = next(filter(None, row.cells), "")
        if row.where in self._headings:
            self.found.pass_over(row.where, f"{quoted(row.text())} is a mark of secrecy")
        elif row.struck and not self._is_wanted(row, "is struck through", "offered"):
            self.found.leave(row.where, f"{quoted(row.text())} is struck through")
        elif any(map(values.is_total, (first, *keys, self._told(row)))) or self._is_subtotal(row):
            self.found.pass_over(row.where, "A row of totals")
        elif _CARRIED.match(self._deed(row)) and not self._is_wanted(row, "may be a sum of other rows", "needed"):
            self.found.leave(row.where, f"{quoted(row.text())} is a sum of other rows")
        elif first.startswith(("# ", "//")):
            self.found.pass_over(row.where, f"{quoted(row.text())} is a comment")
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

    def signs(self, told: Iterable[int | None] = (), skipped: Iterable[int] = ()) -> dict[str, Sign]:
        """For each row, why it is secret, if it is. A file's name counts only where nothing within it is marked."""
        signs = {
            row.where: self._sections.get(row.where) or self.secret_columns.sign_in(row, told, skipped)
            for row in self.rows
        }
        marked = self.secret_columns.uses or any(sign.why for sign in signs.values())
        if not marked and _SECRET_FILE.search(values.label(self.found.file)):
            return dict.fromkeys(signs, Sign(f"the file is called {quoted(self.found.file)}", sure=False))
        return signs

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
        secret = frozenset(
            place
            for place, row in enumerate(rows)
            if place and (row.hidden or row.where in self._sections or any(map(secrecy.is_aside, row.comments)))
        )
        if self.rows and self.rows[0].where in self._sections:
            turned[1:] = [row._replace(hidden=True) for row in turned[1:]]
        tab = Tab(self.tab.name, turned, hidden_columns=secret)
        return HeadedTable(tab, Header(0, "roster", turned[0], {"knight": 0}), self.found)


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.match(values.plain(cell[:9])))

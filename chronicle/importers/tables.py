"""What every kind of table has: titles above it, totals below it, and columns that are not used."""

import re
from collections.abc import Iterable
from statistics import mode

from chronicle.importers import limits, values
from chronicle.importers.cells import Row, Tab
from chronicle.importers.findings import Findings, quoted
from chronicle.importers.headers import Header
from chronicle.importers.secrecy import Secrecy


class Table:
    def __init__(self, tab: Tab, header: Header, found: Findings) -> None:
        self.tab, self.header, self.found = tab, header.row, found
        self.parts = dict(header.parts)
        self.captions = (tab.name, *(row.text()[:200] for row in tab.rows[: header.at]))
        for row in tab.rows[: header.at]:
            found.pass_over(row.where, f"{quoted(row.text())} stands above the header")
        self.rows = [row for row in tab.rows[header.at + 1 :] if self._is_data(row)]
        self.width = max(len(row.cells) for row in [self.header, *self.rows])
        self.usual = max(len(self.header.cells), mode([len(row.cells) for row in self.rows] or [0]))
        limits.within(self.width, limits.MOST_COLUMNS, "columns")

    def _is_data(self, row: Row) -> bool:
        keys = [row.cell(self.parts.get(part)) for part in ("knight", "year")]
        first = next(filter(None, row.cells), "")
        if any(map(values.is_total, (first, *keys, self._told(row)))):
            self.found.pass_over(row.where, "A row of totals")
        elif first.startswith(("# ", "//")):
            self.found.pass_over(row.where, f"{quoted(row.text())} is a comment")
        elif not first.isdigit() and list(map(str.lower, row.cells)) == list(map(str.lower, self.header.cells)):
            self.found.pass_over(row.where, "The header again")
        elif all(not cell or re.fullmatch(r"[(\[]\D*[)\]]", cell) for cell in row.cells):
            self.found.pass_over(row.where, f"{quoted(row.text())} has only remarks in brackets")
        else:
            return True
        return False

    def _told(self, row: Row) -> str:
        """What stands in the place of a deed, without the knight's name: from "Aled's total", "total"."""
        told = next(filter(None, (row.cell(self.parts.get(part)) for part in ("deed", "entry", "notes"))), "")
        if "total" not in told.lower():
            return told if values.label(told) == "sum" else ""
        name = {"sir", "dame", *values.label(row.cell(self.parts.get("knight"))).split()}
        said = values.label(re.sub(r"['’]s\b", "", told))
        return said if values.is_total(said) else " ".join(word for word in said.split() if word not in name)

    def secrecy(self, own: Iterable[int | None]) -> Secrecy:
        return Secrecy(self.header.cells, [row.cells for row in self.rows], self.captions, set(own))

    def column(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows]

    def place(self, column: int) -> str:
        name = self.header.cell(column)
        return (
            f"{self.tab.name}, " if ", row" in self.header.where else ""
        ) + f"column {quoted(name) if name else column + 1}"

    def pass_over_others(self, used: Iterable[int | None]) -> None:
        for column in sorted(set(range(self.width)) - set(used)):
            if self.header.cell(column) or any(self.column(column)):
                self.found.pass_over(self.place(column), "not used")

    def mended(self, row: Row, figures: Iterable[int | None], text: int | None = None) -> Row | None:
        """A separator outside quotes moves the rest of its row along. Only in a last column of text is that safe."""
        if not self.tab.separator:
            return row
        figures, width = set(figures), len(self.header.cells)
        spills = any(row.cells[width:])
        for column in figures - {None} if self.tab.separator == "," else ():
            assert column is not None
            figure = f"{row.cell(column)},{row.cell(column + 1)}"
            odd = column + 1 == text or not self.header.cell(column + 1) or row.cell(column + 1).startswith("0")
            if (spills or odd or len(row.cells) > self.usual) and re.fullmatch(r"\+?\d{1,3},\d{3}", figure):
                self.found.object_to(row.where, f'{figure} is cut in two by its comma. Write it as "{figure}".')
                return None
        if spills and text == width - 1:
            joined = f"{self.tab.separator} ".join(filter(None, row.cells[text:]))
            return Row(row.where, [*row.cells[:text], joined])
        if spills:
            self.found.object_to(row.where, "It has more cells than the header. Put quotes round a cell with a comma.")
            return None
        return row

    def turned(self) -> "Table":
        """Rows for columns. Each row is then known by its heading."""
        first = min(next(c for c, cell in enumerate(row.cells) if cell) for row in [self.header, *self.rows])
        rows = [self.header, *filter(None, (self.mended(row, range(first + 1, self.width)) for row in self.rows))]
        turned = [Row(self.place(c), [row.cell(c) for row in rows]) for c in range(first, self.width)]
        turned = [
            Row(self.header.where, ["Name", *turned[0].cells[1:]]),
            *(row for row in turned[1:] if any(row.cells)),
        ]
        return Table(Tab(self.tab.name, turned), Header(0, "roster", turned[0], {"knight": 0}), self.found)


def is_figure(cell: str) -> bool:
    return bool(re.match(r"[-+–(]? ?\d", values.plain(cell[:9])))

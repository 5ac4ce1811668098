"""Glory records: a row a deed, a journal, or a grid of years and knights."""

import re
from itertools import pairwise

from chronicle import progress
from chronicle.importers import headers, secrecy, values
from chronicle.importers.cells import Row
from chronicle.importers.findings import KEPT, Deed, Hints, Measure, quoted
from chronicle.importers.tables import Table, is_figure
from chronicle.refusal import Refusal

_DITTO = ('"', "''", "”", "〃", "ditto", "same")
_WITH_WORDS = re.compile(rf"(\+?{values.NUMBER})(?: ?\((\D.*)\)|(?: [-–—]|:) (\D.*))", re.DOTALL)
_MOST_HONOR_LOST = 10  # in a column that does not say whether it holds losses or scores


def read_rows(table: Table, hints: Hints) -> None:
    found, parts = table.found, table.parts
    if "entry" in parts and "deed" not in parts and not any(map(str.isdigit, table.column(parts["entry"]))):
        parts["deed"] = parts["entry"]
    others = [column for column, cell in enumerate(table.header.cells) if cell and column not in parts.values()]
    others = [column for column in others if not secrecy.use_of(table.header.cells[column])]
    if (
        parts.keys() - {"private", "secret", "public"} == {"knight", "year"}
        and len(others) == 1
        and not any(map(is_figure, table.column(others[0])))
    ):
        parts["notes"] = others[0]
    if "deed" not in parts and "notes" in parts:
        parts["deed"] = parts.pop("notes")
        found.assume(
            table.place(parts["deed"]), 'It tells the deeds, which players see. "GM notes" would be yours alone'
        )
    amount = parts.get("glory", parts.get("total"))
    measure: Measure = "totals" if hints.measure == "totals" or "glory" not in parts else "deed"
    if "glory" not in parts and amount is not None:
        measure = "deed" if hints.measure == "awards" else measure
        found.assume(table.place(amount), "It holds awards" if measure == "deed" else "It holds running totals")
    honor, signed = _honor_column(table)
    if amount is None and honor is None and "deed" not in parts:
        found.object_to(table.header.where, 'No column is headed "Glory", "Honor lost" or "Deed". Rename one.')
        return
    if "year" not in parts and hints.year is None:
        found.object_to(table.header.where, 'No column is headed "Year". Add one, or give all the rows a --year.')
        return
    own = {amount, honor, *(parts.get(part) for part in ("knight", "year", "deed"))}
    marks = table.secrecy(own)
    used = {*own, parts.get("notes"), *marks.columns}
    _refuse_doubles(table, used)
    table.pass_over_others({*used, *range(len(table.header.cells), table.width if table.tab.separator else 0)})
    for column in range(table.width):
        if column == parts.get("notes") or marks.columns.get(column) == "private":
            found.pass_over(table.place(column), KEPT)
    found.forms.append("a journal" if amount is None else "a Glory record")
    rows = [row for row in table.rows if _says_something(table, row, amount, own)]
    knights, years = _Carried(table, rows, "knight", hints.knight), _Carried(table, rows, "year", hints.year)
    for typed in progress.counted(rows, "Row", len(rows)):
        with found.at(typed.where):
            if row := table.mended(typed, [amount], parts.get("deed")):
                text, figure = row.cell(parts.get("deed")), row.cell(amount)
                deed = Deed(row.where, "", values.year(years.of(row)), "" if values.is_blank(text) else text)
                goes_on = amount is None and bool(years) and not row.cell(years.column)
                deed.knight = knights.of(row, needed=amount is not None, goes_on=goes_on)
                deed.captions = () if knights else table.captions
                deed.gm_note = "\n".join(filter(None, [row.cell(parts.get("notes")), *marks.notes(row.cells)]))
                deed.secret = marks.seals(row.cells)
                values.prose(max(deed.text, deed.gm_note, key=len))
                deed.honor_lost = _honor_lost(table, row, honor, signed)
                if not values.is_blank(figure):
                    deed.glory, deed.measure = values.glory(figure), measure
                elif values.label(figure):
                    found.assume(row.where, f"{quoted(figure)} means no Glory")
                elif amount is None and re.search(r"(?i)\d ?glory|glory:? \+?\d", text):
                    found.assume(row.where, 'Glory within the text is only text. A column "Glory" would award it')
                if deed.glory or deed.honor_lost or deed.text:
                    found.add(deed)
                else:
                    found.pass_over(row.where, "It has no Glory and no deed")


def _refuse_doubles(table: Table, used: set[int | None]) -> None:
    labels = [values.label(cell) for cell in table.header.cells]
    for column, label in enumerate(labels):
        if column in used and labels.count(label) > 1:
            table.found.object_to(table.place(column), "Two columns have this heading. Rename one of them.")


def _says_something(table: Table, row: Row, amount: int | None, own: set[int | None]) -> bool:
    """A sum with no label is no deed, and nor is a remark in the first cell."""
    filled = [column for column, cell in enumerate(row.cells) if cell and column in own]
    keys = [table.parts.get(part) for part in ("knight", "year", "deed")]
    alone = len(filled) == 1 and filled[0] in keys[:2] and not values.year_in(row.cells[filled[0]])
    if alone or not filled:
        table.found.pass_over(row.where, f"{quoted(row.text())} has no Glory and no deed")
    elif amount in filled and not set(filled) & set(keys) and row is table.rows[-1] and len(table.rows) > 1:
        table.found.pass_over(row.where, f"{quoted(row.text())} has no knight, year or deed, like a row of totals")
    else:
        return True
    return False


class _Carried:
    """The knight or the year of each row. Some write it once for a run of rows, as merged cells also do."""

    def __init__(self, table: Table, rows: list[Row], part: str, given: object) -> None:
        self.found, self.part, self.column = table.found, part, table.parts.get(part)
        self.given, self.last = str(given or ""), ""
        cells = [values.label(row.cell(self.column)) for row in rows]
        self.written_once = not any(one and one == other for one, other in pairwise(cells))

    def __bool__(self) -> bool:
        return self.column is not None

    def of(self, row: Row, needed: bool = True, goes_on: bool = False) -> str:
        """A journal's row with no year of its own `goes_on` from the row above."""
        cell = row.cell(self.column)
        carried = not cell and not self.given and (goes_on or (self.written_once and needed))
        if self.last and (cell.lower() in _DITTO or carried):
            self.found.assume(row.where, f"The {self.part} is that of the row above")
            return self.last
        if not values.is_blank(cell):
            self.last = cell
            return cell
        if self and needed and not self.given:
            raise Refusal(f"It has no {self.part}.", f"Fill it in, or give such rows a --{self.part}.")
        self.last = self.last if needed else ""
        return self.given


def _honor_column(table: Table) -> tuple[int | None, bool]:
    """The column of losses, and whether a loss has a minus sign there."""
    if "lost" in table.parts or "honor" not in table.parts:
        return table.parts.get("lost"), False
    column = table.parts["honor"]
    headings = [headers.heading(cell) for cell in table.header.cells]
    if "change" in headings and "total" not in table.parts:  # as in a history of Honor that we wrote
        return headings.index("change"), True
    figures = [values.plain(cell) for cell in table.column(column) if is_figure(cell)]
    if not all(re.fullmatch(r"\d{1,3}(\.0)?", figure) for figure in figures) or not figures:
        return column, True
    if max(map(float, figures)) > _MOST_HONOR_LOST or "change" in headings[column]:
        return None, False
    table.found.assume(table.place(column), "Its numbers are Honor lost")
    return column, False


def _honor_lost(table: Table, row: Row, column: int | None, signed: bool) -> int:
    if values.is_blank(cell := row.cell(column)):
        return 0
    change = values.whole(cell)
    if change > 0 and (signed or cell.startswith("+")):
        table.found.pass_over(row.where, "A gain of Honor: only losses are taken")
        return 0
    return values.count(str(abs(change)))


def read_grid(table: Table, hints: Hints, turned: bool) -> None:
    """Years down and knights across; or, turned, the other way."""
    found = table.found
    first = min(next(c for c, cell in enumerate(row.cells) if cell) for row in [table.header, *table.rows])
    side = table.parts.get("knight" if turned else "year", first)
    columns = [c for c, cell in enumerate(table.header.cells) if c != side and _heads_cells(cell, turned)]
    cells = [cell for column in columns for cell in table.column(column) if not values.is_blank(cell)]
    journal = 2 * sum(map(is_figure, cells)) < len(cells) and not hints.measure
    if not journal:
        columns = [c for c in columns if turned or any(map(is_figure, table.column(c)))]
    marks = table.secrecy([side, *columns])
    table.pass_over_others([side, *columns, *(column for column, use in marks.columns.items() if use != "private")])
    found.forms.append("a journal" if journal else "a grid of Glory")
    if not journal and hints.measure is None:
        found.object_to(
            "",
            "A grid of years and knights does not say what its numbers are. Add --awards if each is the Glory won in "
            "that year, or --totals if it is all the Glory that the knight had by then.",
        )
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
        secret = marks.seals(row.cells)
        for column in columns:
            with found.at(row.where):
                if not values.is_blank(cell := row.cell(column)):
                    across, down = table.header.cells[column], row.cell(side)
                    knight, year = (down, values.year(across)) if turned else (across, values.year(down))
                    deed = Deed(row.where, knight, year, values.prose(cell), secret=secret)
                    if journal or _has_glory(table, deed, hints.measure or "awards", met):
                        found.add(deed)
                elif values.label(cell):
                    found.assume(row.where, f"{quoted(cell)} means no Glory")


def _heads_cells(cell: str, turned: bool) -> bool:
    if turned:
        return bool(values.year_in(cell))
    return bool(cell) and not values.is_total(cell) and not headers.parts_of(Row("", [cell]))


def _has_glory(table: Table, deed: Deed, measure: Measure, met: dict[tuple[str, int], tuple[str, str]]) -> bool:
    cell = deed.text
    if not re.search(r"\d|^#", cell):
        table.found.pass_over(deed.where, f"{quoted(cell)} for {deed.knight} is not a number")
        return False
    worded = _WITH_WORDS.fullmatch(cell)
    deed.glory, deed.measure = values.glory(worded[1] if worded else cell), measure
    deed.text = (worded[2] or worded[3]) if worded else ""
    where, other = met.setdefault((values.label(deed.knight), deed.year or 0), (deed.where, cell))
    if measure == "totals" and other != cell and where == deed.where:
        raise Refusal(f"{deed.knight} has both {other} and {cell} for {deed.year}.", "Keep one.")
    return True

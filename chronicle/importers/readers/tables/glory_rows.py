"""Glory records: a row a deed, or a journal."""

import re
from itertools import pairwise

from chronicle import progress
from chronicle.importers.findings import KEPT, Deed, Measure, quoted
from chronicle.importers.readers import secrecy, values
from chronicle.importers.readers.tables import headers
from chronicle.importers.readers.tables.cells import CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable, is_figure
from chronicle.importers.readers.tables.secret_rows import Sign, is_ditto, spread
from chronicle.names import words
from chronicle.refusal import Option, Refusal

_GLORY_IN_TEXT = re.compile(r"(?i)\d ?glory|glory:? \+?\d")  # "won 40 Glory"
_UNSIGNED = re.compile(r"\d{1,3}(\.0)?")  # "2", and not "-2"
_MOST_HONOR_LOST = 10  # in a column that does not say whether it holds losses or scores


def read(table: HeadedTable) -> None:
    found, parts, hints, marks = table.found, table.parts, table.found.hints, table.secret_columns
    hidden = table.tab.hidden_columns
    for part in "deed", "entry", "notes":
        if parts.get(part) in hidden:
            del parts[part]
    if "entry" in parts and "deed" not in parts and not any(map(str.isdigit, table.column(parts["entry"]))):
        parts["deed"] = parts["entry"]
    others = [column for column, cell in enumerate(table.header.cells) if cell and column not in parts.values()]
    others = [column for column in others if column not in marks.uses and column not in hidden]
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
        table.pass_over_others(parts.values(), "needed")
        return
    given_year = hints.year
    if "year" not in parts and (values.year_in(table.tab.name) or 0) > 99:
        given_year = values.year(table.tab.name)
        found.assume(table.header.where, f"The year is {given_year}, as the tab is called so")
    if "year" not in parts and given_year is None:
        found.object_to(table.header.where, 'No column is headed "Year". Add one, or give all the rows a --year.')
        table.pass_over_others(parts.values())
        return
    own = {amount, honor, *(parts.get(part) for part in ("knight", "year", "deed"))}
    private = [c for c in range(table.width) if c == parts.get("notes") or (c in hidden and c not in own)]
    used = {*own, *private, *marks.uses}
    _refuse_doubles(table, used)
    table.pass_over_others({*used, *range(len(table.header.cells), table.width if table.tab.separator else 0)})
    for column in range(table.width):
        if column in private or marks.uses.get(column) == "private":
            found.pass_over(table.place(column), KEPT)
    found.forms.append("a journal" if amount is None else "a Glory record")
    rows = [row for row in table.rows if _says_something(table, row, amount, own)]
    signs = table.signs(told=own)
    spread(table.rows, signs, marks, [parts[part] for part in ("knight", "year") if part in parts])
    passive = amount is not None and headers.heading(table.header.cell(amount)) in ("annual glory", "passive glory")
    knights, years = _Carried(table, rows, "knight", hints.knight), _Carried(table, rows, "year", given_year)
    for typed in progress.counted(rows, "Row", len(rows)):
        with found.at(typed.where):
            if row := table.mended(typed, [amount], parts.get("deed")):
                text, figure = row.cell(parts.get("deed")), row.cell(amount)
                goes_on = not figure and bool(years) and not row.cell(years.column)
                year = values.year(years.of(row, goes_on=goes_on and not row.cell(knights.column)))
                deed = Deed(row.where, "", year, "" if values.is_blank(text) else text)
                deed.knight = secrecy.without_mark(knights.of(row, needed=amount is not None, goes_on=goes_on))
                if not knights:
                    deed.captions, deed.table_key = table.captions, table.key
                deed.gm_note = "\n".join(filter(None, [*map(row.cell, private), *marks.notes(row, {*own, *private})]))
                deed.passive = passive and not deed.text
                sign = signs[row.where]
                if not sign.why and any(row.cell(column) for column in hidden & {amount, honor}):
                    sign = Sign("the workbook hides its number", sure=False)
                about = words(deed.knight), deed.year, words(text), figure
                deed.secret = found.is_secret(about, row.where, quoted(text or row.text()), *sign)
                values.prose(max(deed.text, deed.gm_note, key=len))
                deed.honor_lost = _honor_lost(table, row, honor, signed)
                if not values.is_blank(figure):
                    deed.glory, deed.measure = values.glory(figure), measure
                elif values.label(figure):
                    found.assume(row.where, f"{quoted(figure)} means no Glory")
                elif amount is None and _GLORY_IN_TEXT.search(text):
                    found.leave(row.where, 'Glory within the text is only text. A column "Glory" would award it')
                if deed.glory or deed.honor_lost or deed.text:
                    found.add(deed)
                else:
                    found.pass_over(row.where, "It has no Glory and no deed")


def _refuse_doubles(table: HeadedTable, used: set[int | None]) -> None:
    labels = [values.label(cell) for cell in table.header.cells]
    for column, label in enumerate(labels):
        if column in used and labels.count(label) > 1:
            table.found.object_to(table.place(column), "Two columns have this heading. Rename one of them.")


def _says_something(table: HeadedTable, row: CellRow, amount: int | None, own: set[int | None]) -> bool:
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

    def __init__(self, table: HeadedTable, rows: list[CellRow], part: str, given: object) -> None:
        self.found, self.part, self.column = table.found, part, table.parts.get(part)
        self.given, self.last = str(given or ""), ""
        cells = [values.label(row.cell(self.column)) for row in rows]
        self.written_once = not any(one and one == other for one, other in pairwise(cells))

    def __bool__(self) -> bool:
        return self.column is not None

    def of(self, row: CellRow, needed: bool = True, goes_on: bool = False) -> str:
        """A row with no year and no Glory of its own `goes_on` from the row above."""
        cell = row.cell(self.column)
        carried = not cell and not self.given and (goes_on or (self.written_once and needed))
        if self.last and (is_ditto(cell) or carried):
            self.found.assume(row.where, f"The {self.part} is that of the row above")
            return self.last
        if not values.is_blank(cell):
            self.last = cell
            return cell
        if self and needed and not self.given:
            raise Refusal(f"It has no {self.part}.", "Fill it in, or give such rows a ", Option(self.part), ".")
        self.last = self.last if needed else ""
        return self.given


def _honor_column(table: HeadedTable) -> tuple[int | None, bool]:
    """The column of losses, and whether a loss has a minus sign there."""
    if "lost" in table.parts or "honor" not in table.parts:
        return table.parts.get("lost"), False
    column = table.parts["honor"]
    headings = [headers.heading(cell) for cell in table.header.cells]
    if "change" in headings and "total" not in table.parts:  # as in a history of Honor that we wrote
        return headings.index("change"), True
    figures = [values.plain(cell) for cell in table.column(column) if is_figure(cell)]
    if not all(_UNSIGNED.fullmatch(figure) for figure in figures) or not figures:
        return column, True
    if max(map(float, figures)) > _MOST_HONOR_LOST or "change" in headings[column]:
        table.found.leave(table.place(column), 'Its numbers look like scores of Honor. "Honor lost" heads losses')
        return None, False
    table.found.assume(table.place(column), "Its numbers are Honor lost")
    return column, False


def _honor_lost(table: HeadedTable, row: CellRow, column: int | None, signed: bool) -> int:
    if values.is_blank(cell := row.cell(column)):
        return 0
    change = values.whole(cell)
    if change > 0 and (signed or cell.startswith("+")):
        table.found.leave(row.where, "A gain of Honor: only losses are taken")
        return 0
    return values.count(str(abs(change)))

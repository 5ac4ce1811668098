"""Reading a tab as whatever its header shows it to be."""

from itertools import pairwise

from chronicle.importers.doubts import Need
from chronicle.importers.findings import Findings
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import in_tables, marks
from chronicle.importers.readers.tables import cells, columns, glory_grid, glory_rows, headers, roster, subheadings
from chronicle.importers.readers.tables.cells import CellRow, Tab
from chronicle.importers.readers.tables.headed_table import HeadedTable, is_figure
from chronicle.importers.readers.text import stat_block
from chronicle.importers.readers.text.lines import lines_of
from chronicle.refusal import Refusal

_FEWEST_VALUES = 3  # that make some rows a stat block


def _values_in(rows: list[CellRow]) -> int:
    return sum(len(line.facts()) for line in lines_of((row.where, "\t".join(row.cells)[:500]) for row in rows))


def _header(rows: list[CellRow]) -> headers.Header | None:
    """A table below Statistics is part of a stat block, and not the file's own."""
    header = headers.find(rows)
    return header if header and _values_in(rows[: header.at]) < _FEWEST_VALUES else None


def separator_of(text: str) -> str | None:
    """The one that gives the fullest header."""
    tops = {each: subheadings.joined(cells.glimpse(text, each, 2 * headers.DEEPEST)) for each in cells.SEPARATORS}
    found = [(_header(rows), separator) for separator, rows in tops.items()]
    ranked = [(len(header.parts), len(header.row.cells), separator) for header, separator in found if header]
    return max(ranked, key=lambda rank: rank[:2])[2] if ranked else None


def is_even(rows: list[CellRow]) -> bool:
    """Whether they look like a table, whatever its headings."""
    return len(rows) > 1 and len(rows[0].cells) > 1 and all(len(row.cells) == len(rows[0].cells) for row in rows)


def is_lined_up(tab: Tab) -> bool:
    """With only spaces between its columns, an empty cell would move the rest of its row."""
    header = _header(tab.rows)
    if header is None or is_even(rows := tab.rows[header.at :]):
        return header is not None
    width = len(header.row.cells)
    if (
        width > 2
        and not values.has_digit(header.row.text())
        and 2 * sum(len(row.cells) > 2 for row in rows) > len(rows)
    ):
        odd = next(row for row in rows if len(row.cells) != width)
        raise Refusal(
            f"The table is lined up with spaces, and {odd.where} does not have the header's {width} columns.",
            "Part the columns with tabs or commas, or put two spaces between them and a dash in each empty cell.",
        )
    return False


def read(tab: Tab, found: Findings, unknown: Need = "open") -> bool:
    """Says whether it has anything. `unknown` is how far to ask about the columns, if no header is known."""
    tables = _tables_in(tab._replace(rows=subheadings.joined(tab.rows)))
    unread = [table for table in tables if not _read_one(table, found, unknown)]
    for table in unread if len(unread) < len(tables) else ():
        found.leave(table.rows[0].where, "The table here is no sheet, Glory record or roster")
    return len(unread) < len(tables)


def _tables_in(tab: Tab) -> list[Tab]:
    """A new header begins a new table. The titles just above it go with it, and the last is its name."""
    rows, starts = tab.rows, list[int]()
    for at, (row, below) in enumerate(pairwise(rows)):
        is_underlined = tab.separator == "|" and below.ruled
        if sum(map(bool, row.cells)) < 2 or (starts and row.cells == rows[starts[-1]].cells):
            continue
        if is_underlined or (not values.has_digit(row.text()) and _is_header(rows, at, is_first=not starts)):
            starts.append(at)
    if len(starts) < 2 or _values_in(rows[: starts[0]]) >= _FEWEST_VALUES:
        return [tab]
    tables = [tab._replace(rows=rows[: starts[1]])]
    for start, end in pairwise([*starts[1:], len(rows)]):
        titles: list[CellRow] = []
        while sum(map(bool, tables[-1].rows[-1].cells)) == 1:
            titles.insert(0, tables[-1].rows.pop())
        name = titles[-1].text().strip("#* ") if titles else tab.name
        tables.append(tab._replace(name=name, rows=[*titles, *rows[start:end]], follows=tab.follows or bool(titles)))
    return tables


def _is_header(rows: list[CellRow], at: int, is_first: bool) -> bool:
    if not is_first and len(headers.parts_of(rows[at])) < 2:
        return False
    header = headers.find(rows[at : at + 3])
    return header is not None and header.at == 0


def _read_one(tab: Tab, found: Findings, unknown: Need) -> bool:
    header = _header(tab.rows)
    if header is None and _values_in(tab.rows[: 5 * headers.DEEPEST]) >= _FEWEST_VALUES:
        found.forms.append("a stat block")
        return _read_stat_block(tab, found)
    at = header.at if header else next((at for at, row in enumerate(tab.rows) if sum(map(bool, row.cells)) > 1), 0)
    matched = columns.matched(tab, at, found, "open" if header else unknown)
    if matched.rows[at : at + 1] != tab.rows[at : at + 1]:
        header = _header(matched.rows)
    if header is None:
        return False
    if header.shape != "rows":
        secret = in_tables.secret_columns(matched.rows[header.at :], found)
        matched = matched._replace(hidden_columns=matched.hidden_columns | secret)
    table, first = HeadedTable(matched, header, found), len(found.deeds)
    if header.shape == "rows":
        glory_rows.read(table)
    elif header.shape in ("grid", "turned grid"):
        glory_grid.read(table, turned=header.shape == "turned grid")
    else:
        roster.read(table.turned() if header.shape == "turned roster" else table)
    for deed in found.deeds[first:]:
        deed.table = header.row.where
    return True


def _workings(row: CellRow) -> dict[int, int]:
    """From "Skill, Base, Bonus, Total": the headings between the first of a run and its total."""
    workings, run = dict[int, int](), list[int]()
    for column, cell in enumerate(row.cells):
        if values.label(cell) in ("total", "now", "current", "final"):
            workings |= dict.fromkeys(run[1:], column)
        run = [*run, column] if cell and column not in workings.values() else []
    return workings


def _read_stat_block(tab: Tab, found: Findings) -> bool:
    lines, given = [], {}
    hidden = [marks.UNSEEN]
    workings: dict[int, int] = {}  # a column such as "Base", and that of the "Total" after it
    for row, looks in zip(tab.rows, in_tables.in_looks(tab.rows), strict=True):
        shown = ["" if column in tab.hidden_columns else cell for column, cell in enumerate(row.cells)]
        if not values.has_digit(row.text()) and (headed := _workings(row)):
            workings = headed
            shown = ["" if column in {*headed, *headed.values()} else cell for column, cell in enumerate(shown)]
        for column, total in workings.items():
            if is_figure(row.cell(total)) and is_figure(row.cell(column)):
                shown[column] = ""
        lines.append((row.where, "\t".join(shown)))
        # The labels of a sheet are set off in all sorts of ways, so only the look of its ink counts.
        odd = [
            mark for mark in looks if mark.strength == "doubt" and mark.kind.startswith(("a comment", "text", "ital"))
        ]
        given[row.where] = hidden if row.hidden else odd
        if unseen := [*(row.cell(column) for column in sorted(tab.hidden_columns) if row.cell(column)), *row.comments]:
            lines.append((f"{row.where} (hidden)", "\t".join(unseen)))
            given[lines[-1][0]] = hidden
    first = len(found.people)
    has_any = stat_block.read(lines, found, given)
    for person in found.people[first:]:
        person.marks += in_tables.of_tab(tab, person.name)
    return has_any

"""Reading a tab as whatever its header shows it to be."""

from chronicle.importers.doubts import Need
from chronicle.importers.findings import Findings
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import in_tables, marks
from chronicle.importers.readers.tables import cells, columns, glory_grid, glory_rows, headers, roster
from chronicle.importers.readers.tables.cells import CellRow, Tab
from chronicle.importers.readers.tables.headed_table import HeadedTable, is_figure
from chronicle.importers.readers.text import stat_block
from chronicle.importers.readers.text.lines import lines_of

_FEWEST_VALUES = 3  # that make some rows a stat block


def _values_in(rows: list[CellRow]) -> int:
    return sum(len(line.facts()) for line in lines_of((row.where, "\t".join(row.cells)[:500]) for row in rows))


def _header(rows: list[CellRow]) -> headers.Header | None:
    """A table below Statistics is part of a stat block, and not the file's own."""
    header = headers.find(rows)
    return header if header and _values_in(rows[: header.at]) < _FEWEST_VALUES else None


def separator_of(text: str) -> str | None:
    """The one that gives the fullest header."""
    found = [(_header(cells.glimpse(text, each, 2 * headers.DEEPEST)), each) for each in cells.SEPARATORS]
    ranked = [(len(header.parts), len(header.row.cells), separator) for header, separator in found if header]
    return max(ranked, key=lambda rank: rank[:2])[2] if ranked else None


def is_even(rows: list[CellRow]) -> bool:
    """Whether they look like a table, whatever its headings."""
    return len(rows) > 1 and len(rows[0].cells) > 1 and all(len(row.cells) == len(rows[0].cells) for row in rows)


def read(tab: Tab, found: Findings, unknown: Need = "open") -> bool:
    """Says whether it has anything. `unknown` is how far to ask about the columns, if no header is known."""
    header = _header(tab.rows)
    if header is None and _values_in(tab.rows[: 5 * headers.DEEPEST]) >= _FEWEST_VALUES:
        found.forms.append("a stat block")
        return _read_stat_block(tab, found)
    at = header.at if header else 0
    matched = columns.matched(tab, at, found, "open" if header else unknown)
    if matched.rows[at : at + 1] != tab.rows[at : at + 1]:
        header = _header(matched.rows)
    if header is None:
        return False
    if header.shape != "rows":
        secret = in_tables.secret_columns(matched.rows[header.at :], found)
        matched = matched._replace(hidden_columns=matched.hidden_columns | secret)
    table = HeadedTable(matched, header, found)
    if header.shape == "rows":
        glory_rows.read(table)
    elif header.shape in ("grid", "turned grid"):
        glory_grid.read(table, turned=header.shape == "turned grid")
    else:
        roster.read(table.turned() if header.shape == "turned roster" else table)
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

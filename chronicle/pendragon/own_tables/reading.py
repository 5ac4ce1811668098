"""A table as a Gamemaster writes it, in CSV or a workbook. Every fault is given, with its line."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from chronicle.formulas import read_formula
from chronicle.importers.findings import Findings, Hints
from chronicle.importers.readers.tables import cells
from chronicle.importers.readers.tables.cells import CellRow, Tab
from chronicle.limits import LONGEST_TEXT
from chronicle.names import either, find, likely, words
from chronicle.pendragon.own_tables import row_cells
from chronicle.refusal import Command, Option, Refusal
from events.base import Formula
from events.pendragon.tables import TableRow

MOST_ROWS, MOST_FAULTS = 1000, 12
DEEPEST_HEADING = 20  # rows of titles and remarks may stand above it
HEADINGS = {
    **dict.fromkeys(("text", "event", "result", "description", "outcome", "what happened", "what happens"), "Text"),
    "glory": "Glory",
    **dict.fromkeys(("money", "pounds", "librum", "purse"), "Money"),
    **dict.fromkeys(("honor", "honour", "honor lost", "honour lost", "honor loss", "honour loss"), "Honor"),
    **dict.fromkeys(("check", "checks"), "Check"),
}
_EXAMPLE = Command("table example"), " shows a table to copy."


class Read(NamedTuple):
    title: str  # from above the heading, or the tab's name; it may be empty
    dice: Formula
    rows: tuple[TableRow, ...]
    left_out: list[str]  # the headings of columns that mean nothing here


class _Heading(NamedTuple):
    at: int
    column: int
    dice: Formula


class _Line(NamedTuple):
    lowest: int
    where: str
    row: TableRow


def _filled(row: CellRow) -> int:
    return len([cell for cell in row.cells if cell])


def tab_of_text(text: str) -> Tab:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"(?m)^```\w*$", "", text)  # as it is copied from a chat or a wiki

    def columns(separator: str) -> int:
        rows = cells.glimpse(text, separator, DEEPEST_HEADING)
        heading = _heading(rows)
        return _filled(rows[heading.at]) if heading else 0

    return cells.from_text(text, max(cells.SEPARATORS, key=columns))


def tab_of_workbook(data: bytes, name: str) -> Tab:
    """The one that is named, or the only one with a table."""
    from chronicle.importers.readers.tables.workbook import tabs_of

    tabs = {tab.name: tab for tab in tabs_of(data, Findings("", Hints()))}
    if name:
        return tabs[find(name, tabs, "tab")]
    found = [tab for tab in tabs.values() if _heading(tab.rows)]
    if len(found) > 1:
        names = either((tab.name for tab in found), "and")
        raise Refusal(f"The workbook has tables in {names}.", "Add each in turn, with ", Option("tab", "NAME"), ".")
    return found[0] if found else Tab("", [])


def _heading(rows: list[CellRow]) -> _Heading | None:
    """The first row that has dice, as "d20" or "Roll (2d6)", and other headings beside them."""
    for at, row in enumerate(rows[:DEEPEST_HEADING]):
        if any(re.fullmatch(r"[0-9][0-9 +–-]*", cell) for cell in row.cells):
            continue  # a row of results, whose dice are for its Glory or money
        if _filled(row) < 2:
            continue  # a title
        for column, cell in enumerate(row.cells):
            if dice := read_formula(re.sub(r"\b(roll|dice|die)\b|[():*]", "", cell.lower()).replace("d%", "d100")):
                return _Heading(at, column, dice)
    return None


def read(tab: Tab, statistics: Collection[str] = ()) -> Read:
    """`statistics` are those that the campaign has, besides the game's own."""
    if not (heading := _heading(tab.rows)):
        raise Refusal("There is no row of headings that begins with the dice, such as d20,Text,Glory.", *_EXAMPLE)
    header, body = tab.rows[heading.at], tab.rows[heading.at + 1 :]
    if not 0 < len(body) <= MOST_ROWS:
        raise Refusal(f"The table has {len(body):,} rows, and needs from 1 to {MOST_ROWS:,}.", *_EXAMPLE)
    columns, left_out = _columns(header, heading.column)
    lines, faults = [], []
    for row in body:
        try:
            if any(row.cells[len(header.cells) :]):
                raise Refusal("It has more cells than there are headings.", "Put a text that has commas in quotes.")
            if row.cells != header.cells:  # which may come again on each page
                lines.append(_line(row, heading, columns, statistics))
        except Refusal as refusal:
            faults.append(f"{row.where}: {refusal}")
    lines.sort(key=lambda line: line.lowest)
    faults = faults or _gaps_and_overlaps(lines, heading.dice, header.where)
    if len(faults) > MOST_FAULTS:
        faults[MOST_FAULTS:] = [f"and {len(faults) - MOST_FAULTS} more"]
    if faults:
        cause = "\n  ".join(["The table cannot be used as it is:", *faults])
        raise Refusal(cause, "Mend that, and add it again.")
    title = tab.rows[0].text() if heading.at else ""
    return Read(title, heading.dice, tuple(line.row for line in lines), left_out)


def _columns(header: CellRow, of_dice: int) -> tuple[dict[str, int], list[str]]:
    """With no heading for the text, it is in the first column that means nothing else."""
    columns: dict[str, int] = {}
    others: list[int] = []
    for column, cell in enumerate(header.cells):
        if column == of_dice or not cell:
            continue
        said = "money" if cell == "£" else " ".join(words(re.sub(r"\((£|a? ?loss|lost)\)", "", cell, flags=re.I)))
        if meaning := HEADINGS.get(said):
            if meaning in columns:
                raise Refusal(f"On {header.where}, two columns are for {meaning}.", "Keep one.")
            columns[meaning] = column
        elif close := _slips_for(said):
            raise Refusal(
                f'On {header.where}, the heading "{cell}" looks like a slip for {HEADINGS[close[0]]}.',
                "Use that word alone, or another heading.",
            )
        else:
            others.append(column)
    if "Text" not in columns and others:
        columns["Text"] = others.pop(0)
    return columns, [header.cells[column] for column in others]


def _slips_for(heading: str) -> list[str]:
    """A column that was meant to count must never be left out."""
    counting = [known for known, meaning in HEADINGS.items() if meaning != "Text"]
    return likely(heading, counting, 0.8) or [word for word in heading.split() if word in counting]


def _line(row: CellRow, heading: _Heading, columns: dict[str, int], statistics: Collection[str]) -> _Line:
    def cell(meaning: str) -> str:
        text = row.cell(columns.get(meaning))
        return text if meaning == "Text" or not row_cells.is_blank(text) else ""

    lowest, highest = row_cells.span(row.cell(heading.column), heading.dice)
    if len(cell("Text")) > LONGEST_TEXT:
        raise Refusal(f"Its text is past the limit of {LONGEST_TEXT:,} characters.")
    money, costs = row_cells.money(cell("Money"))
    glory, honor = row_cells.glory(cell("Glory")), row_cells.honor(cell("Honor"))
    checks = row_cells.checks(cell("Check"), statistics)
    return _Line(lowest, row.where, TableRow(highest, cell("Text"), glory, money, costs, honor, checks))


def _gaps_and_overlaps(lines: list[_Line], dice: Formula, at_heading: str) -> list[str]:
    def gap(where: str, first: int, last: int) -> str:
        return f"{where}: There is a gap, as no row has {first if first == last else f'{first} to {last}'}."

    least, most = row_cells.reach(dice)
    if not lines:
        return [gap(at_heading, least, most)]
    faults = [gap(lines[0].where, least, lines[0].lowest - 1)] if lines[0].lowest > least else []
    for before, line in pairwise(lines):
        if line.lowest <= before.row.highest:
            faults.append(f"{line.where}: There is an overlap, as {before.where} has {line.lowest} too.")
        elif line.lowest > before.row.highest + 1:
            faults.append(gap(line.where, before.row.highest + 1, line.lowest - 1))
    if (highest := max(line.row.highest for line in lines)) < most:
        faults.append(gap(lines[-1].where, highest + 1, most))
    return faults

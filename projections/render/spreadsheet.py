"""Ledgers, Honor histories and the roster as CSV, in which text stays text and numbers stay numbers."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chronicle.pendragon.person import Person
from projections.render.markdown import CONTROLS
from projections.views import roster
from projections.views.ledgers import glory, honor, purse, things
from projections.views.own_tables import TableView

Cell = str | int | None

# A spreadsheet that expects other separators starts a cell after a comma, a semicolon or a line break, even in quotes.
_FORMULA = re.compile(r'(?:^|(?<=[,;\n]))(?="*[=+\-@＝＋－＠])')
_NUMBER = re.compile(r"[$£€(.]?[0-9][0-9 .,:/%)-]*(?:e[+-]?[0-9]+)?|true|false", re.IGNORECASE)


class Grid(NamedTuple):
    header: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def of_ledger(name: str, rows: list[glory.GloryRow]) -> Grid:
    header = ("Knight", "Year", "Entry", "Glory", "Total", "Reason", "Source", "Prestige Rewards")
    return Grid(header, ((name, r.year, r.entry, r.amount, r.total, r.reason, r.source, r.prestige) for r in rows))


def of_honor(name: str, rows: list[honor.HonorRow]) -> Grid:
    header = ("Knight", "Year", "Entry", "Change", "Honor", "Reason", "Standing")
    return Grid(header, ((name, r.year, r.entry, r.change, r.value, r.reason, r.standing) for r in rows))


def of_purse(name: str, rows: list[purse.PurseRow]) -> Grid:
    header = ("Knight", "Year", "Entry", "Denarii", "Total in denarii", "Reason", "Source")
    return Grid(header, ((name, r.year, r.entry, r.amount, r.total, r.reason, r.source) for r in rows))


def of_holdings(holdings: list[things.Holding]) -> Grid:
    """A row for each owner that a thing has had."""
    header = ("Name", "Kind", "Details", "Owner", "From", "Until", "How it came", "How it went")
    cells = (
        (each.thing.name, each.thing.kind, each.thing.details, t.name, t.year, t.until_year, t.came, t.went)
        for each in holdings
        for t in each.tenures
    )
    return Grid(header, cells)


def of_table(view: TableView) -> Grid:
    return Grid(view.header, ([int(cell) if cell.isdecimal() else cell for cell in row] for row in view.rows))


def of_roster(rows: list[roster.RosterRow]) -> Grid:
    header = ("Name", "System", "Played by", "Status", "Station", "Born", "Died", "Age", "Glory", "Rank", "Honor")
    cells = (
        (
            *(r.name, r.system, "Gamemaster" if r.npc else "player", r.status, r.station, r.born, r.died, r.age),
            *(r.glory, r.rank, r.honor, r.prestige_due if r.system == Person.system else None),
            *(", ".join(r.afflictions), ", ".join(r.ideals)),
            ", ".join(f"Winter of {year}" for year in r.owed),
        )
        for r in rows
    )
    return Grid((*header, "Prestige due", "Afflictions", "Ideals", "Owed"), cells)


def text(table: Grid, separator: str = ",") -> str:
    """Every text is quoted and no number is. It starts with a byte order mark, by which Excel knows UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(table.header)
    writer.writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in table.rows)
    return "\ufeff" + out.getvalue()


def _inert(cell: str) -> str:
    """An apostrophe goes before whatever a spreadsheet would take for a formula, a number or a date."""
    cell = "\n".join(CONTROLS.sub("\ufffd", line.replace("\t", " ")).strip() for line in cell.strip().splitlines())
    return f"'{cell}" if _NUMBER.fullmatch(cell) else _FORMULA.sub("'", cell)

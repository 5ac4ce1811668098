"""The Gamemaster's own tables, and plain dice."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chronicle.engine.state import Campaign
from chronicle.limits import LONGEST_NAME
from chronicle.names import capital, find, words
from chronicle.pendragon.own_tables.state import OwnTable
from chronicle.pendragon.person import Person
from chronicle.refusal import Command, Option, Refusal
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import declares, shows, writes
from commands.job import Job
from commands.lookup import Lookup, is_all
from commands.params import NAME, TEXT, DiceSum
from events.base import Action, Formula
from events.pendragon.tables import AddTable, RemoveTable, RollDice, RollOnTable, RollTable

if TYPE_CHECKING:
    from chronicle.importers.readers.tables.cells import Tab

LARGEST_FILE = 4 * 2**20
every_winter = click.option("--winter", is_flag=True, help="Roll it for each knight in the Winter's first step.")


@declares('dice 3d6+2 "Days lost in the forest"', name="dice", secret=True)
@click.argument("expression", type=DiceSum())
@click.argument("reason", type=TEXT, default="")
def roll_dice(lookup: Lookup, expression: tuple[Formula, ...], reason: str) -> Action:
    """Roll any dice, and keep the result."""
    return RollDice(expression, reason)


def _find(campaign: Campaign, text: str) -> OwnTable:
    kept = {own.name: own for own in campaign.every(OwnTable)}
    if not kept:
        raise Refusal(f"You have no tables in {campaign.year}.", "Add one with ", Command("table add FILE"), ".")
    return kept[find(text, kept, "table")]


def _add(job: Job, tab: "Tab", name: str, winter: bool) -> Recorded:
    from chronicle.pendragon.own_tables.reading import read

    found = read(tab, {stat for knight in job.scribe.campaign.everyone(Person) for stat in knight.stats.by_name()})
    if not (name := name or found.title[:LONGEST_NAME]):
        raise Refusal("The table has no name.", "Give it one with ", Option("name"), ".")
    answer = job.declare(lambda lookup: AddTable(RollTable(name, found.dice, found.rows, winter)))
    if found.left_out:
        answer.remark(f"These columns were left out: {', '.join(found.left_out)}.")
    return answer


@writes('table add events.csv --name "Family events" --winter', extra=options.of_recording())
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--name", type=NAME, help="What to call it. Otherwise it has its file's name.")
@every_winter
@click.option("--tab", type=NAME, metavar="NAME", help="Which one, if a workbook has several tables.")
def add(job: Job, file: Path, name: str | None, winter: bool, tab: str | None) -> Recorded:
    """Keep a table of your own, from CSV or a workbook.

    The first column's heading is the dice, and its cells are 3, 4-7 or 19+. The others are Text, Glory, Money, Honor (a
    loss) and Check. A table with the name of another takes its place from now on.
    """
    from chronicle.pendragon.own_tables.reading import tab_of_text, tab_of_workbook
    from commands.files.reading import as_text, read_bytes

    data = read_bytes(job, file, LARGEST_FILE)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal(f"{file} is an old Office file, or has a password.", "Save it as xlsx or CSV.")
    found = tab_of_workbook(data, tab or "") if data.startswith(b"PK\x03\x04") else tab_of_text(as_text(data, file))
    if not name and tab:
        name = found.name
    elif not name and words(file.stem):
        name = capital(NAME.convert(re.sub("[-_]", " ", file.stem)[:LONGEST_NAME], None, None))
    return _add(job, found, name or "", winter)


@writes('table paste Weather "d6,Text\\n1-4,Rain\\n5-6,Snow"', extra=options.of_recording())
@click.argument("name", type=NAME)
@click.argument("text", type=TEXT)
@every_winter
def paste(job: Job, name: str, text: str, winter: bool) -> Recorded:
    """Keep a table that is typed or pasted, as its file would be.

    On one line, \\n stands between the rows.
    """
    from chronicle.pendragon.own_tables.reading import tab_of_text

    return _add(job, tab_of_text(text if "\n" in text else text.replace("\\n", "\n")), name, winter)


@declares("table roll family bors --mod 2", secret=True)
@click.argument("table")
@click.argument("knights")
@options.mod
def roll(lookup: Lookup, table: str, knights: str, mod: int) -> Action:
    """Roll on one of your tables, and apply its row.

    The dice are the table's, and then any for the row's Glory, money and Honor.
    """
    return RollOnTable(_find(lookup.campaign, table).id, lookup.ids(knights), mod, is_all(knights))


@declares("table remove family")
@click.argument("table")
def remove(lookup: Lookup, table: str) -> Action:
    """Stop using a table. Its old rolls stand."""
    return RemoveTable(_find(lookup.campaign, table).id)


@shows("table show family", "table show family --csv")
@click.argument("table")
@click.option("--csv", "as_csv", is_flag=True, help="As CSV, to change and add again.")
@options.as_of
def show(job: Job, table: str, as_csv: bool, year: int | None, entry: int | None) -> Shown:
    """Show a table's rows, which the players do not see."""
    from msgspec.structs import asdict

    from projections.render.spreadsheet import of_table, text
    from projections.render.text.own_tables import lines
    from projections.views.own_tables import table_view

    view = table_view(_find(job.read(year, entry).state, table).content)
    content = text(of_table(view))
    data: dict[str, Any] = {**asdict(view), "csv": content.removeprefix("\ufeff")}
    if as_csv and not job.how.as_json:
        return Shown(data, data["csv"].splitlines, content=content, paged=False)
    return Shown(data, lambda: lines(view))


@shows("table example", name="example")
def show_example(job: Job) -> Shown:
    """Print a small table as CSV, to copy and change."""
    from projections.views.own_tables import EXAMPLE

    return Shown({"csv": EXAMPLE}, EXAMPLE.splitlines, paged=False)


table = click.Group(
    "table",
    [add, paste, roll, show, remove, show_example],
    help="Add a table of your own, and roll on it.",
    epilog=options.example("table add events.csv --winter", "table roll events bors"),
)


@shows("tables")
@options.as_of
def tables(job: Job, year: int | None, entry: int | None) -> Shown:
    """List your own tables."""
    from projections.render.text.own_tables import list_lines
    from projections.views.own_tables import table_view

    views = [table_view(own.content) for own in job.read(year, entry).state.every(OwnTable)]
    return Shown({"tables": views}, lambda: list_lines(views))

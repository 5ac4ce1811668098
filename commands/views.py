"""Sheets, ledgers, Honor histories, the roster and the log."""

import click

from chronicle.pendragon.knight import Knight
from chronicle.refusal import Refusal
from chronicle.state import Character
from commands import options
from commands.console import json_text, page, say, say_json, write
from commands.forms import Out, forms, give_markdown, give_table, give_toml
from commands.options import example
from commands.params import YEAR, Number
from commands.viewing import read
from projections.layout import wrap


@click.command(epilog=example("sheet bors", "sheet bors --year 508", "sheet bors -o bors.md"))
@click.argument("knight")
@options.at_year
@options.at_entry
@forms("markdown", "toml")
def sheet(knight: str, year: int | None, entry: int | None, out: Out) -> None:
    """Show a character's sheet."""
    from projections.sheets import sheet_of

    reading = read(year, entry, out.players)
    character = reading.state.people[reading.find(knight, Character).id]
    if out.form == "markdown":
        from projections.sheets import as_markdown

        give_markdown(out, as_markdown.text(reading.state, character))
    elif out.form == "toml":
        from projections.sheets import as_toml

        if not isinstance(character, Knight):
            raise Refusal(f"A TOML sheet is for Pendragon, and {character.name} is not. Use --markdown or --json.")
        give_toml(out, as_toml.text(reading.state, character))
    elif out.as_json:
        say_json(sheet_of(character).data(reading.state, character))
    else:
        say(*sheet_of(character).lines(reading.state, character))


@click.command(epilog=example("roster", "roster --precedence", "roster -o roster.csv"))
@click.option("--precedence", is_flag=True, help="In order of station, and then of Glory.")
@options.at_year
@options.at_entry
@forms("csv")
def roster(precedence: bool, year: int | None, entry: int | None, out: Out) -> None:
    """List everyone, in order of Glory."""
    from projections import roster as view

    campaign = read(year, entry, out.players).state
    rows = view.roster(campaign, precedence)
    if out.form:
        from projections.spreadsheet import of_roster

        give_table(out, of_roster(rows))
    elif out.as_json:
        say_json({"title": campaign.title, "year": campaign.year, "knights": rows})
    else:
        page(view.lines(campaign, rows))


@click.command(epilog=example("ledger bors", "ledger bors -o bors.csv"))
@click.argument("knight")
@options.at_year
@options.at_entry
@forms("csv")
def ledger(knight: str, year: int | None, entry: int | None, out: Out) -> None:
    """Show a knight's Glory, year by year."""
    from projections import glory as view

    reading = read(year, entry, out.players)
    found = reading.find(knight, Knight)
    rows = view.ledger(reading, found.id)
    if out.form:
        from projections.spreadsheet import of_ledger

        give_table(out, of_ledger(found.name, rows))
    elif out.as_json:
        say_json({"name": found.name, "total": rows[-1].total if rows else 0, "rows": rows})
    else:
        page(view.lines(found.name, rows))


@click.command(epilog=example("honor kay", "honor kay -o kay.csv"))
@click.argument("knight")
@options.at_year
@options.at_entry
@forms("csv")
def honor(knight: str, year: int | None, entry: int | None, out: Out) -> None:
    """Show each gain and loss of a knight's Honor."""
    from projections import honor as view

    reading = read(year, entry, out.players)
    found = reading.state.get(reading.find(knight, Knight).id, Knight)
    if out.players and reading.latest.people[found.id].npc:
        raise Refusal(f"You play {found.name}, whose Honor the players do not see. Add --gm for a file of your own.")
    rows = view.honor_history(reading, found.id)
    has_honor = "Honor" in found.passions or bool(rows and rows[-1].value is not None)
    if out.form:
        from projections.spreadsheet import of_honor

        give_table(out, of_honor(found.name, rows))
    elif out.as_json:
        say_json({"name": found.name, "honor": found.honor if has_honor else None, "rows": rows})
    elif has_honor or rows:
        page(view.lines(found.name, found.honor, rows))
    else:
        say(*wrap(f"{found.name} has no Honor on the sheet. `chronicle set NAME Honor VALUE` gives it."))


@click.command(epilog=example("log --knight bors --kind glory", "log --grep boar --struck"))
@click.option("--knight", metavar="K", help="Only entries that concern this character.")
@click.option("--kind", default="", help="Only entries with such an event: glory, honor, roll, scene, winter...")
@click.option("--grep", default="", metavar="TEXT", help="Only entries with these words.")
@click.option("--struck", is_flag=True, help="Every entry ever recorded, in order of number.")
@click.option("--since", type=YEAR, default=1, metavar="Y", help="Only from this year on.")
@click.option("--last", type=Number(1, 10**6), metavar="N", help="Only the last N.")
@options.at_year
@options.at_entry
@options.as_json
def log(
    knight: str | None,
    kind: str,
    grep: str,
    struck: bool,
    since: int,
    last: int | None,
    year: int | None,
    entry: int | None,
    as_json: bool,
) -> None:
    """List the entries, with their numbers."""
    from collections import deque

    from projections import entries
    from projections import log as view

    reading = read(year, entry)
    who = reading.find(knight, Character).id if knight else 0
    matching = (line for line in view.read(reading, struck, who, kind, grep) if line.year >= since)
    found = iter(deque(matching, last)) if last else matching
    if not as_json:
        page(view.lines(found))
        return
    # Streamed, as a long log does not fit in memory; but nothing is written until the first entry has been read.
    texts = (json_text(entries.data(line.moment, line.text, line.struck)) for line in found)
    write('{"entries":[' + next(texts, ""))
    for text in texts:
        write("," + text)
    write("]}\n")

"""Sheets, ledgers, Honor histories, the roster and the log."""

from collections.abc import Iterator
from typing import Any

import click

from chronicle.engine.state import Character
from chronicle.names import matches
from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown, Stream
from commands.definition import shows
from commands.job import Job
from commands.params import YEAR, Number
from commands.sharing import forms
from projections.render.layout import wrap


@shows("sheet bors", "sheet bors --year 508", "sheet bors -o bors.md")
@click.argument("knight")
@options.as_of
@forms.offered("markdown", "toml")
def sheet(job: Job, knight: str, year: int | None, entry: int | None, **asked: Any) -> Shown:
    """Show a character's sheet."""
    from projections.render.text.sheet import lines
    from projections.views.sheet import data_of, sheet_of

    out = forms.chosen(**asked)
    reading = job.read(year, entry, out.players)
    campaign = reading.state
    character = campaign.people[reading.find(knight, Character).id]
    if out.form == "markdown":
        from projections.render import markdown_sheet as as_markdown

        return forms.as_markdown(job, out, as_markdown.text(campaign.title, sheet_of(campaign, character)))
    if out.form == "toml":
        from projections.render import toml_sheet as as_toml

        if not isinstance(character, Person):
            raise Refusal(
                f"A TOML sheet is for Pendragon, and {character.name} is not.",
                "Use ",
                Option("markdown"),
                " or ",
                Option("json"),
                ".",
            )
        return forms.as_toml(job, out, as_toml.text(campaign, character))

    def text() -> Iterator[str]:
        yield from lines(campaign, character)
        if isinstance(character, Person) and character.npc and not character.has_statistics:
            from projections.render.text.story import note_lines
            from projections.views.about import about

            yield from note_lines(about(reading, character.id, last=0).profile)

    return Shown(data_of(campaign, character), text, paged=False)


@shows("roster", "roster --company", "roster --precedence", "roster -o roster.csv")
@click.option("--precedence", is_flag=True, help="In order of station, and then of Glory.")
@click.option("--company", is_flag=True, help="Only the players' knights who are in play.")
@options.as_of
@forms.offered("csv")
def roster(job: Job, precedence: bool, company: bool, year: int | None, entry: int | None, **asked: Any) -> Shown:
    """List everyone, with the players' knights first."""
    from projections.render.text.roster import lines
    from projections.views import roster as view

    out = forms.chosen(**asked)
    campaign = job.read(year, entry, out.players).state
    rows = view.roster(campaign, precedence, company)
    if out.form:
        from projections.render.spreadsheet import of_roster

        return forms.as_table(job, out, of_roster(rows))
    return Shown(
        {"title": campaign.title, "year": campaign.year, "knights": rows}, lambda: lines(campaign, rows, not precedence)
    )


@shows("ledger bors", "ledger bors -o bors.csv")
@click.argument("knight")
@options.as_of
@forms.offered("csv")
def ledger(job: Job, knight: str, year: int | None, entry: int | None, **asked: Any) -> Shown:
    """Show a knight's Glory, year by year."""
    from projections.render.text.ledgers import glory_lines
    from projections.views.ledgers import glory as view

    out = forms.chosen(**asked)
    reading = job.read(year, entry, out.players)
    found = reading.find(knight, Person)
    rows = view.ledger(reading, found.id)
    if out.form:
        from projections.render.spreadsheet import of_ledger

        return forms.as_table(job, out, of_ledger(found.name, rows))
    return Shown(
        {"name": found.name, "total": rows[-1].total if rows else 0, "rows": rows},
        lambda: glory_lines(found.name, rows),
    )


@shows("honor kay", "honor kay -o kay.csv")
@click.argument("knight")
@options.as_of
@forms.offered("csv")
def honor(job: Job, knight: str, year: int | None, entry: int | None, **asked: Any) -> Shown:
    """Show each gain and loss of a knight's Honor."""
    from projections.render.text.ledgers import honor_lines
    from projections.views.ledgers import honor as view

    out = forms.chosen(**asked)
    reading = job.read(year, entry, out.players)
    found = reading.state.get(reading.find(knight, Person).id, Person)
    if out.players and reading.latest.people[found.id].npc:
        raise Refusal(
            f"You play {found.name}, whose Honor the players do not see.",
            "Add ",
            Option("gm"),
            " for a file of your own.",
        )
    rows = view.honor_history(reading, found.id)
    has_honor = "Honor" in found.stats.passions or bool(rows and rows[-1].value is not None)
    if out.form:
        from projections.render.spreadsheet import of_honor

        return forms.as_table(job, out, of_honor(found.name, rows))
    data = {"name": found.name, "honor": found.honor if has_honor else None, "rows": rows}
    if has_honor or rows:
        return Shown(data, lambda: honor_lines(found.name, found.honor, rows))
    return Shown(
        data, lambda: wrap(f"{found.name} has no Honor on the sheet. `chronicle set NAME Honor VALUE` gives it.")
    )


@shows("log --knight bors --kind glory", "log --grep boar --struck")
@click.option("--knight", metavar="K", help="Only entries that concern or name this person, place or thing.")
@click.option("--kind", default="", help="Only entries with such an event: glory, honor, roll, scene, winter...")
@click.option("--grep", default="", metavar="TEXT", help="Only entries with these words.")
@click.option("--struck", is_flag=True, help="Every entry ever recorded, in order of number.")
@click.option("--since", type=YEAR, default=1, metavar="Y", help="Only from this year on.")
@click.option("--last", type=Number(1, 10**6), metavar="N", help="Only the last N.")
@options.as_of
def log(
    job: Job,
    knight: str | None,
    kind: str,
    grep: str,
    struck: bool,
    since: int,
    last: int | None,
    year: int | None,
    entry: int | None,
) -> Shown:
    """List the entries, with their numbers."""
    from collections import deque

    from projections.render import entries
    from projections.render.text.log import lines
    from projections.views import log as view

    reading = job.read(year, entry)
    who = 0
    if knight:
        is_someone = matches(knight, (character.name for character in reading.known.people.values()))
        who = reading.find(knight, Character).id if is_someone else reading.find_any(knight).id
    matching = (line for line in view.read(reading, struck, who, kind, grep) if line.year >= since)
    found = iter(deque(matching, last)) if last else matching
    listed = (entries.data(line.moment, line.text, line.struck) for line in found)
    return Shown(Stream("entries", listed), lambda: lines(found))

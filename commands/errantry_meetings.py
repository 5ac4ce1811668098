"""Meeting a recorded encounter character again, and the boons and obligations that follow."""

import click

from chronicle.errantry.encounter import Encounter
from chronicle.names import words
from chronicle.state import Character
from commands import options
from commands.console import page, say_json
from commands.lookup import Lookup
from commands.newcomers import listed
from commands.options import How, example, recording
from commands.params import TEXT, Word
from commands.recording import record
from commands.viewing import read
from events.errantry import DecideEncounter, MeetAgain, SettleDebt

STAGES = ("first", "later", "lasting")


def party(lookup: Lookup, names: str) -> tuple[int, ...]:
    """Characters of any game, with commas; or `all`, for the players' knights."""
    if words(names) == ("all",):
        return tuple(knight.id for knight in lookup.knights(names))
    return tuple({lookup.character(name, Character).id: 0 for name in listed(names) or [names]})


def _sides(lookup: Lookup, encounter: str, knights: str) -> tuple[int, tuple[int, ...]]:
    return lookup.character(encounter, Encounter).id, party(lookup, knights)


@click.command(epilog=example("errantry meet maugrin bors,kay"))
@click.argument("encounter")
@click.argument("knights")
@click.option("--attitude", type=Word("attitude", STAGES), help="Which of the three. By default, the next.")
@recording(late=True)
def meet(encounter: str, knights: str, attitude: str | None, how: How) -> None:
    """Meet a recorded encounter character.

    KNIGHTS is one, several with commas, or all. A second meeting has the second attitude, and any later one the third.
    `chronicle sheet ENCOUNTER` prints the card again.
    """
    stage = STAGES.index(attitude) if attitude else None
    record(how, lambda lookup: MeetAgain(*_sides(lookup, encounter, knights), stage))


@click.command(epilog=example("errantry win maugrin bors"))
@click.argument("encounter")
@click.argument("knights")
@click.option("--boon", type=TEXT, default="", help='In place of the card\'s, as in "a white mule".')
@recording(late=True)
def win(encounter: str, knights: str, boon: str, how: How) -> None:
    """The knights win the encounter, and are owed a boon."""
    record(how, lambda lookup: DecideEncounter(*_sides(lookup, encounter, knights), True, boon))


@click.command(epilog=example("errantry lose maugrin kay"))
@click.argument("encounter")
@click.argument("knights")
@click.option("--obligation", type=TEXT, default="", help='In place of the card\'s, as in "to mend the bridge".')
@recording(late=True)
def lose(encounter: str, knights: str, obligation: str, how: How) -> None:
    """The knights lose, and come under an obligation."""
    record(how, lambda lookup: DecideEncounter(*_sides(lookup, encounter, knights), False, obligation))


@click.command(epilog=example("errantry claim maugrin bors"))
@click.argument("encounter")
@click.argument("knights")
@recording(late=True)
def claim(encounter: str, knights: str, how: How) -> None:
    """The knights have the boon that was owed to them."""
    record(how, lambda lookup: SettleDebt(*_sides(lookup, encounter, knights), "boon"))


@click.command(epilog=example("errantry fulfil maugrin kay"))
@click.argument("encounter")
@click.argument("knights")
@recording(late=True)
def fulfil(encounter: str, knights: str, how: How) -> None:
    """The knights fulfil their obligation."""
    record(how, lambda lookup: SettleDebt(*_sides(lookup, encounter, knights), "obligation"))


@click.command(epilog=example("errantry debts", "errantry debts kay"))
@click.argument("name", required=False)
@options.at_year
@options.at_entry
@options.as_json
def debts(name: str | None, year: int | None, entry: int | None, as_json: bool) -> None:
    """List the boons and obligations that are still owed.

    NAME is a knight or an encounter character. By default, it is everyone.
    """
    from projections.sheets import errantry as view

    reading = read(year, entry)
    rows = view.debts(reading.state, reading.find(name, Character).id if name else 0)
    if as_json:
        say_json({"debts": rows})
    else:
        page([line for row in rows for line in view.debt_lines(row)] or ["No boon or obligation is owed."])

"""Meeting a recorded encounter character again, and the boons and obligations that follow."""

import click

from chronicle.engine.state import Character
from chronicle.errantry.encounter import Encounter
from commands import options
from commands.answers import Shown
from commands.definition import declares, shows
from commands.job import Job
from commands.lookup import Lookup, is_all
from commands.params import TEXT, Word
from events.base import Action
from events.errantry import DecideEncounter, MeetAgain, SettleDebt

STAGES = ("first", "later", "lasting")


def _sides(lookup: Lookup, encounter: str, knights: str) -> tuple[int, tuple[int, ...]]:
    return lookup.character(encounter, Encounter).id, lookup.ids(knights, Character)


@declares("errantry meet maugrin bors,kay")
@click.argument("encounter")
@click.argument("knights")
@click.option("--attitude", type=Word("attitude", STAGES), help="Which of the three. By default, the next.")
def meet(lookup: Lookup, encounter: str, knights: str, attitude: str | None) -> Action:
    """Meet a recorded encounter character.

    KNIGHTS is one, several with commas, or all. A second meeting has the second attitude, and any later one the third.
    `chronicle sheet ENCOUNTER` prints the card again.
    """
    stage = STAGES.index(attitude) if attitude else None
    return MeetAgain(*_sides(lookup, encounter, knights), stage, is_all(knights))


@declares("errantry win maugrin bors")
@click.argument("encounter")
@click.argument("knights")
@click.option("--boon", type=TEXT, default="", help='In place of the card\'s, as in "a white mule".')
def win(lookup: Lookup, encounter: str, knights: str, boon: str) -> Action:
    """The knights win the encounter, and are owed a boon."""
    return DecideEncounter(*_sides(lookup, encounter, knights), True, boon, is_all(knights))


@declares("errantry lose maugrin kay")
@click.argument("encounter")
@click.argument("knights")
@click.option("--obligation", type=TEXT, default="", help='In place of the card\'s, as in "to mend the bridge".')
def lose(lookup: Lookup, encounter: str, knights: str, obligation: str) -> Action:
    """The knights lose, and come under an obligation."""
    return DecideEncounter(*_sides(lookup, encounter, knights), False, obligation, is_all(knights))


@declares("errantry claim maugrin bors")
@click.argument("encounter")
@click.argument("knights")
def claim(lookup: Lookup, encounter: str, knights: str) -> Action:
    """The knights have the boon that was owed to them."""
    return SettleDebt(*_sides(lookup, encounter, knights), "boon")


@declares("errantry fulfil maugrin kay")
@click.argument("encounter")
@click.argument("knights")
def fulfil(lookup: Lookup, encounter: str, knights: str) -> Action:
    """The knights fulfil their obligation."""
    return SettleDebt(*_sides(lookup, encounter, knights), "obligation")


@shows("errantry debts", "errantry debts kay")
@click.argument("name", required=False)
@options.as_of
def debts(job: Job, name: str | None, year: int | None, entry: int | None) -> Shown:
    """List the boons and obligations that are still owed.

    NAME is a knight or an encounter character. By default, it is everyone.
    """
    from projections.render.text.errantry_sheet import debt_lines
    from projections.views.sheet import errantry as view

    reading = job.read(year, entry)
    rows = view.debts(reading.state, reading.find(name, Character).id if name else 0)
    return Shown(
        {"debts": rows},
        lambda: [line for row in rows for line in debt_lines(row)] or ["No boon or obligation is owed."],
    )

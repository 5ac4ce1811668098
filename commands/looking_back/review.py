"""Looking back: a year's annal, the causes of a number, and a family."""

import click
from msgspec.structs import asdict

from chronicle.engine.state import Character
from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from commands import options
from commands.answers import Shown
from commands.definition import shows
from commands.job import Job
from commands.params import YEAR

RENOWN = {("RuneQuest", "Glory"): "Fame", ("Pendragon", "Fame"): "Glory"}


@shows("year 508", "year 508 --knight bors --rolls", name="year")
@click.argument("year", type=YEAR, required=False)
@click.option("--knight", metavar="K", help="Only what concerns this character.")
@click.option("--rolls", is_flag=True, help="Unfold the routine rolls.")
@options.at_entry
def annal(job: Job, year: int | None, knight: str | None, rolls: bool, entry: int | None) -> Shown:
    """Read the annal of a year, scene by scene.

    It ends with how each knight stood before and after. Without YEAR, it is the year in play.
    """
    from projections.render.text.annal import lines
    from projections.views import annal as view
    from projections.wording.annal import told

    reading = job.read(year, entry)
    found = told(view.annal(reading, reading.find(knight, Character).id if knight else 0), rolls)
    return Shown(found, lambda: lines(found))


@shows("why bors valorous", "why bors hit points --year 510")
@click.argument("knight")
@click.argument("stat", nargs=-1, required=True, metavar="STAT")
@options.as_of
def why(job: Job, knight: str, stat: tuple[str, ...], year: int | None, entry: int | None) -> Shown:
    """Trace a number on a sheet back to its entries.

    STAT is any Statistic, even one that is gone; Glory or Prestige; a court; or a value that is worked out, such as
    Hit Points or Damage.
    """
    from projections.render.text.why import lines
    from projections.views import why as view

    reading = job.read(year, entry)
    character = reading.state.people[reading.find(knight, Character).id]
    text = " ".join(stat)
    try:
        number = view.find_number(reading, character, text)
    except Refusal:
        if own := RENOWN.get((character.system, text.strip().capitalize())):
            raise Refusal(f"{character.name} has no {text.strip().capitalize()}.", f"Did you mean {own}?") from None
        raise
    found = view.account(reading, character, number)
    return Shown({"name": character.name, **asdict(found)}, lambda: lines(character.name, found))


@shows("family bors")
@click.argument("knight")
@options.as_of
def family(job: Job, knight: str, year: int | None, entry: int | None) -> Shown:
    """Draw a knight's family tree."""
    from projections.render.text.family import lines
    from projections.views import family as view

    reading = job.read(year, entry)
    tree = view.tree(reading.state, reading.find(knight, Person).id)
    return Shown(
        {"name": tree.person.name, "year": reading.state.year, **asdict(tree)}, lambda: lines(reading.state, tree)
    )

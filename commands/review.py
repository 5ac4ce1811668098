"""Looking back: a year's annal, the causes of a number, and a family."""

import click
from msgspec.structs import asdict

from chronicle.pendragon.knight import Knight
from chronicle.refusal import Refusal
from chronicle.state import Character
from commands import options
from commands.console import page, say_json
from commands.options import example
from commands.params import YEAR
from commands.viewing import read

RENOWN = {("RuneQuest", "Glory"): "Fame", ("Pendragon", "Fame"): "Glory"}


@click.command("year", epilog=example("year 508", "year 508 --knight bors --rolls"))
@click.argument("year", type=YEAR, required=False)
@click.option("--knight", metavar="K", help="Only what concerns this character.")
@click.option("--rolls", is_flag=True, help="Unfold the routine rolls.")
@options.at_entry
@options.as_json
def annal(year: int | None, knight: str | None, rolls: bool, entry: int | None, as_json: bool) -> None:
    """Read the annal of a year, scene by scene.

    It ends with how each knight stood before and after. Without YEAR, it is the year in play.
    """
    from projections import annal as view

    reading = read(year, entry)
    found = view.annal(reading, reading.find(knight, Character).id if knight else 0, rolls)
    if as_json:
        say_json(found)
    else:
        page(view.lines(found))


@click.command(epilog=example("why bors valorous", "why bors hit points --year 510"))
@click.argument("knight")
@click.argument("stat", nargs=-1, required=True, metavar="STAT")
@options.at_year
@options.at_entry
@options.as_json
def why(knight: str, stat: tuple[str, ...], year: int | None, entry: int | None, as_json: bool) -> None:
    """Trace a number on a sheet back to its entries.

    STAT is any Statistic, even one that is gone; Glory or Prestige; a court; or a value that is worked out, such as
    Hit Points or Damage.
    """
    from projections import reasons as view

    reading = read(year, entry)
    character = reading.state.people[reading.find(knight, Character).id]
    text = " ".join(stat)
    try:
        number = view.find_number(reading, character, text)
    except Refusal:
        if own := RENOWN.get((character.system, text.strip().capitalize())):
            raise Refusal(f"{character.name} has no {text.strip().capitalize()}. Did you mean {own}?") from None
        raise
    found = view.account(reading, character, number)
    if as_json:
        say_json({"name": character.name, **asdict(found)})
    else:
        page(view.lines(character.name, found))


@click.command(epilog=example("family bors"))
@click.argument("knight")
@options.at_year
@options.at_entry
@options.as_json
def family(knight: str, year: int | None, entry: int | None, as_json: bool) -> None:
    """Draw a knight's family tree."""
    from projections import family as view

    reading = read(year, entry)
    tree = view.tree(reading.state, reading.find(knight, Knight).id)
    if as_json:
        say_json({"name": tree.person.name, "year": reading.state.year, **asdict(tree)})
    else:
        page(view.lines(reading.state, tree))

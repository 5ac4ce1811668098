"""The Winter's steps, as commands. Asking for one first does the earlier ones that need only dice."""

from collections.abc import Callable

import click

from chronicle.dice import Dice
from chronicle.names import words
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.vocabulary import find_stat
from chronicle.scribe import Scribe
from commands import options
from commands.answers import Answer
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.params import NAME, TEXT, Setting
from commands.recording import enter, transact
from events.base import Action
from events.pendragon import winter
from projections.layout import wrap


def step(how: How, name: str, lower: tuple[str, ...], make: Callable[[Knight, tuple[str, ...]], Action]) -> None:
    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        def build(lookup: Lookup) -> Action:
            return make(found := lookup.knight(name), lookup.lower(found, lower))

        answer = enter(scribe, how, build, dice, chosen, winter=True)
        knight = scribe.campaign.find(name, Knight)
        for year, owed in knight.owed.items():
            answer.remarks += wrap(f"Still owed for {year}: {', '.join(owed)}. Give those with --year {year}.")
        return answer

    transact(how, work)


@click.command(epilog=example('winter solo bors "Guarded the ford until the snows"'))
@click.argument("knight")
@click.argument("text", type=TEXT)
@recording(late=True)
def solo(knight: str, text: str, how: How) -> None:
    """Tell a solo or personal event, or a Madness Solo.

    Any rolls that it calls for are ordinary ones.
    """
    step(how, knight, (), lambda found, _: winter.PlaySolo(found.id, text=text))


@click.command(epilog=example("winter experience bors"))
@click.argument("knight")
@options.lower
@recording(late=True)
def experience(knight: str, lower: tuple[str, ...], how: How) -> None:
    """Roll for each check, in alphabetical order."""
    step(how, knight, lower, lambda found, lower: winter.GainExperience(found.id, lower))


@click.command(epilog=example('winter circumstances bors "The harvest failed" --impoverished'))
@click.argument("knight")
@click.argument("text", type=TEXT, default="")
@click.option("--impoverished", is_flag=True, help="A year of poverty, which costs Honor.")
@options.lower
@recording(late=True)
def circumstances(knight: str, text: str, impoverished: bool, lower: tuple[str, ...], how: How) -> None:
    """Tell of the manor, horses and squire."""
    if not (text or impoverished):
        raise click.UsageError("Give some TEXT, or --impoverished.")
    step(how, knight, lower, lambda found, lower: winter.TellCircumstances(found.id, lower, text, impoverished))


@click.command(epilog=example("winter aging ector"))
@click.argument("knight")
@options.lower
@recording(late=True)
def aging(knight: str, lower: tuple[str, ...], how: How) -> None:
    """Roll for age, from 35: 2D6, then a D6 for each loss."""
    step(how, knight, lower, lambda found, lower: winter.GrowOlder(found.id, lower))


@click.command(epilog=example("winter train bors valorous", "winter train kay Hunting=4 Courtesy=2"))
@click.argument("knight")
@click.argument("what", nargs=-1, metavar="STAT | SKILL=POINTS...")
@click.option("--down", is_flag=True, help="Lower it by one.")
@click.option("--skip", is_flag=True, help="No training this year.")
@options.lower
@recording(late=True)
def train(knight: str, what: tuple[str, ...], down: bool, skip: bool, lower: tuple[str, ...], how: How) -> None:
    """Train one Statistic by a point, or Skills by six.

    A Trait goes to 19, a Passion to 20 or down, a Directed Trait or Obsession down, and a Skill of 15 or more to 20.
    Points take Skills to 15. STR, DEX and APP go to 18 and CON to 21, until the age of 35.
    """
    shares = [Setting().convert(part, None, None) for part in what] if any("=" in part for part in what) else []
    if skip == bool(what) or (down and (skip or shares)):
        raise click.UsageError("Give one of: STAT (with --down, if need be), SKILL=POINTS..., or --skip.")

    def make(found: Knight, lower: tuple[str, ...]) -> Action:
        points = tuple(winter.Points(find_stat(found, skill, "skill"), share) for skill, share in shares)
        return winter.Train(found.id, lower, "" if skip or shares else find_stat(found, " ".join(what)), down, points)

    step(how, knight, lower, make)


@click.command(epilog=example("winter glory bors"))
@click.argument("knight")
@options.lower
@recording(late=True)
def glory(knight: str, lower: tuple[str, ...], how: How) -> None:
    """Tally Passive Glory and the yearly awards."""
    step(how, knight, lower, lambda found, lower: winter.TallyGlory(found.id, lower))


@click.command(epilog=example("winter prestige bors valorous"))
@click.argument("knight")
@click.argument("stat", metavar="STAT|heir")
@click.option("--down", is_flag=True, help="Lower it by one.")
@options.lower
@recording(late=True)
def prestige(knight: str, stat: str, down: bool, lower: tuple[str, ...], how: How) -> None:
    """Spend a Prestige Reward: a point, or a sure heir.

    It passes the limits of training. A reward that is not spent is saved.
    """

    def make(found: Knight, lower: tuple[str, ...]) -> Action:
        heir = words(stat) in (("heir",), ("sure", "heir"))
        return winter.SpendPrestige(found.id, lower, "" if heir else find_stat(found, stat), down)

    step(how, knight, lower, make)


@click.command(epilog=example("winter family bors --name Elyan"))
@click.argument("knight")
@click.option("--name", "names", type=NAME, multiple=True, help="For a child, if one is born. Repeat for twins.")
@click.option("--skip", is_flag=True, help="Decline the childbirth roll.")
@options.lower
@recording(late=True)
def family(knight: str, names: tuple[str, ...], skip: bool, lower: tuple[str, ...], how: How) -> None:
    """Roll for childbirth, and for each small child."""
    step(how, knight, lower, lambda found, lower: winter.RaiseFamily(found.id, lower, skip, names))

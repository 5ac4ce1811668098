"""The Winter's steps, as commands. Asking for one first does the earlier ones that need only dice."""

import click

from chronicle.names import words
from chronicle.pendragon.vocabulary import find_stat
from commands import options
from commands.definition import declares
from commands.lookup import Lookup
from commands.params import NAME, TEXT, Setting
from events.base import Action
from events.pendragon import winter


@declares('winter solo bors "Guarded the ford until the snows"', in_winter=True)
@click.argument("knight")
@click.argument("text", type=TEXT)
def solo(lookup: Lookup, knight: str, text: str) -> Action:
    """Tell a solo or personal event, or a Madness Solo.

    Any rolls that it calls for are ordinary ones.
    """
    return winter.PlaySolo(lookup.knight(knight).id, text=text)


@declares("winter experience bors", in_winter=True)
@click.argument("knight")
@options.lower
def experience(lookup: Lookup, knight: str) -> Action:
    """Roll for each check, in alphabetical order."""
    found = lookup.knight(knight)
    return winter.GainExperience(found.id, lookup.lower(found))


@declares('winter circumstances bors "The harvest failed" --impoverished', in_winter=True)
@click.argument("knight")
@click.argument("text", type=TEXT, default="")
@click.option("--impoverished", is_flag=True, help="A year of poverty, which costs Honor.")
@options.lower
def circumstances(lookup: Lookup, knight: str, text: str, impoverished: bool) -> Action:
    """Tell of the manor, horses and squire."""
    if not (text or impoverished):
        raise click.UsageError("Give some TEXT, or --impoverished.")
    found = lookup.knight(knight)
    return winter.TellCircumstances(found.id, lookup.lower(found), text, impoverished)


@declares("winter aging ector", in_winter=True)
@click.argument("knight")
@options.lower
def aging(lookup: Lookup, knight: str) -> Action:
    """Roll for age, from 35: 2D6, then a D6 for each loss."""
    found = lookup.knight(knight)
    return winter.GrowOlder(found.id, lookup.lower(found))


@declares("winter train bors valorous", "winter train kay Hunting=4 Courtesy=2", in_winter=True)
@click.argument("knight")
@click.argument("what", nargs=-1, metavar="STAT | SKILL=POINTS...")
@click.option("--down", is_flag=True, help="Lower it by one.")
@click.option("--skip", is_flag=True, help="No training this year.")
@options.lower
def train(lookup: Lookup, knight: str, what: tuple[str, ...], down: bool, skip: bool) -> Action:
    """Train one Statistic by a point, or Skills by six.

    A Trait goes to 19, a Passion to 20 or down, a Directed Trait or Obsession down, and a Skill of 15 or more to 20.
    Points take Skills to 15. STR, DEX and APP go to 18 and CON to 21, until the age of 35.
    """
    shares = [Setting().convert(part, None, None) for part in what] if any("=" in part for part in what) else []
    if skip == bool(what) or (down and (skip or shares)):
        raise click.UsageError("Give one of: STAT (with --down, if need be), SKILL=POINTS..., or --skip.")
    found = lookup.knight(knight)
    points = tuple(winter.Points(find_stat(found, skill, "skill"), share) for skill, share in shares)
    stat = "" if skip or shares else find_stat(found, " ".join(what))
    return winter.Train(found.id, lookup.lower(found), stat, down, points)


@declares("winter glory bors", in_winter=True)
@click.argument("knight")
@options.lower
def glory(lookup: Lookup, knight: str) -> Action:
    """Tally Passive Glory and the yearly awards."""
    found = lookup.knight(knight)
    return winter.TallyGlory(found.id, lookup.lower(found))


@declares("winter prestige bors valorous", in_winter=True)
@click.argument("knight")
@click.argument("stat", metavar="STAT|heir")
@click.option("--down", is_flag=True, help="Lower it by one.")
@options.lower
def prestige(lookup: Lookup, knight: str, stat: str, down: bool) -> Action:
    """Spend a Prestige Reward: a point, or a sure heir.

    It passes the limits of training. A reward that is not spent is saved.
    """
    found = lookup.knight(knight)
    heir = words(stat) in (("heir",), ("sure", "heir"))
    return winter.SpendPrestige(found.id, lookup.lower(found), "" if heir else find_stat(found, stat), down)


@declares("winter family bors --name Elyan", in_winter=True)
@click.argument("knight")
@click.option("--name", "names", type=NAME, multiple=True, help="For a child, if one is born. Repeat for twins.")
@click.option("--skip", is_flag=True, help="Decline the childbirth roll.")
@options.lower
def family(lookup: Lookup, knight: str, names: tuple[str, ...], skip: bool) -> Action:
    """Roll for childbirth, and for each small child."""
    found = lookup.knight(knight)
    return winter.RaiseFamily(found.id, lookup.lower(found), skip, names)

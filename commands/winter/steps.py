"""The Winter's steps, as commands. Asking for one first does the earlier ones that need only dice."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import click
from msgspec.structs import replace

from chronicle.names import words
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.own_tables.state import winter_tables
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import find_stat
from chronicle.pendragon.winter.household import has_accounts
from chronicle.refusal import Command, Option, Refusal
from commands import options
from commands.answers import Recorded
from commands.definition import Definition, writes
from commands.estate.finding import find_thing
from commands.job import Job
from commands.lookup import Lookup
from commands.params import NAME, TEXT, MoneySetting, Setting
from events.pendragon import winter

_SHARE = re.compile(r"[^\s,][^=]*(?:=\s*[^\s,]*)?")  # each of the two in: Hunting=4, First Aid=2
alone = click.option("--alone", is_flag=True, help="Leave the knight's earlier steps for the player to take.")


def step(*examples: str) -> Callable[[Callable[..., winter.WinterStep]], Definition]:
    """As `declares`, for one knight's Winter step. The function is given that knight."""

    def decorate(function: Callable[..., winter.WinterStep]) -> Definition:
        @click.argument("knight")
        @wraps(function)
        def declare(job: Job, knight: str, alone: bool = False, **values: Any) -> Recorded:
            # A step that a player asks for takes none of the Gamemaster's on its way.
            apart = alone or bool(job.options.by) or _amends_one_apart(job)

            def build(lookup: Lookup) -> winter.WinterStep:
                found = lookup.knight(knight)
                return replace(function(lookup, found, **values), lower=lookup.lower(found), apart=apart)

            return job.declare(build, in_winter=True)

        return writes(*examples, extra=options.of_recording())(declare)

    return decorate


def _amends_one_apart(job: Job) -> bool:
    if not job.amending:
        return False
    from chronicle.corrections.mending import standing

    original = standing(job.scribe.log, job.amending.entry).action
    return isinstance(original, winter.WinterStep) and original.apart


@step('winter solo bors "Guarded the ford until the snows"')
@click.argument("text", type=TEXT, default="")
def solo(lookup: Lookup, knight: Person, text: str) -> winter.WinterStep:
    """Tell a solo or personal event, or a Madness Solo.

    Your Winter tables are rolled in this step. Any other rolls that it calls for are ordinary ones.
    """
    if not (text or winter_tables(lookup.campaign)):
        raise click.UsageError("Give some TEXT.")
    return winter.PlaySolo(knight.id, text=text)


@step("winter experience bors")
@options.lower
def experience(lookup: Lookup, knight: Person) -> winter.WinterStep:
    """Roll for each check, in alphabetical order."""
    return winter.GainExperience(knight.id)


@step('winter circumstances bors "The harvest failed" --impoverished', "winter circumstances bors --harvest Wylye=3")
@click.argument("text", type=TEXT, default="")
@click.option(
    "--harvest",
    "harvests",
    type=MoneySetting(),
    multiple=True,
    metavar="MANOR=MONEY",
    help="What a manor pays this year, in place of its income. Repeat for more.",
)
@click.option("--impoverished", is_flag=True, help="A year of poverty, which costs Honor.")
@alone
@options.lower
def circumstances(
    lookup: Lookup, knight: Person, text: str, harvests: tuple[tuple[str, int], ...], impoverished: bool
) -> winter.WinterStep:
    """Tell of the year at home. Manors pay, and upkeep is paid."""
    if not (text or impoverished or harvests or has_accounts(lookup.campaign, knight)):
        raise click.UsageError("Give some TEXT, or --impoverished.")
    given = tuple(winter.Harvest(_manor(lookup, knight, manor), amount) for manor, amount in harvests)
    if len({harvest.manor for harvest in given}) < len(given):
        raise Refusal("That gives one manor two harvests.", "Give each ", Option("harvest"), " once.")
    return winter.TellCircumstances(knight.id, text=text, impoverished=impoverished, harvests=given)


def _manor(lookup: Lookup, knight: Person, text: str) -> int:
    """A knight's only manor need not be named."""
    if text:
        return find_thing(lookup, knight, text, "manor").id
    if not (manors := owned(lookup.campaign, knight, "manor")):
        raise Refusal(f"{knight.name} has no manor.", "Add one with ", Command("manor add"), ".")
    if len(manors) > 1:
        raise Refusal(f"{knight.name} has {len(manors)} manors.", "Name one, as in ", Option("harvest", "Wylye=3"), ".")
    return manors[0].id


@step("winter aging ector")
@options.lower
def aging(lookup: Lookup, knight: Person) -> winter.WinterStep:
    """Roll for age, from 35: 2D6, then a D6 for each loss."""
    return winter.GrowOlder(knight.id)


@step("winter stable bors")
@options.lower
def stable(lookup: Lookup, knight: Person) -> winter.WinterStep:
    """Roll a d20 for each horse, in the order of getting.

    On a 1 it dies. On a 2 it falls ill, and the next die is the knight's Horsemanship.
    """
    return winter.KeepStable(knight.id)


@step("winter train bors valorous", "winter train kay Hunting=4 Courtesy=2")
@click.argument("what", nargs=-1, metavar="STAT | SKILL=POINTS...")
@click.option("--down", is_flag=True, help="Lower it by one.")
@click.option("--skip", is_flag=True, help="No training this year.")
@options.lower
def train(lookup: Lookup, knight: Person, what: tuple[str, ...], down: bool, skip: bool) -> winter.WinterStep:
    """Train one Statistic by a point, or Skills by six.

    A Trait goes to 19, a Passion to 20 or down, a Directed Trait or Obsession down, and a Skill of 15 or more to 20.
    Points take Skills to 15. STR, DEX and APP go to 18 and CON to 21, until the age of 35.
    """
    text, shares = " ".join(what), []
    if "=" in text:
        shares = [Setting().convert(part, None, None) for part in _SHARE.findall(text)]
    if skip == bool(what) or (down and (skip or shares)):
        raise click.UsageError("Give one of: STAT (with --down, if need be), SKILL=POINTS..., or --skip.")
    points = tuple(winter.Points(find_stat(knight, skill, "skill"), share) for skill, share in shares)
    stat = "" if skip or shares else find_stat(knight, text)
    return winter.Train(knight.id, stat=stat, down=down, points=points)


@step("winter glory bors")
@options.lower
def glory(lookup: Lookup, knight: Person) -> winter.WinterStep:
    """Tally Passive Glory and the yearly awards."""
    return winter.TallyGlory(knight.id)


@step("winter prestige bors valorous")
@click.argument("stat", metavar="STAT|heir")
@click.option("--down", is_flag=True, help="Lower it by one.")
@options.lower
def prestige(lookup: Lookup, knight: Person, stat: str, down: bool) -> winter.WinterStep:
    """Spend a Prestige Reward: a point, or a sure heir.

    It passes the limits of training. A reward that is not spent is saved.
    """
    heir = words(stat) in (("heir",), ("sure", "heir"))
    return winter.SpendPrestige(knight.id, stat="" if heir else find_stat(knight, stat), down=down)


@step("winter family bors --name Elyan")
@click.option("--name", "names", type=NAME, multiple=True, help="For a child, if one is born. Repeat for twins.")
@click.option("--skip", is_flag=True, help="Decline the childbirth roll.")
@options.lower
def family(lookup: Lookup, knight: Person, names: tuple[str, ...], skip: bool) -> winter.WinterStep:
    """Roll for childbirth, and for each small child."""
    return winter.RaiseFamily(knight.id, decline=skip, names=names)

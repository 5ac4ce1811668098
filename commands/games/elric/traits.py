"""An adventurer's Traits, and POW against them."""

from typing import Any

import click

from chronicle.elric.adventurer import FORCES, HIGHEST, Adventurer
from chronicle.names import find, words
from chronicle.refusal import Command, Remedy
from commands import options
from commands.definition import declares
from commands.games import newcomers
from commands.games.newcomers import Ratings, by_name, count, known_or_new, new_name, rated
from commands.lookup import Lookup, listed
from commands.params import NAME, Number, Word
from events import elric as actions
from events.base import Action
from events.elric import Occasion, Personality

allegiances = rated("--allegiance", 0, 999, "Points of Law, Balance or Chaos.")


def _force(text: str) -> str:
    return find(text, FORCES, "Allegiance")


def _trait(adventurer: Adventurer, text: str) -> str:
    way_on: Remedy = () if adventurer.traits else (Command("elric gain"), " adds one.")
    return find(text, adventurer.traits, f"Trait of {adventurer.name}", *way_on)


def _pick(lookup: Lookup, name: str, trait: str) -> tuple[int, str]:
    adventurer = lookup.character(name, Adventurer)
    return adventurer.id, _trait(adventurer, trait)


def _skill(lookup: Lookup, who: int, text: str) -> str:
    """Spelt as before, if it is inspired already."""
    inspired = (skill for skill, _ in lookup.campaign.get(who, Adventurer).inspirations.values())
    return next((skill for skill in inspired if words(skill) == words(text)), new_name(text))


@declares("elric add Sickboy --pow 12 --trait Shrewd=5 --trait Prudent=4")
@click.argument("name", type=NAME)
@count("--pow", 1, 99, "The POW characteristic.", required=True)
@rated("--trait", 1, HIGHEST, "A Trait of any name, from 1 to 10.")
@allegiances
@options.pronouns
@newcomers.npc
def add(lookup: Lookup, name: str, pow: int, trait: Ratings, allegiance: Ratings, pronouns: Any, npc: bool) -> Action:
    """Add an adventurer.

    At most a third of the Traits may start at 7 or more.
    """
    personality = Personality(pow, by_name(trait), by_name(allegiance, _force))
    return actions.AddAdventurer(newcomers.newcomer(name, pronouns, npc), personality)


@declares("elric set sickboy --pow 13 --trait prudent=5", name="set")
@click.argument("name")
@count("--pow", 1, 99, "The POW characteristic.")
@rated("--trait", 0, HIGHEST, "A Trait's score. At 0 it is gone.")
@allegiances
def set_values(lookup: Lookup, name: str, pow: int | None, trait: Ratings, allegiance: Ratings) -> Action:
    """Change POW, a Trait or an Allegiance by your ruling."""
    if not (pow or trait or allegiance):
        raise click.UsageError("Give --pow, --trait or --allegiance.")
    adventurer = lookup.character(name, Adventurer)
    traits = by_name(trait, lambda text: known_or_new(text, adventurer.traits, lookup.force))
    return actions.SetPersonality(adventurer.id, Personality(pow, traits, by_name(allegiance, _force)))


@declares("elric gain sickboy Vengeful 2")
@click.argument("name")
@click.argument("trait", type=NAME)
@click.argument("score", type=Number(1, HIGHEST), default=1)
def gain(lookup: Lookup, name: str, trait: str, score: int) -> Action:
    """Add a Trait that has shown itself in play.

    The player must agree. SCORE is 1 to 3, and 1 if it is left out.
    """
    return actions.AcquireTrait(lookup.character(name, Adventurer).id, new_name(trait), score)


@declares("elric resist sickboy merciful --inspire Dodge --dice 26")
@click.argument("name")
@click.argument("trait")
@click.option("--inspire", type=NAME, metavar="SKILL", help="The skill that the Trait inspires, if it has its way.")
@click.option("--surprised", is_flag=True, help="The adventurer is taken by surprise.")
@click.option("--contrary", is_flag=True, help="Just an act against the Trait: rolled only if it is 7 or more.")
def resist(lookup: Lookup, name: str, trait: str, inspire: str | None, surprised: bool, contrary: bool) -> Action:
    """Roll POW against a Trait +10, to stay in control.

    It must be rolled on a surprise, when self-control is tested, and before any act against a Trait of 7 or more. A
    success takes a point off the Trait, and a failure checks it.
    """
    occasion: Occasion = "tested"
    if surprised:
        occasion = "surprised"
    elif contrary:
        occasion = "contrary"
    who, found = _pick(lookup, name, trait)
    return actions.ResistTrait(who, found, occasion, _skill(lookup, who, inspire) if inspire else "")


@declares("elric oppose sickboy prudent merciful --dice 60")
@click.argument("name")
@click.argument("trait")
@click.argument("other", metavar="OTHER_TRAIT")
def oppose(lookup: Lookup, name: str, trait: str, other: str) -> Action:
    """Set two of an adventurer's Traits against each other.

    The first is the active side. The winner is the instinct that must then be followed or resisted.
    """
    return actions.OpposeTraits(*_pick(lookup, name, trait), _pick(lookup, name, other)[1])


@declares("elric inspire sickboy shrewd Bargain")
@click.argument("name")
@click.argument("trait")
@click.argument("skill", type=NAME)
@click.option("--check", is_flag=True, help="The Trait is played strongly enough to earn a check.")
def inspire(lookup: Lookup, name: str, trait: str, skill: str, check: bool) -> Action:
    """Give way to a Trait, for a bonus to one skill.

    The bonus is five times the score, until the scene ends.
    """
    who, found = _pick(lookup, name, trait)
    return actions.YieldToTrait(who, found, _skill(lookup, who, skill), check)


@declares("elric check sickboy shrewd")
@click.argument("name")
@click.argument("trait")
@click.option("--down", is_flag=True, help="A check to see whether it falls.")
def check(lookup: Lookup, name: str, trait: str, down: bool) -> Action:
    """Check a Trait that was played strongly."""
    return actions.CheckTrait(*_pick(lookup, name, trait), down)


@declares("elric experience sickboy --dice 9,54")
@click.argument("name")
def experience(lookup: Lookup, name: str) -> Action:
    """Roll the checks: 1 to 9 on a d100 moves a Trait.

    One die a check, in alphabetical order. Of one Trait's two checks, the one to rise comes first.
    """
    return actions.RollTraitChecks(lookup.character(name, Adventurer).id)


@declares("elric practice sickboy prudent", "elric practice sickboy shrewd --against --weeks 2")
@click.argument("name")
@click.argument("trait")
@click.option("--against", is_flag=True, help="To weaken the Trait.")
@count("--weeks", 1, 52, "The weeks spent. By default, enough for one roll.")
def practice(lookup: Lookup, name: str, trait: str, against: bool, weeks: int | None) -> Action:
    """Spend weeks living by a Trait, or against it.

    As many weeks as its score earn a roll, and fewer are kept for next time. There is no training or adventuring
    meanwhile. The campaign's clock is shared, so it moves only with `chronicle pass`.
    """
    return actions.PractiseTrait(*_pick(lookup, name, trait), against, weeks)


@declares("elric allegiance sickboy balance 2 --linked merciful --opposed shrewd")
@click.argument("name")
@click.argument("side", type=Word("Allegiance", FORCES))
@click.argument("points", type=Number(1, 99), default=1)
@click.option("--linked", multiple=True, metavar="TRAIT,...", help="Traits that you judge to go with it.")
@click.option("--opposed", multiple=True, metavar="TRAIT,...", help="Traits that you judge to go against it.")
def allegiance(
    lookup: Lookup, name: str, side: str, points: int, linked: tuple[str, ...], opposed: tuple[str, ...]
) -> Action:
    """Raise an Allegiance, and check Traits up and down."""
    adventurer = lookup.character(name, Adventurer)

    def traits(texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(_trait(adventurer, text) for text in listed(*texts)))

    return actions.RaiseAllegiance(adventurer.id, side, points, traits(linked), traits(opposed))

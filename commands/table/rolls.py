"""Rolls and checks."""

from typing import Any

import click

from chronicle.names import likely, matches
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head
from chronicle.pendragon.vocabulary import find_stat, is_value, read_value
from chronicle.refusal import Refusal
from commands import options
from commands.definition import declares
from commands.lookup import Lookup, is_all, listed
from commands.params import NAME, Value, Word
from events.base import Action
from events.entry import ForEach
from events.pendragon.rolls import Foe, MakeRoll, Manner, MarkCheck, Oppose, Pick

manner_of_a_roll = options.stacked(
    click.option(
        "--toward",
        type=NAME,
        default="",
        metavar="OBJECT",
        help="Brings in Directed Traits and Obsessions; for Recognize, who is seen.",
    ),
    click.option("--check", is_flag=True, help="A plain success earns a check."),
    click.option("--test", is_flag=True, help="A test of this Trait alone, with no second roll."),
    click.option("--hint", is_flag=True, help="A hint: whichever side succeeds is checked."),
)


@declares("roll bors valorous --mod -5 --dice 12", "roll all awareness")
@click.argument("knights")
@click.argument("stat")
@options.mod
@manner_of_a_roll
@click.option("--against", type=Value(), metavar="N", help="A fixed number to beat.")
def roll(
    lookup: Lookup,
    knights: str,
    stat: str,
    mod: int,
    toward: str,
    check: bool,
    test: bool,
    hint: bool,
    against: int | None,
) -> Action:
    """Roll a Skill, Trait, Passion or Characteristic.

    KNIGHTS is one, several with commas, or all. A Trait's Famous side is rolled first, and a failure passes to the
    other side. A Passion rolled here only decides conduct: `invoke` seeks Inspiration.
    """
    if test and hint:
        raise click.UsageError("Give --test or --hint, not both.")
    manner: Manner = "decision"
    if test or hint:
        manner = "test" if test else "hint"
    picks = tuple(Pick(knight.id, find_stat(knight, stat)) for knight in lookup.knights(knights))
    seen = _seen(lookup, toward) if toward and all(head(pick.stat) == "Recognize" for pick in picks) else None
    if seen:
        return MakeRoll(picks, mod, seen.name, check, manner, against, is_all(knights), seen.id)
    return MakeRoll(picks, mod, toward, check, manner, against, is_all(knights))


def _seen(lookup: Lookup, text: str) -> Person | None:
    """A stranger has no Glory that we know of. A slip for someone who has would quietly leave theirs out."""
    names = [person.name for person in lookup.campaign.everyone(Person)]
    if matches(text, names) or (likely(text, names, 0.8) and not lookup.force):
        return lookup.knight(text)
    return None


@declares("oppose bors modest kay proud --dice 12,9", 'oppose bors sword "A Saxon chief" 14')
@click.argument("knights")
@click.argument("stat")
@click.argument("other", type=NAME)
@click.argument("other_stat", metavar="STAT|NUMBER")
@options.mod
@options.other_mod
@click.option(
    "--as", "kind", type=Word("kind", ("skill", "trait", "passion")), default="skill", help="What a foe's number is."
)
def oppose(
    lookup: Lookup, knights: str, stat: str, other: str, other_stat: str, mod: int, other_mod: int, kind: Any
) -> Action:
    """Make an opposed roll.

    OTHER is another knight; the same one, for an inner conflict; or any name, with a number for a foe who has no
    sheet. With Trait against Trait, the first-named is influencing. The first-named side's die comes first.
    """

    def against(one: Person) -> Action:
        return Oppose(Pick(one.id, find_stat(one, stat)), second, mod, other_mod)

    if is_value(other_stat):
        second: Pick | Foe = Foe(other, read_value(other_stat), kind)
    else:
        opponent = lookup.knight(other)
        second = Pick(opponent.id, find_stat(opponent, other_stat))
        if is_all(knights) and opponent.id in lookup.ids(knights):
            others = [one for one in lookup.knights(knights) if one.id != opponent.id]
            if not others:
                raise Refusal(f'"all" is only {opponent.name}.', "For an inner conflict, give the name twice.")
            return ForEach(tuple(map(against, others)))
    return lookup.for_each(knights, against)


@declares("check bors,kay honest", "check all hunting,sword")
@click.argument("knights")
@click.argument("stats", metavar="STAT,...")
def check(lookup: Lookup, knights: str, stats: str) -> Action:
    """Mark an experience check, to be rolled in Winter."""
    texts = listed(stats) or [stats]
    picks = (Pick(knight.id, find_stat(knight, text)) for knight in lookup.knights(knights) for text in texts)
    return MarkCheck(tuple(dict.fromkeys(picks)), is_all(knights))

"""Wounds and healing."""

import click

from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import find_stat
from commands import options
from commands.definition import declares
from commands.lookup import Lookup, is_all
from commands.params import NAME, POINTS
from events.base import Action, Formula
from events.pendragon.wounds import GiveFirstAid, Heal, Wound


@declares('wound bors 14 --by "the Black Knight" --lose STR', "wound all 1d6")
@click.argument("knights")
@click.argument("points", type=POINTS)
@click.option("--by", "foe", type=NAME, default="", metavar="FOE", help="Who dealt it.")
@click.option("--lose", metavar="STAT", help="The Characteristic that a Major Wound costs a point.")
def wound(lookup: Lookup, knights: str, points: int | Formula, foe: str, lose: str | None) -> Action:
    """Record Hit Points lost: a number, or dice."""

    def wounding(knight: Person) -> Wound:
        lost = find_stat(knight, lose, "characteristic") if lose else ""
        if isinstance(points, Formula):
            return Wound(knight.id, 0, foe, lost, dice=points)
        return Wound(knight.id, points, foe, lost)

    return lookup.for_each(knights, wounding)


@declares("heal bors 6", "heal kay 1d3", "heal all")
@click.argument("knights")
@click.argument("points", type=POINTS, required=False)
def heal(lookup: Lookup, knights: str, points: int | Formula | None) -> Action:
    """Record Hit Points regained: POINTS, dice, or all."""
    if isinstance(points, Formula):
        return lookup.for_each(knights, lambda knight: Heal(knight.id, dice=points))
    return lookup.for_each(knights, lambda knight: Heal(knight.id, points))


@declares("first-aid bors --by kay --dice 7", "first-aid all --by kay")
@click.argument("knights")
@click.option("--by", "healer", required=True, metavar="HEALER", help="Who gives it, and rolls.")
@options.mod
def first_aid(lookup: Lookup, knights: str, healer: str, mod: int) -> Action:
    """Treat the latest wound that has had no First Aid.

    A success heals the patient's Healing Rate and a critical twice that, but never more than the wound. A fumble
    costs 1D3.
    """
    return GiveFirstAid(lookup.ids(knights), lookup.knight(healer).id, mod, is_all(knights))

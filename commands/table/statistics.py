"""Rulings on a sheet, Directed Traits and Obsessions."""

from typing import Any

import click

from chronicle.pendragon.tables import OBSESSIONS
from chronicle.pendragon.vocabulary import find_stat, known_or_new, read_value
from commands import options
from commands.definition import declares
from commands.lookup import Lookup
from commands.params import NAME, Value, Word
from events.base import Action
from events.pendragon.statistics import GainDirectedTrait, GainObsession, Rebuff, Redeem, SetStat


@declares("set bors sword 16", 'set bors "Hate (Saxons)" 20+2 --lower "love family"', name="set")
@click.argument("knight")
@click.argument("stat", type=NAME)
@click.argument("value")  # read after the name, so that `set bors glory 100` is told about Glory
@options.lower
def set_stat(lookup: Lookup, knight: str, stat: str, value: str) -> Action:
    """Set or add a Statistic, by your ruling. Never Glory.

    A new name is a Passion if it begins with a Passion's word, and otherwise a Skill.
    """
    found = lookup.knight(knight)
    name = known_or_new(stat, found.stats.by_name(), lookup.force)
    return SetStat(found.id, name, read_value(value), lookup.lower(found))


@declares('directed bors suspicious "King Mark" 5')
@click.argument("knight")
@click.argument("trait")
@click.argument("toward", type=NAME, metavar="OBJECT")
@click.argument("value", type=Value(1), required=False)
def directed(lookup: Lookup, knight: str, trait: str, toward: str, value: int | None) -> Action:
    """Give a Directed Trait, of VALUE or else 1D6."""
    found = lookup.knight(knight)
    return GainDirectedTrait(found.id, find_stat(found, trait, "trait"), toward, value)


@declares("obsession bors fear Wolves")
@click.argument("knight")
@click.argument("kind", type=Word("Obsession", OBSESSIONS))
@click.argument("toward", type=NAME, metavar="OBJECT")
@click.argument("value", type=Value(1), required=False)
def obsession(lookup: Lookup, knight: str, kind: Any, toward: str, value: int | None) -> Action:
    """Give an Avarice, a Fear or a Jealousy.

    Without VALUE it is rolled: 1D6+5 for Fear, and 2D6 for the others.
    """
    return GainObsession(lookup.knight(knight).id, kind, toward, value)


@declares("rebuff bors adoration")
@click.argument("knight")
@click.argument("adoration", default="Adoration")
def rebuff(lookup: Lookup, knight: str, adoration: str) -> Action:
    """The Beloved rebuffs a Lover in public: Jealousy."""
    found = lookup.knight(knight)
    return Rebuff(found.id, find_stat(found, adoration, "passion"))


@declares("redeem bors fear --dice 12,10")
@click.argument("knight")
@click.argument("name", metavar="OBSESSION")
def redeem(lookup: Lookup, knight: str, name: str) -> Action:
    """Face an Obsession, with Honor against it."""
    found = lookup.knight(knight)
    return Redeem(found.id, find_stat(found, name, "directed"))

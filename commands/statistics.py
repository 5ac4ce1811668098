"""Rulings on a sheet, Directed Traits and Obsessions."""

from typing import Any

import click

from chronicle.pendragon.tables import OBSESSIONS
from chronicle.pendragon.vocabulary import find_stat, known_or_new
from commands import options
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.params import NAME, Value, Word
from commands.recording import record
from events.pendragon.statistics import GainDirectedTrait, GainObsession, Rebuff, Redeem, SetStat


@click.command("set", epilog=example("set bors sword 16", 'set bors "Hate (Saxons)" 20+2 --lower "love family"'))
@click.argument("knight")
@click.argument("stat", type=NAME)
@click.argument("value")
@options.lower
@recording(late=True)
def set_stat(knight: str, stat: str, value: str, lower: tuple[str, ...], how: How) -> None:
    """Set or add a Statistic, by your ruling. Never Glory.

    A new name is a Passion if it begins with a Passion's word, and otherwise a Skill.
    """

    def build(lookup: Lookup) -> SetStat:
        found = lookup.knight(knight)
        name = known_or_new(stat, found.stats(), how.force)
        return SetStat(found.id, name, Value().convert(value, None, None), lookup.lower(found, lower))

    record(how, build)


@click.command(epilog=example('directed bors suspicious "King Mark" 5'))
@click.argument("knight")
@click.argument("trait")
@click.argument("toward", type=NAME, metavar="OBJECT")
@click.argument("value", type=Value(1), required=False)
@recording(late=True)
def directed(knight: str, trait: str, toward: str, value: int | None, how: How) -> None:
    """Give a Directed Trait, of VALUE or else 1D6."""

    def build(lookup: Lookup) -> GainDirectedTrait:
        found = lookup.knight(knight)
        return GainDirectedTrait(found.id, find_stat(found, trait, "trait"), toward, value)

    record(how, build)


@click.command(epilog=example("obsession bors fear Wolves"))
@click.argument("knight")
@click.argument("kind", type=Word("Obsession", OBSESSIONS))
@click.argument("toward", type=NAME, metavar="OBJECT")
@click.argument("value", type=Value(1), required=False)
@recording(late=True)
def obsession(knight: str, kind: Any, toward: str, value: int | None, how: How) -> None:
    """Give an Avarice, a Fear or a Jealousy.

    Without VALUE it is rolled: 1D6+5 for Fear, and 2D6 for the others.
    """
    record(how, lambda lookup: GainObsession(lookup.knight(knight).id, kind, toward, value))


@click.command(epilog=example("rebuff bors adoration"))
@click.argument("knight")
@click.argument("adoration", default="Adoration")
@recording(late=True)
def rebuff(knight: str, adoration: str, how: How) -> None:
    """The Beloved rebuffs a Lover in public: Jealousy."""
    record(how, lambda lookup: Rebuff((found := lookup.knight(knight)).id, find_stat(found, adoration, "passion")))


@click.command(epilog=example("redeem bors fear --dice 12,10"))
@click.argument("knight")
@click.argument("name", metavar="OBSESSION")
@recording(late=True)
def redeem(knight: str, name: str, how: How) -> None:
    """Face an Obsession, with Honor against it."""
    record(how, lambda lookup: Redeem((found := lookup.knight(knight)).id, find_stat(found, name, "directed")))

"""Afflictions and their cures."""

from typing import Any, get_args

import click

from chronicle.names import matches
from chronicle.pendragon.afflictions.cures import bonds
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import BONDS
from chronicle.pendragon.vocabulary import find_stat, is_value, read_value
from chronicle.refusal import Refusal
from commands import options
from commands.definition import declares
from commands.lookup import Lookup
from commands.params import NAME, Duration, Value, Word
from events.base import Action, Span
from events.pendragon.afflictions import Afflict, Affliction, Cure, EndAffliction, Remedy, StopCare
from events.pendragon.rolls import Foe

AFFLICTION = Word("Affliction", get_args(Affliction))


@declares("afflict bors melancholy", 'afflict kay madness --for "3 months"')
@click.argument("knight")
@click.argument("kind", type=AFFLICTION)
@click.option("--passion", help="The Passion behind it.")
@click.option("--for", "span", type=Duration(), help='Its length, as in "3 months".')
@options.in_action
def afflict(lookup: Lookup, knight: str, kind: Any, passion: str | None, span: Span | None, in_action: bool) -> Action:
    """Bring on Madness, Melancholy or Misery."""
    found = lookup.knight(knight)
    return Afflict(found.id, kind, find_stat(found, passion, "passion") if passion else "", span, in_action)


@declares('cure bors melancholy --by kay --with "loyalty companions"', "cure bors melancholy")
@click.argument("knight")
@click.argument("kind", type=AFFLICTION)
@click.option("--by", "healer", type=NAME, metavar="HEALER", help="Who tries. One with no sheet needs --with NUMBER.")
@click.option("--with", "stat", default="", metavar="STAT", help="What is rolled. For Madness it is Merciful.")
@click.option("--against", type=Value(), metavar="N", help="What resists, for a Misery with no Passion behind it.")
@click.option("--how", "remedy", type=Word("remedy", get_args(Remedy)), help="What ends it, without a healer.")
@click.option("--stop-care", is_flag=True, help="The care of a mad knight breaks off.")
def cure(
    lookup: Lookup,
    knight: str,
    kind: Any,
    healer: str | None,
    stat: str,
    against: int | None,
    remedy: Any,
    stop_care: bool,
) -> Action:
    """Try a cure, or end an Affliction on your word.

    Without --by it ends at once. For Madness, the healer's success begins the care, and `pass` lets it work.
    """
    if (healer and remedy) or (stop_care and (healer or remedy)):
        raise click.UsageError("Give only one of --by, --how and --stop-care.")
    if not healer and (stat or against is not None):
        raise click.UsageError("--with and --against are for a healer's roll. Add --by HEALER.")
    found = lookup.knight(knight)
    if not healer:
        return StopCare(found.id) if stop_care else EndAffliction(found.id, kind, remedy or "word")
    if is_value(stat):
        return Cure(found.id, kind, Foe(healer, read_value(stat)), against=against)
    friend = lookup.knight(healer)
    if kind == "Melancholy":
        if bond := _bond(lookup, friend, found, stat):
            holder, passion = bond
            return Cure(found.id, kind, friend.id, passion, holder)
        if not stat:
            raise Refusal("Say which Love, Loyalty or Adoration between the two is rolled: add --with PASSION.")
    return Cure(found.id, kind, friend.id, find_stat(friend, stat) if stat else "", friend.id, against)


def _bond(lookup: Lookup, healer: Person, sufferer: Person, text: str) -> tuple[int, str] | None:
    """Whose Passion is meant, and which: it may be either one's for the other."""
    for holder, toward in (healer, sufferer), (sufferer, healer):
        held = bonds(lookup.campaign, holder, toward, *BONDS)
        if len(found := matches(text, held) if text else held) == 1:
            return holder.id, found[0]
    return None

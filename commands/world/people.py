"""The Gamemaster's people and places, and who is at the table."""

from typing import Any

import click

from chronicle.engine.state import Character
from chronicle.names import place_id, pronouns_for
from chronicle.pendragon.life.starting import station_of_a_stranger
from chronicle.refusal import Command, Refusal
from chronicle.world.state import Place, place_called
from commands import options
from commands.definition import declares
from commands.knights.life import STATION, born, opening_glory
from commands.lookup import Lookup, is_all
from commands.params import NAME, TEXT
from events import world
from events.base import Action
from events.entry import ForEach
from events.pendragon.knights import AddKnight, Sheet

_PERSON = 'person add "Sir Lycus" --note "A boastful household knight" --gm-note "In the pay of Levcomagus"'
_PLACE = 'place add Imber --in Salisbury --note "A village on the plain"'


@declares(_PERSON, name="add")
@click.argument("name", type=NAME)
@born
@click.option("--station", type=STATION, help="From commoner to king. By default, as the title suggests.")
@options.pronouns
@opening_glory
@options.hidden
def add_person(
    lookup: Lookup, name: str, born: int | None, station: Any, pronouns: Any, glory: int, hidden: bool
) -> Action:
    """Add someone whom you play, with no Statistics.

    The note says who they are, and the GM's note what only you know. `set` gives them any Statistic that they need.
    """
    station = station or station_of_a_stranger(name)
    return AddKnight(Sheet(name, pronouns or pronouns_for(name), born, "", station, True, glory), hidden)


@declares(_PLACE, name="add")
@click.argument("name", type=NAME)
@click.option("--in", "within", type=NAME, default="", metavar="PLACE", help="The larger place where it lies.")
@options.hidden
def add_place(lookup: Lookup, name: str, within: str, hidden: bool) -> Action:
    """Add a place, or say where a known one lies.

    A scene that is set somewhere new makes that place by itself. A new place within a hidden one is hidden too.
    """
    hidden = hidden or (place_id(within) in lookup.today.hidden and not place_called(lookup.today, name))
    return world.AddPlace(_spelled(lookup, name), _spelled(lookup, within), hidden)


def _spelled(lookup: Lookup, name: str) -> str:
    """A known place keeps its capitals."""
    known: Place | None = place_called(lookup.today, name) if name.islower() else None
    return known.name if known else name


person = click.Group("person", [add_person], help="Add someone whom you play.", epilog=options.example(_PERSON))
place = click.Group("place", [add_place], help="Add a place.", epilog=options.example(_PLACE))


@declares('describe lycus "Steward of Imber, and no friend of Bors"')
@click.argument("name", metavar="PERSON|PLACE|THING")
@click.argument("text", type=TEXT)
def describe(lookup: Lookup, name: str, text: str) -> Action:
    """Say anew who someone is, or what a place or thing is."""
    return world.Describe(lookup.anything(name).id, text)


@declares("hide lycus")
@click.argument("name", metavar="PERSON|PLACE|THREAD")
def hide(lookup: Lookup, name: str) -> Action:
    """Hide a person, place or thread from the players."""
    return world.Hide(lookup.anything(name).id)


@declares("introduce lycus")
@click.argument("name", metavar="PERSON|PLACE|THREAD")
def introduce(lookup: Lookup, name: str) -> Action:
    """Show the players a hidden person, place or thread.

    They then see all that is recorded of it, but for secrets and your own notes.
    """
    return world.Introduce(lookup.anything(name).id)


def _for_each(actions: list[Action]) -> Action:
    return actions[0] if len(actions) == 1 else ForEach(tuple(actions))


@declares("away kay,bors")
@click.argument("knights")
def away(lookup: Lookup, knights: str) -> Action:
    """Leave absent players' knights out of `all`."""
    return _for_each([world.GoAway(who) for who in lookup.ids(knights, Character)])


@declares("back kay", "back all")
@click.argument("knights")
def back(lookup: Lookup, knights: str) -> Action:
    """Count knights who were away among `all` again."""
    named = lookup.campaign.people.values() if is_all(knights) else lookup.several(knights, Character)
    if not (absent := [one.id for one in named if one.away]):
        cause = "Nobody is away." if is_all(knights) else "Nobody of that name is away."
        raise Refusal(cause, Command("roster"), " shows how everyone stands.")
    return _for_each([world.ComeBack(who) for who in absent])

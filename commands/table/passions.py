"""Passions."""

import click

from chronicle.pendragon.tables import COURTS
from chronicle.pendragon.vocabulary import find_stat, refuse_slip, spelled
from commands import options
from commands.definition import declares
from commands.lookup import Lookup
from commands.params import NAME, Value, Word
from events.base import Action
from events.pendragon.passions import Consummate, FaceCrisis, GainPassion, Invoke


@declares('passion bors "Hate (Picts)" --dice 4')
@click.argument("knight")
@click.argument("name", type=NAME)
@click.argument("value", type=Value(1), required=False)
@click.option("--court", type=Word("court", COURTS), help="For a Passion whose first word gives it none.")
@options.lower
def passion(lookup: Lookup, knight: str, name: str, value: int | None, court: str | None) -> Action:
    """Give a new Passion, of VALUE or else 1D6+6."""
    found, stat = lookup.knight(knight), spelled(name)
    if not lookup.force and stat not in found.stats.by_name():
        refuse_slip(stat, found.stats.passions)
    return GainPassion(found.id, stat, value, court or "", lookup.lower(found))


@declares("invoke bors homage sword --dice 9")
@click.argument("knight")
@click.argument("name", metavar="PASSION")
@click.argument("stat", metavar="SKILL_OR_TRAIT")
@options.mod
@click.option("--absent", is_flag=True, help="For an Adoration: the Beloved is not there.")
@options.in_action
def invoke(lookup: Lookup, knight: str, name: str, stat: str, mod: int, absent: bool, in_action: bool) -> Action:
    """Invoke a Passion, for a bonus through the scene.

    A failure brings a Passion Crisis, which is rolled at once. Each Passion can be invoked once a day.
    """
    found = lookup.knight(knight)
    passion, inspired = find_stat(found, name, "passion"), find_stat(found, stat, "skill", "trait")
    return Invoke(found.id, passion, inspired, mod, absent, in_action)


@declares('crisis bors "love family" --own-fault')
@click.argument("knight")
@click.argument("name", metavar="PASSION")
@click.option("--failed-task", is_flag=True, help="The knight failed at what the Passion inspired.")
@click.option("--own-fault", is_flag=True, help="The knight brought it about, or let it happen: +10.")
@options.in_action
def crisis(lookup: Lookup, knight: str, name: str, failed_task: bool, own_fault: bool, in_action: bool) -> Action:
    """Roll a Passion Crisis."""
    found = lookup.knight(knight)
    return FaceCrisis(found.id, find_stat(found, name, "passion"), failed_task, own_fault, in_action)


@declares("consummate bors adoration")
@click.argument("knight")
@click.argument("adoration", default="Adoration")
@options.lower
def consummate(lookup: Lookup, knight: str, adoration: str) -> Action:
    """Turn an Adoration to Love, at half its value."""
    found = lookup.knight(knight)
    return Consummate(found.id, find_stat(found, adoration, "passion"), lookup.lower(found))

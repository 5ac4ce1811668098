"""Passions."""

import click

from chronicle.pendragon.tables import COURTS
from chronicle.pendragon.vocabulary import find_stat, refuse_slip, spelled
from commands import options
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.params import NAME, Value, Word
from commands.recording import record
from events.pendragon.passions import Consummate, FaceCrisis, GainPassion, Invoke

in_action = click.option(
    "--in-action", is_flag=True, help="In the thick of it: a Melancholy waits for the scene's end."
)


@click.command(epilog=example('passion bors "Hate (Picts)" --dice 4'))
@click.argument("knight")
@click.argument("name", type=NAME)
@click.argument("value", type=Value(1), required=False)
@click.option("--court", type=Word("court", COURTS), help="For a Passion whose first word gives it none.")
@options.lower
@recording(late=True)
def passion(knight: str, name: str, value: int | None, court: str | None, lower: tuple[str, ...], how: How) -> None:
    """Give a new Passion, of VALUE or else 1D6+6."""

    def build(lookup: Lookup) -> GainPassion:
        found, stat = lookup.knight(knight), spelled(name)
        if not how.force and stat not in found.stats():
            refuse_slip(stat, found.passions)
        return GainPassion(found.id, stat, value, court or "", lookup.lower(found, lower))

    record(how, build)


@click.command(epilog=example("invoke bors homage sword --dice 9"))
@click.argument("knight")
@click.argument("name", metavar="PASSION")
@click.argument("stat", metavar="SKILL_OR_TRAIT")
@options.mod
@click.option("--absent", is_flag=True, help="For an Adoration: the Beloved is not there.")
@in_action
@recording(late=True)
def invoke(knight: str, name: str, stat: str, mod: int, absent: bool, in_action: bool, how: How) -> None:
    """Invoke a Passion, for a bonus through the scene.

    A failure brings a Passion Crisis, which is rolled at once. Each Passion can be invoked once a day.
    """

    def build(lookup: Lookup) -> Invoke:
        found = lookup.knight(knight)
        passion, inspired = find_stat(found, name, "passion"), find_stat(found, stat, "skill", "trait")
        return Invoke(found.id, passion, inspired, mod, absent, in_action)

    record(how, build)


@click.command(epilog=example('crisis bors "love family" --own-fault'))
@click.argument("knight")
@click.argument("name", metavar="PASSION")
@click.option("--failed-task", is_flag=True, help="The knight failed at what the Passion inspired.")
@click.option("--own-fault", is_flag=True, help="The knight brought it about, or let it happen: +10.")
@in_action
@recording(late=True)
def crisis(knight: str, name: str, failed_task: bool, own_fault: bool, in_action: bool, how: How) -> None:
    """Roll a Passion Crisis."""

    def build(lookup: Lookup) -> FaceCrisis:
        found = lookup.knight(knight)
        return FaceCrisis(found.id, find_stat(found, name, "passion"), failed_task, own_fault, in_action)

    record(how, build)


@click.command(epilog=example("consummate bors adoration"))
@click.argument("knight")
@click.argument("adoration", default="Adoration")
@options.lower
@recording(late=True)
def consummate(knight: str, adoration: str, lower: tuple[str, ...], how: How) -> None:
    """Turn an Adoration to Love, at half its value."""

    def build(lookup: Lookup) -> Consummate:
        found = lookup.knight(knight)
        return Consummate(found.id, find_stat(found, adoration, "passion"), lookup.lower(found, lower))

    record(how, build)

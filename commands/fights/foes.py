"""Foes: entered once, and met in any year."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from chronicle.names import find
from chronicle.pendragon.fights.state import Foe
from chronicle.refusal import Command, Option, Refusal
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import declares, shows, writes
from commands.fights.opponents import known_then
from commands.job import Job
from commands.lookup import Lookup
from commands.params import DAMAGE, GLORY, NAME, TEXT, Number, Value
from events.base import Action, Formula
from events.pendragon.fights import AddFoe, EditFoe, FoeNumbers


class DamageDice(click.ParamType[Formula]):
    """6, 6d6 or 6d6+2."""

    name = "dice"
    MOST = 30

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Formula:
        dice = DAMAGE.convert(value, param, ctx)
        if dice.sides != 6 or not 1 <= dice.count <= self.MOST:
            raise Refusal(f"Damage cannot be {value}.", f"Give 1 to {self.MOST} six-sided dice, as in 5, 5d6 or 5d6+2.")
        return dice


_NUMBERS: dict[str, tuple[click.ParamType[Any], str]] = {
    "skill": (Value(), "What it rolls against."),
    "damage": (DamageDice(), "Its damage: 5, 5d6 or 5d6+2."),
    "armor": (Number(0, 999), "Taken off every blow."),
    "shield": (Number(0, 999), "Taken off too, when its own roll succeeds."),
    "hp": (Number(0, 9999), "Hit Points. With none, it falls only on your word."),
    "glory": (GLORY, "For defeating it."),
}
numbers = options.stacked(
    *(
        click.option(f"--{name}", type=kind, metavar="DICE" if name == "damage" else "N", help=meaning)
        for name, (kind, meaning) in _NUMBERS.items()
    )
)


def _fields(given: dict[str, Any]) -> dict[str, Any]:
    return {"hit_points" if name == "hp" else name: value for name, value in given.items() if value is not None}


def _pasted(job: Job, block: str) -> str:
    if block != "-":
        return block
    from commands.files.reading import as_text, read_bytes

    return TEXT.convert(as_text(read_bytes(job, Path("-"), 2**20), "The stat block"), None, None)


@writes(
    "foe add Saxon --skill 12 --damage 4d6 --armor 6 --shield 6 --hp 26 --glory 25",
    'foe add --single --block "Old Boar: Tusks 18, Damage 6d6, Armor 5, HP 45"',
    extra=options.of_recording(),
)
@click.argument("name", type=NAME, required=False)
@numbers
@click.option("--single", is_flag=True, help="The same one for all. If not, each knight meets one of their own.")
@click.option("--block", type=TEXT, help="A stat block to take its name and numbers from; - for standard input.")
def add(job: Job, name: str | None, single: bool, block: str | None, **given: Any) -> Recorded:
    """Enter a foe, whose numbers the players never see.

    It needs a name, a Skill and damage. What you give yourself stands before what a stat block says.
    """
    if block:
        from chronicle.pendragon.fights import stat_block

        found = stat_block.read(_pasted(job, block))
        name = name or NAME.convert(found.name, click.Argument(["name"], required=False), None)
        for key, text in found.numbers.items():
            if given[key] is None:
                given[key] = _NUMBERS[key][0].convert(text, click.Argument([key]), None)
    where = ", and the stat block has none that can be read" if block else ""
    if not name:
        raise Refusal(f"A foe needs a name{where}.", "Give it first, as in ", Command("foe add Saxon"), ".")
    if given["skill"] is None:
        raise Refusal(f"A foe needs a Skill{where}.", "Add ", Option("skill", "12"), ".")
    if given["damage"] is None:
        raise Refusal(f"A foe needs damage{where}.", "Add ", Option("damage", "4d6"), ".")
    return job.declare(lambda _: AddFoe(name, FoeNumbers(**_fields(given)), single))


@declares("foe edit saxon --skill 15 --armor 10")
@click.argument("name", metavar="FOE")
@numbers
def edit(lookup: Lookup, name: str, **given: Any) -> Action:
    """Change a foe's numbers from now on."""
    foes = {each.name: each for each in lookup.today.every(Foe)}
    found = known_then(lookup, foes[find(name, foes, "foe", Command("foes"), " lists them.")])
    if not _fields(given):
        raise Refusal("No number was given.", "Add those that change, as in ", Option("skill", "15"), ".")
    assert found.numbers
    return EditFoe(found.id, replace(found.numbers, **_fields(given)))


foe = click.Group(
    "foe",
    [add, edit],
    help="Enter a foe, or change one.",
    epilog=options.example("foe add Saxon --skill 12 --damage 4d6 --hp 26"),
)


@shows("foes")
@options.as_of
def foes(job: Job, year: int | None, entry: int | None) -> Shown:
    """List the foes, with their numbers."""
    from projections.render.text.fights import foe_lines
    from projections.views.fights import foe_view

    campaign = job.read(year, entry).state
    found = [foe_view(campaign, each) for each in campaign.every(Foe)]
    return Shown({"foes": found}, lambda: foe_lines(found))

"""Options that many commands share."""

from collections.abc import Callable
from typing import Any, get_args

import click
from msgspec import Struct

from chronicle.engine.dice import Faces
from commands.params import FACES, MODIFIER, NAME, TEXT, YEAR, Number, Word
from events.base import Pronouns

Decorator = Callable[[Any], Any]


def stacked(*options: Decorator) -> Decorator:
    """As if they were written one above another."""

    def decorate(function: Any) -> Any:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


as_json = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
dry_run = click.option("--dry-run", is_flag=True, help="Show what would happen, and record nothing.")
dice = click.option(
    "--dice", type=FACES, help="The table's dice, in the order of rolling. For several knights: 14/10,3,5."
)
mod = click.option("--mod", type=MODIFIER, default=0, metavar="N", help="A modifier to the value.")
other_mod = click.option(
    "--other-mod", type=MODIFIER, default=0, metavar="N", help="A modifier to the other side's value."
)
force = click.option("--force", is_flag=True, help="Overrule a rule that is yours to judge.")
hidden = click.option("--hidden", is_flag=True, help="The players see nothing of this until you use `introduce`.")
pronouns = click.option(
    "--pronouns", type=Word("pronoun", get_args(Pronouns)), help="By default, as the title suggests."
)
lower = click.option(
    "--lower", multiple=True, type=NAME, metavar="PASSION", help="What falls if a court overflows. Repeat for more."
)
in_action = click.option(
    "--in-action", is_flag=True, help="In the thick of it: a Melancholy waits for the scene's end."
)
at_year = click.option("--year", type=YEAR, metavar="Y", help="As things stood when this year ended.")
at_entry = click.option("--entry", type=Number(1, 10**9), metavar="N", help="As the chronicle had it at this entry.")
as_of = stacked(at_year, at_entry)


class How(Struct, frozen=True):
    """The options that a command's `job` takes care of, so that its own function is not given them."""

    note: str | None = None
    gm_note: str | None = None
    dry_run: bool = False
    as_json: bool = False
    force: bool = False
    dice: Faces | None = None
    secret: bool = False
    year: int | None = None
    after: str | None = None
    why: str | None = None
    lower: tuple[str, ...] = ()


def example(*lines: str) -> str:
    """A command's epilog."""
    return "\b\nExample:\n" + "\n".join(f"  chronicle {line}" for line in lines)


def of_recording(secret: bool = False, late: bool = True) -> list[Decorator]:
    options: list[Decorator] = [
        dice,
        click.option("--note", type=TEXT, help="Words for the story."),
        click.option("--gm-note", type=TEXT, help="Words for you alone."),
    ]
    if secret:
        options.append(click.option("--secret", is_flag=True, help="Seal it until it is revealed."))
    if late:
        options += [
            click.option("--year", type=YEAR, metavar="Y", help="Record it late, in this year."),
            click.option("--after", type=TEXT, metavar="ENTRY", help="Record it late, just after this entry."),
            click.option("--why", type=TEXT, help="Why it is late. For you alone."),
        ]
    return [*options, force, dry_run, as_json]

"""Options that many commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click
from msgspec import Struct

from commands.params import MODIFIER, NAME, TEXT, YEAR, Faces, Number

Function = Callable[..., None]
Decorator = Callable[[Function], Function]

as_json = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
dry_run = click.option("--dry-run", is_flag=True, help="Show what would happen, and record nothing.")
mod = click.option("--mod", type=MODIFIER, default=0, metavar="N", help="A modifier to the value.")
lower = click.option(
    "--lower", multiple=True, type=NAME, metavar="PASSION", help="What falls if a court overflows. Repeat for more."
)
at_year = click.option("--year", type=YEAR, metavar="Y", help="As things stood when this year ended.")
at_entry = click.option("--entry", type=Number(1, 10**9), metavar="N", help="As the chronicle had it at this entry.")


class How(Struct, frozen=True):
    """The options of a recording command."""

    note: str | None = None
    gm_note: str | None = None
    dry_run: bool = False
    as_json: bool = False
    force: bool = False
    dice: tuple[int, ...] | None = None
    secret: bool = False
    year: int | None = None
    after: str | None = None
    why: str | None = None


def example(*lines: str) -> str:
    """A command's epilog."""
    return "\b\nExample:\n" + "\n".join(f"  chronicle {line}" for line in lines)


def recording(secret: bool = False, late: bool = False) -> Decorator:
    """Gives a command the options of recording, gathered in its parameter `how`."""
    options: list[Decorator] = [
        click.option("--dice", type=Faces(), help="The table's dice, in the order that the rules call for them."),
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
    options += [click.option("--force", is_flag=True, help="Overrule a rule that is yours to judge."), dry_run, as_json]

    def decorate(function: Function) -> Function:
        @wraps(function)
        def command(**given: Any) -> None:
            function(how=How(**{name: given.pop(name) for name in How.__struct_fields__ if name in given}), **given)

        decorated: Function = command
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate

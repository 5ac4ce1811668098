"""The Winter Phase."""

import click

from commands.menu import Menu
from commands.options import example

STEPS = {
    "Steps, in their order": {"winter_steps": "solo experience circumstances aging train glory prestige family"},
    "The whole table": {"winter_close": "close", "winter_replay": "replay"},
}


@click.group(cls=Menu, sections=STEPS, invoke_without_command=True, epilog=example("winter", "winter close"))
@click.pass_context
def winter(context: click.Context) -> None:
    """Play the Winter Phase: guided, or step by step.

    By itself, it leads the table through the Winter, and can be left at any question and taken up again.
    """
    if context.invoked_subcommand is None:
        from commands.winter_guide import guide

        guide()

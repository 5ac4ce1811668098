"""The commands about a knight's life and family."""

import click

from commands.menu import Menu
from commands.options import example

COMMANDS = {
    "A life": {"knight_life": "add rename edit pardon retire die"},
    "A dynasty": {"knight_dynasty": "squire dub title marry kin heir"},
}


@click.group(cls=Menu, sections=COMMANDS, epilog=example('knight add "Sir Bors" --set Sword=15'))
def knight() -> None:
    """Add a knight; knighting, marriage, heirs and death."""

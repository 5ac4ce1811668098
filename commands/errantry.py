"""Encounter characters for Errantry."""

import click

from commands.menu import Menu
from commands.options import example

SECTIONS = {
    "From three cards": {"errantry_cards": "encounter charts"},
    "In the chronicle": {"errantry_meetings": "meet win lose claim fulfil debts"},
}


@click.group(cls=Menu, sections=SECTIONS, epilog=example("errantry encounter --type knight --cards KH,7S,10D"))
def errantry() -> None:
    """Errantry: an encounter character from three cards."""

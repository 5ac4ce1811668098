"""The `errantry` commands."""

from commands.menu import Menu
from commands.options import example

errantry = Menu(
    "errantry",
    help="""Errantry: an encounter character from three cards.""",
    epilog=example("errantry encounter --type knight --cards KH,7S,10D"),
    sections={
        "From three cards": {"games.errantry.cards": "encounter charts"},
        "In the chronicle": {"games.errantry.meetings": "meet win lose claim fulfil debts"},
    },
)

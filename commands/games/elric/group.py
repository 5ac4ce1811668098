"""The `elric` commands."""

from commands.menu import Menu
from commands.options import example

elric = Menu(
    "elric",
    help="""Elric: Personality Traits, and POW against them.""",
    epilog=example("elric add Sickboy --pow 12 --trait Shrewd=5", "elric resist sickboy shrewd"),
    sections={
        "Commands": {"games.elric.traits": "add set gain resist oppose inspire check experience practice allegiance"}
    },
)

"""The `knight` commands."""

from commands.menu import Menu
from commands.options import example

knight = Menu(
    "knight",
    help="""Add a knight; knighting, marriage, heirs and death.""",
    epilog=example('knight add "Sir Bors" --set Sword=15'),
    sections={
        "A life": {"knights.life": "add rename edit pardon retire die"},
        "A dynasty": {"knights.dynasty": "squire dub title marry kin heir inherit"},
    },
)

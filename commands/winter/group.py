"""The `winter` commands."""

from chronicle.refusal import Command
from commands.front_ends import conversation
from commands.menu import Menu
from commands.options import example

winter = Menu(
    "winter",
    help="""Play the Winter Phase: guided, or step by step.

By itself, it leads the table through the Winter, and can be left at any question and taken up again.""",
    epilog=example("winter", "winter close"),
    sections={
        "Steps, in their order": {
            "winter.steps": "solo experience circumstances aging stable train glory prestige family"
        },
        "The whole table": {"winter.close": "begin close", "winter.board": "board", "winter.replay": "replay"},
    },
    alone=conversation(
        "winter",
        "",
        "Each step is a command too, and ",
        Command("winter close"),
        " does those that are left: see `winter --help`.",
    ),
)

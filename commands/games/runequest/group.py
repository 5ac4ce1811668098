"""The `runequest` commands."""

from commands.menu import Menu
from commands.options import example

runequest = Menu(
    "runequest",
    help="""RuneQuest: Will, virtues, Fame and duels.""",
    epilog=example("runequest add Shang --attribute STR=18 --skill Sword=101"),
    sections={
        "The sources of Will": {"games.runequest.sources": "add set templates plane"},
        "Virtues and passions": {"games.runequest.virtues": "check choose lapse experience"},
        "Fame": {"games.runequest.fame": "fame duel ledger"},
        "Spending Will": {"games.runequest.spending": "ensure shift restore"},
    },
)

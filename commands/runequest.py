"""Will, for RuneQuest."""

import click

from commands.menu import Menu
from commands.options import example

SECTIONS = {
    "The sources of Will": {"runequest_sources": "add set templates plane"},
    "Virtues and passions": {"runequest_virtues": "check choose lapse experience"},
    "Fame": {"runequest_fame": "fame duel ledger"},
    "Spending Will": {"runequest_spending": "ensure shift restore"},
}


@click.group(cls=Menu, sections=SECTIONS, epilog=example("runequest add Shang --attribute STR=18 --skill Sword=101"))
def runequest() -> None:
    """RuneQuest: Will, virtues, Fame and duels."""

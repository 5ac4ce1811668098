"""Promises, quests, feuds and debts."""

import click

from chronicle.refusal import Refusal
from commands import options
from commands.definition import declares
from commands.lookup import Lookup
from commands.params import MONEY, NAME, TEXT, YEAR
from events import world
from events.base import Action
from events.pendragon.knights import Repay

_OPENING = 'thread open "Bring the Earl a treasure" --about bors --due 511'
due = click.option("--due", type=YEAR, metavar="Y", help="The year in which it falls due.")


@declares(_OPENING, name="open")
@click.argument("title", type=NAME)
@click.option("--about", multiple=True, metavar="KNIGHT|PLACE|THING", help="Whom or what it concerns. Repeat for more.")
@due
@options.hidden
def open_thread(lookup: Lookup, title: str, about: tuple[str, ...], due: int | None, hidden: bool) -> Action:
    """Open a promise, a quest or a feud."""
    return world.OpenThread(title, lookup.subjects(about), due, hidden)


@declares("thread due treasure 513", name="due")
@click.argument("title", metavar="THREAD")
@click.argument("when", type=YEAR, metavar="YEAR")
def put_off(lookup: Lookup, title: str, when: int) -> Action:
    """Change the year in which a thread falls due."""
    return world.PutOffThread(lookup.thread(title).id, when)


@declares('thread close treasure "He brought the horn"', name="close")
@click.argument("title", metavar="THREAD")
@click.argument("outcome", type=TEXT)
def close_thread(lookup: Lookup, title: str, outcome: str) -> Action:
    """Close a thread. Closing a debt forgives what is left."""
    return world.CloseThread(lookup.thread(title).id, outcome)


thread = click.Group(
    "thread",
    [open_thread, put_off, close_thread],
    help="Open or close a promise, a quest or a feud.",
    epilog=options.example(_OPENING),
)


@declares('owe bors kay 6 "Ransom after the joust" --due 509')
@click.argument("debtor")
@click.argument("creditor")
@click.argument("money", type=MONEY)
@click.argument("reason", type=NAME)
@due
@options.hidden
def owe(lookup: Lookup, debtor: str, creditor: str, money: int, reason: str, due: int | None, hidden: bool) -> Action:
    """Open a debt, as a thread. No money moves yet."""
    debt = world.Debt(_party(lookup, debtor), _party(lookup, creditor), money)
    return world.OpenThread(reason, (), due, hidden, debt)


def _party(lookup: Lookup, text: str) -> int:
    found = lookup.anything(text)
    if not found.is_person and found.noun not in ("foe", "place"):
        raise Refusal(f'"{found.name}" is a {found.noun}, which can neither owe nor be owed.', "Name a person.")
    return found.id


@declares("repay ransom 2", "repay ransom")
@click.argument("title", metavar="THREAD")
@click.argument("money", type=MONEY, required=False)
def repay(lookup: Lookup, title: str, money: int | None) -> Action:
    """Pay a part of a debt, or all of it, which closes it."""
    return Repay(lookup.thread(title, debt=True).id, money)

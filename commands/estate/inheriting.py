"""Inheriting, which is one of the `knight` commands."""

import click

from commands.definition import declares
from commands.lookup import Lookup
from events.base import Action
from events.pendragon.estate import Inherit


@declares("knight inherit kay ector")
@click.argument("knight", metavar="HEIR")
@click.argument("other", metavar="FROM")
def inherit(lookup: Lookup, knight: str, other: str) -> Action:
    """Take all that a dead or retired knight left.

    That is the manors, horses and items, the purse, and the debts.
    """
    return Inherit(lookup.knight(knight).id, lookup.knight(other).id)

"""Glory."""

import click

from chronicle.limits import MOST_GLORY
from commands.definition import declares
from commands.lookup import Lookup, is_all
from commands.params import GLORY, NAME, TEXT, Number
from events.base import Action
from events.pendragon.glory import AwardGlory, SetStandingGlory


@declares('glory bors 100 "Slew the boar"', 'glory all 250 "Held the ford" --split', secret=True, prologue=True)
@click.argument("knights")
@click.argument("amount", type=Number(1, MOST_GLORY))
@click.argument("reason", type=TEXT)
@click.option("--split", is_flag=True, help="Share the amount among them.")
def glory(lookup: Lookup, knights: str, amount: int, reason: str, split: bool) -> Action:
    """Award Glory for a deed.

    KNIGHTS is one, several with commas, or all. The REASON goes into ledgers and sagas as you write it.
    """
    return AwardGlory(lookup.ids(knights), amount, reason, split, everyone=is_all(knights))


@declares('standing bors 10 "The manor of Wylye"')
@click.argument("knights")
@click.argument("amount", type=GLORY)
@click.argument("reason", type=NAME)
def standing(lookup: Lookup, knights: str, amount: int, reason: str) -> Action:
    """Set Glory that comes every Winter, for land or office.

    An AMOUNT of 0, with the same REASON, ends it.
    """
    return lookup.for_each(knights, lambda knight: SetStandingGlory(knight.id, amount, reason))

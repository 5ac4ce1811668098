"""Glory."""

import click

from chronicle.arithmetic import divide
from chronicle.limits import MOST_GLORY
from commands.options import How, example, recording
from commands.params import (
    GLORY,
    NAME,
    TEXT,
    Number,
)
from commands.prologue import record_deed
from commands.recording import record
from events.pendragon.glory import AwardGlory, Recall, SetStandingGlory


@click.command(epilog=example('glory bors 100 "Slew the boar"', 'glory all 250 "Held the ford" --split'))
@click.argument("knights")
@click.argument("amount", type=Number(1, MOST_GLORY))
@click.argument("reason", type=TEXT)
@click.option("--split", is_flag=True, help="Share the amount among them.")
@recording(secret=True, late=True)
def glory(knights: str, amount: int, reason: str, split: bool, how: How) -> None:
    """Award Glory for a deed.

    KNIGHTS is one, several with commas, or all. The REASON goes into ledgers and sagas as you write it.
    """
    record_deed(
        how,
        [name for name in knights.split(",") if name.strip()],
        lambda lookup: AwardGlory(tuple(knight.id for knight in lookup.knights(knights)), amount, reason, split),
        lambda who, year, count: Recall(who, year, reason, glory=divide(amount, count) if split else amount),
    )


@click.command(epilog=example('standing bors 10 "The manor of Wylye"'))
@click.argument("knight")
@click.argument("amount", type=GLORY)
@click.argument("reason", type=NAME)
@recording(late=True)
def standing(knight: str, amount: int, reason: str, how: How) -> None:
    """Set Glory that comes every Winter, for land or office.

    An AMOUNT of 0, with the same REASON, ends it.
    """
    record(how, lambda lookup: SetStandingGlory(lookup.knight(knight).id, amount, reason))

"""Purses."""

from typing import Any

import click

from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown
from commands.definition import declares, shows
from commands.job import Job
from commands.lookup import Lookup, is_all
from commands.params import MONEY, MONEY_OR_DICE, NAME, TEXT
from commands.sharing import forms
from events.base import Action, Formula
from events.pendragon.estate import Earn, SetUpkeep, Spend


def _amount_and_dice(money: int | Formula) -> tuple[int, Formula | None]:
    return (0, money) if isinstance(money, Formula) else (money, None)


@declares('earn bors £6 "A ransom"', "earn all 2d6 Plunder --split", secret=True)
@click.argument("knights")
@click.argument("money", type=MONEY_OR_DICE)
@click.argument("reason", type=TEXT)
@click.option("--split", is_flag=True, help="Share the amount among them.")
def earn(lookup: Lookup, knights: str, money: int | Formula, reason: str, split: bool) -> Action:
    """Put money in a purse.

    MONEY is 6, £6, 6L, 2.5, 120d or "£2 60d"; or dice such as 2d6, for pounds. £1 is 240d.
    """
    amount, dice = _amount_and_dice(money)
    return Earn(lookup.ids(knights), amount, reason, dice, split, is_all(knights))


@declares('spend bors "£1 60d" "A cloak"', 'spend bors 120d "A wager" --to kay', secret=True)
@click.argument("knights")
@click.argument("money", type=MONEY_OR_DICE)
@click.argument("reason", type=TEXT)
@click.option("--to", metavar="KNIGHT", help="It goes into this one's purse.")
@click.option("--split", is_flag=True, help="Share the cost among them.")
def spend(lookup: Lookup, knights: str, money: int | Formula, reason: str, to: str | None, split: bool) -> Action:
    """Take money from a purse, which may go below nothing."""
    amount, dice = _amount_and_dice(money)
    return Spend(lookup.ids(knights), amount, reason, dice, split, is_all(knights), lookup.knight(to).id if to else 0)


@declares('upkeep bors 6 "An ordinary living"')
@click.argument("knights")
@click.argument("money", type=MONEY)
@click.argument("reason", type=NAME)
def upkeep(lookup: Lookup, knights: str, money: int, reason: str) -> Action:
    """Set a cost that is paid every Winter.

    MONEY of 0, with the same REASON, ends it.
    """
    return lookup.for_each(knights, lambda knight: SetUpkeep(knight.id, money, reason))


@shows("purse bors", "purse bors -o purse.csv")
@click.argument("knight")
@options.as_of
@forms.offered("csv")
def purse(job: Job, knight: str, year: int | None, entry: int | None, **asked: Any) -> Shown:
    """Show a knight's money, year by year."""
    from projections.render.text.ledgers import purse_lines
    from projections.views.ledgers.purse import purse_of

    out = forms.chosen(**asked)
    reading = job.read(year, entry, out.players)
    found = reading.find(knight, Person)
    if reading.players and found.id in reading.screen.npcs:
        raise Refusal(
            f"{found.name} is the Gamemaster's, so the players do not see that purse.",
            "Add ",
            Option("gm"),
            " for a file of your own.",
        )
    rows = purse_of(reading, found.id)
    if out.form:
        from projections.render.spreadsheet import of_purse

        return forms.as_table(job, out, of_purse(found.name, rows))
    data = {"name": found.name, "total": rows[-1].total if rows else 0, "rows": rows}
    return Shown(data, lambda: purse_lines(found.name, rows))

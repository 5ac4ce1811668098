"""RuneQuest's Fame: tasks, duels and the ledger."""

from typing import Any

import click

from chronicle.names import words
from chronicle.refusal import Command
from chronicle.runequest.quester import Quester
from chronicle.runequest.vocabulary import find_source
from commands import options
from commands.answers import Shown
from commands.definition import declares, shows
from commands.games.newcomers import count
from commands.games.runequest.party import wills
from commands.job import Job
from commands.lookup import Lookup, is_all, listed
from commands.params import NAME, TEXT, Number
from events.base import Action
from events.runequest import AwardFame, Contestant, FightDuel


@declares('runequest fame gluk,shang 25 "Relit the temple fire"', watch=wills)
@click.argument("names")
@click.argument("amount", type=Number(1, 10**6))
@click.argument("reason", type=TEXT)
@click.option("--lose", is_flag=True, help="It is lost, as when Will was spent in vain with no opponent.")
def fame(lookup: Lookup, names: str, amount: int, reason: str, lose: bool) -> Action:
    """Award Fame for a famous task, divided among all.

    NAMES is one, several with commas, or all. Each has the same rounded share of AMOUNT.
    """
    return AwardFame(lookup.ids(names, Quester), -amount if lose else amount, reason, is_all(names))


def contestant_options(side: str) -> options.Decorator:
    used = f'What the {side} brought to it, or "none".'
    return options.stacked(
        click.option(f"--{side}-used", required=True, multiple=True, metavar="STAT,...", help=used),
        count(f"--{side}-criticals", 0, 99, "Criticals, besides those from `ensure` and `shift`.", default=0),
        count(f"--{side}-spent", 0, 999, "Will spent, besides that on `ensure` and `shift`.", default=0),
        count(f"--{side}-stake", 0, 10**6, "A greater stake, by your ruling."),
    )


@declares("runequest duel gluk thane --winner-used sword --loser-used axe", watch=wills)
@click.argument("winner")
@click.argument("loser")
@contestant_options("winner")
@contestant_options("loser")
@click.option("--contest", type=NAME, default="", help="What it was, for the ledger and the saga.")
@click.option("--casual", is_flag=True, help="It matters little: it counts only with a hero, or with Will spent.")
def duel(lookup: Lookup, winner: str, loser: str, contest: str, casual: bool, **given: Any) -> Action:
    """Settle the Fame of a duel or other contest of two.

    Each stakes the Will from what they used, and the loser's stake passes to the winner. A winner who spent Will
    gives the loser a stake too, and loses nothing. Each critical is worth 1 Fame, win or lose.
    """

    def contestant(name: str, side: str) -> Contestant:
        quester = lookup.character(name, Quester)
        what, way_on = f"source of Will for {quester.name}", (Command("runequest set"), " adds one.")
        texts = [text for text in listed(*given[f"{side}_used"]) if words(text) != ("none",)]
        used = tuple(dict.fromkeys(find_source(text, quester.stakes(), what, *way_on) for text in texts))
        return Contestant(quester.id, used, given[f"{side}_criticals"], given[f"{side}_spent"], given[f"{side}_stake"])

    return FightDuel(contestant(winner, "winner"), contestant(loser, "loser"), contest, casual)


@shows("runequest ledger gluk")
@click.argument("name")
@options.as_of
def ledger(job: Job, name: str, year: int | None, entry: int | None) -> Shown:
    """Show each gain and loss of a character's Fame."""
    from projections.render.text.ledgers import fame_lines
    from projections.views.ledgers import fame as view

    reading = job.read(year, entry)
    quester = reading.find(name, Quester)
    rows = view.ledger(reading, quester.id)
    return Shown(
        {"name": quester.name, "total": sum(row.amount for row in rows), "rows": rows},
        lambda: fame_lines(quester.name, rows),
    )

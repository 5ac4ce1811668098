"""RuneQuest's virtues and passions."""

import click

from chronicle.refusal import Command
from chronicle.runequest.quester import Quester
from chronicle.runequest.vocabulary import find_source
from commands.definition import declares
from commands.games.runequest.party import wills
from commands.lookup import Lookup
from events.base import Action
from events.runequest import CheckVirtue, ChooseVirtue, Lapse, RollVirtueChecks


def _pick(lookup: Lookup, name: str, text: str) -> tuple[int, str]:
    quester = lookup.character(name, Quester)
    way_on = (Command("sheet"), " shows them.")
    return quester.id, find_source(text, quester.all_virtues() | quester.passions, "virtue or passion", *way_on)


@declares("runequest check terquin forgiving", "runequest check terquin just --negative", watch=wills)
@click.argument("name")
@click.argument("virtue")
@click.option("--negative", is_flag=True, help="They passed over the virtuous course.")
def check(lookup: Lookup, name: str, virtue: str, negative: bool) -> Action:
    """Check a virtue or passion that was upheld at a risk."""
    return CheckVirtue(*_pick(lookup, name, virtue), negative)


@declares("runequest choose terquin forgiving --over just", watch=wills)
@click.argument("name")
@click.argument("virtue")
@click.option("--over", required=True, metavar="VIRTUE", help="The one that gives way, and has a negative check.")
def choose(lookup: Lookup, name: str, virtue: str, over: str) -> Action:
    """Uphold one virtue or passion at the cost of another."""
    return ChooseVirtue(*_pick(lookup, name, virtue), _pick(lookup, name, over)[1])


@declares("runequest lapse percippus chaste --dice 2", watch=wills)
@click.argument("name")
@click.argument("virtue")
def lapse(lookup: Lookup, name: str, virtue: str) -> Action:
    """Take 1D3 at once from a virtue that was forsaken."""
    return Lapse(*_pick(lookup, name, virtue))


@declares("runequest experience terquin --dice 17,13,3", watch=wills)
@click.argument("name")
def experience(lookup: Lookup, name: str) -> Action:
    """Roll the checks, in alphabetical order.

    A d20 at or over the value adds a point. For a negative check, a d20 under the value is followed by a d4, and
    1D4-1 is lost.
    """
    return RollVirtueChecks(lookup.character(name, Quester).id)

"""RuneQuest's virtues and passions."""

import click

from chronicle.runequest.quester import Quester
from chronicle.runequest.vocabulary import find_source
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.runequest_table import record_will
from events.runequest import CheckVirtue, ChooseVirtue, Lapse, RollVirtueChecks


def _pick(lookup: Lookup, name: str, text: str) -> tuple[int, str]:
    quester = lookup.character(name, Quester)
    way_on = "`chronicle sheet` shows them."
    return quester.id, find_source(text, quester.all_virtues() | quester.passions, "virtue or passion", way_on)


@click.command(epilog=example("runequest check terquin forgiving", "runequest check terquin just --negative"))
@click.argument("name")
@click.argument("virtue")
@click.option("--negative", is_flag=True, help="They passed over the virtuous course.")
@recording(late=True)
def check(name: str, virtue: str, negative: bool, how: How) -> None:
    """Check a virtue or passion that was upheld at a risk."""
    record_will(how, lambda lookup: CheckVirtue(*_pick(lookup, name, virtue), negative))


@click.command(epilog=example("runequest choose terquin forgiving --over just"))
@click.argument("name")
@click.argument("virtue")
@click.option("--over", required=True, metavar="VIRTUE", help="The one that gives way, and has a negative check.")
@recording(late=True)
def choose(name: str, virtue: str, over: str, how: How) -> None:
    """Uphold one virtue or passion at the cost of another."""
    record_will(how, lambda lookup: ChooseVirtue(*_pick(lookup, name, virtue), _pick(lookup, name, over)[1]))


@click.command(epilog=example("runequest lapse percippus chaste --dice 2"))
@click.argument("name")
@click.argument("virtue")
@recording(late=True)
def lapse(name: str, virtue: str, how: How) -> None:
    """Take 1D3 at once from a virtue that was forsaken."""
    record_will(how, lambda lookup: Lapse(*_pick(lookup, name, virtue)))


@click.command(epilog=example("runequest experience terquin --dice 17,13,3"))
@click.argument("name")
@recording(late=True)
def experience(name: str, how: How) -> None:
    """Roll the checks, in alphabetical order.

    A d20 at or over the value adds a point. For a negative check, a d20 under the value is followed by a d4, and
    1D4-1 is lost.
    """
    record_will(how, lambda lookup: RollVirtueChecks(lookup.character(name, Quester).id))

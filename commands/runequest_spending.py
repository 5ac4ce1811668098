"""Spending Will, and getting it back."""

from typing import Any, get_args

import click

from chronicle.runequest.quester import Quester
from chronicle.runequest.vocabulary import find_source
from commands.lookup import Lookup
from commands.newcomers import count
from commands.options import How, example, recording
from commands.params import Number, Word
from commands.recording import record
from events.runequest import EnsureSuccess, Grade, RestoreWill, ShiftResult

LADDER = get_args(Grade)
GRADE = Word("result", LADDER)


def _pick(lookup: Lookup, name: str, text: str) -> tuple[int, str]:
    quester = lookup.character(name, Quester)
    what, way_on = f"skill or attribute of {quester.name}", "`chronicle runequest set` adds one."
    return quester.id, find_source(text, quester.skills | quester.attributes, what, way_on)


@click.command(epilog=example("runequest ensure shang str --chance 50 --dice 2"))
@click.argument("name")
@click.argument("skill")
@count("--chance", 1, 999, "The percentage rolled against. By default the skill, or five times the attribute.")
@recording(late=True)
def ensure(name: str, skill: str, chance: int | None, how: How) -> None:
    """Spend 1 Will before a roll, so that it cannot fail.

    The d100 is still rolled, for a special or a critical. A duel in this scene in which SKILL is used counts as one
    on which Will was spent.
    """
    record(how, lambda lookup: EnsureSuccess(*_pick(lookup, name, skill), chance))


@click.command(epilog=example("runequest shift gluk sword fumble --to success --dice 2,5,1"))
@click.argument("name")
@click.argument("skill")
@click.argument("rolled", type=GRADE, metavar="RESULT")
@click.option("--to", type=GRADE, metavar="RESULT", help="What it becomes. By default, one step better.")
@recording(late=True)
def shift(name: str, skill: str, rolled: Any, to: Any, how: How) -> None:
    """Spend 1D6 Will a step to better a result.

    The steps are fumble, botch, failure, success and critical. A duel in this scene in which SKILL is used counts as
    one on which Will was spent.
    """
    wanted = to or LADDER[min(LADDER.index(rolled) + 1, len(LADDER) - 1)]
    record(how, lambda lookup: ShiftResult(*_pick(lookup, name, skill), rolled, wanted))


@click.command(epilog=example("runequest restore gluk", "runequest restore gluk 3"))
@click.argument("name")
@click.argument("points", type=Number(1, 10**6), required=False)
@recording(late=True)
def restore(name: str, points: int | None, how: How) -> None:
    """Give back spent Will: some points, or all."""
    record(how, lambda lookup: RestoreWill(lookup.character(name, Quester).id, points))

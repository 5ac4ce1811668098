"""Spending Will, and getting it back."""

from typing import Any, get_args

import click

from chronicle.refusal import Command
from chronicle.runequest.quester import Quester
from chronicle.runequest.vocabulary import find_source
from commands.definition import declares
from commands.games.newcomers import count
from commands.lookup import Lookup
from commands.params import Number, Word
from events.base import Action
from events.runequest import EnsureSuccess, Grade, RestoreWill, ShiftResult

LADDER = get_args(Grade)
GRADE = Word("result", LADDER)


def _pick(lookup: Lookup, name: str, text: str) -> tuple[int, str]:
    quester = lookup.character(name, Quester)
    what, way_on = f"skill or attribute of {quester.name}", (Command("runequest set"), " adds one.")
    return quester.id, find_source(text, quester.skills | quester.attributes, what, *way_on)


@declares("runequest ensure shang str --chance 50 --dice 2")
@click.argument("name")
@click.argument("skill")
@count("--chance", 1, 999, "The percentage rolled against. By default the skill, or five times the attribute.")
def ensure(lookup: Lookup, name: str, skill: str, chance: int | None) -> Action:
    """Spend 1 Will before a roll, so that it cannot fail.

    The d100 is still rolled, for a special or a critical. A duel in this scene in which SKILL is used counts as one
    on which Will was spent.
    """
    return EnsureSuccess(*_pick(lookup, name, skill), chance)


@declares("runequest shift gluk sword fumble --to success --dice 2,5,1")
@click.argument("name")
@click.argument("skill")
@click.argument("rolled", type=GRADE, metavar="RESULT")
@click.option("--to", type=GRADE, metavar="RESULT", help="What it becomes. By default, one step better.")
def shift(lookup: Lookup, name: str, skill: str, rolled: Any, to: Any) -> Action:
    """Spend 1D6 Will a step to better a result.

    The steps are fumble, botch, failure, success and critical. A duel in this scene in which SKILL is used counts as
    one on which Will was spent.
    """
    wanted = to or LADDER[min(LADDER.index(rolled) + 1, len(LADDER) - 1)]
    return ShiftResult(*_pick(lookup, name, skill), rolled, wanted)


@declares("runequest restore gluk", "runequest restore gluk 3")
@click.argument("name")
@click.argument("points", type=Number(1, 10**6), required=False)
def restore(lookup: Lookup, name: str, points: int | None) -> Action:
    """Give back spent Will: some points, or all."""
    return RestoreWill(lookup.character(name, Quester).id, points)

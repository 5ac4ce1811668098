"""Spending Will, which puts Fame at risk."""

from typing import Literal, get_args

from chronicle.arithmetic import divide
from chronicle.engine.table import Events, Table, rule
from chronicle.refusal import Command, Nonsense, Refusal
from chronicle.runequest.quester import Quester
from events import runequest

LADDER = get_args(runequest.Grade)


def stake_of(quester: Quester, *used: str) -> int:
    stakes = quester.stakes()
    if missing := [stat for stat in used if stat not in stakes]:
        raise Nonsense(f"{quester.name} has no {missing[0]}.", Command("runequest set"), " adds it.")
    return sum(stakes[stat] for stat in used)


def require_will(table: Table, quester: Quester, points: int) -> None:
    if quester.will < points:
        table.unless_forced(
            f"That takes at least {points} Will, and {quester.name} has {quester.will}. "
            "`chronicle runequest restore` gives back what was spent."
        )


@rule(runequest.EnsureSuccess)
def ensure_success(table: Table, action: runequest.EnsureSuccess) -> Events:
    """One point, paid before the roll. The die only tells whether it is more than a success."""
    quester, stat = table.campaign.get(action.who, Quester), action.stat
    stake = stake_of(quester, stat)
    require_will(table, quester, 1)
    chance = action.chance or quester.skills.get(stat) or 5 * quester.attributes.get(stat, 0)
    die = table.dice.die(100, stat)
    result: Literal["success", "special", "critical"] = "success"
    if die <= max(divide(chance, 20), 1):
        result = "critical"
    elif die <= divide(chance, 5):
        result = "special"
    yield runequest.SuccessEnsured(quester.id, stat, die, chance, result)
    yield runequest.WillSpent(quester.id, 1)
    yield runequest.FameRisked(quester.id, stat, stake, result == "critical")


@rule(runequest.ShiftResult)
def shift_result(table: Table, action: runequest.ShiftResult) -> Events:
    """1D6 a step, paid in full even if that leaves less than nothing."""
    quester = table.campaign.get(action.who, Quester)
    stake = stake_of(quester, action.stat)
    steps = LADDER.index(action.wanted) - LADDER.index(action.rolled)
    if steps < 1:
        raise Refusal("Will only betters a result.", f"Give what was rolled, then a later one of: {', '.join(LADDER)}.")
    require_will(table, quester, steps)
    cost = table.dice.roll(steps, 6, "the Will that it costs")
    yield runequest.ResultShifted(quester.id, action.stat, action.rolled, action.wanted)
    yield runequest.WillSpent(quester.id, cost)
    yield runequest.FameRisked(quester.id, action.stat, stake, action.wanted == "critical")


@rule(runequest.RestoreWill)
def restore_will(table: Table, action: runequest.RestoreWill) -> Events:
    quester = table.campaign.get(action.who, Quester)
    if not quester.spent:
        raise Refusal(f"{quester.name} has spent no Will.", Command("runequest set"), " changes its sources.")
    yield runequest.WillRestored(quester.id, action.points)

"""How a d20 is read."""

from collections.abc import Iterable

from chronicle.engine.dice import Dice
from events.base import Modifier, Result, Roll
from events.pendragon.rolls import Outcome


def resolve(die: int, value: int) -> Result:
    if value >= 20:
        return Result.CRITICAL if die + value - 20 >= 20 else Result.SUCCESS
    if die >= 20 + min(value, 0):
        return Result.FUMBLE
    if die == value:
        return Result.CRITICAL
    return Result.SUCCESS if die < value else Result.FAILURE


def roll(dice: Dice, purpose: str, value: int, modifiers: Iterable[Modifier] = (), plain: bool = False) -> Roll:
    """A plain roll, as of a Characteristic, has no critical and no fumble."""
    applied = tuple(modifier for modifier in modifiers if modifier.amount)
    value += sum(modifier.amount for modifier in applied)
    die = dice.die(20, purpose)
    result = (Result.SUCCESS if die <= value else Result.FAILURE) if plain else resolve(die, value)
    return Roll(die, value, result, applied)


def score(roll: Roll) -> int:
    """What an opponent must beat. What a value has over 20 is added to the die."""
    if roll.result is Result.CRITICAL:
        return 1000
    return roll.die + max(roll.value - 20, 0) if roll.succeeded else 0


def opposed(first: Roll, second: Roll) -> Outcome:
    """For the first side."""
    if score(first) == score(second):
        return "tie" if first.succeeded else "neither"
    if score(first) > score(second):
        return "win"
    return "partial" if first.succeeded else "loss"


def against_fixed(roll: Roll, number: int) -> Outcome:
    if not roll.succeeded:
        return "loss"
    return "win" if score(roll) > number else "partial"

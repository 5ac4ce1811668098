"""Where dice come from when the table gave none: the program, or a question."""

import os
from collections.abc import Callable, Iterable

from chronicle.dice import Dice, Source
from chronicle.refusal import DieMissing, Refusal
from commands.console import ask, interactive
from events.base import Die


def table_dice_only() -> bool:
    return os.environ.get("CHRONICLE_TABLE_DICE", "").lower() not in ("", "0", "no", "false")


def read_die(purpose: str, sides: int, text: str) -> Die:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= sides):
        raise Refusal(f'A d{sides} cannot show "{text}". Give one die at a time, from 1 to {sides}.')
    return Die(purpose, sides, int(text), "table")


def ask_die(purpose: str, sides: int) -> Die:
    if not interactive():
        raise DieMissing(f"A d{sides} is needed for {purpose}, and only the table's dice are in use. Add it to --dice.")
    return ask(f"d{sides} for {purpose}", lambda text: read_die(purpose, sides, text))


def program_dice(entry_number: Callable[[], int]) -> Callable[[str, int], Die]:
    """CHRONICLE_SEED, mixed with the entry's number, makes the rolls repeatable."""
    counts: dict[int, int] = {}

    def roll(purpose: str, sides: int) -> Die:
        from random import Random

        number, seed = entry_number(), os.environ.get("CHRONICLE_SEED")
        counts[number] = counts.get(number, 0) + 1
        source = Random(ascii((seed, number, counts[number])) if seed else None)
        return Die(purpose, sides, int(source.random() * sides) + 1, "program")

    return roll


def dice_for(
    given: Iterable[int], entry_number: Callable[[], int], shown: list[Die], asker: Source | None = None
) -> Dice:
    """Each die that is rolled or asked for is added to `shown`, and a later try takes them from there."""
    real = bool(asker) or table_dice_only()
    source = (asker or ask_die) if real else program_dice(entry_number)

    def remembering(purpose: str, sides: int) -> Die:
        shown.append(source(purpose, sides))
        return shown[-1]

    return Dice(given, remembering, kept=shown, program_rolls=not real)

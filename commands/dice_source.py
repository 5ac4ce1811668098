"""Where dice come from when the table gave none: an earlier try at the same command, the program, or a question."""

from collections import Counter, deque
from collections.abc import Callable, Iterable

from chronicle.refusal import DieMissing, Option, Refusal
from events.base import Die


def read_die(purpose: str, sides: int, text: str) -> Die:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= sides):
        raise Refusal(f'A d{sides} cannot show "{text}".', f"Give one die at a time, from 1 to {sides}.")
    return Die(purpose, sides, int(text), "table")


class DiceSource:
    """A seed, mixed with the entry's number, makes the program's rolls repeatable."""

    def __init__(
        self, kept: Iterable[Die], seed: str, entry_number: Callable[[], int], may_roll: Callable[[str], bool]
    ) -> None:
        self.shown = list(kept)  # every die so far, for another try
        self._seed, self._entry_number, self._may_roll = seed, entry_number, may_roll
        self._kept: dict[tuple[str, int], deque[Die]] = {}
        for die in self.shown:
            self._kept.setdefault((die.purpose, die.sides), deque()).append(die)
        self._counts: Counter[int] = Counter()

    def __call__(self, purpose: str, sides: int) -> Die:
        number = self._entry_number()
        self._counts[number] += 1
        if kept := self._kept.get((purpose, sides)):
            return kept.popleft()
        if not self._may_roll(purpose):
            raise DieMissing(purpose, sides, "only the table's dice are in use", "Add it to ", Option("dice"), ".")
        from random import Random

        source = Random(ascii((self._seed, number, self._counts[number])) if self._seed else None)
        self.shown.append(Die(purpose, sides, int(source.random() * sides) + 1, "program"))
        return self.shown[-1]

"""Dice for the rules. Where their faces come from is passed in."""

from collections.abc import Callable, Iterable

from chronicle.refusal import DieMissing, Refusal
from events.base import Die

Source = Callable[[str, int], Die]  # from a purpose and a number of sides


def no_die(purpose: str, sides: int) -> Die:
    raise DieMissing(f"A d{sides} is needed for {purpose}, and none was recorded.")


class Dice:
    """Takes a die kept from an earlier try if its purpose matches, else the table's next, else one from the source."""

    def __init__(
        self, given: Iterable[int] = (), source: Source = no_die, kept: Iterable[Die] = (), program_rolls: bool = False
    ) -> None:
        self.given = list(given)
        self.source = source
        self.kept = list(kept)
        self.spare: list[Die] = []  # an amended entry's dice, which serve for any purpose
        self.spare_of: dict[int, list[Die]] = {}  # the same by knight, where several rolled
        self.program_rolls = program_rolls
        self.rolled: list[Die] = []

    def die(self, sides: int, purpose: str) -> int:
        die = self._next(sides, purpose)
        self.rolled.append(die)
        return die.value

    def roll(self, count: int, sides: int, purpose: str) -> int:
        return sum(self.die(sides, purpose) for _ in range(count))

    def at_the_table(self, count: int) -> bool:
        """Whether the next dice are known or real, so that no choice can be made on seeing what the program rolled."""
        return not self.program_rolls or len(self.given) + len(self.spare) >= count

    def pass_to(self, who: int) -> None:
        """For a roll that several make."""
        if self.spare_of:
            self.spare = self.spare_of.get(who, [])

    def take(self) -> tuple[Die, ...]:
        rolled, self.rolled = tuple(self.rolled), []
        return rolled

    def finish(self) -> None:
        if self.given:
            left = ",".join(map(str, self.given))
            raise Refusal(f"The rules called for fewer dice than --dice gave, which left {left} over. Leave that out.")

    def _next(self, sides: int, purpose: str) -> Die:
        if self.given:
            value = self.given.pop(0)
            if not 1 <= value <= sides:
                raise Refusal(f"A d{sides} for {purpose} cannot show {value}. Give a number from 1 to {sides}.")
            return Die(purpose, sides, value, "table")
        for place, die in enumerate(self.kept):
            if die.purpose == purpose and die.sides == sides:
                return self.kept.pop(place)
        for place, die in enumerate(self.spare):
            if die.sides == sides:
                del self.spare[place]
                return Die(purpose, sides, die.value, die.by)
        return self.source(purpose, sides)

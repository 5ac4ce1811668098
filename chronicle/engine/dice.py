"""Dice for the rules. Where their faces come from is passed in."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from chronicle.refusal import DieMissing, Option, Refusal
from events.base import Die, Formula
from events.entry import Entry

Source = Callable[[str, int], Die]  # from a purpose and a number of sides
Faces = tuple[tuple[int, ...], ...]  # the table's dice, in groups: 14/10,3 is ((14, 10), (3,))


def no_die(purpose: str, sides: int) -> Die:
    raise DieMissing(purpose, sides)


class Dice:
    """Takes the table's next die, else one that is kept from an earlier entry, else one from the source."""

    def __init__(self, given: Faces = (), source: Source = no_die, program_rolls: bool = False) -> None:
        self.given = [face for group in given for face in group]
        self.source = source
        self.program_rolls = program_rolls
        self.kept: list[tuple[int, Die]] = []  # each with its roller, or 0
        self._any_purpose = False
        self._groups = given
        self._roller = 0
        self._shared = self._in_order = False
        self._owner = ""
        self._rolled: list[tuple[int, Die]] = []

    @classmethod
    def of(cls, entry: Entry, source: Source = no_die) -> "Dice":
        """For deciding an entry again."""
        dice = cls(source=source)
        dice.keep(entry)
        return dice

    def keep(self, entry: Entry, any_purpose: bool = False) -> None:
        """A kept die serves again for the same roller, and the same purpose unless `any_purpose`."""
        self.kept = list(zip(_rollers(entry) or [0] * len(entry.dice), entry.dice, strict=False))
        self._any_purpose = any_purpose

    def die(self, sides: int, purpose: str) -> int:
        die = self.next(self._owner + purpose, sides)
        self._rolled.append((self._roller if self._shared else 0, die))
        return die.value

    def roll(self, count: int, sides: int, purpose: str) -> int:
        return sum(self.die(sides, purpose) for _ in range(count))

    def total(self, formula: Formula, purpose: str) -> int:
        return self.roll(formula.count, formula.sides, purpose) + formula.plus

    def at_the_table(self, count: int) -> bool:
        """Whether the next dice are known or real, so that no choice can be made on seeing what the program rolled."""
        return not self.program_rolls or len(self.given) + len(self.kept) >= count

    def in_turn(self, rollers: Sequence[int], everyone: bool = False) -> Iterator[int]:
        """Gives each roller in turn, who has their own group of the table's dice, and never another's die."""
        groups = self._groups if len(rollers) > 1 else [self.given]
        if len(groups) > len(rollers):
            raise Refusal(
                f"That is {len(groups)} groups of dice for {len(rollers)} knights.",
                "Put commas between the knights, and / between one knight's dice: ",
                Option("dice", "14/10,3,5"),
                ".",
            )
        for place, who in enumerate(rollers):
            self.given = list(groups[place]) if place < len(groups) else []
            with self.rolled_by(who, shared=everyone or len(rollers) > 1):
                yield who
            if len(rollers) > 1:
                self.finish()

    @contextmanager
    def rolled_by(self, who: int, shared: bool = True, in_order: bool = False) -> Iterator[None]:
        """If it is `shared`, the entry notes whose these dice are. `in_order` is for purposes that have their name in
        them, which a correction may change: their kept dice then serve in order.
        """
        before = self._roller, self._shared, self._in_order
        self._roller, self._shared, self._in_order = who, shared, in_order
        yield
        self._roller, self._shared, self._in_order = before

    @contextmanager
    def owned_by(self, owner: str) -> Iterator[None]:
        """Each purpose then begins with these words. They are no one's name, as a correction may change that."""
        before, self._owner = self._owner, owner
        try:
            yield
        finally:
            self._owner = before

    def take(self) -> tuple[tuple[Die, ...], tuple[int, ...]]:
        """The dice since the last time, and their rollers if any were noted."""
        rolled, self._rolled = self._rolled, []
        rollers = tuple(who for who, _ in rolled)
        return tuple(die for _, die in rolled), rollers if any(rollers) else ()

    def finish(self) -> None:
        if self.given:
            left = ",".join(map(str, self.given))
            raise Refusal(
                f"The rules called for fewer dice than were given, which left {left} over.", "Leave that out."
            )

    def next(self, purpose: str, sides: int) -> Die:
        if self.given:
            value = self.given.pop(0)
            if not 1 <= value <= sides:
                raise Refusal(f"A d{sides} for {purpose} cannot show {value}.", f"Give a number from 1 to {sides}.")
            return Die(purpose, sides, value, "table")
        for place, (roller, die) in enumerate(self.kept):
            is_for_this = self._any_purpose or die.purpose == purpose or (self._in_order and roller)
            if die.sides == sides and roller in (0, self._roller) and is_for_this:
                del self.kept[place]
                return Die(purpose, sides, die.value, die.by)
        return self.source(purpose, sides)


def _rollers(entry: Entry) -> Sequence[int]:
    """Format 1 noted none. In its rolls by several, each d20 is that of the next event with a roll."""
    if entry.format > 1 or len(getattr(entry.action, "picks", ())) < 2:
        return entry.rollers
    rolling = (getattr(event, "who", 0) for event in entry.events if hasattr(event, "roll"))
    rollers: list[int] = []
    for die in entry.dice:
        rollers.append(next(rolling, 0) if die.sides == 20 or not rollers else rollers[-1])
    return rollers

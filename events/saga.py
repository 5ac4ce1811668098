"""The table's own words for a saga."""

from typing import Literal

from events.base import About, Action, Record
from events.kinds import action, public


class Passage(Record, frozen=True):
    """A run of years of one saga, or else its opening or its ending."""

    first: int = 0
    last: int = 0
    part: Literal["", "opening", "ending"] = ""

    def __str__(self) -> str:
        """As `retell` takes it."""
        if self.part:
            return self.part
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"

    def overlaps(self, other: "Passage") -> bool:
        return self.part == other.part and self.first <= other.last and other.first <= self.last

    def covers(self, other: "Passage") -> bool:
        return self.part == other.part and self.first <= other.first and other.last <= self.last


@action
class Retell(Action, frozen=True):
    """With no text, the passage is left out."""

    who: int
    passage: Passage
    text: str = ""


@action
class RestoreTelling(Action, frozen=True):
    who: int
    passage: Passage


@public
class Retold(About, frozen=True):
    """It takes the place of any retelling that it overlaps. With no text, the passage is left out."""

    passage: Passage
    text: str = ""


@public
class TellingRestored(About, frozen=True):
    """The program tells that passage again."""

    passage: Passage

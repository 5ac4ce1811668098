"""What all actions and events are made of.

A class's name is its stored tag and its defaults are left out of the row, so both are part of the format.
"""

from enum import StrEnum
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

Unit = Literal["hours", "days", "weeks", "months", "years"]
Pronouns = Literal["she", "he", "they"]


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    pass


class Action(Record, frozen=True, tag=True, tag_field="do"):
    """What the Gamemaster declared, with names resolved to ids."""

    may_be_secret: ClassVar[bool] = False
    is_winter_step: ClassVar[bool] = False
    follows_correction: ClassVar[bool] = False  # nobody declares it
    everyday: ClassVar[bool] = False

    def is_everyday(self) -> bool:
        """Whether it depends on nobody but those whom its events name."""
        return self.everyday and not self.is_for_all()

    def is_for_all(self) -> bool:
        """Whether it was declared for `all`, so that it depends on who was in play."""
        return bool(getattr(self, "everyone", False))

    def for_character(self, who: int) -> "Action":
        """Of an action that is one character's, the same for another."""
        return replace(self, who=who)


class Event(Record, frozen=True, tag=True):
    """One thing that happened.

    A character's id is always in a field named `who`, `other` or `others`, a thing's id in `thing` or `things`, and
    an entry's number in `cause`.
    """

    def is_settling(self) -> bool:
        """Whether it only follows from how things stand, so that a correction supplies it, or lets it lapse."""
        return False

    def in_a_players_entry(self) -> "Event":
        """Without what the Gamemaster's call for a roll put into it, and did not tell the player."""
        return self


class About(Event, frozen=True):
    who: int


class Die(Record, frozen=True, array_like=True):
    purpose: str
    sides: int
    value: int
    by: Literal["table", "program"]


class Result(StrEnum):
    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"


class Modifier(Record, frozen=True, array_like=True):
    cause: str
    amount: int


class Roll(Record, frozen=True):
    die: int
    value: int  # after the modifiers
    result: Result
    modifiers: tuple[Modifier, ...] = ()

    @property
    def succeeded(self) -> bool:
        return self.result is Result.SUCCESS or self.result is Result.CRITICAL


class Span(Record, frozen=True, array_like=True):
    amount: int
    unit: Unit

    def __str__(self) -> str:
        return f"{self.amount} {self.unit[:-1] if self.amount == 1 else self.unit}"


class Formula(Record, frozen=True, array_like=True):
    """Dice to be rolled, such as 3d6+2."""

    count: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        dice = f"{self.count}D{self.sides}"
        return f"{dice}{self.plus:+}" if self.plus else dice


def people_in(event: Event) -> list[int]:
    return [who for who in (getattr(event, "who", 0), getattr(event, "other", 0), *getattr(event, "others", ())) if who]


def things_in(event: Event) -> list[int]:
    return [thing for thing in (getattr(event, "thing", 0), *getattr(event, "things", ())) if thing]

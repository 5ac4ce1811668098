"""What all actions and events are made of.

A class's name is its stored tag and its defaults are left out of the row, so both are part of the format.
"""

from enum import StrEnum
from typing import ClassVar, Literal

from msgspec import Struct

Unit = Literal["hours", "days", "weeks", "months", "years"]
Pronouns = Literal["she", "he", "they"]


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    pass


class Action(Record, frozen=True, tag=True, tag_field="do"):
    """What the Gamemaster declared, with names resolved to ids."""

    may_be_secret: ClassVar[bool] = False


class Event(Record, frozen=True, tag=True):
    """One thing that happened.

    A character's id is always in a field named `who`, `other` or `others`, and an entry's number in `cause`.
    """


class About(Event, frozen=True):
    who: int


class Private(About, frozen=True):
    """Shows a Statistic, so players do not see it when the character is the Gamemaster's own."""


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


def people_in(event: Event) -> list[int]:
    return [who for who in (getattr(event, "who", 0), getattr(event, "other", 0), *getattr(event, "others", ())) if who]

"""Madness, Melancholy and Misery."""

from typing import Literal

from events.base import About, Action, Span
from events.pendragon.rolls import Foe

Affliction = Literal["Madness", "Melancholy", "Misery"]
Remedy = Literal["word", "miracle", "beloved", "attack"]


class Afflict(Action, frozen=True):
    who: int
    kind: Affliction
    passion: str = ""
    span: Span | None = None
    in_action: bool = False


class EndAffliction(Action, frozen=True):
    who: int
    kind: Affliction
    remedy: Remedy = "word"


class Cure(Action, frozen=True):
    who: int
    kind: Affliction
    healer: int | Foe
    stat: str = ""
    holder: int = 0  # whose Statistic is rolled: a bond may be the sufferer's own
    against: int | None = None


class StopCare(Action, frozen=True):
    who: int


class AfflictionLoomed(About, frozen=True):
    """It begins when the scene ends."""

    kind: Affliction
    passion: str = ""
    span: Span | None = None


class AfflictionBegan(About, frozen=True):
    kind: Affliction
    span: Span
    passion: str = ""
    penalty: int = 0
    cause: int = 0  # the entry in which it loomed


class AfflictionProlonged(About, frozen=True):
    """It has all that a beginning has, in case the first is struck."""

    kind: Affliction
    span: Span
    passion: str = ""
    penalty: int = 0
    cause: int = 0


class CureTried(About, frozen=True):
    kind: Affliction
    outcome: Literal["cured", "eased", "calmed", "failed", "violent"]
    other: int = 0
    healer: str = ""  # one who has no sheet


class CareGiven(About, frozen=True):
    """A month of it."""

    cause: int


class CareStopped(About, frozen=True):
    pass


class AfflictionEnded(About, frozen=True):
    kind: Affliction
    how: Literal["time", "care", "cure", "wound", "word", "miracle", "beloved", "attack"]
    cause: int = 0
    other: int = 0
    healer: str = ""

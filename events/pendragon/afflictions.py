"""Madness, Melancholy and Misery."""

from typing import Literal

from events.base import About, Action, Span
from events.kinds import action, public, public_but
from events.pendragon.rolls import Foe

Affliction = Literal["Madness", "Melancholy", "Misery"]
CureOutcome = Literal["cured", "eased", "calmed", "failed", "violent"]
Remedy = Literal["word", "miracle", "beloved", "attack"]


@action
class Afflict(Action, frozen=True):
    who: int
    kind: Affliction
    passion: str = ""
    span: Span | None = None
    in_action: bool = False


@action
class EndAffliction(Action, frozen=True):
    who: int
    kind: Affliction
    remedy: Remedy = "word"


@action
class Cure(Action, frozen=True):
    who: int
    kind: Affliction
    healer: int | Foe
    stat: str = ""
    holder: int = 0  # whose Statistic is rolled: a bond may be the sufferer's own
    against: int | None = None


@action
class StopCare(Action, frozen=True):
    who: int


@public_but("passion")
class AfflictionLoomed(About, frozen=True):
    """It begins when the scene ends."""

    kind: Affliction
    passion: str = ""
    span: Span | None = None


@public_but("passion")
class AfflictionBegan(About, frozen=True):
    kind: Affliction
    span: Span
    passion: str = ""
    penalty: int = 0
    cause: int = 0  # the entry in which it loomed


@public_but("passion")
class AfflictionProlonged(About, frozen=True):
    """It has all that a beginning has, in case the first is struck."""

    kind: Affliction
    span: Span
    passion: str = ""
    penalty: int = 0
    cause: int = 0


@public
class CureTried(About, frozen=True):
    kind: Affliction
    outcome: CureOutcome
    other: int = 0
    healer: str = ""  # one who has no sheet


@public
class CareGiven(About, frozen=True):
    """A month of it."""

    cause: int

    def is_settling(self) -> bool:
        return True


@public
class CareStopped(About, frozen=True):
    pass


@public
class AfflictionEnded(About, frozen=True):
    kind: Affliction
    how: Literal["time", "care", "cure", "wound", "word", "miracle", "beloved", "attack"]
    cause: int = 0
    other: int = 0
    healer: str = ""

    def is_settling(self) -> bool:
        return bool(self.cause)

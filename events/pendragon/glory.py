"""Glory, and the prologue: what a knight did before joining the chronicle."""

from typing import Literal

from events.base import About, Action

# Only a deed's and a standing award's reason are the Gamemaster's own words.
Source = Literal[
    "deed", "affliction", "long madness", "passive", "standing", "inheritance", "knighting", "marriage", "title"
]


class AwardGlory(Action, frozen=True):
    may_be_secret = True
    knights: tuple[int, ...]
    amount: int
    reason: str
    split: bool = False
    imported: bool = False  # an imported row is not bound by the limit for one deed


class SetStandingGlory(Action, frozen=True):
    who: int
    amount: int
    reason: str


class Recall(Action, frozen=True):
    who: int
    year: int
    text: str
    glory: int = 0
    honor_lost: int = 0


class GloryAwarded(About, frozen=True):
    amount: int
    reason: str
    source: Source = "deed"
    cause: int = 0


class StandingGlorySet(About, frozen=True):
    amount: int
    reason: str


class Recalled(About, frozen=True):
    """A line of the prologue. Its entry stands just after the knight's joining, so the year is its own."""

    year: int
    text: str
    glory: int = 0
    honor_lost: int = 0

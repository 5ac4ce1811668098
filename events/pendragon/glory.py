"""Glory, and the prologue: what a knight did before joining the chronicle."""

from typing import Literal

from events.base import About, Action
from events.kinds import action, public, public_but

# Only a deed's and a standing award's reason are the Gamemaster's own words.
Source = Literal[
    "deed", "affliction", "long madness", "passive", "standing", "inheritance", "knighting", "marriage", "title"
]


@action
class AwardGlory(Action, frozen=True):
    may_be_secret = everyday = True
    knights: tuple[int, ...]
    amount: int
    reason: str
    split: bool = False
    imported: bool = False  # an imported row is not bound by the limit for one deed
    everyone: bool = False


@action
class SetStandingGlory(Action, frozen=True):
    who: int
    amount: int
    reason: str


@action
class Recall(Action, frozen=True):
    who: int
    year: int
    text: str
    glory: int = 0
    honor_lost: int = 0


@public_but("manor")
class GloryAwarded(About, frozen=True):
    amount: int
    reason: str
    source: Source = "deed"
    cause: int = 0
    manor: int = 0  # that gave it; it lapses if that was not theirs

    def is_settling(self) -> bool:
        return self.source == "long madness"


@public
class StandingGlorySet(About, frozen=True):
    amount: int
    reason: str


@public
class Recalled(About, frozen=True):
    """A line of the prologue. Its entry stands just after the knight's joining, so the year is its own."""

    year: int
    text: str
    glory: int = 0
    honor_lost: int = 0

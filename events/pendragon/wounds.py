"""Wounds, and their healing."""

from events.base import About, Action, Formula
from events.kinds import action, public


@action
class Wound(Action, frozen=True):
    who: int
    points: int
    foe: str = ""
    lose: str = ""
    dice: Formula | None = None  # in place of the points


@action
class Heal(Action, frozen=True):
    who: int
    points: int | None = None
    dice: Formula | None = None  # in place of the points


@public
class Wounded(About, frozen=True):
    points: int
    major: bool = False
    foe: str = ""


@public
class Healed(About, frozen=True):
    points: int | None = None  # None: wholly


@public
class Rested(About, frozen=True):
    """Wounds mend as time passes. It lapses unless just so many Sundays have passed."""

    sundays: int
    points: int | None = None  # None: the Winter has healed them all

    def is_settling(self) -> bool:
        return True

"""Wounds, and their healing."""

from events.base import About, Action, Event, Formula
from events.kinds import Screen, action, public, public_as, public_but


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


@action
class GiveFirstAid(Action, frozen=True):
    patients: tuple[int, ...]
    healer: int
    mod: int = 0
    everyone: bool = False


def _unless_it_shows_armor(event: "Wounded", screen: Screen) -> Event | None:
    """A player knows the damage that they rolled, and could work out the armor from the wound."""
    return None if event.in_fight and event.who in screen.npcs else event


@public_as(_unless_it_shows_armor)
class Wounded(About, frozen=True):
    points: int
    major: bool = False
    foe: str = ""
    in_fight: bool = False


@public_but("points")
class FirstAidGiven(About, frozen=True):
    """By `other`, for the latest wound that had had none."""

    other: int = 0
    points: int | None = None  # regained; below 0, lost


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

"""Passions: gained, invoked, in crisis, and turned to Love."""

from events.base import Action, Private
from events.pendragon.rolls import Rolled


class GainPassion(Action, frozen=True):
    who: int
    passion: str
    value: int | None = None
    court: str = ""
    lower: tuple[str, ...] = ()


class Invoke(Action, frozen=True):
    who: int
    passion: str
    stat: str
    mod: int = 0
    absent: bool = False
    in_action: bool = False


class FaceCrisis(Action, frozen=True):
    who: int
    passion: str
    failed_task: bool = False
    own_fault: bool = False
    in_action: bool = False


class Consummate(Action, frozen=True):
    who: int
    adoration: str
    lower: tuple[str, ...] = ()


class PassionGained(Private, frozen=True):
    stat: str
    value: int
    court: str = ""


class PassionInvoked(Rolled, frozen=True):
    pass


class Inspired(Private, frozen=True):
    passion: str
    stat: str
    bonus: int
    impassioned: bool = False


class InspirationEnded(Private, frozen=True):
    pass


class CrisisRolled(Rolled, frozen=True):
    pass


class AdorationConsummated(Private, frozen=True):
    stat: str

"""Passions: gained, invoked, in crisis, and turned to Love."""

from events.base import About, Action
from events.kinds import action, private
from events.pendragon.rolls import Rolled


@action
class GainPassion(Action, frozen=True):
    who: int
    passion: str
    value: int | None = None
    court: str = ""
    lower: tuple[str, ...] = ()


@action
class Invoke(Action, frozen=True):
    everyday = True
    who: int
    passion: str
    stat: str
    mod: int = 0
    absent: bool = False
    in_action: bool = False


@action
class FaceCrisis(Action, frozen=True):
    who: int
    passion: str
    failed_task: bool = False
    own_fault: bool = False
    in_action: bool = False


@action
class Consummate(Action, frozen=True):
    who: int
    adoration: str
    lower: tuple[str, ...] = ()


@private
class PassionGained(About, frozen=True):
    stat: str
    value: int
    court: str = ""


@private
class PassionInvoked(Rolled, frozen=True):
    pass


@private
class Inspired(About, frozen=True):
    passion: str
    stat: str
    bonus: int
    impassioned: bool = False


@private
class InspirationEnded(About, frozen=True):
    def is_settling(self) -> bool:
        return True


@private
class CrisisRolled(Rolled, frozen=True):
    pass


@private
class AdorationConsummated(About, frozen=True):
    stat: str

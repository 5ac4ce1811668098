"""The people at the table, and the knights that each plays. Their keys are never in the campaign."""

from events.base import Action, Event
from events.kinds import action, gm_only


@action
class SeatPlayer(Action, frozen=True):
    name: str
    knights: tuple[int, ...] = ()
    player: int = 0  # one who is seated already


@action
class RemovePlayer(Action, frozen=True):
    player: int


@gm_only
class PlayerSeated(Event, frozen=True):
    thing: int
    name: str
    others: tuple[int, ...] = ()


@gm_only
class PlayerRemoved(Event, frozen=True):
    thing: int
    name: str

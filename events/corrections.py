"""Corrections. An amendment and a late entry need no events of their own: the Entry says where they stand."""

from events.base import Action, Event
from events.kinds import action, gm_only, public


class _Turn(Action, frozen=True):
    """Of the batch from entry `first` to entry `last`; or of several batches within those."""

    first: int
    last: int
    others: tuple[int, ...] = ()  # the batches after the first

    def batches(self) -> tuple[int, ...]:
        return self.first, *self.others


@action
class Undo(_Turn, frozen=True):
    pass


@action
class Redo(_Turn, frozen=True):
    pass


@action
class Strike(Action, frozen=True):
    entries: tuple[int, ...]
    lapsed: bool = False  # they go with another correction, and were not named
    ends_winter: bool = False  # no step of the open Winter is left, so what was recorded in it joins the year's play


@action
class Settle(Action, frozen=True):
    """Supplies what follows from a correction, at the place in the history where it does."""


class Withheld(Action, frozen=True):
    """Stands in for the action in the players' view. It is never stored."""


@public
class Undone(Event, frozen=True):
    first: int
    last: int


@public
class Redone(Event, frozen=True):
    first: int
    last: int


@gm_only
class Struck(Event, frozen=True):
    entries: tuple[int, ...]
    lapsed: bool = False
    ends_winter: bool = False

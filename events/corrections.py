"""Corrections. An amendment and a late entry need no events of their own: the Entry says where they stand."""

from events.base import Action, Event


class Undo(Action, frozen=True):
    first: int
    last: int


class Redo(Action, frozen=True):
    first: int
    last: int


class Strike(Action, frozen=True):
    entries: tuple[int, ...]


class Settle(Action, frozen=True):
    """Supplies what follows from a correction, at the place in the history where it does."""


class Withheld(Action, frozen=True):
    """Stands in for the action in the players' view. It is never stored."""


class Undone(Event, frozen=True):
    first: int
    last: int


class Redone(Event, frozen=True):
    first: int
    last: int


class Struck(Event, frozen=True):
    entries: tuple[int, ...]

"""Which function tells which kind of event. A kind that has none is no part of a saga."""

from collections.abc import Callable
from typing import Any, TypeVar

from chronicle.engine.fold import Happening
from events.base import Event
from projections.saga.life import Witness

Teller = Callable[[Witness, Any, Happening], None]
T = TypeVar("T", bound=Teller)

OWN: dict[type[Event], Teller] = {}
HEARD: dict[type[Event], Teller] = {}


def _into(tellers: dict[type[Event], Teller], kinds: tuple[type[Event], ...]) -> Callable[[T], T]:
    def register(function: T) -> T:
        tellers.update(dict.fromkeys(kinds, function))
        return function

    return register


def tells(*kinds: type[Event]) -> Callable[[T], T]:
    """In the saga of each one whom the event names."""
    return _into(OWN, kinds)


def hears(*kinds: type[Event]) -> Callable[[T], T]:
    """In the sagas of the living whom it does not name."""
    return _into(HEARD, kinds)

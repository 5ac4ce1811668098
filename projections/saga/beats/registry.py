"""Which function tells which kind of event. A kind that has none is no part of a saga."""

from collections.abc import Callable
from functools import partial
from typing import Any

from events.base import Event
from projections.saga.life import Witness

Teller = Callable[[Witness, Any], None]

OWN: dict[type[Event], Teller] = {}
HEARD: dict[type[Event], Teller] = {}


def _into(tellers: dict[type[Event], Teller], *kinds: type[Event]) -> Callable[[Teller], Teller]:
    def register(function: Teller) -> Teller:
        tellers.update(dict.fromkeys(kinds, function))
        return function

    return register


tells = partial(_into, OWN)  # in the saga of each one whom the event names
hears = partial(_into, HEARD)  # in the sagas of the living whom it does not name

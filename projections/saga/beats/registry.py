"""Which function tells which kind of event. A kind that has none is no part of a saga."""

from collections.abc import Callable
from typing import Any

from events.base import Event
from projections.saga.life import Witness

Teller = Callable[[Witness, Any], None]


class Tellers(dict[type[Event], Teller]):
    def __call__(self, *kinds: type[Event]) -> Callable[[Teller], Teller]:
        def register(function: Teller) -> Teller:
            self.update(dict.fromkeys(kinds, function))
            return function

        return register


tells = Tellers()  # in the saga of each one whom the event names
hears = Tellers()  # in the sagas of the living whom it does not name

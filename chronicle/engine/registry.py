"""How each game tells the engine what it has. `chronicle/games.py` fills these in."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from chronicle.engine.state import Campaign, Character, Thing
from events.base import Event

# An applier returns False when its event has lapsed: a correction took away what it rested on.
Applier = Callable[[Campaign, Any], bool | None]
Gauge = Callable[[Campaign, Any], int]
APPLIERS: dict[type[Event], Applier | None] = {}  # None: the event is only told, and changes nothing
GAUGES: dict[type[Event], Gauge] = {}

CHARACTERS: list[type[Character]] = []
THINGS: list[type[Thing]] = []

# Rules are named and not imported, so that a command loads only those that it needs.
RULE_MODULES: dict[str, tuple[str, ...]] = {}  # by the module of `events` whose actions they decide
HOOK_MODULES: dict[str, list[str]] = {"settling": [], "passing": [], "mending": []}

A = TypeVar("A", bound=Applier)
G = TypeVar("G", bound=Gauge)


def applies(*kinds: type[Event]) -> Callable[[A], A]:
    def register(function: A) -> A:
        APPLIERS.update(dict.fromkeys(kinds, function))
        return function

    return register


def change_nothing(*kinds: type[Event]) -> None:
    APPLIERS.update(dict.fromkeys(kinds))


def gauges(*kinds: type[Event]) -> Callable[[G], G]:
    """The function reads the number that such an event moves, so that views can say from what to what."""

    def register(function: G) -> G:
        GAUGES.update(dict.fromkeys(kinds, function))
        return function

    return register


@cache
def hooks(job: str) -> list[Any]:
    """The games' modules for this job. Whoever calls them has a Protocol that says what they hold."""
    return [import_module(name) for name in HOOK_MODULES[job]]

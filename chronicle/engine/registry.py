"""How each game tells the engine what it has. `chronicle/games.py` fills these in."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from chronicle.engine.state import Campaign, Character, Thing
from events.base import Event

# An applier returns False when its event has lapsed: a correction took away what it rested on.
Applier = Callable[[Campaign, Any], bool | None]
Gauge = Callable[[Campaign, Any], int]
_registered: dict[type[Event], Applier | None] = {}  # None: the event is only told, and changes nothing


class _Appliers(dict[type[Event], Applier | None]):
    def __missing__(self, kind: type[Event]) -> Applier | None:
        for name in TOPICS[kind.__module__].folds.split():
            import_module(f"chronicle.{name}")
        self[kind] = _registered[kind]
        return self[kind]


class Topic(NamedTuple):
    """Modules of `chronicle`. They are named and not imported, so that a command loads only those that it needs."""

    folds: str
    rules: str


APPLIERS = _Appliers()
GAUGES: dict[type[Event], Gauge] = {}  # known once the kind's applier is

CHARACTERS: list[type[Character]] = []
THINGS: list[type[Thing]] = []

TOPICS: dict[str, Topic] = {}  # by the module of `events` that they serve
HOOK_MODULES: dict[str, list[str]] = {"settling": [], "passing": [], "mending": []}

A = TypeVar("A", bound=Applier)
G = TypeVar("G", bound=Gauge)


def applies(*kinds: type[Event]) -> Callable[[A], A]:
    def register(function: A) -> A:
        _registered.update(dict.fromkeys(kinds, function))
        return function

    return register


def change_nothing(*kinds: type[Event]) -> None:
    _registered.update(dict.fromkeys(kinds))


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

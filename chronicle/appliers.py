"""How each system tells the fold what its events do."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

from chronicle.state import Campaign

# An applier returns False when its event has lapsed: a correction took away what it rested on.
Applier = Callable[[Campaign, Any], bool | None]
Gauge = Callable[[Campaign, Any], int]
APPLIERS: dict[type, Applier] = {}
GAUGES: dict[type, Gauge] = {}

A = TypeVar("A", bound=Applier)
G = TypeVar("G", bound=Gauge)


def _kinds(function: Callable[..., Any]) -> tuple[type, ...]:
    annotation = function.__annotations__["event"]
    return get_args(annotation) or (annotation,)


def applies(function: A) -> A:
    """The function applies the kinds of event that its `event` parameter names."""
    APPLIERS.update(dict.fromkeys(_kinds(function), function))
    return function


def gauges(function: G) -> G:
    """The function reads the number that such an event moves, so that views can say from what to what."""
    GAUGES.update(dict.fromkeys(_kinds(function), function))
    return function

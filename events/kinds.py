"""The kinds that are stored. An event is one only by saying who may see it, so none can reach the players unasked."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import fields, replace

from events.base import About, Action, Event

A = TypeVar("A", bound=Action)
E = TypeVar("E", bound=Event)
P = TypeVar("P", bound=About)


class Veil(NamedTuple):
    """A hidden name, and the word that the players read in its place from an entry on.

    With no such word, it is a known name that contains a hidden one, and is left as it is.
    """

    form: tuple[str, ...]
    stand_in: str
    since: int


class Screen(NamedTuple):
    """What the Gamemaster keeps behind the screen."""

    npcs: frozenset[int]
    hidden: frozenset[int] = frozenset()
    veils: frozenset[Veil] = frozenset()
    spoken: frozenset[str] = frozenset()  # Passions that were on a player's sheet before their object was hidden


ACTIONS: list[type[Action]] = []
# Each kind of event, with the function that gives the players' form of it, or None.
EVENTS: dict[type[Event], Callable[[Any, Screen], Event | None]] = {}
CARRIERS: set[type[Event]] = set()


def action(kind: type[A]) -> type[A]:
    ACTIONS.append(kind)
    return kind


def public_as(for_players: Callable[[Any, Screen], Event | None]) -> Callable[[type[E]], type[E]]:
    """The players see what the function makes of it."""

    def register(kind: type[E]) -> type[E]:
        EVENTS[kind] = for_players
        return kind

    return register


def public(kind: type[E]) -> type[E]:
    """The players see it whole."""
    return public_as(lambda event, screen: event)(kind)


def private(kind: type[P]) -> type[P]:
    """It shows a number, so the players see it only if it is about a character of theirs."""
    return public_as(lambda event, screen: None if event.who in screen.npcs else event)(kind)


def public_but(*names: str) -> Callable[[type[E]], type[E]]:
    """The players see it, but without these fields if it is about a character of the Gamemaster's."""

    def for_players(event: About, screen: Screen) -> Event:
        if event.who not in screen.npcs:
            return event
        return replace(event, **{field.name: field.default for field in fields(event) if field.name in names})

    return public_as(for_players)


def gm_only(kind: type[E]) -> type[E]:
    """The players never see it."""
    return public_as(lambda event, screen: None)(kind)


def carries_its_entry(kind: type[E]) -> type[E]:
    """If it names anything hidden, what follows from it is hidden too: a secret marriage brings no Glory yet."""
    CARRIERS.add(kind)
    return kind

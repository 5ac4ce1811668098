"""What a rule has before it, how rules are found, and the one loop that decides and applies.

A rule is a generator of events. Each event is applied before the rule goes on, so a rule sees its own effects,
unless the entry is secret.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from typing import Any, Protocol, TypeVar

from chronicle.engine import registry
from chronicle.engine.dice import Dice
from chronicle.engine.fold import Happening, witness
from chronicle.engine.state import Campaign
from chronicle.refusal import Option, Refusal
from events.base import Action, Event

REVISION = 2  # raise it whenever a rule decides differently, so that the audit takes older entries as they stand

Events = Iterator[Event]


class Table:
    def __init__(
        self, campaign: Campaign, dice: Dice, forced: bool = False, ids: Iterable[int] = (), free_id: int = 10**9
    ) -> None:
        self.campaign = campaign
        self.dice = dice
        self.forced = forced
        self._kept_ids = list(ids)
        self._free_id = free_id
        self.ids: list[int] = []

    def new_id(self) -> int:
        """For a new character or thing. An amendment, or judging again, gives out the original's ids first."""
        self.ids.append(self._kept_ids.pop(0) if self._kept_ids else self._free_id + len(self.ids))
        return self.ids[-1]

    def unless_forced(self, rule: str, refusal: type[Refusal] = Refusal) -> None:
        """For a rule that depends on what only the Gamemaster knows."""
        if not self.forced:
            raise refusal(rule, "If you rule otherwise, add ", Option("force"), ".")


Rule = Callable[[Table, Any], Events]
R = TypeVar("R", bound=Rule)
_rules: dict[type[Action], Rule] = {}


def rule(kind: type[Action]) -> Callable[[R], R]:
    def register(function: R) -> R:
        _rules[kind] = function
        return function

    return register


def rule_for(kind: type[Action]) -> Rule:
    if kind not in _rules:
        for name in registry.TOPICS[kind.__module__].rules.split():
            import_module(f"chronicle.{name}")
    return _rules[kind]


def decide(table: Table, action: Action) -> Events:
    return rule_for(type(action))(table, action)


class Settling(Protocol):
    def settle(self, campaign: Campaign, decided: Sequence[Event]) -> Events: ...


def settle(campaign: Campaign, decided: Sequence[Event] = ()) -> Events:
    """What follows from how things stand: for those whom the decided events touched, or with none for everyone."""
    games: list[Settling] = registry.hooks("settling")
    for game in games:
        yield from game.settle(campaign, decided)


def play(table: Table, action: Action, secret: bool = False) -> tuple[list[Event], list[Happening]]:
    """Decides the action, applies its events, and settles. A secret's events are decided, and wait."""
    if secret:
        return list(decide(table, action)), []
    events: list[Event] = []
    happenings: list[Happening] = []
    for event in decide(table, action):
        events.append(event)
        witness(table.campaign, event, happenings)
    for event in settle(table.campaign, tuple(events)):
        events.append(event)
        witness(table.campaign, event, happenings)
    return events, happenings

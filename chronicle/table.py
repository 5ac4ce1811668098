"""What a rule has before it, and how rules are found.

A rule is a generator of events. Each event is applied before the rule goes on, so a rule sees its own effects,
unless the entry is secret.
"""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any, TypeVar

from chronicle.dice import Dice
from chronicle.refusal import Refusal
from chronicle.state import Campaign
from chronicle.systems import RULES
from events.base import Action, Event

REVISION = 1  # raise it whenever a rule decides differently, so that the audit takes older entries as they stand

Events = Iterator[Event]


class Table:
    def __init__(
        self, campaign: Campaign, dice: Dice, forced: bool = False, ids: Iterable[int] = (), free_id: int = 1
    ) -> None:
        self.campaign = campaign
        self.dice = dice
        self.forced = forced
        self._kept_ids = list(ids)
        self._free_id = free_id
        self.ids: list[int] = []

    def new_id(self) -> int:
        """For a new character. An amendment, or judging again, gives out the original's ids first."""
        self.ids.append(self._kept_ids.pop(0) if self._kept_ids else self._free_id + len(self.ids))
        return self.ids[-1]

    def unless_forced(self, rule: str, refusal: type[Refusal] = Refusal) -> None:
        """For a rule that depends on what only the Gamemaster knows."""
        if not self.forced:
            raise refusal(f"{rule} If you rule otherwise, add --force.")


Rule = Callable[[Table, Any], Events]
R = TypeVar("R", bound=Rule)
_rules: dict[type, Rule] = {}


def rule(function: R) -> R:
    """The function decides the kind of action that its `action` parameter names."""
    _rules[function.__annotations__["action"]] = function
    return function


def decide(table: Table, action: Action) -> Events:
    kind = type(action)
    if kind not in _rules:
        import_module(RULES[kind.__module__.split(".")[1]])
    return _rules[kind](table, action)

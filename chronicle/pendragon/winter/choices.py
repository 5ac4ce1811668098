"""The choices of training and Prestige. One is offered if the rule itself, tried on the sheet, allows it."""

from collections.abc import Callable

from msgspec import Struct

from chronicle.engine.dice import Dice
from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import OPPOSITE
from chronicle.pendragon.winter import growth
from chronicle.refusal import ChoiceNeeded, Refusal
from events.pendragon.winter import Points, SpendPrestige, Train


class Choice(Struct, frozen=True):
    stat: str
    kind: str
    value: int
    room: int = 1  # the most points that it can take


class Choices(Struct, frozen=True):
    """One of `up` or `down`, or else `points` shared among `skills`. A Trait goes down as its opposite goes up."""

    up: list[Choice]
    down: list[Choice]
    points: int = 0
    skills: list[Choice] = []


def is_allowed(events: Events) -> bool:
    """The events are never applied, so the sheet stays as it is."""
    try:
        list(events)
    except Refusal as refusal:
        return isinstance(refusal, ChoiceNeeded)
    return True


def _legal(knight: Person, attempt: Callable[[str], Events], down: bool = False) -> list[Choice]:
    stats = (stat for stat in knight.stats.by_name() if not (down and stat in OPPOSITE) and is_allowed(attempt(stat)))
    return [Choice(stat, knight.stats.kind(stat) or "", knight.value(stat)) for stat in stats]


def for_training(campaign: Campaign, knight: Person) -> Choices:
    table, points = Table(campaign, Dice()), number(campaign, "training-points")
    up = _legal(knight, lambda stat: growth.train(table, knight, Train(knight.id, stat=stat)))
    down = _legal(knight, lambda stat: growth.train(table, knight, Train(knight.id, stat=stat, down=True)), down=True)
    low = _legal(knight, lambda stat: growth.train(table, knight, Train(knight.id, points=(Points(stat, 1),))))
    limit = number(campaign, "training-skill-limit")
    skills = [Choice(c.stat, c.kind, c.value, min(points, limit - c.value)) for c in low if c not in up]
    return Choices(up, down, points, sorted(skills, key=lambda choice: choice.stat))


def for_prestige(campaign: Campaign, knight: Person) -> Choices:
    """Besides these there is always a sure heir."""
    table = Table(campaign, Dice())

    def spending(down: bool) -> Callable[[str], Events]:
        return lambda stat: growth.spend_prestige(table, knight, SpendPrestige(knight.id, stat=stat, down=down))

    return Choices(_legal(knight, spending(down=False)), _legal(knight, spending(down=True), down=True))

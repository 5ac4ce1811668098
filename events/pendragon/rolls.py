"""Rolls, opposed rolls and checks."""

from typing import Literal

from events.base import Action, Event, Private, Record, Roll

Manner = Literal["decision", "test", "hint"]
Outcome = Literal["win", "partial", "loss", "tie", "neither"]


class Pick(Record, frozen=True, tag=True):
    who: int
    stat: str


class Foe(Record, frozen=True, tag=True):
    """Someone with no sheet, and the number that they roll against."""

    name: str
    value: int
    kind: Literal["skill", "trait", "passion"] = "skill"


class MakeRoll(Action, frozen=True):
    picks: tuple[Pick, ...]
    mod: int = 0
    toward: str = ""
    check: bool = False
    manner: Manner = "decision"
    against: int | None = None


class Oppose(Action, frozen=True):
    first: Pick
    second: Pick | Foe
    mod: int = 0
    other_mod: int = 0


class MarkCheck(Action, frozen=True):
    picks: tuple[Pick, ...]


class Rolled(Private, frozen=True):
    stat: str
    roll: Roll


class TraitRolled(Rolled, frozen=True):
    toward: str = ""
    part: Literal["first", "second", "only", "contest"] = "first"  # of a pair's two rolls; "contest" is any other use


class SkillRolled(Rolled, frozen=True):
    toward: str = ""


class PassionRolled(Rolled, frozen=True):
    toward: str = ""


class CharacteristicRolled(Rolled, frozen=True):
    pass


class ObsessionRolled(Rolled, frozen=True):
    occasion: Literal["met", "daily", "contest"] = "met"


class FoeRolled(Event, frozen=True):
    foe: str
    roll: Roll


class ContestDecided(Private, frozen=True):
    """The outcome is for `who`. With neither `other` nor `foe`, it was against a fixed number."""

    stat: str
    outcome: Outcome
    other: int = 0
    other_stat: str = ""
    foe: str = ""
    against: int | None = None


class CheckMarked(Private, frozen=True):
    stat: str

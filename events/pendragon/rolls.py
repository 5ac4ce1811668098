"""Rolls, opposed rolls and checks."""

from typing import Literal

from msgspec.structs import replace

from events.base import About, Action, Event, Record, Roll
from events.kinds import Screen, action, gm_only, private, public_as

Manner = Literal["decision", "test", "hint"]
Part = Literal["first", "second", "only", "contest"]  # of a pair's two rolls; "contest" is any other use of a Trait
Outcome = Literal["win", "partial", "loss", "tie", "neither"]


class Pick(Record, frozen=True, tag=True):
    who: int
    stat: str


class Foe(Record, frozen=True, tag=True):
    """Someone with no sheet, and the number that they roll against."""

    name: str
    value: int
    kind: Literal["skill", "trait", "passion"] = "skill"


@action
class MakeRoll(Action, frozen=True):
    picks: tuple[Pick, ...]
    mod: int = 0
    toward: str = ""
    check: bool = False
    manner: Manner = "decision"
    against: int | None = None
    everyone: bool = False
    recognized: int = 0  # for a roll of Recognize, the one who is seen

    def is_everyday(self) -> bool:
        return not (self.everyone or self.recognized)


@action
class Oppose(Action, frozen=True):
    everyday = True
    first: Pick
    second: Pick | Foe
    mod: int = 0
    other_mod: int = 0

    @property
    def who(self) -> int:
        return self.first.who

    def for_character(self, who: int) -> "Oppose":
        return replace(self, first=Pick(who, self.first.stat))


@action
class MarkCheck(Action, frozen=True):
    everyday = True
    picks: tuple[Pick, ...]
    everyone: bool = False


class Rolled(About, frozen=True):
    stat: str
    roll: Roll


class RolledToward(Rolled, frozen=True):
    """A roll that may be toward someone or something."""

    toward: str = ""

    def in_a_players_entry(self) -> Event:
        return replace(self, toward="")


@private
class TraitRolled(RolledToward, frozen=True):
    part: Part = "first"


@private
class SkillRolled(RolledToward, frozen=True):
    pass


@private
class PassionRolled(RolledToward, frozen=True):
    pass


@private
class CharacteristicRolled(Rolled, frozen=True):
    pass


@private
class ObsessionRolled(Rolled, frozen=True):
    occasion: Literal["met", "daily", "contest"] = "met"


@gm_only
class FoeRolled(Event, frozen=True):
    foe: str
    roll: Roll


def _without_the_gms_numbers(event: "ContestDecided", screen: Screen) -> Event | None:
    if event.who in screen.npcs:
        return None
    return replace(event, against=None, other_stat="" if event.other in screen.npcs else event.other_stat)


@public_as(_without_the_gms_numbers)
class ContestDecided(About, frozen=True):
    """The outcome is for `who`. With neither `other` nor `foe`, it was against a fixed number."""

    stat: str
    outcome: Outcome
    other: int = 0
    other_stat: str = ""
    foe: str = ""
    against: int | None = None


@private
class CheckMarked(About, frozen=True):
    stat: str

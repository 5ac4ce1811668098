"""Elric's Personality Traits. Actions come first."""

from typing import Literal

from events.base import About, Action, Record
from events.kinds import action, private, public
from events.newcomer import Newcomer

Occasion = Literal["tested", "surprised", "contrary"]  # why POW is set against a Trait


class Personality(Record, frozen=True):
    pow: int | None = None
    traits: dict[str, int] = {}
    allegiances: dict[str, int] = {}


class Resistance(Record, frozen=True, array_like=True):
    """The two sides of a roll on the Resistance Table."""

    active: int
    passive: int

    @property
    def chance(self) -> int:
        return 50 + 5 * (self.active - self.passive)


@action
class AddAdventurer(Action, frozen=True):
    sheet: Newcomer
    personality: Personality


@action
class SetPersonality(Action, frozen=True):
    who: int
    personality: Personality


@action
class AcquireTrait(Action, frozen=True):
    who: int
    trait: str
    score: int


@action
class ResistTrait(Action, frozen=True):
    who: int
    trait: str
    occasion: Occasion = "tested"
    skill: str = ""  # what the Trait inspires if it prevails


@action
class OpposeTraits(Action, frozen=True):
    who: int
    trait: str
    rival: str


@action
class YieldToTrait(Action, frozen=True):
    who: int
    trait: str
    skill: str
    check: bool = False


@action
class CheckTrait(Action, frozen=True):
    who: int
    trait: str
    down: bool = False


@action
class RollTraitChecks(Action, frozen=True):
    who: int


@action
class PractiseTrait(Action, frozen=True):
    who: int
    trait: str
    down: bool = False
    weeks: int | None = None  # None: until the next roll


@action
class RaiseAllegiance(Action, frozen=True):
    who: int
    force: str
    points: int
    linked: tuple[str, ...] = ()
    opposed: tuple[str, ...] = ()


@public
class AdventurerJoined(About, frozen=True):
    sheet: Newcomer


@private
class PersonalitySet(About, frozen=True):
    """Only what it names changes. A Trait set to 0 is gone."""

    personality: Personality
    opening: bool = False


@private
class TraitAcquired(About, frozen=True):
    trait: str
    score: int


@private
class ResistanceRolled(About, frozen=True):
    """POW against the Trait. If it has not `held`, the Trait has its way."""

    trait: str
    die: int
    value: Resistance
    held: bool
    occasion: Occasion = "tested"


@private
class TraitDefied(About, frozen=True):
    """An act against a Trait that is too weak to call for a roll."""

    trait: str


@private
class TraitConflictRolled(About, frozen=True):
    trait: str
    rival: str
    die: int
    value: Resistance
    winner: str


@private
class TraitInspired(About, frozen=True):
    trait: str
    skill: str
    bonus: int


@private
class TraitChecked(About, frozen=True):
    trait: str
    down: bool = False


@private
class TraitPractised(About, frozen=True):
    trait: str
    weeks: int
    down: bool = False


@private
class TraitGrowthRolled(About, frozen=True):
    """It uses up the check, or the weeks of practice."""

    trait: str
    die: int
    moved: bool
    after: Literal["experience", "practice"]
    down: bool = False


@private
class TraitShifted(About, frozen=True):
    trait: str
    amount: int
    by: Literal["resistance", "experience", "practice"]


@private
class TraitVanished(About, frozen=True):
    trait: str


@private
class AllegianceRose(About, frozen=True):
    force: str
    points: int

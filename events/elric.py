"""Elric's Personality Traits. Actions come first."""

from typing import Literal

from events.base import About, Action, Private, Record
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


class AddAdventurer(Action, frozen=True):
    sheet: Newcomer
    personality: Personality


class SetPersonality(Action, frozen=True):
    who: int
    personality: Personality


class AcquireTrait(Action, frozen=True):
    who: int
    trait: str
    score: int


class ResistTrait(Action, frozen=True):
    who: int
    trait: str
    occasion: Occasion = "tested"
    skill: str = ""  # what the Trait inspires if it prevails


class OpposeTraits(Action, frozen=True):
    who: int
    trait: str
    rival: str


class YieldToTrait(Action, frozen=True):
    who: int
    trait: str
    skill: str
    check: bool = False


class CheckTrait(Action, frozen=True):
    who: int
    trait: str
    down: bool = False


class RollTraitChecks(Action, frozen=True):
    who: int


class PractiseTrait(Action, frozen=True):
    who: int
    trait: str
    down: bool = False
    weeks: int | None = None  # None: until the next roll


class RaiseAllegiance(Action, frozen=True):
    who: int
    force: str
    points: int
    linked: tuple[str, ...] = ()
    opposed: tuple[str, ...] = ()


class AdventurerJoined(About, frozen=True):
    sheet: Newcomer


class PersonalitySet(Private, frozen=True):
    """Only what it names changes. A Trait set to 0 is gone."""

    personality: Personality
    opening: bool = False


class TraitAcquired(Private, frozen=True):
    trait: str
    score: int


class ResistanceRolled(Private, frozen=True):
    """POW against the Trait. If it has not `held`, the Trait has its way."""

    trait: str
    die: int
    value: Resistance
    held: bool
    occasion: Occasion = "tested"


class TraitDefied(Private, frozen=True):
    """An act against a Trait that is too weak to call for a roll."""

    trait: str


class TraitConflictRolled(Private, frozen=True):
    trait: str
    rival: str
    die: int
    value: Resistance
    winner: str


class TraitInspired(Private, frozen=True):
    trait: str
    skill: str
    bonus: int


class TraitChecked(Private, frozen=True):
    trait: str
    down: bool = False


class TraitPractised(Private, frozen=True):
    trait: str
    weeks: int
    down: bool = False


class TraitGrowthRolled(Private, frozen=True):
    """It uses up the check, or the weeks of practice."""

    trait: str
    die: int
    moved: bool
    after: Literal["experience", "practice"]
    down: bool = False


class TraitShifted(Private, frozen=True):
    trait: str
    amount: int
    by: Literal["resistance", "experience", "practice"]


class TraitVanished(Private, frozen=True):
    trait: str


class AllegianceRose(Private, frozen=True):
    force: str
    points: int

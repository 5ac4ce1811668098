"""Errantry's encounter characters. An entry holds all that the charts gave, so it never needs them again."""

from typing import Literal

from events.base import About, Action, Pronouns, Record
from events.kinds import action, private, public

Attitude = Literal["friendly", "hostile"]
Debt = Literal["boon", "obligation"]
Magic = Literal["low", "medium", "high"]


class Guise(Record, frozen=True):
    """What anyone can see of an encounter character."""

    name: str
    type: str  # "Knight"
    subtype: str  # "Keeper of the Ford"
    pronouns: Pronouns = "they"
    estate: str = ""  # Nobility, Church or Commons; empty for those outside them
    look: str = ""  # a sentence
    retainers: str = ""  # "a squire and two hounds"


class Enchanted(Record, frozen=True):
    kind: Literal["weapon", "armour"]
    bonus: int
    item: str


class Nature(Record, frozen=True):
    """The rest of the card, for the Gamemaster alone. A minor character has `offers`, and no pools."""

    cards: tuple[str, str, str]
    attitude: tuple[Attitude, Attitude, Attitude]
    magic: Magic
    role: str = ""
    crosstype: str = ""
    pools: dict[str, int] = {}
    abilities: dict[str, int] = {}
    novice: tuple[str, ...] = ()
    secrets: dict[str, str] = {}  # each with what it does
    key: tuple[str, str] | None = None
    enchanted: Enchanted | None = None
    talks: bool | None = None  # of a beast
    offers: str = ""
    boon: str = ""
    obligation: str = ""


@action
class RecordEncounter(Action, frozen=True):
    sheet: Guise
    nature: Nature
    knights: tuple[int, ...] = ()
    everyone: bool = False


@action
class MeetAgain(Action, frozen=True):
    who: int
    knights: tuple[int, ...]
    stage: int | None = None  # which of the three attitudes, from 0
    everyone: bool = False


@action
class DecideEncounter(Action, frozen=True):
    who: int
    knights: tuple[int, ...]
    won: bool
    terms: str = ""  # in place of the card's
    everyone: bool = False


@action
class SettleDebt(Action, frozen=True):
    who: int
    knights: tuple[int, ...]
    debt: Debt


@public
class EncounterAppeared(About, frozen=True):
    """In all of these, `who` is the encounter character, and `others` are those who met them."""

    sheet: Guise


@private
class EncounterDealt(About, frozen=True):
    nature: Nature


@public
class EncounterMet(About, frozen=True):
    others: tuple[int, ...]
    attitude: Attitude
    again: bool = False


@public
class EncounterWon(About, frozen=True):
    """`others` won, and are owed the boon: "a night's shelter, whenever it is asked"."""

    others: tuple[int, ...]
    boon: str


@public
class EncounterLost(About, frozen=True):
    """`others` lost, and have the obligation: "to keep the ford for a month"."""

    others: tuple[int, ...]
    obligation: str


@public
class DebtSettled(About, frozen=True):
    """`other` has had the boon, or fulfilled the obligation."""

    other: int
    debt: Debt
    terms: str

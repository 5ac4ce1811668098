"""The shape of the charts. charts.toml holds ours, and explains each setting to the Gamemaster."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from chronicle.errantry.cards import Card
from events.base import Pronouns
from events.errantry import Attitude, Magic

OURS = Path(__file__).with_name("charts.toml")
INNATE = {"Valour": "Endure", "Courtesie": "React", "Artes": "Resist"}  # each pool's ability

Where = Literal["town", "country", "wilds"]
Estate = Literal["Nobility", "Church", "Commons", "none"]
Suit = Literal["S", "C", "D", "H"]
Pool = Literal["Valour", "Courtesie", "Artes"]
Name = Annotated[str, Meta(pattern=r"\A[^\n,]*\w[^\n,]*\Z", max_length=40)]
Prose = Annotated[str, Meta(pattern=r"\S", max_length=1000)]
Company = Annotated[str, Meta(max_length=1000)]  # empty for someone who is alone
Some = Meta(min_length=1)


class Chart(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Grid(Chart, frozen=True, kw_only=True):
    """A row for the first card's suit. Along it, the second card's: Spades, Clubs, Diamonds, Hearts."""

    spades: tuple[Prose, Prose, Prose, Prose]
    clubs: tuple[Prose, Prose, Prose, Prose]
    diamonds: tuple[Prose, Prose, Prose, Prose]
    hearts: tuple[Prose, Prose, Prose, Prose]

    def rows(self) -> tuple[tuple[str, ...], ...]:
        return self.spades, self.clubs, self.diamonds, self.hearts

    def at(self, first: Card, second: Card) -> str:
        return self.rows()[first.points][second.points]

    def entries(self) -> list[str]:
        return list(dict.fromkeys(entry for row in self.rows() for entry in row))


class Names(Chart, frozen=True, kw_only=True):
    name: Name
    pronouns: Pronouns
    given: Annotated[list[Name], Some]
    bynames: list[Name] = []


class Secret(Chart, frozen=True, kw_only=True):
    name: Name
    text: Prose
    always: bool = False
    suits: list[str] = []  # each is three suits, in any order
    lent: list[Suit] = []  # to a crosstype who has a card of such a suit


class Subtype(Chart, frozen=True, kw_only=True):
    name: Name
    look: Prose
    names: Name
    title: Annotated[str, Meta(pattern=r"\A[^\n,]*\Z", max_length=30)] = ""
    keys: tuple[Name, Name, Name] | None = None  # for a Jack, a Queen and a King
    crosstype: Name | None = None
    estate: Estate | None = None
    where: Annotated[list[Where], Some] = field(default_factory=lambda: ["town", "country", "wilds"])
    magic: Magic = "low"  # the lowest setting of the dial at which they are met
    attitude: Attitude | None = None
    talks: Annotated[int, Meta(ge=0, le=12)] | None = None  # on so many of the twelve court cards
    retainers: list[Company] | None = None
    offers: list[Prose] = []


class Type(Chart, frozen=True, kw_only=True):
    name: Name
    role: Prose
    estate: Estate
    weight: Annotated[int, Meta(ge=0, le=1000)] = 10
    magic: Magic = "low"
    minor: bool = False
    pool: Pool | None = None
    always: list[Name] = []
    crosstypes: list[Name] = []
    abilities: Grid | None = None
    weapons: list[Prose] = []
    armour: list[Prose] = []
    retainers: list[Company] = []
    secret: list[Secret] = []
    subtype: Annotated[list[Subtype], Some]


class Charts(Chart, frozen=True, kw_only=True):
    magic: Magic = "medium"
    keys: dict[Name, Prose]
    boons: Grid
    obligations: Grid
    names: Annotated[list[Names], Some]
    type: Annotated[list[Type], Some]

    def names_of(self, subtype: Subtype) -> Names:
        return next(each for each in self.names if each.name == subtype.names)

    def type_named(self, name: str) -> Type:
        return next(each for each in self.type if each.name == name)

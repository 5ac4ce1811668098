"""A knight's life: joining, names, kin, wounds and death."""

from typing import Literal

from events.base import About, Action, Pronouns, Record

Station = Literal["commoner", "cleric", "squire", "lady", "knight", "banneret", "baron", "count", "duke", "king"]
Tie = Literal["spouse", "parent"]


class Sheet(Record, frozen=True):
    """A knight on arrival. Someone with no Traits is a person without Statistics."""

    name: str
    pronouns: Pronouns = "they"
    born: int | None = None
    religion: str = ""
    station: Station = "knight"
    npc: bool = False
    glory: int = 0
    prestige_due: int = 0
    characteristics: dict[str, int] = {}
    traits: dict[str, int] = {}  # by the left side's name; below 0, the right side is Exalted
    directed: dict[str, int] = {}
    passions: dict[str, int] = {}
    courts: dict[str, str] = {}  # of Passions whose first word gives none
    skills: dict[str, int] = {}
    checks: tuple[str, ...] = ()
    status: Literal["active", "retired", "dead"] = "active"
    died: int | None = None
    barren: bool = False
    blessed: bool = False


class Particulars(Record, frozen=True):
    """Only what is not None changes."""

    born: int | None = None
    pronouns: Pronouns | None = None
    religion: str | None = None
    npc: bool | None = None
    can_bear: bool | None = None


class AddKnight(Action, frozen=True):
    sheet: Sheet


class NameHeir(Action, frozen=True):
    parent: int
    sheet: Sheet
    child: int = 0  # someone already in the family, who now takes up play


class Rename(Action, frozen=True):
    who: int
    name: str


class GrantTitle(Action, frozen=True):
    who: int
    title: str
    name: str = ""
    station: Station | None = None
    glory: int = 0


class Dub(Action, frozen=True):
    who: int
    name: str = ""
    lord: int = 0
    lord_name: str = ""
    lord_glory: int = 0


class TakeSquire(Action, frozen=True):
    who: int
    squire: int | Sheet


class EditKnight(Action, frozen=True):
    who: int
    particulars: Particulars


class Marry(Action, frozen=True):
    who: int
    spouse: int | Sheet


class LinkKin(Action, frozen=True):
    who: int
    tie: Tie
    other: int | Sheet


class DeclareDead(Action, frozen=True):
    who: int
    reason: str


class Retire(Action, frozen=True):
    who: int
    reason: str
    hermitage: bool = False


class Wound(Action, frozen=True):
    who: int
    points: int
    foe: str = ""
    lose: str = ""


class Heal(Action, frozen=True):
    who: int
    points: int | None = None


class KnightJoined(About, frozen=True):
    sheet: Sheet


class HeirNamed(About, frozen=True):
    other: int  # the parent


class Renamed(About, frozen=True):
    name: str


class TitleGranted(About, frozen=True):
    title: str
    station: Station | None = None


class Knighted(About, frozen=True):
    other: int = 0
    lord: str = ""


class SquireTaken(About, frozen=True):
    other: int


class KnightEdited(About, frozen=True):
    particulars: Particulars


class Married(About, frozen=True):
    other: int


class KinLinked(About, frozen=True):
    """`other` is the spouse or parent of `who`."""

    tie: Tie
    other: int


class KnightDied(About, frozen=True):
    reason: str
    of: Literal["", "age", "childbirth", "infancy"] = ""  # empty when the reason is the Gamemaster's own words


class KnightRetired(About, frozen=True):
    reason: str
    hermitage: bool = False


class Wounded(About, frozen=True):
    points: int
    major: bool = False
    foe: str = ""


class Healed(About, frozen=True):
    points: int | None = None  # None: wholly

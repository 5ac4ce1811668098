"""A knight's life: joining, names, kin and death."""

from typing import Literal

from msgspec.structs import replace

from events.base import About, Action, Event, Pronouns, Record
from events.kinds import Screen, action, carries_its_entry, public, public_as

Station = Literal[
    "commoner", "cleric", "child", "squire", "lady", "knight", "banneret", "baron", "count", "duke", "king"
]
Tie = Literal["spouse", "parent", "child", "sibling", "ward"]
Birth = Literal["", "bastard", "adopted"]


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


@action
class AddKnight(Action, frozen=True):
    sheet: Sheet
    hidden: bool = False


@action
class NameHeir(Action, frozen=True):
    parent: int
    sheet: Sheet
    child: int = 0  # someone already in the family, who now takes up play
    sibling: bool = False  # the heir is a brother or sister of `parent`, and no child


@action
class Rename(Action, frozen=True):
    who: int
    name: str


@action
class GrantTitle(Action, frozen=True):
    who: int
    title: str
    name: str = ""
    station: Station | None = None
    glory: int = 0


@action
class Dub(Action, frozen=True):
    who: int
    name: str = ""
    lord: int = 0
    lord_name: str = ""
    lord_glory: int = 0

    def for_character(self, who: int) -> "Dub":
        return replace(self, who=who, name="")


@action
class TakeSquire(Action, frozen=True):
    who: int
    squire: int | Sheet
    skill: int | None = None  # the Squire Skill


@action
class EditKnight(Action, frozen=True):
    who: int
    particulars: Particulars


@action
class Marry(Action, frozen=True):
    who: int
    spouse: int | Sheet


@action
class LinkKin(Action, frozen=True):
    who: int
    tie: Tie  # what `other` is to `who`
    other: int | Sheet
    birth: Birth = ""
    hidden: bool = False  # of someone new


@action
class Repay(Action, frozen=True):
    thread: int
    amount: int | None = None  # None: all that is owed


@action
class DeclareDead(Action, frozen=True):
    who: int
    reason: str


@action
class Retire(Action, frozen=True):
    who: int
    reason: str
    hermitage: bool = False


def _without_statistics(event: "KnightJoined", screen: Screen) -> Event:
    if event.who not in screen.npcs:
        return event
    bare = replace(
        event.sheet, characteristics={}, traits={}, directed={}, passions={}, courts={}, skills={}, checks=()
    )
    return replace(event, sheet=bare)


@public_as(_without_statistics)
class KnightJoined(About, frozen=True):
    sheet: Sheet


@public
class HeirNamed(About, frozen=True):
    other: int  # the parent


@public
class Renamed(About, frozen=True):
    name: str


@public
class TitleGranted(About, frozen=True):
    title: str
    station: Station | None = None


@public
class Knighted(About, frozen=True):
    other: int = 0
    lord: str = ""


@public
class SquireTaken(About, frozen=True):
    other: int


@public
class KnightEdited(About, frozen=True):
    particulars: Particulars


@carries_its_entry
@public
class Married(About, frozen=True):
    other: int


@public
class KinLinked(About, frozen=True):
    """`other` is the spouse or parent of `who`."""

    tie: Literal["spouse", "parent"]
    other: int
    birth: Birth = ""


@public
class SiblingLinked(About, frozen=True):
    other: int


@public
class WardTaken(About, frozen=True):
    other: int  # the ward


@public
class PlaceTakenUp(About, frozen=True):
    """`who` comes into play after their brother or sister."""

    other: int


@public
class KnightDied(About, frozen=True):
    reason: str
    of: Literal["", "age", "childbirth", "infancy"] = ""  # empty when the reason is the Gamemaster's own words


@public
class KnightRetired(About, frozen=True):
    reason: str
    hermitage: bool = False

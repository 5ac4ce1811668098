"""What a knight owns. Money is in denarii."""

from typing import Literal

from events.base import About, Action, Formula, Record, Roll
from events.kinds import action, private, public

Kind = Literal["manor", "horse", "item"]
MoneySource = Literal["deed", "gift", "income", "harvest", "upkeep", "bequest", "inheritance", "table"]
Passing = Literal["", "gift", "inheritance", "death"]  # how a thing came or went; empty: in the Gamemaster's words
Field = Literal[
    "name",
    "income",
    "glory",
    "steward",
    "improvements",
    "breed",
    "damage",
    "born",
    "ailing",
    "armor",
    "shield",
    "worth",
]


class Details(Record, frozen=True):
    """All that is known of a manor, a horse or an item."""

    kind: Kind
    name: str
    income: int = 0
    glory: int = 0
    steward: str = ""
    improvements: tuple[str, ...] = ()
    breed: str = ""
    damage: Formula | None = None
    born: int | None = None
    ailing: bool = False
    armor: int = 0
    shield: int = 0
    worth: int = 0


class _Sum(Action, frozen=True):
    may_be_secret = everyday = True
    knights: tuple[int, ...]
    amount: int
    reason: str
    dice: Formula | None = None  # of pounds, in place of the amount
    split: bool = False
    everyone: bool = False


@action
class Earn(_Sum, frozen=True):
    pass


@action
class Spend(_Sum, frozen=True):
    to: int = 0


@action
class SetUpkeep(Action, frozen=True):
    who: int
    amount: int
    reason: str


@action
class AddThing(Action, frozen=True):
    who: int
    details: Details


@action
class ChangeThing(Action, frozen=True):
    who: int
    thing: int
    to: Details
    fields: tuple[Field, ...] = ()  # those of `to` that count
    improve: tuple[str, ...] = ()
    ruin: tuple[str, ...] = ()


@action
class GiveThing(Action, frozen=True):
    who: int
    thing: int
    other: int


@action
class LoseThing(Action, frozen=True):
    who: int
    thing: int
    reason: str


@action
class Inherit(Action, frozen=True):
    who: int
    other: int  # who left it


@private
class MoneyChanged(About, frozen=True):
    """Money that changes hands is two of these."""

    amount: int
    reason: str
    source: MoneySource = "deed"
    other: int = 0  # from or to whom
    manor: int = 0  # that paid it; it lapses if that was not theirs


@private
class UpkeepSet(About, frozen=True):
    amount: int
    reason: str


@private
class ThingGained(About, frozen=True):
    """It has the details even when it comes from another, as the players may not have seen the giver's things."""

    thing: int
    details: Details
    how: Passing = ""
    other: int = 0


@private
class ThingLost(About, frozen=True):
    """With an `other`, their ThingGained follows."""

    thing: int
    reason: str = ""
    how: Passing = ""
    other: int = 0


@private
class ThingChanged(About, frozen=True):
    thing: int
    to: Details
    fields: tuple[Field, ...]  # those of `to` that count
    former_name: str = ""


@public
class Inherited(About, frozen=True):
    """Debts pass with it. The things and the money follow it."""

    other: int


@private
class HorseWintered(About, frozen=True):
    horse: int  # it lapses if that was not theirs
    die: int
    fate: Literal["lives", "dies", "well", "ailing"]  # "well": it fell ill, and was cured
    penalty: int = 0
    care: Roll | None = None  # the Horsemanship roll, if it fell ill


@private
class SquireSchooled(About, frozen=True):
    """`who` is the squire."""

    stat: str
    by: int

"""The Gamemaster's own tables, and dice for anything else."""

from events.base import About, Action, Event, Formula, Record
from events.kinds import action, gm_only, private, public


class TableRow(Record, frozen=True):
    highest: int  # the rows are in order, and each begins where the one before ends
    text: str
    glory: int | Formula = 0
    money: int | Formula = 0  # denarii, or dice of pounds
    costs: bool = False  # the money is lost
    honor: int | Formula = 0  # that is lost
    checks: tuple[str, ...] = ()


class RollTable(Record, frozen=True):
    name: str
    dice: Formula
    rows: tuple[TableRow, ...]
    winter: bool = False


@action
class AddTable(Action, frozen=True):
    table: RollTable


@action
class RemoveTable(Action, frozen=True):
    thing: int


@action
class RollOnTable(Action, frozen=True):
    may_be_secret = True
    thing: int
    knights: tuple[int, ...]
    mod: int = 0
    everyone: bool = False


@action
class RollDice(Action, frozen=True):
    may_be_secret = everyday = True
    dice: tuple[Formula, ...]  # which are added together
    reason: str = ""


@gm_only
class TableAdded(Event, frozen=True):
    thing: int
    table: RollTable
    replaces: bool = False  # one of the same name


@gm_only
class TableRemoved(Event, frozen=True):
    thing: int
    name: str


@private
class TableRolled(About, frozen=True):
    """What the row gives follows it."""

    table: str
    rolled: int
    text: str
    mod: int = 0
    passed_over: tuple[str, ...] = ()  # what the row gives, and the knight cannot have


@public
class DiceRolled(Event, frozen=True):
    dice: tuple[Formula, ...]
    total: int
    reason: str = ""

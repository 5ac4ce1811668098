"""RuneQuest's Will: its sources, virtues, Fame and duels. Actions come first."""

from typing import Literal

from events.base import About, Action, Record
from events.kinds import action, private, public
from events.newcomer import Newcomer

Grade = Literal["fumble", "botch", "failure", "success", "critical"]
# Only a task's and a loss's reason are the Gamemaster's own words. Under "will", the winner had spent Will.
FameSource = Literal["opening", "task", "loss", "duel", "will", "criticals"]


class Sources(Record, frozen=True):
    """What Will comes from, but for deeds."""

    attributes: dict[str, int] = {}
    allies: dict[str, int] = {}  # the POW of allied spirits and familiars
    skills: dict[str, int] = {}
    magic: int | None = None
    virtues: dict[str, int] = {}  # by either side's name
    passions: dict[str, int] = {}
    runes: dict[str, int] = {}
    culture: str = ""
    cult: str = ""
    esteemed: tuple[str, ...] = ()  # the sides that the character's people hold to be the virtues


class Contestant(Record, frozen=True):
    who: int
    used: tuple[str, ...] = ()
    criticals: int = 0
    spent: int = 0  # Will that no earlier entry has taken
    stake: int | None = None  # where the Gamemaster rules that more is at risk


@action
class AddQuester(Action, frozen=True):
    sheet: Newcomer
    sources: Sources
    fame: int = 0


@action
class SetSources(Action, frozen=True):
    who: int
    sources: Sources


@action
class CheckVirtue(Action, frozen=True):
    who: int
    virtue: str
    negative: bool = False


@action
class ChooseVirtue(Action, frozen=True):
    who: int
    virtue: str
    over: str


@action
class Lapse(Action, frozen=True):
    who: int
    virtue: str


@action
class RollVirtueChecks(Action, frozen=True):
    who: int


@action
class AwardFame(Action, frozen=True):
    questers: tuple[int, ...]
    amount: int  # below 0, it is lost
    reason: str
    everyone: bool = False


@action
class FightDuel(Action, frozen=True):
    winner: Contestant
    loser: Contestant
    contest: str = ""
    casual: bool = False  # the troupe does not hold it significant


@action
class EnsureSuccess(Action, frozen=True):
    who: int
    stat: str
    chance: int | None = None


@action
class ShiftResult(Action, frozen=True):
    who: int
    stat: str
    rolled: Grade
    wanted: Grade


@action
class RestoreWill(Action, frozen=True):
    who: int
    points: int | None = None


@action
class CrossPlanes(Action, frozen=True):
    questers: tuple[int, ...]
    hero_plane: bool
    everyone: bool = False


@public
class QuesterJoined(About, frozen=True):
    sheet: Newcomer


@private
class SourcesSet(About, frozen=True):
    """Only what it names changes."""

    sources: Sources
    opening: bool = False


@private
class VirtueChosen(About, frozen=True):
    virtue: str
    over: str


@private
class VirtueChecked(About, frozen=True):
    """Here and in the next two, `virtue` may be a vice or a passion."""

    virtue: str
    negative: bool = False


@private
class VirtueRolled(About, frozen=True):
    """It uses up the check."""

    virtue: str
    die: int
    value: int
    moved: bool
    negative: bool = False


@private
class VirtueChanged(About, frozen=True):
    virtue: str
    amount: int
    by: Literal["experience", "lapse"]


@public
class DuelFought(About, frozen=True):
    """`who` beat `other`. `contest` is in the Gamemaster's own words."""

    other: int
    counted: bool
    contest: str = ""


@private
class FameStaked(About, frozen=True):
    """It settles any Will that was spent on what was used."""

    amount: int
    used: tuple[str, ...] = ()
    spent: bool = False
    hero: bool = False


@public
class FameChanged(About, frozen=True):
    amount: int
    source: FameSource
    reason: str = ""
    other: int = 0  # the opponent


@private
class SuccessEnsured(About, frozen=True):
    stat: str
    die: int
    value: int
    result: Literal["success", "special", "critical"]


@private
class ResultShifted(About, frozen=True):
    stat: str
    rolled: Grade
    result: Grade


@private
class WillSpent(About, frozen=True):
    points: int


@private
class FameRisked(About, frozen=True):
    """Until the scene ends, a duel in which `stat` is used is one on which Will was spent."""

    stat: str
    amount: int
    critical: bool = False


@private
class WillRestored(About, frozen=True):
    points: int | None = None  # None: all


@public
class PlaneCrossed(About, frozen=True):
    hero_plane: bool

"""The Winter Phase."""

from typing import Literal

from events.base import About, Action, Record
from events.kinds import action, private, public
from events.pendragon.knights import Sheet
from events.pendragon.rolls import Rolled

Step = Literal["solo", "experience", "circumstances", "aging", "stable", "training", "glory", "prestige", "family"]


class Points(Record, frozen=True, array_like=True):
    skill: str
    points: int


class Harvest(Record, frozen=True, array_like=True):
    manor: int
    amount: int  # in denarii


class WinterStep(Action, frozen=True):
    is_winter_step = True
    who: int
    lower: tuple[str, ...] = ()  # any step may have to do the experience first
    # The Gamemaster and the player take their steps side by side, and this one takes none of the other's on its way.
    apart: bool = False


@action
class PlaySolo(WinterStep, frozen=True):
    text: str = ""


@action
class GainExperience(WinterStep, frozen=True):
    pass


@action
class TellCircumstances(WinterStep, frozen=True):
    text: str = ""
    impoverished: bool = False
    harvests: tuple[Harvest, ...] = ()


@action
class GrowOlder(WinterStep, frozen=True):
    pass


@action
class KeepStable(WinterStep, frozen=True):
    pass


@action
class Train(WinterStep, frozen=True):
    """With neither a Statistic nor points, the training is given up."""

    stat: str = ""
    down: bool = False
    points: tuple[Points, ...] = ()


@action
class TallyGlory(WinterStep, frozen=True):
    pass


@action
class SpendPrestige(WinterStep, frozen=True):
    stat: str = ""  # empty: a sure heir
    down: bool = False


@action
class RaiseFamily(WinterStep, frozen=True):
    decline: bool = False
    names: tuple[str, ...] = ()


@action
class DeferWinter(WinterStep, frozen=True):
    pass


@action
class FinishWinter(WinterStep, frozen=True):
    """All the steps that are still due, with the training given up."""

    decline_childbirth: bool = False


@action
class OweWinter(Action, frozen=True):
    """After a correction: everyone owes just those steps of this Winter that are due and were not taken."""

    follows_correction = True


@public
class StepTaken(About, frozen=True):
    """The events that follow it in the entry belong to this step."""

    step: Step
    routine: bool = False  # the Gamemaster said nothing in it, and may yet
    apart: bool = False  # it leaves the player's earlier steps open


@public
class WinterDeferred(About, frozen=True):
    steps: tuple[Step, ...]

    def is_settling(self) -> bool:
        return True


@public
class SoloPlayed(About, frozen=True):
    text: str
    mad: bool = False


@private
class ExperienceRolled(About, frozen=True):
    stat: str
    die: int
    value: int
    gained: bool


@public
class CircumstancesTold(About, frozen=True):
    text: str
    impoverished: bool = False


@private
class Aged(About, frozen=True):
    age: int
    total: int  # of the 2D6
    losses: int


@private
class AgingLossRolled(About, frozen=True):
    die: int
    stat: str  # what the die names; empty for no loss


@private
class FrailtyRolled(About, frozen=True):
    die: int
    value: int
    survived: bool


@public
class TrainingSkipped(About, frozen=True):
    pass


@public
class PrestigeSpent(About, frozen=True):
    stat: str = ""  # empty: a sure heir


@private
class ChildbirthRolled(Rolled, frozen=True):
    pass


@public
class ChildbirthDeclined(About, frozen=True):
    pass


@public
class ChildBorn(About, frozen=True):
    sheet: Sheet
    others: tuple[int, ...]  # the mother, then the other parent
    named: bool = False


@public
class ChildLost(About, frozen=True):
    """At birth. `who` is the mother."""

    other: int


@public
class MadeBarren(About, frozen=True):
    pass


@public
class SurvivalRolled(About, frozen=True):
    age: int
    die: int
    survived: bool

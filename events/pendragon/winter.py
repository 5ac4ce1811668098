"""The Winter Phase."""

from typing import Literal

from events.base import About, Action, Private, Record
from events.pendragon.knights import Sheet
from events.pendragon.rolls import Rolled

Step = Literal["solo", "experience", "circumstances", "aging", "training", "glory", "prestige", "family"]


class Points(Record, frozen=True, array_like=True):
    skill: str
    points: int


class WinterStep(Action, frozen=True):
    who: int
    lower: tuple[str, ...] = ()  # any step may have to do the experience first


class PlaySolo(WinterStep, frozen=True):
    text: str = ""


class GainExperience(WinterStep, frozen=True):
    pass


class TellCircumstances(WinterStep, frozen=True):
    text: str = ""
    impoverished: bool = False


class GrowOlder(WinterStep, frozen=True):
    pass


class Train(WinterStep, frozen=True):
    """With neither a Statistic nor points, the training is given up."""

    stat: str = ""
    down: bool = False
    points: tuple[Points, ...] = ()


class TallyGlory(WinterStep, frozen=True):
    pass


class SpendPrestige(WinterStep, frozen=True):
    stat: str = ""  # empty: a sure heir
    down: bool = False


class RaiseFamily(WinterStep, frozen=True):
    decline: bool = False
    names: tuple[str, ...] = ()


class DeferWinter(WinterStep, frozen=True):
    pass


class FinishWinter(WinterStep, frozen=True):
    """All the steps that are still due, with the training given up."""

    decline_childbirth: bool = False


class StepTaken(About, frozen=True):
    """The events that follow it in the entry belong to this step."""

    step: Step


class WinterDeferred(About, frozen=True):
    steps: tuple[Step, ...]


class SoloPlayed(About, frozen=True):
    text: str
    mad: bool = False


class ExperienceRolled(Private, frozen=True):
    stat: str
    die: int
    value: int
    gained: bool


class CircumstancesTold(About, frozen=True):
    text: str
    impoverished: bool = False


class Aged(Private, frozen=True):
    age: int
    total: int  # of the 2D6
    losses: int


class AgingLossRolled(Private, frozen=True):
    die: int
    stat: str  # what the die names; empty for no loss


class FrailtyRolled(Private, frozen=True):
    die: int
    value: int
    survived: bool


class TrainingSkipped(About, frozen=True):
    pass


class PrestigeSpent(About, frozen=True):
    stat: str = ""  # empty: a sure heir


class ChildbirthRolled(Rolled, frozen=True):
    pass


class ChildbirthDeclined(About, frozen=True):
    pass


class ChildBorn(About, frozen=True):
    sheet: Sheet
    others: tuple[int, ...]  # the mother, then the other parent
    named: bool = False


class ChildLost(About, frozen=True):
    """At birth. `who` is the mother."""

    other: int


class MadeBarren(About, frozen=True):
    pass


class SurvivalRolled(About, frozen=True):
    age: int
    die: int
    survived: bool

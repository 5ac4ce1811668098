"""The Winter's steps, and the children that it brings."""

from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.life.fold import arrive, link_parent
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import SURE_HEIRS
from events.pendragon.winter import (
    Aged,
    AgingLossRolled,
    ChildbirthDeclined,
    ChildbirthRolled,
    ChildBorn,
    ChildLost,
    CircumstancesTold,
    ExperienceRolled,
    FrailtyRolled,
    MadeBarren,
    PrestigeSpent,
    SoloPlayed,
    StepTaken,
    SurvivalRolled,
    TrainingSkipped,
    WinterDeferred,
)

change_nothing(SoloPlayed, CircumstancesTold, Aged, AgingLossRolled, FrailtyRolled, TrainingSkipped)


@applies(StepTaken)
def take_step(campaign: Campaign, event: StepTaken) -> None:
    progress, step = campaign.get(event.who, Person).winter, event.step
    progress.steps.add(step)
    for marked, mark in (progress.routine, event.routine), (progress.apart, event.apart):
        if mark:
            marked.add(step)
        else:
            marked.discard(step)
    campaign.winter_implied = 0


@applies(WinterDeferred)
def defer(campaign: Campaign, event: WinterDeferred) -> None:
    campaign.get(event.who, Person).winter.deferred = event.steps


@applies(ExperienceRolled)
def roll_experience(campaign: Campaign, event: ExperienceRolled) -> None:
    campaign.get(event.who, Person).stats.checks.discard(event.stat)


@applies(PrestigeSpent)
def spend_prestige(campaign: Campaign, event: PrestigeSpent) -> None:
    knight = campaign.get(event.who, Person)
    knight.prestige_due -= 1
    if not event.stat:
        knight.add_to(SURE_HEIRS, 1)


@gauges(PrestigeSpent)
def prestige_due(campaign: Campaign, event: PrestigeSpent) -> int:
    return campaign.get(event.who, Person).prestige_due


@applies(ChildbirthRolled, ChildbirthDeclined)
def roll_childbirth(campaign: Campaign, event: ChildbirthRolled | ChildbirthDeclined) -> None:
    campaign.get(event.who, Person).kin.last_childbirth_roll = campaign.year


@applies(ChildBorn)
def bear(campaign: Campaign, event: ChildBorn) -> None:
    child = arrive(campaign, event.who, event.sheet)
    child.unnamed = not event.named
    if child.station == "squire" and campaign.rules >= 2:  # of noble birth, and nobody's squire yet
        child.station = "child"
    parents = [campaign.get(parent, Person) for parent in event.others]
    for parent in parents:
        link_parent(campaign, event.who, parent.id)
    if promised := next((parent for parent in parents if SURE_HEIRS in parent.counts), None):
        promised.add_to(SURE_HEIRS, -1)
    parents[0].kin.last_bore = parents[0].kin.last_childbirth_roll = campaign.year


@applies(ChildLost)
def lose_child(campaign: Campaign, event: ChildLost) -> None:
    campaign.get(event.who, Person).kin.last_bore = campaign.year


@applies(MadeBarren)
def make_barren(campaign: Campaign, event: MadeBarren) -> None:
    campaign.get(event.who, Person).kin.barren = True


@applies(SurvivalRolled)
def roll_survival(campaign: Campaign, event: SurvivalRolled) -> None:
    campaign.get(event.who, Person).kin.last_survival_roll = campaign.year

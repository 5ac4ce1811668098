"""The Winter's steps, and the children that it brings."""

from chronicle.appliers import applies, gauges
from chronicle.pendragon.fold.life import arrive, link_parent
from chronicle.pendragon.knight import Knight
from chronicle.state import Campaign
from events.pendragon.winter import (
    ChildbirthDeclined,
    ChildbirthRolled,
    ChildBorn,
    ChildLost,
    ExperienceRolled,
    MadeBarren,
    PrestigeSpent,
    StepTaken,
    SurvivalRolled,
    WinterDeferred,
)


@applies
def take_step(campaign: Campaign, event: StepTaken) -> None:
    campaign.get(event.who, Knight).steps.add(event.step)


@applies
def defer(campaign: Campaign, event: WinterDeferred) -> None:
    campaign.get(event.who, Knight).deferred = event.steps


@applies
def roll_experience(campaign: Campaign, event: ExperienceRolled) -> None:
    campaign.get(event.who, Knight).checks.discard(event.stat)


@applies
def spend_prestige(campaign: Campaign, event: PrestigeSpent) -> None:
    knight = campaign.get(event.who, Knight)
    knight.prestige_due -= 1
    knight.sure_heirs += not event.stat


@gauges
def prestige_due(campaign: Campaign, event: PrestigeSpent) -> int:
    return campaign.get(event.who, Knight).prestige_due


@applies
def roll_childbirth(campaign: Campaign, event: ChildbirthRolled | ChildbirthDeclined) -> None:
    campaign.get(event.who, Knight).last_childbirth_roll = campaign.year


@applies
def bear(campaign: Campaign, event: ChildBorn) -> None:
    arrive(campaign, event.who, event.sheet).unnamed = not event.named
    parents = [campaign.get(parent, Knight) for parent in event.others]
    for parent in parents:
        link_parent(campaign, event.who, parent.id)
    if promised := next((parent for parent in parents if parent.sure_heirs), None):
        promised.sure_heirs -= 1
    parents[0].last_bore = parents[0].last_childbirth_roll = campaign.year


@applies
def lose_child(campaign: Campaign, event: ChildLost) -> None:
    campaign.get(event.who, Knight).last_bore = campaign.year


@applies
def make_barren(campaign: Campaign, event: MadeBarren) -> None:
    campaign.get(event.who, Knight).barren = True


@applies
def roll_survival(campaign: Campaign, event: SurvivalRolled) -> None:
    campaign.get(event.who, Knight).last_survival_roll = campaign.year

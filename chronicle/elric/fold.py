"""What Elric's events do. One that concerns a Trait which is gone has lapsed."""

from chronicle.appliers import applies, gauges
from chronicle.elric.adventurer import Adventurer
from chronicle.newcomers import arrival
from chronicle.state import Campaign
from events import elric


@applies
def join(campaign: Campaign, event: elric.AdventurerJoined) -> None:
    campaign.people[event.who] = arrival(Adventurer, campaign, event.who, event.sheet)


@applies
def set_personality(campaign: Campaign, event: elric.PersonalitySet) -> None:
    adventurer, given = campaign.get(event.who, Adventurer), event.personality
    adventurer.pow = given.pow or adventurer.pow
    adventurer.allegiances |= given.allegiances
    for trait, score in given.traits.items():
        adventurer.rate(trait, score)


@gauges
def value_set(campaign: Campaign, event: elric.PersonalitySet) -> int:
    """After the opening one, each such event names one value."""
    adventurer = campaign.get(event.who, Adventurer)
    for trait in event.personality.traits:
        return adventurer.traits.get(trait, 0)
    for force in event.personality.allegiances:
        return adventurer.allegiances.get(force, 0)
    return adventurer.pow


@applies
def acquire(campaign: Campaign, event: elric.TraitAcquired) -> None:
    campaign.get(event.who, Adventurer).rate(event.trait, event.score)


@applies
def shift(campaign: Campaign, event: elric.TraitShifted) -> bool:
    adventurer = campaign.get(event.who, Adventurer)
    if held := event.trait in adventurer.traits:
        adventurer.rate(event.trait, adventurer.traits[event.trait] + event.amount)
    return held


@gauges
def score(campaign: Campaign, event: elric.TraitShifted) -> int:
    return campaign.get(event.who, Adventurer).traits.get(event.trait, 0)


@applies
def vanish(campaign: Campaign, event: elric.TraitVanished) -> bool:
    """The shift before it did the work, unless a correction has left the Trait a point."""
    return event.trait not in campaign.get(event.who, Adventurer).traits


@applies
def inspire(campaign: Campaign, event: elric.TraitInspired) -> None:
    campaign.get(event.who, Adventurer).inspirations[event.trait] = event.skill, event.bonus
    campaign.watched.add(event.who)


@applies
def check(campaign: Campaign, event: elric.TraitChecked) -> bool:
    adventurer = campaign.get(event.who, Adventurer)
    if held := event.trait in adventurer.traits:
        adventurer.checks.add((event.trait, event.down))
    return held


@gauges
def checked(campaign: Campaign, event: elric.TraitChecked) -> int:
    return int((event.trait, event.down) in campaign.get(event.who, Adventurer).checks)


@applies
def practise(campaign: Campaign, event: elric.TraitPractised) -> bool:
    adventurer = campaign.get(event.who, Adventurer)
    if held := event.trait in adventurer.traits:
        adventurer.practice[event.trait] = adventurer.practised(event.trait, event.down) + event.weeks, event.down
    return held


@gauges
def weeks_to_go(campaign: Campaign, event: elric.TraitPractised) -> int:
    adventurer = campaign.get(event.who, Adventurer)
    return max(adventurer.traits.get(event.trait, 0) - adventurer.practised(event.trait, event.down), 0)


@applies
def use_up(campaign: Campaign, event: elric.TraitGrowthRolled) -> None:
    adventurer = campaign.get(event.who, Adventurer)
    if event.after == "practice":
        adventurer.practice.pop(event.trait, None)
    else:
        adventurer.checks.discard((event.trait, event.down))


@applies
def raise_allegiance(campaign: Campaign, event: elric.AllegianceRose) -> None:
    campaign.get(event.who, Adventurer).allegiances[event.force] = allegiance(campaign, event) + event.points


@gauges
def allegiance(campaign: Campaign, event: elric.AllegianceRose) -> int:
    return campaign.get(event.who, Adventurer).allegiances.get(event.force, 0)

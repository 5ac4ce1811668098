"""What Elric's events do. One that concerns a Trait which is gone has lapsed."""

from chronicle.elric.adventurer import Adventurer
from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign
from chronicle.world.newcomers import arrival
from events import elric

change_nothing(elric.ResistanceRolled, elric.TraitDefied, elric.TraitConflictRolled)


@applies(elric.AdventurerJoined)
def join(campaign: Campaign, event: elric.AdventurerJoined) -> None:
    campaign.people[event.who] = arrival(Adventurer, campaign, event.who, event.sheet)


@applies(elric.PersonalitySet)
def set_personality(campaign: Campaign, event: elric.PersonalitySet) -> None:
    adventurer, given = campaign.get(event.who, Adventurer), event.personality
    adventurer.pow = given.pow or adventurer.pow
    adventurer.allegiances |= given.allegiances
    for trait, score in given.traits.items():
        adventurer.rate(trait, score)


@gauges(elric.PersonalitySet)
def value_set(campaign: Campaign, event: elric.PersonalitySet) -> int:
    """After the opening one, each such event names one value."""
    adventurer = campaign.get(event.who, Adventurer)
    for trait in event.personality.traits:
        return adventurer.traits.get(trait, 0)
    for force in event.personality.allegiances:
        return adventurer.allegiances.get(force, 0)
    return adventurer.pow


@applies(elric.TraitAcquired)
def acquire(campaign: Campaign, event: elric.TraitAcquired) -> None:
    campaign.get(event.who, Adventurer).rate(event.trait, event.score)


@applies(elric.TraitShifted)
def shift(campaign: Campaign, event: elric.TraitShifted) -> bool:
    adventurer = campaign.get(event.who, Adventurer)
    if held := event.trait in adventurer.traits:
        adventurer.rate(event.trait, adventurer.traits[event.trait] + event.amount)
    return held


@gauges(elric.TraitShifted)
def score(campaign: Campaign, event: elric.TraitShifted) -> int:
    return campaign.get(event.who, Adventurer).traits.get(event.trait, 0)


@applies(elric.TraitVanished)
def vanish(campaign: Campaign, event: elric.TraitVanished) -> bool:
    """The shift before it did the work, unless a correction has left the Trait a point."""
    return event.trait not in campaign.get(event.who, Adventurer).traits


@applies(elric.TraitInspired)
def inspire(campaign: Campaign, event: elric.TraitInspired) -> None:
    campaign.get(event.who, Adventurer).inspirations[event.trait] = event.skill, event.bonus
    campaign.watched.add(event.who)


@applies(elric.TraitChecked)
def check(campaign: Campaign, event: elric.TraitChecked) -> bool:
    adventurer = campaign.get(event.who, Adventurer)
    if held := event.trait in adventurer.traits:
        adventurer.checks.add((event.trait, event.down))
    return held


@gauges(elric.TraitChecked)
def checked(campaign: Campaign, event: elric.TraitChecked) -> int:
    return int((event.trait, event.down) in campaign.get(event.who, Adventurer).checks)


@applies(elric.TraitPractised)
def practise(campaign: Campaign, event: elric.TraitPractised) -> bool:
    adventurer = campaign.get(event.who, Adventurer)
    if held := event.trait in adventurer.traits:
        adventurer.practice[event.trait] = adventurer.practised(event.trait, event.down) + event.weeks, event.down
    return held


@gauges(elric.TraitPractised)
def weeks_to_go(campaign: Campaign, event: elric.TraitPractised) -> int:
    adventurer = campaign.get(event.who, Adventurer)
    return max(adventurer.traits.get(event.trait, 0) - adventurer.practised(event.trait, event.down), 0)


@applies(elric.TraitGrowthRolled)
def use_up(campaign: Campaign, event: elric.TraitGrowthRolled) -> None:
    adventurer = campaign.get(event.who, Adventurer)
    if event.after == "practice":
        adventurer.practice.pop(event.trait, None)
    else:
        adventurer.checks.discard((event.trait, event.down))


@applies(elric.AllegianceRose)
def raise_allegiance(campaign: Campaign, event: elric.AllegianceRose) -> None:
    campaign.get(event.who, Adventurer).allegiances[event.force] = allegiance(campaign, event) + event.points


@gauges(elric.AllegianceRose)
def allegiance(campaign: Campaign, event: elric.AllegianceRose) -> int:
    return campaign.get(event.who, Adventurer).allegiances.get(event.force, 0)

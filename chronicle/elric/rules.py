"""Personality Traits: instinct against POW, inspiration, and how Traits come, change and go."""

from typing import Literal

from chronicle.elric.adventurer import GROWS_UNDER, HIGHEST, INSPIRATION, INSTINCT, RULING, Adventurer
from chronicle.engine.table import Events, Table, rule
from chronicle.names import either, words
from chronicle.refusal import Command, Nonsense, Option, Refusal
from events import elric
from events.elric import Personality, Resistance

MOST_ACQUIRED = 3


def holder(table: Table, who: int, *traits: str) -> Adventurer:
    adventurer = table.campaign.get(who, Adventurer)
    for trait in traits:
        if trait not in adventurer.traits:
            raise Nonsense(f"{adventurer.name} has no Trait {trait}.", Command("elric gain"), " adds one.")
    return adventurer


@rule(elric.AddAdventurer)
def add_adventurer(table: Table, action: elric.AddAdventurer) -> Events:
    """Nobody begins as a caricature: at most a third of the Traits, rounded down, are 7 or more."""
    table.campaign.require_free(action.sheet.name)
    traits = action.personality.traits
    ruling = [trait for trait, score in traits.items() if score >= RULING]
    if len(ruling) > len(traits) // 3:
        table.unless_forced(
            f"Only a third of the Traits may start at {RULING} or more, which of {len(traits)} is {len(traits) // 3}. "
            f"Lower {either(ruling)}, or add weaker Traits."
        )
    who = table.new_id()
    yield elric.AdventurerJoined(who, action.sheet)
    yield elric.PersonalitySet(who, action.personality, opening=True)


@rule(elric.SetPersonality)
def set_personality(table: Table, action: elric.SetPersonality) -> Events:
    given = action.personality
    who = holder(table, action.who, *(trait for trait, score in given.traits.items() if not score)).id
    if given.pow:
        yield elric.PersonalitySet(who, Personality(given.pow))
    for force, points in given.allegiances.items():
        yield elric.PersonalitySet(who, Personality(allegiances={force: points}))
    for trait, score in given.traits.items():
        yield elric.PersonalitySet(who, Personality(traits={trait: score}))
        if not score:
            yield elric.TraitVanished(who, trait)


@rule(elric.AcquireTrait)
def acquire_trait(table: Table, action: elric.AcquireTrait) -> Events:
    adventurer = holder(table, action.who)
    for trait, score in adventurer.traits.items():
        if words(trait) == words(action.trait):
            raise Refusal(f"{adventurer.name} has {trait} {score} already.", Command("elric set"), " changes a score.")
    if action.score > MOST_ACQUIRED:
        table.unless_forced(f"A Trait that is gained in play usually starts at 1 to {MOST_ACQUIRED}.")
    yield elric.TraitAcquired(adventurer.id, action.trait, action.score)


@rule(elric.ResistTrait)
def resist_trait(table: Table, action: elric.ResistTrait) -> Events:
    """Mastering an instinct weakens it. Giving way to it checks it, and may inspire."""
    adventurer, trait = holder(table, action.who, action.trait), action.trait
    if action.occasion == "contrary" and adventurer.traits[trait] < RULING:
        yield elric.TraitDefied(adventurer.id, trait)
        return
    inspired = inspiration(table, adventurer, trait, action.skill) if action.skill else None
    sides = Resistance(adventurer.pow, adventurer.traits[trait] + INSTINCT)
    die = table.dice.die(100, f"POW against {trait}")
    yield elric.ResistanceRolled(adventurer.id, trait, die, sides, die <= sides.chance, action.occasion)
    if die <= sides.chance:
        yield from shift(adventurer, trait, -1, "resistance")
    else:
        yield elric.TraitChecked(adventurer.id, trait)
        if inspired:
            yield inspired


@rule(elric.OpposeTraits)
def oppose_traits(table: Table, action: elric.OpposeTraits) -> Events:
    """The winner is the instinct that the adventurer must then follow or resist. Nothing is marked."""
    adventurer = holder(table, action.who, action.trait, action.rival)
    if action.trait == action.rival:
        raise Refusal(f"{action.trait} cannot be opposed to itself.", "Name two Traits.")
    sides = Resistance(adventurer.traits[action.trait], adventurer.traits[action.rival])
    die = table.dice.die(100, f"{action.trait} against {action.rival}")
    winner = action.trait if die <= sides.chance else action.rival
    yield elric.TraitConflictRolled(adventurer.id, action.trait, action.rival, die, sides, winner)


def inspiration(table: Table, adventurer: Adventurer, trait: str, skill: str) -> elric.TraitInspired:
    if (already := adventurer.inspirations.get(trait)) and words(already[0]) != words(skill):
        table.unless_forced(f"A Trait inspires one skill in a scene, and {trait} inspires {already[0]} already.")
    return elric.TraitInspired(adventurer.id, trait, skill, adventurer.traits[trait] * INSPIRATION)


@rule(elric.YieldToTrait)
def yield_to_trait(table: Table, action: elric.YieldToTrait) -> Events:
    yield inspiration(table, holder(table, action.who, action.trait), action.trait, action.skill)
    if action.check:
        yield elric.TraitChecked(action.who, action.trait)


@rule(elric.CheckTrait)
def check_trait(table: Table, action: elric.CheckTrait) -> Events:
    yield elric.TraitChecked(holder(table, action.who, action.trait).id, action.trait, action.down)


@rule(elric.RaiseAllegiance)
def raise_allegiance(table: Table, action: elric.RaiseAllegiance) -> Events:
    adventurer = holder(table, action.who, *action.linked, *action.opposed)
    if both := [trait for trait in action.linked if trait in action.opposed]:
        raise Refusal(f"{both[0]} cannot be both linked and opposed to {action.force}.", "Name it once.")
    yield elric.AllegianceRose(adventurer.id, action.force, action.points)
    for trait in (*action.linked, *action.opposed):
        yield elric.TraitChecked(adventurer.id, trait, down=trait in action.opposed)


@rule(elric.RollTraitChecks)
def roll_checks(table: Table, action: elric.RollTraitChecks) -> Events:
    adventurer = holder(table, action.who)
    if not adventurer.checks:
        raise Refusal(f"{adventurer.name} has no checks to roll.", Command("elric check"), " marks one.")
    for trait, down in adventurer.checks_in_order():
        yield from try_to_change(table, adventurer, trait, down, "experience")


@rule(elric.PractiseTrait)
def practise_trait(table: Table, action: elric.PractiseTrait) -> Events:
    """As many weeks as the score earn a roll. Weeks that fall short are kept for next time."""
    adventurer, trait, down = holder(table, action.who, action.trait), action.trait, action.down

    def can_change() -> bool:
        return trait in adventurer.traits and (down or adventurer.traits[trait] < HIGHEST)

    def needed() -> int:
        return max(adventurer.traits[trait] - adventurer.practised(trait, down), 1)

    if not can_change():
        raise Refusal(
            f"{trait} is {HIGHEST}, and can go no higher.", "Add ", Option("against"), " to practise against it."
        )
    left = action.weeks or needed()
    while left and can_change():
        weeks, earned = min(left, needed()), left >= needed()
        left -= weeks
        yield elric.TraitPractised(adventurer.id, trait, weeks, down)
        if earned:
            yield from try_to_change(table, adventurer, trait, down, "practice")


def try_to_change(
    table: Table, adventurer: Adventurer, trait: str, down: bool, after: Literal["experience", "practice"]
) -> Events:
    die = table.dice.die(100, f"{trait} to {'fall' if down else 'rise'}")
    moved = die < GROWS_UNDER and (down or adventurer.traits[trait] < HIGHEST)
    yield elric.TraitGrowthRolled(adventurer.id, trait, die, moved, after, down)
    if moved:
        yield from shift(adventurer, trait, -1 if down else 1, after)


def shift(
    adventurer: Adventurer, trait: str, amount: int, by: Literal["resistance", "experience", "practice"]
) -> Events:
    yield elric.TraitShifted(adventurer.id, trait, amount, by)
    if trait not in adventurer.traits:
        yield elric.TraitVanished(adventurer.id, trait)

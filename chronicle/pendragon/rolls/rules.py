"""Unopposed rolls, and the checks that they earn."""

from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.afflictions.rules import after_adoration
from chronicle.pendragon.derived import recognize_bonus
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.rolls.rating import (
    able,
    in_the_world,
    kind_of,
    leanings,
    refuse_near_miss,
    roll_once,
    roll_trait,
)
from chronicle.pendragon.statistics import obsessions
from chronicle.pendragon.statistics.state import is_obsession, target, trait_behind
from chronicle.pendragon.tables import FAMOUS, OPPOSITE
from chronicle.refusal import Command, Option, Refusal
from chronicle.world.company import meant
from events.base import Modifier, Result
from events.pendragon import rolls


@rule(rolls.MarkCheck)
def mark_check(table: Table, action: rolls.MarkCheck) -> Events:
    stats: dict[int, list[str]] = {}
    for pick in action.picks:
        stats.setdefault(pick.who, []).append(pick.stat)
    usual = stats[action.picks[0].who]
    for who in meant(table, action, list(stats)):
        for stat in stats.get(who, usual):
            kind = kind_of(in_the_world(table, who), stat)
            if kind == "characteristic" or (kind == "directed" and is_obsession(stat)):
                what = "A Characteristic" if kind == "characteristic" else "An Obsession"
                raise Refusal(f"{what} is never checked.", f"To change {stat}, use ", Command("set"), ".")
            yield rolls.CheckMarked(who, stat)


@rule(rolls.MakeRoll)
def make_roll(table: Table, action: rolls.MakeRoll) -> Events:
    stats = {pick.who: pick.stat for pick in action.picks}
    for who in table.dice.in_turn(meant(table, action, list(stats)), action.everyone):
        knight, stat = able(table, who), stats.get(who, action.picks[0].stat)
        kind = kind_of(knight, stat)
        if kind == "directed" and is_obsession(stat):
            rolled: rolls.Rolled = rolls.ObsessionRolled(
                knight.id, stat, roll_once(table, knight, stat, action.mod).roll
            )
            yield from alone(knight, rolled, action)
        elif kind == "directed":
            yield from trait_roll(table, knight, trait_behind(stat), target(stat), action)
        elif kind == "trait":
            if action.toward and knight.stats.directed:
                refuse_near_miss(table, knight, action.toward)
            yield from trait_roll(table, knight, stat, action.toward, action)
        elif action.manner != "decision":
            raise Refusal(
                f"A {action.manner} is for Traits, and {stat} is not one.", "Leave out ", Option(action.manner), "."
            )
        elif kind == "characteristic" and action.check:
            raise Refusal("A Characteristic is never checked.", "Leave out ", Option("check"), ".")
        else:
            rolled = roll_once(table, knight, stat, action.mod, action.toward, _renown(table, action.recognized))
            yield from alone(knight, rolled, action)
            yield from after_adoration(table, knight, rolled)


def _renown(table: Table, seen: int) -> list[Modifier]:
    if not seen:
        return []
    person = table.campaign.get(seen, Person)
    return [Modifier("for Glory", recognize_bonus(person))]


def alone(knight: Person, rolled: rolls.Rolled, action: rolls.MakeRoll) -> Events:
    """A roll that has no second."""
    yield rolled
    won = True
    if action.against is not None:
        outcome = d20.against_fixed(rolled.roll, action.against)
        won = outcome == "win"
        yield rolls.ContestDecided(knight.id, rolled.stat, outcome, against=action.against)
    yield from checks(knight, rolled, (action.check or action.manner == "hint") and won)


def trait_roll(table: Table, knight: Person, named: str, toward: str, action: rolls.MakeRoll) -> Events:
    """A decision takes the Famous side first. A failure passes to the other side, and two leave the player free."""
    sides = [(named, action.mod), (OPPOSITE[named], -action.mod)]
    single = action.manner == "test" or action.against is not None
    leaning = knight.stats.side(named) + sum(modifier.amount for modifier in leanings(knight, named, toward))
    if action.manner == "decision" and not single and 20 - leaning >= FAMOUS:
        sides.reverse()
    part: rolls.Part = "only" if single else "first"
    for trait, mod in sides:
        roll = roll_trait(table, knight, trait, mod, toward)
        yield from alone(knight, rolls.TraitRolled(knight.id, trait, roll, toward, part), action)
        if roll.result is Result.FUMBLE:
            yield from obsessions.after_fumble(table, knight, OPPOSITE[trait], -mod, toward)
        if single or roll.result is not Result.FAILURE:
            return
        part = "second"


def checks(knight: Person, rolled: rolls.Rolled, significant: bool = False) -> Events:
    """A critical is checked, a plain success only if the Gamemaster says so, and a Trait's fumble on its opposite."""
    result = rolled.roll.result
    if not isinstance(rolled, rolls.TraitRolled | rolls.SkillRolled | rolls.PassionRolled):
        return
    if result is Result.CRITICAL or (result is Result.SUCCESS and significant):
        yield rolls.CheckMarked(knight.id, rolled.stat)
    if isinstance(rolled, rolls.TraitRolled) and result is Result.CRITICAL:
        for leaning in leanings(knight, rolled.stat, rolled.toward):
            if leaning.amount > 0 and not is_obsession(leaning.cause):
                yield rolls.CheckMarked(knight.id, leaning.cause)
    if isinstance(rolled, rolls.TraitRolled) and result is Result.FUMBLE:
        yield rolls.CheckMarked(knight.id, OPPOSITE[rolled.stat])

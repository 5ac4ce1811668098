"""Unopposed rolls, and the checks that they earn."""

from chronicle.pendragon.knight import Knight, is_obsession, target, trait_behind
from chronicle.pendragon.rules import d20, obsessions
from chronicle.pendragon.rules.rating import able, kind_of, leanings, living, refuse_near_miss, roll_once, roll_trait
from chronicle.pendragon.tables import FAMOUS, OPPOSITE
from chronicle.refusal import Refusal
from chronicle.table import Events, Table, rule
from events.base import Result
from events.pendragon.rolls import (
    CheckMarked,
    ContestDecided,
    MakeRoll,
    MarkCheck,
    ObsessionRolled,
    PassionRolled,
    Rolled,
    SkillRolled,
    TraitRolled,
)


@rule
def mark_check(table: Table, action: MarkCheck) -> Events:
    for pick in action.picks:
        kind = kind_of(living(table, pick.who), pick.stat)
        if kind == "characteristic" or (kind == "directed" and is_obsession(pick.stat)):
            what = "A Characteristic" if kind == "characteristic" else "An Obsession"
            raise Refusal(f"{what} is never checked. To change {pick.stat}, use `chronicle set`.")
        yield CheckMarked(pick.who, pick.stat)


@rule
def make_roll(table: Table, action: MakeRoll) -> Events:
    for pick in action.picks:
        knight = able(table, pick.who)
        kind = kind_of(knight, pick.stat)
        table.dice.pass_to(knight.id)
        if kind == "directed" and is_obsession(pick.stat):
            rolled: Rolled = ObsessionRolled(knight.id, pick.stat, roll_once(table, knight, pick.stat, action.mod).roll)
            yield from alone(knight, rolled, action)
        elif kind == "directed":
            yield from trait_roll(table, knight, trait_behind(pick.stat), target(pick.stat), action)
        elif kind == "trait":
            if action.toward and knight.directed:
                refuse_near_miss(table, knight, action.toward)
            yield from trait_roll(table, knight, pick.stat, action.toward, action)
        elif action.manner != "decision":
            raise Refusal(f"--{action.manner} is for Traits, and {pick.stat} is not one. Leave it out.")
        elif kind == "characteristic" and action.check:
            raise Refusal("A Characteristic is never checked. Leave out --check.")
        else:
            yield from alone(knight, roll_once(table, knight, pick.stat, action.mod, action.toward), action)


def alone(knight: Knight, rolled: Rolled, action: MakeRoll) -> Events:
    """A roll that has no second."""
    yield rolled
    won = True
    if action.against is not None:
        outcome = d20.against_fixed(rolled.roll, action.against)
        won = outcome == "win"
        yield ContestDecided(knight.id, rolled.stat, outcome, against=action.against)
    yield from checks(knight, rolled, (action.check or action.manner == "hint") and won)


def trait_roll(table: Table, knight: Knight, named: str, toward: str, action: MakeRoll) -> Events:
    """A decision takes the Famous side first. A failure passes to the other side, and two leave the player free."""
    sides = [(named, action.mod), (OPPOSITE[named], -action.mod)]
    single = action.manner == "test" or action.against is not None
    leaning = knight.side(named) + sum(modifier.amount for modifier in leanings(knight, named, toward))
    if action.manner == "decision" and not single and 20 - leaning >= FAMOUS:
        sides.reverse()
    for place, (trait, mod) in enumerate(sides):
        roll = roll_trait(table, knight, trait, mod, toward)
        rolled = TraitRolled(knight.id, trait, roll, toward, "only" if single else "second" if place else "first")
        yield from alone(knight, rolled, action)
        if roll.result is Result.FUMBLE:
            yield from obsessions.after_fumble(table, knight, OPPOSITE[trait], -mod, toward)
        if single or roll.result is not Result.FAILURE:
            return


def checks(knight: Knight, rolled: Rolled, significant: bool = False) -> Events:
    """A critical is checked, a plain success only if the Gamemaster says so, and a Trait's fumble on its opposite."""
    result = rolled.roll.result
    if not isinstance(rolled, TraitRolled | SkillRolled | PassionRolled):
        return
    if result is Result.CRITICAL or (result is Result.SUCCESS and significant):
        yield CheckMarked(knight.id, rolled.stat)
    if isinstance(rolled, TraitRolled) and result is Result.CRITICAL:
        for leaning in leanings(knight, rolled.stat, rolled.toward):
            if leaning.amount > 0 and not is_obsession(leaning.cause):
                yield CheckMarked(knight.id, leaning.cause)
    if isinstance(rolled, TraitRolled) and result is Result.FUMBLE:
        yield CheckMarked(knight.id, OPPOSITE[rolled.stat])

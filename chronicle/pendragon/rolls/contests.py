"""Opposed rolls: influence, Trait against Passion, inner conflict, and plain contests."""

from typing import NamedTuple

from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.afflictions.rules import after_adoration
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.rolls.rating import able, about, roll_once
from chronicle.pendragon.rolls.rules import checks
from chronicle.pendragon.tables import OPPOSITE
from chronicle.refusal import Refusal
from events.base import Modifier
from events.pendragon.rolls import (
    CheckMarked,
    ContestDecided,
    Foe,
    FoeRolled,
    Oppose,
    PassionRolled,
    Pick,
    Rolled,
    TraitRolled,
)

_KINDS: dict[type, str] = {TraitRolled: "trait", PassionRolled: "passion"}  # any other roll counts as a Skill's


class Side(NamedTuple):
    kind: str
    knight: Person | None = None  # a foe with no sheet has nothing to mark
    rolled: Rolled | None = None

    def check(self, stat: str = "") -> Events:
        if self.knight and self.rolled and self.knight.stats.kind(stat or self.rolled.stat):
            yield CheckMarked(self.knight.id, stat or self.rolled.stat)


def _side(table: Table, pick: Pick, mod: int, opponent: Pick | Foe) -> tuple[Side, Rolled]:
    """A Directed Trait or an Obsession whose object is the opponent counts."""
    knight = able(table, pick.who)
    name = opponent.name if isinstance(opponent, Foe) else table.campaign.name_of(opponent.who)
    toward = name if pick.stat in OPPOSITE and about(knight, name) else ""
    rolled = roll_once(table, knight, pick.stat, mod, toward)
    kind = _KINDS.get(type(rolled), "skill")
    return Side(kind, knight, rolled), rolled


@rule(Oppose)
def oppose(table: Table, action: Oppose) -> Events:
    if action.first == action.second:
        raise Refusal("A Statistic cannot oppose itself.", "Name another, or another knight.")
    first, ours = _side(table, action.first, action.mod, action.second)
    yield ours
    if isinstance(action.second, Foe):
        foe, second = action.second, Side(action.second.kind)
        roll = d20.roll(table.dice, "the foe", foe.value, [Modifier("modifier", action.other_mod)])
        yield FoeRolled(foe.name, roll)
        decided = ContestDecided(ours.who, ours.stat, d20.opposed(ours.roll, roll), foe=foe.name)
    else:
        second, theirs = _side(table, action.second, action.other_mod, action.first)
        yield theirs
        decided = ContestDecided(ours.who, ours.stat, d20.opposed(ours.roll, theirs.roll), theirs.who, theirs.stat)
    yield decided
    winner = {"win": first, "partial": second, "loss": second}.get(decided.outcome)
    match first.kind, second.kind:
        case "trait", "trait" if first.knight is not second.knight:
            yield from influence(table, first, second, winner)
        case "trait", "passion":
            yield from trait_against_passion(table, first, second, winner)
        case "passion", "trait":
            yield from trait_against_passion(table, second, first, winner)
        case "passion", "passion":
            if winner:
                yield from winner.check()
        case _:
            for side in first, second:
                if side.knight and side.rolled:
                    yield from checks(side.knight, side.rolled)
    for side in first, second:
        if side.knight and side.rolled:
            yield from after_adoration(table, side.knight, side.rolled)


def influence(table: Table, first: Side, other: Side, winner: Side | None) -> Events:
    if winner is first and first.rolled:
        yield from other.check(first.rolled.stat)
    elif winner is other:
        yield from other.check()
        yield from drawn_in(table, first)


def trait_against_passion(table: Table, trait: Side, passion: Side, winner: Side | None) -> Events:
    if winner is passion:
        yield from passion.check()
        if trait.rolled and trait.knight is not passion.knight:
            yield from passion.check(OPPOSITE[trait.rolled.stat])
        yield from drawn_in(table, trait)


def drawn_in(table: Table, loser: Side) -> Events:
    """Whoever loses with a Trait rolls its opposite, and checks that on a success."""
    if loser.knight and loser.rolled:
        rolled = roll_once(table, loser.knight, OPPOSITE[loser.rolled.stat])
        yield rolled
        if rolled.roll.succeeded:
            yield from loser.check(rolled.stat)

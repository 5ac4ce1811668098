"""Wounds that the Gamemaster records, and healing."""

from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.rolls.rating import kind_of, living
from chronicle.refusal import Refusal
from events.base import Formula
from events.pendragon.afflictions import AfflictionEnded
from events.pendragon.statistics import StatChanged
from events.pendragon.wounds import Heal, Healed, Wound, Wounded


@rule(Wound)
def wound(table: Table, action: Wound) -> Events:
    """A blow of CON or more is a Major Wound. Any damage ends a Melancholy."""
    knight = living(table, action.who)
    points = _points(table, action.points, action.dice, "the wound")
    major = "CON" in knight.stats.characteristics and points >= knight.stats.characteristics["CON"]
    if action.lose and (major or not action.dice):
        kind_of(knight, action.lose, "characteristic")
        if not major:
            table.unless_forced(f"Only a Major Wound, of CON {knight.value('CON')} or more, costs a Characteristic.")
    yield Wounded(knight.id, points, major, action.foe)
    if action.lose and (major or not action.dice):
        yield StatChanged(knight.id, action.lose, -1, "wound")
    if "Melancholy" in knight.afflictions:
        yield AfflictionEnded(knight.id, "Melancholy", "wound")


@rule(Heal)
def heal(table: Table, action: Heal) -> Events:
    knight = living(table, action.who)
    if action.points is None and not action.dice:
        yield Healed(knight.id)
    else:
        yield Healed(knight.id, _points(table, action.points or 0, action.dice, "the healing"))


def _points(table: Table, points: int, dice: Formula | None, purpose: str) -> int:
    if dice:
        return max(table.dice.total(dice, purpose), 1)
    if points < 1:
        raise Refusal(f"The points of {purpose} are 1 or more.", "Give them without a sign.")
    return points

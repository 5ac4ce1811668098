"""Wounds, First Aid and healing."""

from chronicle.arithmetic import divide
from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.derived import derived, is_unconscious
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import able, kind_of, living, roll_once
from chronicle.pendragon.rolls.rules import checks
from chronicle.refusal import Command, Refusal
from chronicle.world.company import meant
from events.base import Formula, Result
from events.pendragon.afflictions import AfflictionEnded
from events.pendragon.statistics import StatChanged
from events.pendragon.wounds import FirstAidGiven, GiveFirstAid, Heal, Healed, Wound, Wounded


@rule(Wound)
def wound(table: Table, action: Wound) -> Events:
    knight = living(table, action.who)
    points = _points(table, action.points, action.dice, "the wound")
    major = _is_major(knight, points)
    lose = action.lose if major or not action.dice else ""
    if lose:
        kind_of(knight, lose, "characteristic")
        if not major:
            table.unless_forced(f"Only a Major Wound, of CON {knight.value('CON')} or more, costs a Characteristic.")
    yield from take_wound(knight, points, action.foe, lose)


def _is_major(knight: Person, points: int) -> bool:
    return "CON" in knight.stats.characteristics and points >= knight.stats.characteristics["CON"]


def take_wound(knight: Person, points: int, foe: str, lose: str = "", in_fight: bool = False) -> Events:
    """A blow of CON or more is a Major Wound. Any damage ends a Melancholy."""
    yield Wounded(knight.id, points, _is_major(knight, points), foe, in_fight)
    if lose:
        yield StatChanged(knight.id, lose, -1, "wound")
    if "Melancholy" in knight.afflictions:
        yield AfflictionEnded(knight.id, "Melancholy", "wound")


@rule(GiveFirstAid)
def give_first_aid(table: Table, action: GiveFirstAid) -> Events:
    """For `all`, it is for those who have a wound to treat."""
    healer = able(table, action.healer)
    if is_unconscious(healer):
        table.unless_forced(f"{healer.name} is unconscious, and can give no First Aid.")
    patients = [living(table, who) for who in meant(table, action, action.patients)]
    if action.everyone:
        patients = [patient for patient in patients if patient.health.untreated]
        if not patients:
            raise Refusal("Nobody has a wound that has had no First Aid.", Command("heal"), " is for other healing.")
    for who in table.dice.in_turn([patient.id for patient in patients], action.everyone):
        yield from _treat(table, healer, table.campaign.get(who, Person), action.mod)


def _treat(table: Table, healer: Person, patient: Person, mod: int) -> Events:
    health, values = patient.health, derived(patient)
    if not health.untreated:
        cause = f"Each wound of {patient.name} has had First Aid." if health.wounds else f"{patient.name} is unhurt."
        raise Refusal(cause, Command("heal"), " is for other healing.")
    if values is None:
        raise Refusal(f"{patient.name} lacks Characteristics, and so a Healing Rate.", "Use ", Command("heal"), ".")
    rolled = roll_once(table, healer, "First Aid", mod)
    yield rolled
    points = 0
    if rolled.roll.result is Result.FUMBLE:
        points = -table.dice.die(number(table.campaign, "first-aid-fumble-die"), "the fumbled First Aid")
    elif rolled.roll.succeeded:
        percent = number(table.campaign, "first-aid-percent") if rolled.roll.result is Result.CRITICAL else 100
        points = min(divide(values.healing_rate * percent, 100), health.untreated[-1], health.wounds)
    yield FirstAidGiven(patient.id, healer.id, points)
    if points < 0 and "Melancholy" in patient.afflictions:
        yield AfflictionEnded(patient.id, "Melancholy", "wound")
    yield from checks(healer, rolled)


@rule(Heal)
def heal(table: Table, action: Heal) -> Events:
    knight = living(table, action.who)
    if action.points is None and not action.dice:
        yield Healed(knight.id)
    else:
        yield Healed(knight.id, _points(table, action.points or 0, action.dice, "the healing"))


def _points(table: Table, points: int, dice: Formula | None, purpose: str) -> int:
    return max(table.dice.total(dice, purpose), 1) if dice else points

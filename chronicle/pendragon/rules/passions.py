"""Gaining and invoking Passions, and the Passion Crisis."""

from chronicle import calendar
from chronicle.arithmetic import divide
from chronicle.names import words
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.knight import Knight, head
from chronicle.pendragon.rules import d20
from chronicle.pendragon.rules.afflictions import crisis_span, suffer
from chronicle.pendragon.rules.courts import make_room, plan_room, refuse_love_and_hate
from chronicle.pendragon.rules.rating import able, kind_of, living, roll_once
from chronicle.pendragon.vocabulary import kind_of_new
from chronicle.refusal import Nonsense, Refusal
from chronicle.table import Events, Table, rule
from events.base import Modifier, Result
from events.pendragon.afflictions import Affliction, AfflictionLoomed
from events.pendragon.honor import Ideal
from events.pendragon.passions import (
    AdorationConsummated,
    Consummate,
    CrisisRolled,
    FaceCrisis,
    GainPassion,
    Inspired,
    Invoke,
    PassionGained,
    PassionInvoked,
)
from events.pendragon.rolls import CheckMarked
from events.pendragon.statistics import StatChanged

NEEDS_IDEAL: dict[str, Ideal] = {"Chivalry": "Chivalrous", "Devotion": "Religious"}


@rule
def gain_passion(table: Table, action: GainPassion) -> Events:
    """It starts at 1D6+6, unless the Gamemaster gives a value."""
    knight, passion = living(table, action.who), action.passion
    if had := next((stat for stat in knight.stats() if words(stat) == words(passion)), None):
        raise Nonsense(f"{knight.name} has {had} already. To change it, use `chronicle set`.")
    if kind_of_new(passion) not in ("passion", "skill"):
        raise Refusal(f"{passion} is not a Passion. Use `chronicle directed` or `chronicle obsession`.")
    if action.court and (passion == "Honor" or knight.court(passion) not in (None, action.court)):
        raise Refusal(f"The rules give {passion} {knight.court(passion) or 'no'} court. Leave out --court.")
    refuse_love_and_hate(knight.name, knight.passions, passion)
    if not action.value and not table.dice.at_the_table(1):
        plan_room(table, knight, {passion: 12}, action.lower, action.court)
    value = action.value or table.dice.die(6, "the new Passion") + 6
    yield from make_room(table, knight, {passion: value}, action.lower, action.court)
    yield PassionGained(knight.id, passion, value, action.court)


@rule
def invoke(table: Table, action: Invoke) -> Events:
    knight, passion = able(table, action.who), action.passion
    adoration = head(passion) == "Adoration"
    _require_invocable(table, knight, action)
    roll = roll_once(table, knight, passion, action.mod).roll
    yield PassionInvoked(knight.id, passion, roll)
    if roll.succeeded:
        impassioned = roll.result is Result.CRITICAL
        bonus = "adoration-bonus" if adoration else "impassioned-bonus" if impassioned else "inspired-bonus"
        yield Inspired(knight.id, passion, action.stat, number(table.campaign, bonus), impassioned)
        yield CheckMarked(knight.id, passion)
        if action.absent:
            yield AfflictionLoomed(knight.id, "Melancholy" if impassioned else "Misery", passion)
        return
    yield from passion_crisis(table, knight, FaceCrisis(knight.id, passion, in_action=action.in_action))
    if roll.result is Result.FUMBLE and passion in knight.passions:
        yield StatChanged(knight.id, passion, -1, "fumble")
    if adoration:
        yield from suffer(table, knight, "Misery", passion)


def _require_invocable(table: Table, knight: Knight, action: Invoke) -> None:
    passion = action.passion
    kind_of(knight, passion, "passion")
    if kind_of(knight, action.stat) not in ("skill", "trait"):
        raise Refusal(f"A Passion inspires a Skill or a Trait, and {action.stat} is neither. Name one of those.")
    if passion == "Honor" and action.stat not in knight.skills:
        table.unless_forced(f"Honor, when it is defended, inspires a Skill, and {action.stat} is a Trait.")
    if action.absent and head(passion) != "Adoration":
        raise Refusal(f"--absent is for an Adoration whose Beloved is away, and {passion} is not one. Leave it out.")
    if (ideal := NEEDS_IDEAL.get(head(passion))) and ideal not in knight.ideals:
        raise Refusal(
            f"Only a {ideal} Knight may invoke {passion}, and {knight.name} is not one. "
            "`chronicle sheet` shows what is lacking; `chronicle roll` decides conduct without Inspiration."
        )
    if knight.invoked.get(passion) == table.campaign.clock // calendar.DAY:
        table.unless_forced(
            f"A Passion can be invoked once a day, and {knight.name} has invoked {passion} today. "
            "A new `chronicle scene` is a new day."
        )


@rule
def face_crisis(table: Table, action: FaceCrisis) -> Events:
    knight = able(table, action.who)
    kind_of(knight, action.passion, "passion")
    yield from passion_crisis(table, knight, action)


def passion_crisis(table: Table, knight: Knight, crisis: FaceCrisis) -> Events:
    """The stronger the Passion, the worse its crisis: here a success is bad news."""
    passion, value = crisis.passion, knight.value(crisis.passion)
    roll = d20.roll(table.dice, "the Passion Crisis", value, _crisis_modifiers(knight, crisis))
    yield CrisisRolled(knight.id, passion, roll)
    if roll.succeeded:
        kind: Affliction = "Madness" if roll.result is Result.CRITICAL else "Melancholy"
        yield from suffer(table, knight, kind, passion, crisis_span(table, kind, value), crisis.in_action)
    elif roll.result is Result.FUMBLE:
        yield StatChanged(knight.id, passion, -1, "crisis")


def _crisis_modifiers(knight: Knight, crisis: FaceCrisis) -> list[Modifier]:
    modifiers = [Modifier("own fault", 10 * crisis.own_fault)]
    if stirred := [inspired.impassioned for inspired in knight.inspirations if inspired.passion == crisis.passion]:
        state, amount = ("Impassioned", 10) if any(stirred) else ("Inspired", 5)
        modifiers.append(
            Modifier(f"failed while {state}", amount - 5) if crisis.failed_task else Modifier(state, amount)
        )
    return modifiers


@rule
def consummate(table: Table, action: Consummate) -> Events:
    """Adoration turns to Love, at half its value. Where there is such a Love already, the higher stands."""
    knight, adoration = living(table, action.who), action.adoration
    if adoration not in knight.passions_of("Adoration"):
        raise Refusal(f"{adoration} is not an Adoration. Name one, or use `chronicle passion` for a new Love.")
    love = adoration.replace("Adoration", "Love", 1)
    love = next((passion for passion in knight.passions if words(passion) == words(love)), love)
    value = divide(knight.passions[adoration], 2)
    refuse_love_and_hate(knight.name, knight.passions, love)
    yield AdorationConsummated(knight.id, adoration)
    if value > knight.value(love):
        yield from make_room(table, knight, {love: value}, action.lower)
        yield PassionGained(knight.id, love, value - knight.value(love))

"""Gaining and invoking Passions, and the Passion Crisis."""

from chronicle import calendar
from chronicle.arithmetic import divide
from chronicle.engine.table import Events, Table, rule
from chronicle.names import words
from chronicle.pendragon.afflictions.rules import after_adoration, crisis_span, suffer
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.rolls.rating import able, kind_of, living, roll_once
from chronicle.pendragon.statistics.courts import make_room, plan_room, refuse_love_and_hate, require_one_beloved
from chronicle.pendragon.statistics.state import head
from chronicle.pendragon.vocabulary import kind_of_new
from chronicle.refusal import Command, Nonsense, Option, Refusal
from events.base import Modifier, Result
from events.pendragon import passions
from events.pendragon.afflictions import Affliction, AfflictionEnded, AfflictionLoomed
from events.pendragon.honor import Ideal
from events.pendragon.rolls import CheckMarked
from events.pendragon.statistics import StatChanged

NEEDS_IDEAL: dict[str, Ideal] = {"Chivalry": "Chivalrous", "Devotion": "Religious"}


@rule(passions.GainPassion)
def gain_passion(table: Table, action: passions.GainPassion) -> Events:
    """It starts at 1D6+6, unless the Gamemaster gives a value."""
    knight, passion = living(table, action.who), action.passion
    if had := next((stat for stat in knight.stats.by_name() if words(stat) == words(passion)), None):
        raise Nonsense(f"{knight.name} has {had} already.", "To change it, use ", Command("set"), ".")
    if kind_of_new(passion) not in ("passion", "skill"):
        raise Refusal(f"{passion} is not a Passion.", "Use ", Command("directed"), " or ", Command("obsession"), ".")
    if action.court and (passion == "Honor" or knight.stats.court(passion) not in (None, action.court)):
        court = "no court" if passion == "Honor" else f"the {knight.stats.court(passion)} court"
        raise Refusal(f"The rules put {passion} in {court}.", "Leave out ", Option("court"), ".")
    refuse_love_and_hate(knight.name, knight.stats.passions, passion)
    require_one_beloved(table, knight, passion)
    if not action.value and not table.dice.at_the_table(1):
        plan_room(table, knight, {passion: 12}, action.lower, action.court)
    value = action.value or table.dice.die(6, "the new Passion") + 6
    yield from make_room(table, knight, {passion: value}, action.lower, action.court)
    yield passions.PassionGained(knight.id, passion, value, action.court)


@rule(passions.Invoke)
def invoke(table: Table, action: passions.Invoke) -> Events:
    knight, passion = able(table, action.who), action.passion
    adoration = head(passion) == "Adoration"
    _require_invocable(table, knight, action)
    roll = roll_once(table, knight, passion, action.mod).roll
    invoked = passions.PassionInvoked(knight.id, passion, roll)
    yield invoked
    if roll.succeeded:
        impassioned = roll.result is Result.CRITICAL
        bonus = "impassioned-bonus" if impassioned else "inspired-bonus"
        if adoration:
            bonus = "adoration-bonus"
        yield passions.Inspired(knight.id, passion, action.stat, number(table.campaign, bonus), impassioned)
        yield CheckMarked(knight.id, passion)
        if action.absent:
            yield AfflictionLoomed(knight.id, "Melancholy" if impassioned else "Misery", passion)
        elif adoration:
            for kind, suffering in list(knight.afflictions.items()):
                if kind != "Madness" and suffering.passion == passion:
                    yield AfflictionEnded(knight.id, kind, "beloved")
        return
    yield from passion_crisis(table, knight, passions.FaceCrisis(knight.id, passion, in_action=action.in_action))
    if roll.result is Result.FUMBLE and passion in knight.stats.passions:
        yield StatChanged(knight.id, passion, -1, "fumble")
    yield from after_adoration(table, knight, invoked)


def _require_invocable(table: Table, knight: Person, action: passions.Invoke) -> None:
    passion = action.passion
    kind_of(knight, passion, "passion")
    if kind_of(knight, action.stat) not in ("skill", "trait"):
        raise Refusal(f"A Passion inspires a Skill or a Trait, and {action.stat} is neither.", "Name one of those.")
    if passion == "Honor" and action.stat not in knight.stats.skills:
        table.unless_forced(f"Honor, when it is defended, inspires a Skill, and {action.stat} is a Trait.")
    if action.absent and head(passion) != "Adoration":
        raise Refusal(
            f"Only an Adoration has a Beloved who can be away, and {passion} is not one.",
            "Leave out ",
            Option("absent"),
            ".",
        )
    if (ideal := NEEDS_IDEAL.get(head(passion))) and ideal not in knight.ideals:
        raise Refusal(
            f"Only a {ideal} Knight may invoke {passion}, and {knight.name} is not one.",
            Command("sheet"),
            " shows what is lacking; ",
            Command("roll"),
            " decides conduct without Inspiration.",
        )
    if knight.invoked.get(passion) == table.campaign.clock // calendar.DAY:
        table.unless_forced(
            f"A Passion can be invoked once a day, and {knight.name} has invoked {passion} today. "
            "A new `chronicle scene` is a new day."
        )


@rule(passions.FaceCrisis)
def face_crisis(table: Table, action: passions.FaceCrisis) -> Events:
    knight = able(table, action.who)
    kind_of(knight, action.passion, "passion")
    yield from passion_crisis(table, knight, action)


def passion_crisis(table: Table, knight: Person, crisis: passions.FaceCrisis) -> Events:
    """The stronger the Passion, the worse its crisis: here a success is bad news."""
    passion, value = crisis.passion, knight.value(crisis.passion)
    roll = d20.roll(table.dice, "the Passion Crisis", value, _crisis_modifiers(knight, crisis))
    yield passions.CrisisRolled(knight.id, passion, roll)
    if roll.succeeded:
        kind: Affliction = "Madness" if roll.result is Result.CRITICAL else "Melancholy"
        yield from suffer(table, knight, kind, passion, crisis_span(table, kind, value), crisis.in_action)
    elif roll.result is Result.FUMBLE:
        yield StatChanged(knight.id, passion, -1, "crisis")


def _crisis_modifiers(knight: Person, crisis: passions.FaceCrisis) -> list[Modifier]:
    modifiers = [Modifier("own fault", 10)] if crisis.own_fault else []
    stirred = [inspired.impassioned for inspired in knight.inspirations if inspired.passion == crisis.passion]
    if crisis.failed_task:
        # The failure may come to light after the scene, so it goes by this year's last invocation.
        if any(stirred) or crisis.passion in knight.impassioned_by:
            modifiers.append(Modifier("failed while Impassioned", 5))
    elif stirred:
        modifiers.append(Modifier("Impassioned", 10) if any(stirred) else Modifier("Inspired", 5))
    return modifiers


@rule(passions.Consummate)
def consummate(table: Table, action: passions.Consummate) -> Events:
    """Adoration turns to Love, at half its value. Where there is such a Love already, the higher stands."""
    knight, adoration = living(table, action.who), action.adoration
    if adoration not in knight.stats.passions_of("Adoration"):
        raise Refusal(f"{adoration} is not an Adoration.", "Name one, or use ", Command("passion"), " for a new Love.")
    love = adoration.replace("Adoration", "Love", 1)
    love = next((passion for passion in knight.stats.passions if words(passion) == words(love)), love)
    value = divide(knight.stats.passions[adoration], 2)
    refuse_love_and_hate(knight.name, knight.stats.passions, love)
    yield passions.AdorationConsummated(knight.id, adoration)
    if value > knight.value(love):
        yield from make_room(table, knight, {love: value}, action.lower)
        yield passions.PassionGained(knight.id, love, value - knight.value(love))

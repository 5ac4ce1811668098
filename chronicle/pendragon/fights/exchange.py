"""One exchange, in steps: the opposed roll, the blows that it gives, their damage, and what each does.

The odds weigh these same steps, one by one.
"""

from typing import NamedTuple

from msgspec.structs import replace

from chronicle.arithmetic import divide
from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table
from chronicle.pendragon.derived import Derived, damage_dice, derived, is_unconscious
from chronicle.pendragon.estate import owned
from chronicle.pendragon.fights.purposes import FOES, KNIGHTS, DamageMissing
from chronicle.pendragon.fights.standing import was_defeated
from chronicle.pendragon.fights.state import Foe
from chronicle.pendragon.fights.wounds import take_wound
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.rolls.rating import able, kind_of, roll_once
from chronicle.pendragon.rolls.rules import checks
from chronicle.pendragon.statistics.state import head
from chronicle.refusal import Command, DieMissing, Option, Refusal
from events.base import Formula, Modifier, Result, Roll
from events.pendragon import fights
from events.pendragon.rolls import Outcome, Rolled

MOUNTED = ("Charge", "Lance")


class Side(NamedTuple):
    fighter: Person | Foe
    stat: str
    mod: int
    total: int | None  # of the damage, if it was rolled at the table
    owner: str  # of its dice


class Blow(NamedTuple):
    by: Side
    on: Side
    dice: tuple[Formula, ...]  # a second is a critical's D6s, where the first is of other dice
    shielded: bool
    for_love: bool


def opponent_of(campaign: Campaign, which: int) -> Person | Foe:
    return campaign.get(which, Person) if which in campaign.people else campaign.thing(which, Foe)


def numbers_of(foe: Foe) -> fights.FoeNumbers:
    assert foe.numbers, "the rules are never given the players' campaign"
    return foe.numbers


def _values(knight: Person) -> Derived:
    if values := derived(knight):
        return values
    raise Refusal(
        f"{knight.name} lacks Characteristics, and so has no damage or Hit Points.",
        *("Give them with ", Command("set"), ", or use ", Command("foe add"), " or ", Command("oppose"), "."),
    )


def require_fit(table: Table, fighter: Person | Foe, against: int) -> None:
    if isinstance(fighter, Person):
        _values(able(table, fighter.id))
        if is_unconscious(fighter):
            table.unless_forced(f"{fighter.name} is unconscious.")
    elif was_defeated(table.campaign, fighter.id, against):
        table.unless_forced(f"{fighter.name} has been defeated in this scene.")


def sides_of(campaign: Campaign, action: fights.Fight, attack: fights.Attack) -> tuple[Side, Side]:
    knight, opponent = campaign.get(attack.who, Person), opponent_of(campaign, attack.opponent)
    if knight is opponent:
        raise Refusal(f"{knight.name} cannot be on both sides.", "Name another opponent.")
    kind_of(knight, attack.stat, "skill")
    if isinstance(opponent, Person):
        kind_of(opponent, attack.other_stat, "skill")
    ours = Side(knight, attack.stat, action.mod, attack.damage, KNIGHTS)
    return ours, Side(opponent, attack.other_stat, action.other_mod, attack.other_damage, FOES)


def roll_for(table: Table, side: Side, knight: int = 0) -> Rolled | fights.FoeRolledAgainst:
    with table.dice.owned_by(side.owner):
        if isinstance(side.fighter, Person):
            return roll_once(table, side.fighter, side.stat, side.mod)
        roll = d20.roll(table.dice, "Skill", numbers_of(side.fighter).skill, [Modifier("modifier", side.mod)])
        return fights.FoeRolledAgainst(knight, side.fighter.id, roll)


def damage_of(campaign: Campaign, side: Side) -> Formula:
    """A charge deals the damage of the knight's first horse, if it has any."""
    if isinstance(side.fighter, Foe):
        return numbers_of(side.fighter).damage
    horses = owned.horse_damage(campaign, side.fighter) if head(side.stat) in MOUNTED else None
    return horses or damage_dice(side.fighter)


def blows_of(campaign: Campaign, sides: tuple[Side, Side], rolls: tuple[Roll, Roll], for_love: bool) -> list[Blow]:
    """The winner hits, and harder with a critical. On a tie both hit, with no more."""
    blows = []
    for striker, struck in (0, 1), (1, 0):
        outcome = d20.opposed(rolls[striker], rolls[struck])
        if outcome in ("win", "tie"):
            dice: tuple[Formula, ...] = (damage_of(campaign, sides[striker]),)
            if outcome == "win" and rolls[striker].result is Result.CRITICAL:
                dice = _with_more(dice[0], number(campaign, "critical-dice"))
            blows.append(Blow(sides[striker], sides[struck], dice, rolls[struck].succeeded, for_love))
    return blows


def _with_more(dice: Formula, more: int) -> tuple[Formula, ...]:
    return (replace(dice, count=dice.count + more),) if dice.sides == 6 else (dice, Formula(more, 6))


def _roll_damage(table: Table, blow: Blow, knight: int) -> int:
    if blow.by.total is not None:
        return blow.by.total
    dice, purpose = blow.dice[0], blow.by.owner + "damage"
    if dice.sides != 6 or not dice.count:
        return sum(table.dice.total(each, purpose) for each in blow.dice)
    try:
        first = table.dice.die(6, purpose)
    except DieMissing:
        question = f"Damage of {blow.by.fighter.name} to {blow.on.fighter.name} ({dice}), in all"
        raise DamageMissing(purpose, knight, question, dice) from None
    return first + table.dice.total(replace(dice, count=dice.count - 1), purpose)


def force_of(campaign: Campaign, blow: Blow, total: int) -> int:
    """The damage before armor."""
    return divide(max(total, 0) * (number(campaign, "for-love-percent") if blow.for_love else 100), 100)


def protection(campaign: Campaign, fighter: Person | Foe) -> tuple[int, int]:
    """The armor, and the shield."""
    if isinstance(fighter, Foe):
        return numbers_of(fighter).armor, numbers_of(fighter).shield
    return owned.armor(campaign, fighter) + _values(fighter).armor_of_virtue, owned.shield(campaign, fighter)


def land(campaign: Campaign, blow: Blow, damage: int) -> Events:
    striker, struck = blow.by.fighter, blow.on.fighter
    armor, shield = protection(campaign, struck)
    if not blow.shielded:
        shield = 0
    lost = max(damage - armor - shield, 0)
    if isinstance(struck, Foe):
        yield fights.FoeHit(striker.id, struck.id, damage, armor, shield, lost)
        return
    yield fights.KnightHit(struck.id, *thing_or_other(striker), damage, armor, shield)
    if lost:
        yield from take_wound(struck, lost, striker.name, in_fight=True)


def stay_up(table: Table, blow: Blow, damage: int) -> Events:
    """Over SIZ calls for DEX, and over twice SIZ there is no roll. A foe has no SIZ."""
    knight = blow.on.fighter
    if not isinstance(knight, Person) or damage <= (size := _values(knight).knockdown):
        return
    if damage * 100 > size * number(table.campaign, "knockdown-percent"):
        yield fights.KnockedDown(knight.id, outright=True)
        return
    with table.dice.owned_by(blow.on.owner):
        rolled = roll_once(table, knight, "DEX")
    yield rolled
    if not rolled.roll.succeeded:
        yield fights.KnockedDown(knight.id)


def thing_or_other(opponent: Person | Foe) -> tuple[int, int]:
    """For the two fields of an event, one of which names the opponent."""
    return (opponent.id, 0) if isinstance(opponent, Foe) else (0, opponent.id)


def exchange(table: Table, action: fights.Fight, attack: fights.Attack) -> Events:
    """All but the defeat that may come of it."""
    campaign = table.campaign
    sides = ours, theirs = sides_of(campaign, action, attack)
    both_dice_given = len(table.dice.given) >= 2
    our_roll = roll_for(table, ours)
    yield our_roll
    their_roll = roll_for(table, theirs, attack.who)
    yield their_roll
    outcome = d20.opposed(our_roll.roll, their_roll.roll)
    if both_dice_given:
        _refuse_stray_total(sides, outcome)
    yield fights.Exchanged(
        attack.who, ours.stat, outcome, *thing_or_other(theirs.fighter), theirs.stat, attack.for_love
    )
    blows = blows_of(campaign, sides, (our_roll.roll, their_roll.roll), attack.for_love)
    landed = [(blow, force_of(campaign, blow, _roll_damage(table, blow, attack.who))) for blow in blows]
    for blow, damage in landed:
        yield from land(campaign, blow, damage)
    for blow, damage in reversed(landed):  # the knight's DEX comes first
        yield from stay_up(table, blow, damage)
    for side, rolled in (ours, our_roll), (theirs, their_roll):
        if isinstance(side.fighter, Person) and isinstance(rolled, Rolled):
            yield from checks(side.fighter, rolled)


def _refuse_stray_total(sides: tuple[Side, Side], outcome: Outcome) -> None:
    """Where both d20s were given, the table knew who hit, so a damage total for the other side is a slip."""
    hitting = {"damage": ("win", "tie"), "other-damage": ("partial", "loss", "tie")}
    for side, (option, outcomes) in zip(sides, hitting.items(), strict=True):
        if side.total is not None and outcome not in outcomes:
            raise Refusal(f"With those dice {side.fighter.name} does not hit.", "Leave out ", Option(option), ".")

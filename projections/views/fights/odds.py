"""The exact chances of an exchange. It has too many dice to try each fall, so the rule's own steps are weighed."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from chronicle.engine.dice import Dice, Faces
from chronicle.engine.fold import apply
from chronicle.engine.state import Campaign
from chronicle.engine.table import Table
from chronicle.pendragon import derived
from chronicle.pendragon.fights import exchange
from chronicle.pendragon.fights.combat import attacks_of
from chronicle.pendragon.fights.exchange import Blow, Side
from chronicle.pendragon.fights.standing import is_beaten
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.refusal import Option, Refusal
from events.base import Formula, Result, Roll
from events.pendragon.fights import Fight, FoeHit, KnockedDown
from events.pendragon.wounds import Wounded
from projections.views.trial import copier
from projections.wording.briefly import value_rolled

FACES = range(1, 21)
MOST_DAMAGE = 600
ENDS = {
    "win": "{ours} hits",
    "tie": "Both hit",
    "neither": "Nobody hits",
    "partial": "{theirs} hits, and {ours} has a partial success",
    "loss": "{theirs} hits, and {ours} fails",
}
EFFECTS = (
    *("is wounded", "takes a Major Wound", "is knocked down", "is unconscious", "is dying", "is defeated"),
    *("rolls a critical", "fumbles"),
)
Chances = dict[str, Fraction]


def totals(dice: tuple[Formula, ...]) -> dict[int, Fraction]:
    if sum(each.count * each.sides for each in dice) > MOST_DAMAGE:
        raise Refusal(
            f"{dice[0]} is too many dice to weigh.", "Give the damage as a total, with ", Option("damage"), "."
        )
    ways = Counter({sum(each.plus for each in dice): 1})
    for sides in (each.sides for each in dice for _ in range(each.count)):
        before, ways = ways, Counter()
        for (total, count), face in product(before.items(), range(1, sides + 1)):
            ways[total + face] += count
    falls = ways.total()
    return {total: Fraction(count, falls) for total, count in ways.items()}


def chances(campaign: Campaign, action: Fight, forced: bool, given: Faces) -> tuple[list[str], Chances, Chances]:
    """Of one knight's exchange: the rolls, how it ends, and what may come of it."""
    [attack] = attacks_of(Table(campaign, Dice(), forced), action)
    sides = exchange.sides_of(campaign, action, attack)
    fallen = [face for group in given for face in group]
    if len(fallen) > 2:
        raise Refusal("The odds of a fight take the two d20s.", "Give damage as a total, with ", Option("damage"), ".")
    ours, theirs = (_rolls(campaign, side, fallen[place : place + 1]) for place, side in enumerate(sides))
    each_pair = Fraction(1, len(ours) * len(theirs))
    outcomes: Counter[str] = Counter()
    blows: Counter[tuple[int, tuple[Formula, ...], bool]] = Counter()  # by who strikes, the dice, and the shield
    for rolls in product(ours, theirs):
        outcomes[d20.opposed(*rolls)] += 1
        for blow in exchange.blows_of(campaign, sides, rolls, attack.for_love):
            blows[0 if blow.by is sides[0] else 1, blow.dice, blow.shielded] += 1
    effects: dict[tuple[int, str], Fraction] = defaultdict(Fraction)
    copy = copier(campaign, (attack.who, attack.opponent))
    for (striker, dice, shielded), pairs in blows.items():
        blow = Blow(sides[striker], sides[1 - striker], dice, shielded, attack.for_love)
        for total, chance in (totals(dice) if blow.by.total is None else {blow.by.total: Fraction(1)}).items():
            for effect, likelihood in _effects(copy(), blow, exchange.force_of(campaign, blow, total), attack.who):
                effects[1 - striker, effect] += pairs * each_pair * chance * likelihood
    for place, made in enumerate((ours, theirs)):
        for result, effect in (Result.CRITICAL, "rolls a critical"), (Result.FUMBLE, "fumbles"):
            effects[place, effect] = Fraction(sum(roll.result is result for roll in made), len(made))
    names = [side.fighter.name for side in sides]
    return (
        [_roll_text(campaign, sides[0], ours[0]), _roll_text(campaign, sides[1], theirs[0])],
        {
            text.format(ours=names[0], theirs=names[1]): outcomes[end] * each_pair
            for end, text in ENDS.items()
            if outcomes[end]
        },
        {f"{names[place]} {e}": effects[place, e] for place in (1, 0) for e in EFFECTS if effects[place, e]},
    )


def _rolls(campaign: Campaign, side: Side, fallen: list[int]) -> list[Roll]:
    return [exchange.roll_for(Table(campaign, Dice(((face,),))), side).roll for face in fallen or FACES]


def _roll_text(campaign: Campaign, side: Side, roll: Roll) -> str:
    damage = exchange.damage_of(campaign, side)
    return f"{side.fighter.name} rolls {side.stat or 'Skill'} {value_rolled(roll)}, with damage {damage}"


def _effects(trial: Campaign, blow: Blow, damage: int, who: int) -> Iterator[tuple[str, Fraction]]:
    certain = Fraction(1)
    blow = blow._replace(on=blow.on._replace(fighter=exchange.opponent_of(trial, blow.on.fighter.id)))
    for event in exchange.land(trial, blow, damage):
        apply(trial, event)
        if isinstance(event, Wounded) or (isinstance(event, FoeHit) and event.lost):
            yield "is wounded", certain
        if isinstance(event, Wounded) and event.major:
            yield "takes a Major Wound", certain
    struck = blow.on.fighter
    if is_beaten(trial, struck, who):
        yield "is unconscious" if isinstance(struck, Person) else "is defeated", certain
    if isinstance(struck, Person):
        if derived.is_dying(struck):
            yield "is dying", certain
        falls = (exchange.stay_up(Table(trial, Dice(((face,),))), blow, damage) for face in FACES)
        yield "is knocked down", Fraction(sum(KnockedDown in map(type, events) for events in falls), len(FACES))

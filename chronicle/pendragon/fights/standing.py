"""How the fights of this scene stand, and what a battle stands to pay."""

from chronicle.arithmetic import divide
from chronicle.engine.state import Campaign
from chronicle.pendragon.derived import fitness, is_unconscious
from chronicle.pendragon.fights.state import Combat, Foe, open_battle
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from events.pendragon.fights import Attack, BattleOutcome


def is_shared(campaign: Campaign, opponent: int) -> bool:
    """Whether it is the same one for all."""
    foe = campaign.things.get(opponent)
    return not isinstance(foe, Foe) or foe.single


def combats_with(campaign: Campaign, opponent: int, who: int) -> dict[int, Combat]:
    """Of everyone who has fought the very opponent whom this knight faces, by the knight's id."""
    shared = is_shared(campaign, opponent)
    found = {}
    for each in sorted(campaign.watched) if shared else [who]:
        knight = campaign.people.get(each)
        combat = knight.health.combats.get(opponent) if isinstance(knight, Person) else None
        if combat and (shared or not combat.over):
            found[each] = combat
    return found


def foe_hit_points(campaign: Campaign, foe: Foe, who: int) -> int | None:
    """What is left to the one whom this knight faces; None if they are not counted, or not known."""
    if not (foe.numbers and foe.numbers.hit_points):
        return None
    return foe.numbers.hit_points - sum(combat.dealt for combat in combats_with(campaign, foe.id, who).values())


def was_defeated(campaign: Campaign, opponent: int, who: int) -> bool:
    """In this scene. It is never so of a kind of foe, as another takes the place of each that falls."""
    return any(combat.over for combat in combats_with(campaign, opponent, who).values())


def is_beaten(campaign: Campaign, side: Person | Foe, who: int) -> bool:
    """Whether the knight's opponent is too hurt to fight on."""
    if isinstance(side, Person):
        return is_unconscious(side)
    left = foe_hit_points(campaign, side, who)
    if left is None or side.numbers is None:
        return False
    return left <= 0 or left * 100 < side.numbers.hit_points * number(campaign, "foe-falls-percent")


def glory_for(campaign: Campaign, glory: int, outcome: BattleOutcome) -> int:
    return divide(glory * number(campaign, f"{outcome}-percent"), 100)


def next_attack(campaign: Campaign, knight: Person) -> Attack | None:
    """With which the knight goes on with their latest fight, if both sides can. In a battle, foes keep coming."""
    if not knight.health.combats or fitness(knight) or knight.mad:
        return None
    opponent, combat = list(knight.health.combats.items())[-1]
    person = campaign.people.get(opponent)
    replaced = open_battle(campaign) and not is_shared(campaign, opponent)
    if not combat.stat or (combat.over and not replaced) or (isinstance(person, Person) and fitness(person)):
        return None
    return Attack(knight.id, combat.stat, opponent, combat.other_stat, combat.for_love)

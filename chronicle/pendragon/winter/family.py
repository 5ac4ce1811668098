"""The family step: childbirth, and the survival of small children."""

from collections.abc import Iterator

from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table
from chronicle.names import words
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.life.dynasty import living_spouses
from chronicle.pendragon.life.rules import require_name
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.tables import PARENTING_AGE, SURE_HEIRS
from chronicle.refusal import Command, Refusal
from events.base import Modifier, Result
from events.pendragon import winter
from events.pendragon.knights import KnightDied, Sheet

UNKNOWN_CON = 13
SON, DAUGHTER = True, False
# The D6 of a critical: the children, and whether they are blessed.
CRITICAL_BIRTHS = {
    1: ((SON, SON), False),
    2: ((DAUGHTER, DAUGHTER), False),
    3: ((SON, DAUGHTER), False),
    4: ((SON, DAUGHTER), False),
    5: ((SON,), True),
    6: ((DAUGHTER,), True),
}


def _con(mother: Person) -> int:
    return mother.stats.characteristics.get("CON", UNKNOWN_CON)


def _years_over(campaign: Campaign, mother: Person) -> int:
    return max((mother.age(campaign.year + 1) or 0) - 35, 0)


def _is_too_young(campaign: Campaign, parent: Person) -> bool:
    age = parent.age(campaign.year + 1)
    return age is not None and age < PARENTING_AGE


def couple(campaign: Campaign, knight: Person) -> tuple[Person, Person] | None:
    """The mother and the other parent, if there is a roll to make. A couple has one a Winter, and none while
    either is under 18 or once age has left no chance of a child."""
    for spouse in living_spouses(campaign, knight):
        if _is_too_young(campaign, knight) or _is_too_young(campaign, spouse):
            continue
        if campaign.year not in (knight.kin.last_childbirth_roll, spouse.kin.last_childbirth_roll):
            for mother, other in (knight, spouse), (spouse, knight):
                if mother.kin.can_bear and not mother.kin.barren and _years_over(campaign, mother) < _con(mother):
                    return mother, other
    return None


def infants(campaign: Campaign, knight: Person) -> list[Person]:
    if not number(campaign, "family-deaths"):
        return []
    children = (campaign.get(who, Person) for who in knight.kin.children)
    return [
        child
        for child in children
        if 1 <= (child.age(campaign.year + 1) or 0) <= 5
        and not (child.dead or child.kin.blessed or child.kin.last_survival_roll == campaign.year)
    ]


def deadly_roll(age: int) -> int:
    """The highest d20 on which a small child dies."""
    return 4 if age == 1 else 1


def has_business(campaign: Campaign, knight: Person) -> bool:
    return bool(couple(campaign, knight) or infants(campaign, knight))


def raise_family(table: Table, knight: Person, action: winter.RaiseFamily) -> Events:
    campaign = table.campaign
    if not has_business(campaign, knight):
        raise Refusal(
            f"{knight.name} has no family roll to make: that takes a living spouse, both 18 or more and one able to "
            "bear a child, or a child of 1 to 5.",
            "See ",
            Command("knight marry"),
            " and ",
            Command("knight edit --can-bear"),
            ".",
        )
    small = infants(campaign, knight)
    if parents := couple(campaign, knight):
        if action.decline:
            yield winter.ChildbirthDeclined(parents[0].id)
        else:
            with table.dice.rolled_by(parents[0].id):
                yield from childbirth(table, *parents, iter(action.names))
    for child in small:
        with table.dice.rolled_by(child.id):
            age, die = child.age(campaign.year + 1) or 0, table.dice.die(20, "a child's survival")
        survived = die > deadly_roll(age)
        yield winter.SurvivalRolled(child.id, age, die, survived)
        if not survived:
            yield KnightDied(child.id, "Died in infancy", "infancy")


def childbirth(table: Table, mother: Person, other: Person, names: Iterator[str]) -> Events:
    campaign, dice = table.campaign, table.dice

    def born(son: bool, blessed: bool = False) -> winter.ChildBorn:
        name = next(names, "")
        if name:
            require_name(table, name, campaign.year + 1)
        sheet = Sheet(
            name or _placeholder(campaign, son),
            "he" if son else "she",
            born=campaign.year + 1,
            religion=other.religion or mother.religion,
            station="squire" if mother.noble or other.noble else "commoner",
            npc=True,
            blessed=blessed,
        )
        return winter.ChildBorn(table.new_id(), sheet, (mother.id, other.id), bool(name))

    if SURE_HEIRS in mother.counts or SURE_HEIRS in other.counts:
        yield born(dice.die(20, "childbirth") % 2 == 1, blessed=True)
        return
    modifiers = [
        Modifier("a child last Winter", -10 if mother.kin.last_bore == campaign.year - 1 else 0),
        Modifier("age", -_years_over(campaign, mother)),
    ]
    roll = d20.roll(dice, "childbirth", _con(mother), modifiers)
    first_child = not mother.kin.children and mother.kin.last_bore is None
    yield winter.ChildbirthRolled(mother.id, "CON", roll)
    if roll.result is Result.SUCCESS:
        yield born(roll.die % 2 == 1)
    elif roll.result is Result.CRITICAL:
        children, blessed = CRITICAL_BIRTHS[dice.die(6, "a fortunate birth")]
        yield from (born(son, blessed) for son in children)
    elif roll.result is Result.FUMBLE and number(campaign, "family-deaths"):
        die = dice.die(6, "a hard birth")
        fate = die + 1 if first_child else die
        if fate in (1, 2, 6):
            yield winter.ChildLost(mother.id, other.id)
        elif fate < 7:
            yield born(die % 2 == 1)
        if fate <= 4:
            yield KnightDied(mother.id, "Died in childbirth", "childbirth")
        else:
            yield winter.MadeBarren(mother.id)


def _placeholder(campaign: Campaign, son: bool) -> str:
    taken = {words(character.name) for character in campaign.people.values()}
    name = plain = f"{'Son' if son else 'Daughter'} born {campaign.year + 1}"
    place = 1
    while words(name) in taken:
        place += 1
        name = f"{plain} ({place})"
    return name

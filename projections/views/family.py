"""A knight's family tree: as plain data, and drawn."""

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.pendragon.life.kinship import by_age, siblings
from chronicle.pendragon.person import Person
from events.base import Pronouns
from events.pendragon.knights import Birth

MOST_GENERATIONS = 40  # each way


class Relative(Struct, frozen=True):
    id: int
    name: str
    pronouns: Pronouns
    born: int | None
    died: int | None
    status: str
    station: str
    titles: tuple[str, ...]
    glory: int
    npc: bool


class Ancestor(Struct):
    person: Relative
    parents: list["Ancestor"]
    repeated: bool = False  # met before by another line, and not followed again
    birth: Birth = ""  # of their child in this line


class Union(Struct):
    """A marriage, or the children of two who never married. With no partner, those of one known parent."""

    partner: Relative | None
    married: bool
    children: list["Branch"]


class Branch(Struct):
    person: Relative
    unions: list[Union]
    repeated: bool = False
    birth: Birth = ""


class Tree(Struct):
    person: Relative
    parents: list[Ancestor]
    siblings: list[Relative]
    unions: list[Union]
    wards: list[Relative] = []
    guardians: list[Relative] = []


def tree(campaign: Campaign, who: int) -> Tree:
    """Children come in order of birth."""
    knight = campaign.get(who, Person)
    return Tree(
        person(knight),
        _ancestor(campaign, who, set()).parents,
        [person(campaign.get(each, Person)) for each in siblings(campaign, knight)],
        descendants(campaign, who).unions,
        [person(campaign.get(each, Person)) for each in knight.kin.wards],
        [person(campaign.get(each, Person)) for each in knight.kin.guardians],
    )


def person(k: Person) -> Relative:
    return Relative(k.id, k.name, k.pronouns, k.born, k.died, k.status, k.station, tuple(k.titles), k.glory, k.npc)


def _ancestor(campaign: Campaign, who: int, seen: set[int], depth: int = 0) -> Ancestor:
    knight = campaign.get(who, Person)
    if who in seen:
        return Ancestor(person(knight), [], repeated=True)
    seen.add(who)
    found = Ancestor(person(knight), [])
    for parent in knight.kin.parents if depth < MOST_GENERATIONS else []:
        found.parents.append(_ancestor(campaign, parent, seen, depth + 1))
        found.parents[-1].birth = knight.kin.births.get(parent, "")
    return found


def descendants(
    campaign: Campaign, who: int, generations: int = MOST_GENERATIONS, seen: set[int] | None = None
) -> Branch:
    """Whoever is in `seen` is not followed again."""
    knight, seen = campaign.get(who, Person), set() if seen is None else seen
    if knight.id in seen:
        return Branch(person(knight), [], repeated=True)
    seen.add(knight.id)
    broods: dict[int, list[Person]] = {spouse: [] for spouse in knight.kin.spouses}
    for child in by_age(campaign, set(knight.kin.children)):
        broods.setdefault(next((parent for parent in child.kin.parents if parent != knight.id), 0), []).append(child)
    unions = []
    # Those with no other parent come first, so that they are not read as the children of a marriage.
    for partner, children in sorted(broods.items(), key=lambda brood: bool(brood[0])):
        union = Union(person(campaign.get(partner, Person)) if partner else None, partner in knight.kin.spouses, [])
        for child in children if generations > 0 else []:
            union.children.append(descendants(campaign, child.id, generations - 1, seen))
            union.children[-1].birth = child.kin.births.get(who, "")
        unions.append(union)
    return Branch(person(knight), unions)


def years(someone: Relative) -> str:
    """As in "487-530", "born 487" or "died 530"; or nothing."""
    if someone.born and someone.died:
        return f"{someone.born}-{someone.died}"
    return f"born {someone.born}" if someone.born else f"died {someone.died}" if someone.died else ""

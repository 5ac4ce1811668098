"""A knight's family tree: as plain data, and drawn."""

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from events.base import Pronouns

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


class Union(Struct):
    """A marriage, or the children of two who never married. With no partner, those of one known parent."""

    partner: Relative | None
    married: bool
    children: list["Branch"]


class Branch(Struct):
    person: Relative
    unions: list[Union]
    repeated: bool = False


class Tree(Struct):
    person: Relative
    parents: list[Ancestor]
    siblings: list[Relative]  # by either parent
    unions: list[Union]


def tree(campaign: Campaign, who: int) -> Tree:
    """Children come in order of birth."""
    knight = campaign.get(who, Person)
    siblings = {child for parent in knight.kin.parents for child in campaign.get(parent, Person).kin.children} - {who}
    return Tree(
        person(knight),
        _ancestor(campaign, who, set()).parents,
        [person(sibling) for sibling in _by_age(campaign, siblings)],
        _branch(campaign, knight, set()).unions,
    )


def person(k: Person) -> Relative:
    return Relative(k.id, k.name, k.pronouns, k.born, k.died, k.status, k.station, tuple(k.titles), k.glory, k.npc)


def _by_age(campaign: Campaign, people: set[int]) -> list[Person]:
    return sorted((campaign.get(who, Person) for who in people), key=lambda k: (k.born is None, k.born, k.id))


def _ancestor(campaign: Campaign, who: int, seen: set[int], depth: int = 0) -> Ancestor:
    knight = campaign.get(who, Person)
    if who in seen:
        return Ancestor(person(knight), [], repeated=True)
    seen.add(who)
    parents = knight.kin.parents if depth < MOST_GENERATIONS else []
    return Ancestor(person(knight), [_ancestor(campaign, parent, seen, depth + 1) for parent in parents])


def _branch(campaign: Campaign, knight: Person, seen: set[int], depth: int = 0) -> Branch:
    if knight.id in seen:
        return Branch(person(knight), [], repeated=True)
    seen.add(knight.id)
    broods: dict[int, list[Person]] = {spouse: [] for spouse in knight.kin.spouses}
    for child in _by_age(campaign, set(knight.kin.children)):
        broods.setdefault(next((parent for parent in child.kin.parents if parent != knight.id), 0), []).append(child)
    unions = [
        Union(
            person(campaign.get(partner, Person)) if partner else None,
            partner in knight.kin.spouses,
            [_branch(campaign, child, seen, depth + 1) for child in children if depth < MOST_GENERATIONS],
        )
        # Those with no other parent come first, so that they are not read as the children of a marriage.
        for partner, children in sorted(broods.items(), key=lambda brood: bool(brood[0]))
    ]
    return Branch(person(knight), unions)


def years(someone: Relative) -> str:
    """As in "487-530", "born 487" or "died 530"; or nothing."""
    if someone.born and someone.died:
        return f"{someone.born}-{someone.died}"
    return f"born {someone.born}" if someone.born else f"died {someone.died}" if someone.died else ""

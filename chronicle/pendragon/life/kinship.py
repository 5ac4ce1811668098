"""Who is kin to whom, where that follows from other ties."""

from typing import Literal

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person


def lineage(campaign: Campaign, who: int, tie: Literal["parents", "children", "siblings"]) -> set[int]:
    """Such as their parents, and those parents' parents, and so on."""
    found, waiting = set[int](), [who]
    while waiting:
        new = set(getattr(campaign.get(waiting.pop(), Person).kin, tie)) - found
        found |= new
        waiting += new
    return found


def siblings(campaign: Campaign, knight: Person) -> list[int]:
    """By either parent, or linked as such, however many links away. The eldest comes first."""
    if not (knight.kin.parents or knight.kin.siblings):
        return []
    found = lineage(campaign, knight.id, "siblings")
    found.update(*(campaign.get(parent, Person).kin.children for parent in knight.kin.parents))
    return [person.id for person in by_age(campaign, found - {knight.id})]


def by_age(campaign: Campaign, people: set[int]) -> list[Person]:
    return sorted((campaign.get(who, Person) for who in people), key=lambda k: (k.born is None, k.born, k.id))

"""Who is kin to whom, where that follows from other ties."""

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person


def siblings(campaign: Campaign, knight: Person) -> list[int]:
    """By either parent, or linked as such, however many links away. The eldest comes first."""
    if not (knight.kin.parents or knight.kin.siblings):
        return []
    found, waiting = set(), [knight.id]
    while waiting:
        if (who := waiting.pop()) not in found:
            found.add(who)
            waiting += campaign.get(who, Person).kin.siblings
    found.update(*(campaign.get(parent, Person).kin.children for parent in knight.kin.parents))
    return [person.id for person in by_age(campaign, found - {knight.id})]


def by_age(campaign: Campaign, people: set[int]) -> list[Person]:
    return sorted((campaign.get(who, Person) for who in people), key=lambda k: (k.born is None, k.born, k.id))

"""A person's family and household, on the sheet."""

from typing import Any

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from projections.views.sheet.model import Values


def _ties(knight: Person) -> dict[str, list[int]]:
    kin = knight.kin
    return {"Parents": kin.parents, "Spouses": kin.spouses, "Children": kin.children, "Squires": kin.squires}


def values(campaign: Campaign, knight: Person) -> Values:
    return {tie: ", ".join(map(campaign.name_of, people)) for tie, people in _ties(knight).items()}


def texts(campaign: Campaign, knight: Person) -> dict[str, str]:
    """As the values, with the dead marked."""

    def marked(who: int) -> str:
        relative = campaign.get(who, Person)
        if not relative.dead:
            return relative.name
        return f"{relative.name} (died {relative.died})" if relative.died else f"{relative.name} (dead)"

    return {tie: ", ".join(map(marked, people)) for tie, people in _ties(knight).items()}


def data(campaign: Campaign, knight: Person) -> dict[str, Any]:
    return {tie.lower(): [campaign.name_of(who) for who in people] for tie, people in _ties(knight).items()}

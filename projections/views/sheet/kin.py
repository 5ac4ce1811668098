"""A person's family and household, on the sheet."""

from typing import Any

from chronicle.engine.state import Campaign
from chronicle.pendragon.life.kinship import siblings
from chronicle.pendragon.person import Person
from projections.views.sheet.model import Values


def ties(campaign: Campaign, knight: Person) -> dict[str, list[int]]:
    kin = knight.kin
    return {
        "Parents": kin.parents,
        "Siblings": siblings(campaign, knight),
        "Spouses": kin.spouses,
        "Children": kin.children,
        "Guardians": kin.guardians,
        "Wards": kin.wards,
        "Squires": kin.squires,
    }


def values(campaign: Campaign, knight: Person) -> Values:
    found: Values = {}
    for tie, people in ties(campaign, knight).items():
        if people or tie in ("Parents", "Spouses", "Children", "Squires"):
            found[tie] = ", ".join(map(campaign.name_of, people))
    if knight.npc and not knight.kin.siblings:  # or each birth would be news of every child in the house
        found.pop("Siblings", None)
    return found


def remark(knight: Person, relative: Person) -> str:
    """Such as "bastard, died 512"."""
    birth = {"bastard": "natural", "adopted": "adoptive", "": ""}[knight.kin.births.get(relative.id, "")]
    said = [birth or relative.kin.births.get(knight.id, "")]
    if relative.dead:
        said.append(f"died {relative.died}" if relative.died else "dead")
    return ", ".join(filter(None, said))


def texts(campaign: Campaign, knight: Person) -> dict[str, str]:
    """As the values, with their remarks."""

    def marked(who: int) -> str:
        relative = campaign.get(who, Person)
        return f"{relative.name} ({said})" if (said := remark(knight, relative)) else relative.name

    return {tie: ", ".join(map(marked, people)) for tie, people in ties(campaign, knight).items()}


def data(campaign: Campaign, knight: Person) -> dict[str, Any]:
    named = {tie.lower(): [campaign.name_of(who) for who in people] for tie, people in ties(campaign, knight).items()}
    return {**named, "away": knight.away}

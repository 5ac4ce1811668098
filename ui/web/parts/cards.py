"""The company at a glance."""

from msgspec import Struct

from chronicle.engine.state import Campaign, Character
from chronicle.pendragon import derived
from chronicle.pendragon.person import Person
from projections.views.sheet.pendragon import conditions
from ui.web.viewer import Viewer


class Card(Struct):
    who: int
    name: str
    hit_points: int | None = None
    whole: int | None = None
    honor: int | None = None
    glory: int | None = None
    conditions: list[str] = []


def card(campaign: Campaign, character: Character) -> Card:
    found = Card(character.id, character.name)
    if not isinstance(character, Person):
        found.conditions = [character.system]
        return found
    if values := derived.derived(character):
        found.hit_points, found.whole = derived.hit_points_left(character), values.hit_points
    found.honor, found.glory = character.stats.passions.get("Honor"), character.glory
    found.conditions = conditions(campaign, character)
    if character.away:
        found.conditions.insert(0, "Away")
    return found


def company(campaign: Campaign) -> list[Character]:
    """All whom the players play now, the mad and the absent too."""
    playing = (one for one in campaign.people.values() if not one.npc)
    return [one for one in playing if not isinstance(one, Person) or (one.in_play and one.is_of_age(campaign))]


def newborns(campaign: Campaign, viewer: Viewer) -> list[Person]:
    """Those born this Winter or the last who have no name yet, and whom the viewer may name."""
    return [
        child
        for child in campaign.everyone(Person)
        if child.unnamed
        and not child.dead
        and (child.born or 0) >= campaign.year
        and (viewer.is_gm or not set(viewer.knights).isdisjoint(child.kin.parents))
    ]

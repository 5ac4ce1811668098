"""The places, each under the one that it lies within."""

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.names import words
from chronicle.world.state import Place


class PlaceRow(Struct):
    id: int
    name: str
    within: str
    depth: int
    hidden: bool


def places(campaign: Campaign) -> list[PlaceRow]:
    inside: dict[int, list[Place]] = {}
    for place in sorted(campaign.every(Place), key=lambda place: words(place.name), reverse=True):
        inside.setdefault(place.within, []).append(place)
    rows = []
    waiting = [(place, 0) for place in inside.get(0, [])]
    while waiting:
        place, depth = waiting.pop()
        within = campaign.name_of(place.within) if place.within else ""
        rows.append(PlaceRow(place.id, place.name, within, depth, place.id in campaign.hidden))
        waiting += [(each, depth + 1) for each in inside.get(place.id, [])]
    return rows

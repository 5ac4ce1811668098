"""Of newborns, young parents, namesakes and full courts."""

from collections.abc import Iterator

from chronicle.engine.state import Campaign
from chronicle.pendragon import derived
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import COURTS
from events.entry import Entry
from events.pendragon.knights import HeirNamed, KinLinked, KnightJoined, Renamed
from events.pendragon.winter import ChildBorn


def reminders(campaign: Campaign, entry: Entry) -> Iterator[str]:
    for event in entry.events:
        knight = campaign.people.get(getattr(event, "who", 0))
        if not isinstance(knight, Person):
            continue
        if isinstance(event, ChildBorn) and knight.unnamed:
            yield f'To name the child: chronicle knight rename "{knight.name}" NAME'
        elif isinstance(event, HeirNamed) or (isinstance(event, KinLinked) and event.tie == "parent"):
            parent = campaign.get(event.other, Person)
            if derived.is_young_parent(parent, knight):
                yield f"{parent.name}, born in {parent.born}, is very young for a parent of one born in {knight.born}."
        if isinstance(event, KnightJoined):
            yield from _full_courts(campaign, knight)
        if isinstance(event, KnightJoined | Renamed | ChildBorn) and not entry.by:  # a namesake may be hidden
            yield from _namesakes(campaign, knight)


def _full_courts(campaign: Campaign, knight: Person) -> Iterator[str]:
    limit = number(campaign, "court-limit")
    for court in COURTS:
        if (total := knight.stats.court_total(court)) > limit:
            yield f"The {court} court is {total}, over its limit of {limit}: it cannot grow."


def _namesakes(campaign: Campaign, knight: Person) -> Iterator[str]:
    if any(other is not knight and other.is_alive() for other in campaign.namesakes(knight.name)):
        yield f'Another {knight.name} is alive. For this one, type "{campaign.handle(knight.id)}".'

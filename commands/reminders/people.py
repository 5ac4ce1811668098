"""Of newborns, young parents, who plays an heir, namesakes, full courts and a second suit of armor."""

from collections.abc import Iterator

from chronicle.engine.state import Campaign
from chronicle.names import either
from chronicle.pendragon import derived
from chronicle.pendragon.estate.owned import armor, owned
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import COURTS
from chronicle.players.fold import Player
from events.entry import Entry
from events.pendragon.estate import ThingGained
from events.pendragon.knights import HeirNamed, KinLinked, KnightJoined, PlaceTakenUp, Renamed
from events.pendragon.winter import ChildBorn


def reminders(campaign: Campaign, entry: Entry) -> Iterator[str]:
    passed = (event for event in entry.events if isinstance(event, ThingGained) and event.other)
    for who in dict.fromkeys(event.who for event in passed if event.details.armor):
        yield from _two_suits(campaign, campaign.get(who, Person))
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
        if isinstance(event, HeirNamed | PlaceTakenUp):
            for player in campaign.every(Player):
                if knight.id in player.knights:
                    yield f"{player.name} plays {knight.name}. `chronicle player edit` changes that."
        if isinstance(event, KnightJoined):
            yield from _full_courts(campaign, knight)
        if isinstance(event, KnightJoined | Renamed | ChildBorn) and not entry.by:  # a namesake may be hidden
            yield from _namesakes(campaign, knight)


def _two_suits(campaign: Campaign, knight: Person) -> Iterator[str]:
    """An heir who is left a suit of mail has mostly one already, and every item's armor counts."""
    worn = [f"{thing.name} {thing.details.armor}" for thing in owned(campaign, knight) if thing.details.armor]
    if len(worn) > 1:
        yield (
            f"{knight.name} now has armor {armor(campaign, knight)}, from {either(worn, 'and')}. "
            "For one that is not worn: chronicle item edit KNIGHT ITEM --armor 0"
        )


def _full_courts(campaign: Campaign, knight: Person) -> Iterator[str]:
    limit = number(campaign, "court-limit")
    for court in COURTS:
        if (total := knight.stats.court_total(court)) > limit:
            yield f"The {court} court is {total}, over its limit of {limit}: it cannot grow."


def _namesakes(campaign: Campaign, knight: Person) -> Iterator[str]:
    if any(other is not knight and other.is_alive() for other in campaign.namesakes(knight.name)):
        yield f'Another {knight.name} is alive. For this one, type "{campaign.handle(knight.id)}".'

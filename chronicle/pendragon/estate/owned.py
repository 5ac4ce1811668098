"""Reading what someone owns."""

from chronicle.engine.state import Campaign
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.person import Person
from events.base import Formula
from events.pendragon.estate import Kind


def owned(campaign: Campaign, knight: Person, kind: Kind | None = None) -> list[Possession]:
    """In the order of getting."""
    things = (campaign.thing(which, Possession) for which in knight.estate.things)
    return [thing for thing in things if kind in (None, thing.details.kind)]


def held(campaign: Campaign, who: int, which: int) -> Possession | None:
    """The thing, if it is theirs."""
    thing = campaign.things.get(which)
    return thing if isinstance(thing, Possession) and thing.owner == who else None


def armor(campaign: Campaign, knight: Person) -> int:
    """Of the items alone, with no Armor of Virtue."""
    return sum(thing.details.armor for thing in owned(campaign, knight))


def shield(campaign: Campaign, knight: Person) -> int:
    return max((thing.details.shield for thing in owned(campaign, knight)), default=0)


def horse_damage(campaign: Campaign, knight: Person) -> Formula | None:
    """That of the first horse."""
    horses = owned(campaign, knight, "horse")
    return horses[0].details.damage if horses else None


def left_behind(knight: Person) -> bool:
    """Whether they are dead, and own something that has yet to be given or inherited."""
    return knight.dead and bool(knight.estate.money or knight.estate.things)

"""What getting and spending change."""

from msgspec.structs import replace

from chronicle.engine import registry
from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.person import Person
from events.pendragon.estate import (
    Inherited,
    MoneyChanged,
    ThingChanged,
    ThingGained,
    ThingLost,
    UpkeepSet,
)

registry.THINGS.append(Possession)
change_nothing(Inherited)


def _held(campaign: Campaign, who: int, which: int) -> Possession | None:
    thing = campaign.things.get(which)
    return thing if isinstance(thing, Possession) and thing.owner == who else None


@applies(MoneyChanged)
def change_money(campaign: Campaign, event: MoneyChanged) -> bool:
    """What a manor pays lapses if it is not theirs."""
    if event.thing:
        if not (manor := _held(campaign, event.who, event.thing)):
            return False
        manor.paid = event.amount + (manor.paid if manor.paid_in == campaign.year else 0)
        manor.paid_in, manor.harvested = campaign.year, event.source == "harvest"
    campaign.get(event.who, Person).estate.money += event.amount
    return True


@gauges(MoneyChanged)
def purse(campaign: Campaign, event: MoneyChanged) -> int:
    return campaign.get(event.who, Person).estate.money


@applies(UpkeepSet)
def set_upkeep(campaign: Campaign, event: UpkeepSet) -> None:
    upkeep = campaign.get(event.who, Person).estate.upkeep
    upkeep[event.reason] = event.amount
    if not event.amount:
        del upkeep[event.reason]


@applies(ThingGained)
def gain(campaign: Campaign, event: ThingGained) -> bool:
    """The event's details count only where the thing was not seen to leave its last owner."""
    knight, thing = campaign.get(event.who, Person), campaign.things.get(event.thing)
    if not isinstance(thing, Possession):
        thing = Possession(id=event.thing, name=event.details.name, entry=campaign.entry, details=event.details)
        campaign.things[thing.id] = thing
    elif thing.owner:
        return False
    elif thing.left_in != campaign.entry:
        thing.name, thing.details = event.details.name, event.details
    thing.owner = knight.id
    knight.estate.things.append(thing.id)
    return True


@applies(ThingLost)
def lose(campaign: Campaign, event: ThingLost) -> bool:
    if not (thing := _held(campaign, event.who, event.thing)):
        return False
    campaign.get(event.who, Person).estate.things.remove(thing.id)
    thing.owner, thing.left_in = 0, campaign.entry
    return True


@applies(ThingChanged)
def change(campaign: Campaign, event: ThingChanged) -> bool:
    if not (thing := _held(campaign, event.who, event.thing)):
        return False
    thing.details = replace(thing.details, **{field: getattr(event.to, field) for field in event.fields})
    if thing.details.name != thing.name:
        thing.former_names.append(thing.name)
        thing.name = thing.details.name
    return True

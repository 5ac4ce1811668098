"""What getting and spending change."""

from msgspec.structs import replace

from chronicle.engine.registry import applies, gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.estate.owned import held
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.person import Person
from chronicle.world.state import pass_debts
from events.pendragon import estate


@applies(estate.Inherited)
def inherit(campaign: Campaign, event: estate.Inherited) -> None:
    pass_debts(campaign, event.other, event.who)


@applies(estate.MoneyChanged)
def change_money(campaign: Campaign, event: estate.MoneyChanged) -> bool:
    if event.manor:
        if not (manor := held(campaign, event.who, event.manor)):
            return False
        manor.paid = event.amount + (manor.paid if manor.paid_in == campaign.year else 0)
        manor.paid_in = campaign.year
    campaign.get(event.who, Person).estate.money += event.amount
    return True


@gauges(estate.MoneyChanged)
def purse(campaign: Campaign, event: estate.MoneyChanged) -> int:
    return campaign.get(event.who, Person).estate.money


@applies(estate.UpkeepSet)
def set_upkeep(campaign: Campaign, event: estate.UpkeepSet) -> None:
    upkeep = campaign.get(event.who, Person).estate.upkeep
    upkeep[event.reason] = event.amount
    if not event.amount:
        del upkeep[event.reason]


@applies(estate.ThingGained)
def gain(campaign: Campaign, event: estate.ThingGained) -> bool:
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


@applies(estate.ThingLost)
def lose(campaign: Campaign, event: estate.ThingLost) -> bool:
    if not (thing := held(campaign, event.who, event.thing)):
        return False
    campaign.get(event.who, Person).estate.things.remove(thing.id)
    thing.owner, thing.left_in = 0, campaign.entry
    return True


@applies(estate.ThingChanged)
def change(campaign: Campaign, event: estate.ThingChanged) -> bool:
    if not (thing := held(campaign, event.who, event.thing)):
        return False
    thing.details = replace(thing.details, **{field: getattr(event.to, field) for field in event.fields})
    if thing.details.name != thing.name:
        thing.former_names.append(thing.name)
        thing.name = thing.details.name
    return True


@applies(estate.HorseWintered)
def winter_horse(campaign: Campaign, event: estate.HorseWintered) -> bool:
    if not (horse := held(campaign, event.who, event.horse)):
        return False
    horse.stabled_in = campaign.year
    if event.fate in ("well", "ailing"):
        horse.details = replace(horse.details, ailing=event.fate == "ailing")
    return True


@applies(estate.SquireSchooled)
def school(campaign: Campaign, event: estate.SquireSchooled) -> bool:
    squire = campaign.get(event.who, Person)
    if event.stat not in squire.stats.skills:
        return False
    squire.stats.skills[event.stat] += event.by
    squire.estate.schooled_in = campaign.year
    return True


@gauges(estate.SquireSchooled)
def squire_skill(campaign: Campaign, event: estate.SquireSchooled) -> int:
    return campaign.get(event.who, Person).value(event.stat)

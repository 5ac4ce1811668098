"""What fights and wounds change."""

from chronicle.engine.registry import applies, gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.derived import derived
from chronicle.pendragon.person import Person
from events.pendragon.wounds import Healed, Rested, Wounded


@applies(Wounded)
def wound(campaign: Campaign, event: Wounded) -> None:
    health = campaign.get(event.who, Person).health
    health.wounds += event.points
    health.felled |= event.major
    campaign.watched.add(event.who)


@applies(Healed)
def heal(campaign: Campaign, event: Healed | Rested) -> None:
    knight = campaign.get(event.who, Person)
    knight.health.wounds = 0 if event.points is None else max(knight.health.wounds - event.points, 0)


@applies(Rested)
def rest(campaign: Campaign, event: Rested) -> bool:
    health = campaign.get(event.who, Person).health
    if health.sundays != event.sundays or health.wintered != (event.points is None):
        return False
    hurt, health.sundays, health.wintered = bool(health.wounds), 0, False
    heal(campaign, event)
    return hurt


@gauges(Wounded, Healed, Rested)
def hit_points(campaign: Campaign, event: Wounded | Healed | Rested) -> int:
    knight = campaign.get(event.who, Person)
    values = derived(knight)
    return (values.hit_points if values else 0) - knight.health.wounds

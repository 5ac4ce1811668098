"""The numbers on the sheet, and their checks."""

from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import pair_number
from chronicle.pendragon.tables import PAIRS
from events.pendragon.passions import AdorationConsummated, PassionGained
from events.pendragon.rolls import CheckMarked
from events.pendragon.statistics import (
    DirectedTraitGained,
    Kind,
    ObsessionEnded,
    ObsessionGained,
    ObsessionThreatened,
    RedemptionTried,
    StatChanged,
    StatSet,
)

Gain = PassionGained | DirectedTraitGained | ObsessionGained
Removal = ObsessionEnded | AdorationConsummated


change_nothing(ObsessionThreatened)


def put(knight: Person, stat: str, kind: Kind, value: int) -> None:
    """Clamps at 0, where a Passion other than Honor, or a Directed Trait, is gone."""
    if kind == "trait":
        left, number = pair_number(stat, value)
        knight.stats.traits = (knight.stats.traits or dict.fromkeys(PAIRS, 10)) | {left: number}
    elif value > 0 or kind in ("skill", "characteristic") or stat == "Honor":
        knight.stats.values(kind)[stat] = max(value, 0)
    else:
        knight.stats.values(kind).pop(stat, None)
        knight.stats.courts.pop(stat, None)
        for marks in knight.stats.checks, knight.stats.held_checks, knight.stats.doubled:
            marks.discard(stat)


@applies(StatSet)
def set_stat(campaign: Campaign, event: StatSet) -> None:
    put(campaign.get(event.who, Person), event.stat, event.kind, event.value)


@applies(StatChanged)
def change_stat(campaign: Campaign, event: StatChanged) -> bool:
    knight = campaign.get(event.who, Person)
    if kind := knight.stats.kind(event.stat):
        value = knight.stats.side(event.stat) if kind == "trait" else knight.value(event.stat)
        put(knight, event.stat, kind, value + event.by)
    return bool(kind)


@applies(PassionGained, DirectedTraitGained, ObsessionGained)
def gain(campaign: Campaign, event: Gain) -> None:
    knight = campaign.get(event.who, Person)
    kind: Kind = "passion" if isinstance(event, PassionGained) else "directed"
    put(knight, event.stat, kind, knight.stats.values(kind).get(event.stat, 0) + event.value)
    if isinstance(event, PassionGained) and event.court:
        knight.stats.courts[event.stat] = event.court


@applies(ObsessionEnded, AdorationConsummated)
def remove(campaign: Campaign, event: Removal) -> bool:
    knight = campaign.get(event.who, Person)
    if kind := knight.stats.kind(event.stat):
        put(knight, event.stat, kind, 0)
    return bool(kind)


@gauges(StatSet, StatChanged, PassionGained, DirectedTraitGained, ObsessionGained, ObsessionEnded, AdorationConsummated)
def value(campaign: Campaign, event: StatSet | StatChanged | Gain | Removal) -> int:
    return campaign.get(event.who, Person).value(event.stat)


@applies(RedemptionTried)
def try_redemption(campaign: Campaign, event: RedemptionTried) -> None:
    doubled = campaign.get(event.who, Person).stats.doubled
    doubled.discard(event.stat)
    if event.outcome == "doubled":
        doubled.add(event.stat)


@applies(CheckMarked)
def mark_check(campaign: Campaign, event: CheckMarked) -> bool:
    knight = campaign.get(event.who, Person)
    if has := bool(knight.stats.kind(event.stat)):
        knight.stats.checks.add(event.stat)
    return has


@gauges(CheckMarked)
def checked(campaign: Campaign, event: CheckMarked) -> int:
    return int(event.stat in campaign.get(event.who, Person).stats.checks)

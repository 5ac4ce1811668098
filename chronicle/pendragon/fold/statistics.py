"""The numbers on the sheet, and their checks."""

from chronicle.appliers import applies, gauges
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.starting import pair_number
from chronicle.pendragon.tables import PAIRS
from chronicle.state import Campaign
from events.pendragon.passions import AdorationConsummated, PassionGained
from events.pendragon.rolls import CheckMarked
from events.pendragon.statistics import (
    DirectedTraitGained,
    Kind,
    ObsessionEnded,
    ObsessionGained,
    RedemptionTried,
    StatChanged,
    StatSet,
)

Gain = PassionGained | DirectedTraitGained | ObsessionGained
Removal = ObsessionEnded | AdorationConsummated


def put(knight: Knight, stat: str, kind: Kind, value: int) -> None:
    """Clamps at 0, where a Passion other than Honor, or a Directed Trait, is gone."""
    if kind == "trait":
        left, number = pair_number(stat, value)
        knight.traits = (knight.traits or dict.fromkeys(PAIRS, 10)) | {left: number}
    elif value > 0 or kind in ("skill", "characteristic") or stat == "Honor":
        knight.values(kind)[stat] = max(value, 0)
    else:
        knight.values(kind).pop(stat, None)
        knight.courts.pop(stat, None)
        for marks in knight.checks, knight.held_checks, knight.doubled:
            marks.discard(stat)


@applies
def set_stat(campaign: Campaign, event: StatSet) -> None:
    put(campaign.get(event.who, Knight), event.stat, event.kind, event.value)


@applies
def change_stat(campaign: Campaign, event: StatChanged) -> bool:
    knight = campaign.get(event.who, Knight)
    if kind := knight.kind(event.stat):
        value = knight.side(event.stat) if kind == "trait" else knight.value(event.stat)
        put(knight, event.stat, kind, value + event.by)
    return bool(kind)


@applies
def gain(campaign: Campaign, event: Gain) -> None:
    knight = campaign.get(event.who, Knight)
    kind: Kind = "passion" if isinstance(event, PassionGained) else "directed"
    put(knight, event.stat, kind, knight.values(kind).get(event.stat, 0) + event.value)
    if isinstance(event, PassionGained) and event.court:
        knight.courts[event.stat] = event.court


@applies
def remove(campaign: Campaign, event: Removal) -> bool:
    knight = campaign.get(event.who, Knight)
    if kind := knight.kind(event.stat):
        put(knight, event.stat, kind, 0)
    return bool(kind)


@gauges
def value(campaign: Campaign, event: StatSet | StatChanged | Gain | Removal) -> int:
    return campaign.get(event.who, Knight).value(event.stat)


@applies
def try_redemption(campaign: Campaign, event: RedemptionTried) -> None:
    doubled = campaign.get(event.who, Knight).doubled
    doubled.discard(event.stat)
    if event.outcome == "doubled":
        doubled.add(event.stat)


@applies
def mark_check(campaign: Campaign, event: CheckMarked) -> bool:
    knight = campaign.get(event.who, Knight)
    if has := bool(knight.kind(event.stat)):
        knight.checks.add(event.stat)
    return has


@gauges
def checked(campaign: Campaign, event: CheckMarked) -> int:
    return int(event.stat in campaign.get(event.who, Knight).checks)

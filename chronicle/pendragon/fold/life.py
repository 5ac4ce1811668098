"""Joining, names, kin, wounds and death."""

from msgspec.structs import asdict

from chronicle.appliers import applies, gauges
from chronicle.pendragon.derived import derived
from chronicle.pendragon.knight import Knight
from chronicle.state import Campaign
from events.pendragon.knights import (
    Healed,
    HeirNamed,
    KinLinked,
    KnightDied,
    Knighted,
    KnightEdited,
    KnightJoined,
    KnightRetired,
    Married,
    Renamed,
    Sheet,
    SquireTaken,
    TitleGranted,
    Wounded,
)


def arrive(campaign: Campaign, who: int, sheet: Sheet) -> Knight:
    """A child who takes up play keeps their place in the family, and any Glory."""
    knight = campaign.people.get(who)
    if not isinstance(knight, Knight):
        knight = campaign.people[who] = Knight(id=who, name=sheet.name, joined=0, entry=0)
    knight.name, knight.unnamed, knight.joined, knight.entry = sheet.name, False, campaign.year, campaign.entry
    knight.pronouns, knight.can_bear, knight.npc = sheet.pronouns, sheet.pronouns == "she", sheet.npc
    knight.born, knight.religion, knight.station = sheet.born, sheet.religion, sheet.station
    knight.dead, knight.died, knight.retired = sheet.status == "dead", sheet.died, sheet.status == "retired"
    knight.barren, knight.blessed = sheet.barren, sheet.blessed or knight.blessed
    knight.characteristics, knight.traits = dict(sheet.characteristics), dict(sheet.traits)
    knight.passions, knight.courts = dict(sheet.passions), dict(sheet.courts)
    knight.directed, knight.skills, knight.checks = dict(sheet.directed), dict(sheet.skills), set(sheet.checks)
    knight.opening_glory, knight.prologue_glory = sheet.glory, 0
    knight.glory += sheet.glory
    knight.prestige_due += sheet.prestige_due
    return knight


def link_parent(campaign: Campaign, who: int, other: int) -> None:
    child, parent = campaign.get(who, Knight), campaign.get(other, Knight)
    if other not in child.parents:
        child.parents.append(other)
        parent.children.append(who)


@applies
def join(campaign: Campaign, event: KnightJoined) -> None:
    arrive(campaign, event.who, event.sheet)


@applies
def link(campaign: Campaign, event: Married | KinLinked | HeirNamed) -> None:
    if isinstance(event, HeirNamed) or (isinstance(event, KinLinked) and event.tie == "parent"):
        link_parent(campaign, event.who, event.other)
    elif event.other not in (knight := campaign.get(event.who, Knight)).spouses:
        campaign.get(event.other, Knight).spouses.append(event.who)
        knight.spouses.append(event.other)


@applies
def rename(campaign: Campaign, event: Renamed) -> None:
    knight = campaign.get(event.who, Knight)
    if not knight.unnamed:
        knight.former_names.append(knight.name)
    knight.name, knight.unnamed = event.name, False


@applies
def grant_title(campaign: Campaign, event: TitleGranted) -> None:
    knight = campaign.get(event.who, Knight)
    knight.titles.append(event.title)
    knight.station = event.station or knight.station


@applies
def dub(campaign: Campaign, event: Knighted) -> None:
    knight = campaign.get(event.who, Knight)
    if knight.station in ("commoner", "cleric", "squire", "lady"):
        knight.station = "knight"
    for master in campaign.everyone(Knight):
        if event.who in master.squires:
            master.squires.remove(event.who)


@applies
def take_squire(campaign: Campaign, event: SquireTaken) -> None:
    campaign.get(event.who, Knight).squires.append(event.other)


@applies
def edit(campaign: Campaign, event: KnightEdited) -> None:
    knight = campaign.get(event.who, Knight)
    for name, value in asdict(event.particulars).items():
        if value is not None:
            setattr(knight, name, value)


@applies
def die(campaign: Campaign, event: KnightDied) -> bool:
    knight = campaign.get(event.who, Knight)
    if knight.dead:
        return False
    knight.dead, knight.died = True, campaign.year
    knight.afflictions, knight.owed, knight.deferred = {}, {}, ()
    knight.end_scene()
    return True


@applies
def retire(campaign: Campaign, event: KnightRetired) -> None:
    campaign.get(event.who, Knight).retired = True


@applies
def wound(campaign: Campaign, event: Wounded) -> None:
    campaign.get(event.who, Knight).wounds += event.points


@applies
def heal(campaign: Campaign, event: Healed) -> None:
    knight = campaign.get(event.who, Knight)
    knight.wounds = 0 if event.points is None else max(knight.wounds - event.points, 0)


@gauges
def hit_points(campaign: Campaign, event: Wounded | Healed) -> int:
    knight = campaign.get(event.who, Knight)
    values = derived(knight)
    return (values.hit_points if values else 0) - knight.wounds

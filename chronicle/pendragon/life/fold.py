"""Joining, names, kin and death."""

from msgspec.structs import asdict

from chronicle.engine.registry import applies
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.players.fold import pass_seats
from events.pendragon import knights


def arrive(campaign: Campaign, who: int, sheet: knights.Sheet) -> Person:
    """A child who takes up play keeps their place in the family, and any Glory."""
    knight = campaign.people.get(who)
    if not isinstance(knight, Person):
        knight = campaign.people[who] = Person(id=who, name=sheet.name, joined=0, entry=0)
    knight.name, knight.unnamed, knight.joined, knight.entry = sheet.name, False, campaign.year, campaign.entry
    knight.pronouns, knight.kin.can_bear, knight.npc = sheet.pronouns, sheet.pronouns == "she", sheet.npc
    knight.born, knight.religion, knight.station = sheet.born, sheet.religion, sheet.station
    knight.dead, knight.died, knight.retired = sheet.status == "dead", sheet.died, sheet.status == "retired"
    knight.kin.barren, knight.kin.blessed = sheet.barren, sheet.blessed or knight.kin.blessed
    knight.stats.characteristics, knight.stats.traits = dict(sheet.characteristics), dict(sheet.traits)
    knight.stats.passions, knight.stats.courts = dict(sheet.passions), dict(sheet.courts)
    knight.stats.directed, knight.stats.skills = dict(sheet.directed), dict(sheet.skills)
    knight.stats.checks = set(sheet.checks)
    knight.opening_glory, knight.prologue_glory = sheet.glory, 0
    knight.glory += sheet.glory
    knight.prestige_due += sheet.prestige_due
    _show_if_played(campaign, knight)
    return knight


def _show_if_played(campaign: Campaign, knight: Person) -> None:
    if not knight.npc:
        campaign.hidden.discard(knight.id)


def link_parent(campaign: Campaign, who: int, other: int) -> None:
    child, parent = campaign.get(who, Person), campaign.get(other, Person)
    if other not in child.kin.parents:
        child.kin.parents.append(other)
        parent.kin.children.append(who)


@applies(knights.KnightJoined)
def join(campaign: Campaign, event: knights.KnightJoined) -> None:
    arrive(campaign, event.who, event.sheet)


@applies(knights.HeirNamed)
def name_heir(campaign: Campaign, event: knights.HeirNamed) -> None:
    link_parent(campaign, event.who, event.other)
    _follow_in_play(campaign, event)


@applies(knights.PlaceTakenUp)
def take_up_place(campaign: Campaign, event: knights.PlaceTakenUp) -> None:
    link_siblings(campaign, event)
    _follow_in_play(campaign, event)


def _follow_in_play(campaign: Campaign, event: knights.HeirNamed | knights.PlaceTakenUp) -> None:
    if not campaign.people[event.who].npc:
        pass_seats(campaign, event.other, event.who)


@applies(knights.Married)
def marry(campaign: Campaign, event: knights.Married | knights.KinLinked) -> None:
    one, other = campaign.get(event.who, Person), campaign.get(event.other, Person)
    if other.id not in one.kin.spouses:
        one.kin.spouses.append(other.id)
        other.kin.spouses.append(one.id)


@applies(knights.KinLinked)
def link(campaign: Campaign, event: knights.KinLinked) -> None:
    if event.tie == "spouse":
        marry(campaign, event)
    else:
        link_parent(campaign, event.who, event.other)
        if event.birth:
            campaign.get(event.who, Person).kin.births[event.other] = event.birth


@applies(knights.SiblingLinked)
def link_siblings(campaign: Campaign, event: knights.SiblingLinked | knights.PlaceTakenUp) -> None:
    one, other = campaign.get(event.who, Person), campaign.get(event.other, Person)
    if other.id not in one.kin.siblings:
        one.kin.siblings.append(other.id)
        other.kin.siblings.append(one.id)


@applies(knights.WardTaken)
def take_ward(campaign: Campaign, event: knights.WardTaken) -> None:
    guardian, ward = campaign.get(event.who, Person), campaign.get(event.other, Person)
    if ward.id not in guardian.kin.wards:
        guardian.kin.wards.append(ward.id)
        ward.kin.guardians.append(guardian.id)


@applies(knights.Renamed)
def rename(campaign: Campaign, event: knights.Renamed) -> None:
    knight = campaign.get(event.who, Person)
    if not knight.unnamed:
        knight.former_names.append(knight.name)
    knight.name, knight.unnamed = event.name, False


@applies(knights.TitleGranted)
def grant_title(campaign: Campaign, event: knights.TitleGranted) -> None:
    knight = campaign.get(event.who, Person)
    knight.titles.append(event.title)
    knight.station = event.station or knight.station


@applies(knights.Knighted)
def dub(campaign: Campaign, event: knights.Knighted) -> None:
    knight = campaign.get(event.who, Person)
    if knight.station in ("commoner", "cleric", "child", "squire", "lady"):
        knight.station = "knight"
    _leave_master(campaign, knight)


@applies(knights.SquireTaken)
def take_squire(campaign: Campaign, event: knights.SquireTaken) -> None:
    squire = campaign.get(event.other, Person)
    if campaign.rules >= 2:  # under the first rules a squire could have several masters
        _leave_master(campaign, squire)
    if squire.station == "child":
        squire.station = "squire"
    campaign.get(event.who, Person).kin.squires.append(squire.id)


def _leave_master(campaign: Campaign, squire: Person) -> None:
    for master in campaign.everyone(Person):
        if squire.id in master.kin.squires:
            master.kin.squires.remove(squire.id)


@applies(knights.KnightEdited)
def edit(campaign: Campaign, event: knights.KnightEdited) -> None:
    knight = campaign.get(event.who, Person)
    for name, value in asdict(event.particulars).items():
        if value is not None:
            setattr(knight.kin if name == "can_bear" else knight, name, value)
    _show_if_played(campaign, knight)


@applies(knights.KnightDied)
def die(campaign: Campaign, event: knights.KnightDied) -> bool:
    knight = campaign.get(event.who, Person)
    if knight.dead:
        return False
    knight.dead, knight.died = True, campaign.year
    knight.afflictions, knight.winter.owed, knight.winter.deferred = {}, {}, ()
    knight.end_scene()
    return True


@applies(knights.KnightRetired)
def retire(campaign: Campaign, event: knights.KnightRetired) -> None:
    knight = campaign.get(event.who, Person)
    knight.retired, knight.hermit = True, event.hermitage

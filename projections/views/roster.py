"""Everyone in the campaign, with the players' knights first."""

from msgspec import Struct

from chronicle.engine.state import Campaign, Character
from chronicle.pendragon import derived
from chronicle.pendragon.estate.owned import left_behind
from chronicle.pendragon.person import Person
from projections.views.sheet import health


class RosterRow(Struct):
    name: str
    system: str
    npc: bool
    status: str = "active"
    station: str = ""
    born: int | None = None
    died: int | None = None
    age: int | None = None
    glory: int | None = None
    rank: str = ""
    honor: int | None = None
    prestige_due: int = 0
    afflictions: list[str] = []
    ideals: list[str] = []
    owed: list[int] = []  # the years of deferred Winters
    health: str = ""  # "unconscious" or "dying"
    id: int = 0
    group: str = "company"  # the players' characters; or "others"; or "departed", who are dead or retired
    away: bool = False
    hidden: bool = False
    has_statistics: bool = True
    uninherited: bool = False  # they are gone, and still own something


GROUPS = ("company", "others", "departed")


def group_of(character: Character) -> str:
    if isinstance(character, Person) and (character.dead or character.retired):
        return "departed"
    return "others" if character.npc else "company"


def roster(campaign: Campaign, by_precedence: bool = False, company_only: bool = False) -> list[RosterRow]:
    """Each group is in order of Glory. Precedence goes by station and then by Glory, and knows no groups."""
    people = [one for one in campaign.people.values() if not company_only or group_of(one) == "company"]
    knights = [one for one in people if isinstance(one, Person)]
    knights.sort(key=lambda knight: derived.precedence(knight) if by_precedence else (0, knight.glory), reverse=True)
    rows = [_row(campaign, one) for one in (*knights, *(one for one in people if not isinstance(one, Person)))]
    return rows if by_precedence else sorted(rows, key=lambda row: GROUPS.index(row.group))


def _row(campaign: Campaign, one: Character) -> RosterRow:
    row = RosterRow(one.name, one.system, one.npc, id=one.id, group=group_of(one), away=one.away)
    row.hidden = one.id in campaign.hidden
    if isinstance(one, Person):
        row.status, row.station, row.health = one.status, derived.standing_as(campaign, one), health.state(one)
        row.born, row.died, row.age = one.born, one.died, None if one.dead else one.age(campaign.year)
        row.glory, row.honor, row.prestige_due = one.glory, one.stats.passions.get("Honor"), one.prestige_due
        row.rank = derived.rank(campaign, one.glory) if one.glory or one.stats.traits else ""
        row.afflictions, row.ideals, row.owed = sorted(one.afflictions), sorted(one.ideals), sorted(one.winter.owed)
        row.has_statistics, row.uninherited = one.has_statistics, bool(left_behind(one))
    return row

"""Everyone in the campaign, in order of Glory."""

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.pendragon import derived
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


def roster(campaign: Campaign, by_precedence: bool = False) -> list[RosterRow]:
    """Precedence goes by station, and then by Glory. The other systems' characters come last."""
    knights = campaign.everyone(Person)
    knights.sort(key=lambda knight: derived.precedence(knight) if by_precedence else (0, knight.glory), reverse=True)
    rows = [
        RosterRow(
            knight.name,
            knight.system,
            knight.npc,
            knight.status,
            derived.standing_as(campaign, knight),
            knight.born,
            knight.died,
            None if knight.dead else knight.age(campaign.year),
            knight.glory,
            derived.rank(campaign, knight.glory) if knight.glory or knight.stats.traits else "",
            knight.stats.passions.get("Honor"),
            knight.prestige_due,
            sorted(knight.afflictions),
            sorted(knight.ideals),
            sorted(knight.winter.owed),
            health.state(knight),
        )
        for knight in knights
    ]
    return rows + [RosterRow(c.name, c.system, c.npc) for c in campaign.people.values() if not isinstance(c, Person)]

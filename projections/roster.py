"""Everyone in the campaign, in order of Glory."""

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.pendragon import derived
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from projections.layout import table


class Row(Struct):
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


def roster(campaign: Campaign, by_precedence: bool = False) -> list[Row]:
    """Precedence goes by station, and then by Glory. The other systems' characters come last."""
    knights = campaign.everyone(Person)
    knights.sort(key=lambda knight: derived.precedence(knight) if by_precedence else (0, knight.glory), reverse=True)
    rows = [
        Row(
            knight.name,
            knight.system,
            knight.npc,
            knight.status,
            "child" if _is_child(campaign, knight) else knight.station,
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
        )
        for knight in knights
    ]
    return rows + [Row(c.name, c.system, c.npc) for c in campaign.people.values() if not isinstance(c, Person)]


def _is_child(campaign: Campaign, knight: Person) -> bool:
    age = knight.age(knight.died or campaign.year)
    return knight.station == "squire" and age is not None and age < number(campaign, "winter-age")


def lines(campaign: Campaign, rows: list[Row]) -> list[str]:
    title = f"{campaign.title}, {'Winter of ' * campaign.winter}{campaign.year}"
    if not rows:
        return [title, "Nobody has joined yet. Add a knight with `chronicle knight add NAME`."]
    header = ("Name", "Glory", "Rank", "Honor", "Age", "")
    return [title, "", *table(header, map(_cells, rows), numeric=(1, 3, 4))]


def _cells(row: Row) -> tuple[str, ...]:
    remarks = [
        row.system * (row.system != Person.system),
        "GM's" * row.npc,
        row.station * (row.station != "knight"),
        f"died {row.died}" if row.died else row.status * (row.status not in ("active", "mad")),
        *row.afflictions,
        *row.ideals,
        f"{row.prestige_due} Prestige due" * (row.prestige_due > 0 and not row.npc and row.status != "dead"),
        *(f"owes Winter {year}" for year in row.owed),
    ]
    glory, honor, age = ("" if value is None else f"{value:,}" for value in (row.glory, row.honor, row.age))
    return row.name, glory, row.rank, honor, age, ", ".join(filter(None, remarks))

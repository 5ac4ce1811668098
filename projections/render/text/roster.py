"""The roster."""

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from projections.render.layout import table
from projections.views.roster import RosterRow


def lines(campaign: Campaign, rows: list[RosterRow], grouped: bool = True) -> list[str]:
    title = f"{campaign.title}, {campaign.date}"
    if not rows:
        return [title, "Nobody has joined yet. Add a knight with `chronicle knight add NAME`."]
    header = ("Name", "Glory", "Rank", "Honor", "Age", "")
    cells = []
    for place, row in enumerate(rows):
        if grouped and place and row.group != rows[place - 1].group:
            cells.append(("",) * len(header))
        cells.append(_cells(row))
    return [title, "", *table(header, cells, numeric=(1, 3, 4))]


def _cells(row: RosterRow) -> tuple[str, ...]:
    remarks = [
        row.system if row.system != Person.system else "",
        "GM's" if row.npc else "",
        "hidden" if row.hidden else "",
        "away" if row.away and row.group == "company" else "",
        row.station if row.station != "knight" else "",
        f"died {row.died}" if row.died else (row.status if row.status not in ("active", "mad") else ""),
        row.health,
        *row.afflictions,
        *row.ideals,
        f"{row.prestige_due} Prestige due" if row.prestige_due > 0 and not row.npc and row.status != "dead" else "",
        *(f"owes Winter {year}" for year in row.owed),
        "left an inheritance" if row.uninherited else "",
    ]
    glory, honor, age = ("" if value is None else f"{value:,}" for value in (row.glory, row.honor, row.age))
    if not (row.glory or row.has_statistics):
        glory = ""
    return row.name, glory, row.rank, honor, age, ", ".join(filter(None, remarks))

"""RuneQuest's Fame ledgers. Unlike Glory, Fame can fall, and below 0."""

from msgspec import Struct

from events.runequest import FameChanged
from projections.layout import table
from projections.reading import Reading
from projections.words.runequest import fame_for


class Row(Struct, gc=False):
    entry: int
    year: int
    amount: int
    reason: str
    source: str
    total: int


def ledger(reading: Reading, who: int) -> list[Row]:
    rows = []
    for campaign, moment in reading.walk():
        for happening in moment.happenings:
            if type(event := happening.event) is FameChanged and event.who == who:
                entry, reason = moment.entry, fame_for(event, campaign.name_of)
                rows.append(Row(entry.number, entry.year, event.amount, reason, event.source, happening.after or 0))
    return rows


def lines(name: str, rows: list[Row]) -> list[str]:
    if not rows:
        return [f"{name} has won and lost no Fame yet."]
    cells = [(str(row.year), f"#{row.entry}", f"{row.amount:+,}", f"{row.total:,}", row.reason) for row in rows]
    header = ("Year", "Entry", "Fame", "Total", "For")
    return [f"The Fame of {name}: {rows[-1].total:,}", "", *table(header, cells, numeric=(1, 2, 3))]

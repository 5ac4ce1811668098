"""RuneQuest's Fame ledgers. Unlike Glory, Fame can fall, and below 0."""

from msgspec import Struct

from events.runequest import FameChanged
from projections.reading import Reading
from projections.wording.runequest import fame_for


class FameRow(Struct, gc=False):
    entry: int
    year: int
    amount: int
    reason: str
    source: str
    total: int


def ledger(reading: Reading, who: int) -> list[FameRow]:
    rows = []
    for campaign, moment in reading.walk():
        for happening in moment.happenings:
            if type(event := happening.event) is FameChanged and event.who == who:
                entry, reason = moment.entry, fame_for(event, campaign.name_of)
                rows.append(FameRow(entry.number, entry.year, event.amount, reason, event.source, happening.after or 0))
    return rows

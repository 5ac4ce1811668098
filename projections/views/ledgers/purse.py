"""A purse's ledger, in denarii."""

from msgspec import Struct

from chronicle.engine.fold import Happening, Moment
from events.pendragon.estate import MoneyChanged
from projections.reading import Reading
from projections.wording import Namer
from projections.wording.estate import money_reason


class PurseRow(Struct, gc=False):
    entry: int
    year: int
    amount: int
    reason: str
    source: str
    total: int


class Purse:
    """One knight's. Give it each of their happenings in turn."""

    def __init__(self) -> None:
        self._changes: list[tuple[int, int, MoneyChanged]] = []

    def add(self, moment: Moment, happening: Happening) -> None:
        if type(happening.event) is MoneyChanged:
            self._changes.append((moment.entry.number, moment.entry.year, happening.event))

    def rows(self, name: Namer) -> list[PurseRow]:
        rows, total = [], 0
        for entry, year, event in self._changes:
            total += event.amount
            rows.append(PurseRow(entry, year, event.amount, money_reason(event, name), event.source, total))
        return rows


def purse_of(reading: Reading, who: int) -> list[PurseRow]:
    purse = Purse()
    for _, moment in reading.walk():
        for happening in moment.happenings:
            if getattr(happening.event, "who", 0) == who:
                purse.add(moment, happening)
    return purse.rows(reading.state.name_of)

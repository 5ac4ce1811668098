"""Glory ledgers, which only grow."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from chronicle.engine.fold import Moment
from chronicle.pendragon.tables import GLORY_PER_REWARD
from events.pendragon.glory import GloryAwarded, Recalled
from events.pendragon.knights import KnightJoined
from projections.layout import table, wrap
from projections.reading import Reading


class Row(Struct, gc=False):
    entry: int
    year: int
    amount: int
    reason: str
    source: str
    total: int = 0
    prestige: int = 0  # rewards that it earned


class Ledger:
    """One knight's. Give it each moment in turn."""

    def __init__(self) -> None:
        self._rows: list[Row] = []
        self._prologue: list[Row] = []
        self._opening: Row | None = None
        self._joined_at = 0

    def add(self, moment: Moment, event: object) -> None:
        entry = moment.entry
        if type(event) is GloryAwarded:
            self._rows.append(Row(entry.number, entry.year, event.amount, event.reason, event.source))
        elif type(event) is Recalled and event.glory:
            self._prologue.append(Row(entry.number, event.year, event.glory, event.text, "prologue"))
        elif type(event) is KnightJoined:
            # One who takes up play as an heir may have joined before, with an opening of their own.
            self._rows, self._prologue = self.rows(), []
            self._opening = Row(entry.number, entry.year, event.sheet.glory, "Opening Glory", "opening")
            self._joined_at = len(self._rows)

    def rows(self) -> list[Row]:
        """The prologue itemises the opening Glory. What it leaves unexplained is brought forward."""
        opening = sorted(self._prologue, key=lambda row: row.year)
        if self._opening and (rest := self._opening.amount - sum(row.amount for row in opening)) > 0:
            reason = "Brought forward" if opening else self._opening.reason
            opening.append(Row(self._opening.entry, self._opening.year, rest, reason, "opening"))
        rows = [*self._rows[: self._joined_at], *opening, *self._rows[self._joined_at :]]
        total = 0
        for row in rows:
            row.total = total + row.amount
            if row.source not in ("opening", "prologue", "inheritance"):
                row.prestige = row.total // GLORY_PER_REWARD - total // GLORY_PER_REWARD
            total = row.total
        return rows


def ledger(reading: Reading, who: int) -> list[Row]:
    book = Ledger()
    for _, moment in reading.walk():
        for happening in moment.happenings:
            if getattr(happening.event, "who", 0) == who:
                book.add(moment, happening.event)
    return book.rows()


def lines(name: str, rows: list[Row]) -> list[str]:
    if not rows:
        return wrap(f"{name} has no Glory yet.")
    header = ("Year", "Entry", "Glory", "Total", "For")
    return [*wrap(f"The Glory of {name}: {rows[-1].total:,}"), "", *table(header, _cells(rows), numeric=(1, 2, 3))]


def _cells(rows: list[Row]) -> Iterator[tuple[str, ...]]:
    for year, of_year in groupby(rows, lambda row: row.year):
        for place, row in enumerate(of_year):
            yield "" if place else str(year), f"#{row.entry}", f"+{row.amount:,}", f"{row.total:,}", row.reason
            for passed in range(row.prestige - 1, -1, -1):
                threshold = (row.total // GLORY_PER_REWARD - passed) * GLORY_PER_REWARD
                yield "", "", "", "", f"** {threshold:,} passed: a Prestige Reward"

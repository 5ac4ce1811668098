"""Glory ledgers, which only grow."""

from collections import Counter

from msgspec import Struct

from chronicle.engine.fold import Moment
from chronicle.pendragon.tables import GLORY_PER_REWARD
from events.pendragon.glory import GloryAwarded, Recalled
from events.pendragon.knights import KnightJoined
from projections.reading import Reading


class GloryRow(Struct, gc=False):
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
        self._rows: list[GloryRow] = []
        self._prologue: list[GloryRow] = []
        self._opening: GloryRow | None = None
        self._joined_at = 0
        self.won: Counter[int] = Counter()  # by year

    def add(self, moment: Moment, event: object) -> None:
        entry = moment.entry
        if type(event) is GloryAwarded:
            self._rows.append(GloryRow(entry.number, entry.year, event.amount, event.reason, event.source))
            self.won[entry.year] += event.amount
        elif type(event) is Recalled and event.glory:
            self._prologue.append(GloryRow(entry.number, event.year, event.glory, event.text, "prologue"))
        elif type(event) is KnightJoined:
            # One who takes up play as an heir may have joined before, with an opening of their own.
            self._rows, self._prologue = self.rows(), []
            self._opening = GloryRow(entry.number, entry.year, event.sheet.glory, "Opening Glory", "opening")
            self._joined_at = len(self._rows)

    def rows(self) -> list[GloryRow]:
        """The prologue itemises the opening Glory. What it leaves unexplained is brought forward."""
        opening = sorted(self._prologue, key=lambda row: row.year)
        if self._opening and (rest := self._opening.amount - sum(row.amount for row in opening)) > 0:
            reason = "Brought forward" if opening else self._opening.reason
            opening.append(GloryRow(self._opening.entry, self._opening.year, rest, reason, "opening"))
        rows = [*self._rows[: self._joined_at], *opening, *self._rows[self._joined_at :]]
        total = 0
        for row in rows:
            row.total = total + row.amount
            if row.source not in ("opening", "prologue", "inheritance"):
                row.prestige = row.total // GLORY_PER_REWARD - total // GLORY_PER_REWARD
            total = row.total
        return rows


def ledger(reading: Reading, who: int) -> list[GloryRow]:
    book = Ledger()
    for _, moment in reading.walk():
        for happening in moment.happenings:
            if getattr(happening.event, "who", 0) == who:
                book.add(moment, happening.event)
    return book.rows()

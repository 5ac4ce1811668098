"""Honor histories: every gain and loss, with its cause."""

from msgspec import Struct

from chronicle.engine.fold import Happening, Moment
from events.pendragon.glory import Recalled
from events.pendragon.honor import CastOut, HonorLost, Readmitted
from events.pendragon.passions import PassionGained
from events.pendragon.statistics import StatChanged, StatSet
from projections.reading import Reading

CAUSES = {
    "experience": "Experience",
    "training": "Training",
    "prestige": "A Prestige Reward",
    "fumble": "Fumbled when invoking Honor",
    "crisis": "A fumbled Passion Crisis",
}


class HonorRow(Struct, gc=False):
    entry: int
    year: int
    change: int  # as it fell: Honor stops at 0
    reason: str
    value: int | None  # unknown in the prologue
    standing: str = ""  # "cast out" or "received again", where that followed


class HonorHistory:
    """One knight's. Give it each happening in turn."""

    def __init__(self) -> None:
        self._rows: list[HonorRow] = []
        self._prologue: list[HonorRow] = []

    def add(self, moment: Moment, happening: Happening) -> None:
        entry, event = moment.entry, happening.event
        match event:
            case Recalled() if event.honor_lost:
                self._prologue.append(HonorRow(entry.number, event.year, -event.honor_lost, event.text, None))
                return
            case CastOut() | Readmitted() if self._rows:
                self._rows[-1].standing = "cast out" if isinstance(event, CastOut) else "received again"
                return
            case HonorLost():
                reason = event.reason
            case StatChanged(stat="Honor"):
                reason = CAUSES.get(event.why, event.why)
            case StatSet(stat="Honor") | PassionGained(stat="Honor"):
                reason = "The Gamemaster's ruling"
            case _:
                return
        if note := moment.revealed.note if moment.revealed else entry.note:
            reason += f": {note}"
        if moment.revealed and moment.revealed.year != entry.year:
            reason += f" (done in secret in {moment.revealed.year})"
        before, after = happening.before or 0, happening.after or 0
        self._rows.append(HonorRow(entry.number, entry.year, after - before, reason, after))

    def rows(self) -> list[HonorRow]:
        return sorted(self._prologue, key=lambda row: row.year) + self._rows


def honor_history(reading: Reading, who: int) -> list[HonorRow]:
    history = HonorHistory()
    for _, moment in reading.walk():
        for happening in moment.happenings:
            if getattr(happening.event, "who", 0) == who:
                history.add(moment, happening)
    return history.rows()

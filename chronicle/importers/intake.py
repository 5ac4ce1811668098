"""One import under way: what it has written, and what it has to tell."""

from msgspec import Struct

from chronicle.corrections.judge import Verdict
from chronicle.corrections.refold import Correction
from chronicle.engine.fold import Moment
from chronicle.engine.scribe import Declaration, Scribe
from chronicle.importers.earlier import Earlier
from chronicle.importers.findings import Findings, Hints
from events.base import Action
from events.entry import Entry


class Taken(Struct):
    """For one knight; `who` is 0 for the notes about nobody."""

    who: int
    entry: int = 0  # of a sheet
    filled_in: bool = False  # they were in the chronicle, without Statistics
    kin: list[str] = []
    years: list[int] = []  # one for each row
    prologue: int = 0  # this and the next are Glory
    awarded: int = 0
    honor_lost: int = 0


class Intake:
    def __init__(self, scribe: Scribe, found: Findings, hints: Hints) -> None:
        self.scribe, self.found, self.hints = scribe, found, hints
        self.earlier = Earlier(scribe.log)
        self.moments: list[Moment] = []
        self.otherwise: list[tuple[Entry, Verdict]] = []
        self.taken: dict[int, Taken] = {}
        self.again = 0  # sheets and rows that were imported before

    def of(self, who: int) -> Taken:
        return self.taken.setdefault(who, Taken(who))

    def record(self, action: Action, mark: str = "", gm_note: str = "", forced: bool = False) -> Entry:
        self.moments.append(self.scribe.record(Declaration(action, gm_note=gm_note, forced=forced, source=mark)))
        return self.moments[-1].entry

    def corrected(self, correction: Correction) -> None:
        self.moments += correction.moments
        self.otherwise += correction.otherwise

"""One import under way: what it has written, and what it has to tell."""

from msgspec import Struct

from chronicle.corrections.judge import Verdict
from chronicle.corrections.refold import Correction
from chronicle.engine.fold import Moment
from chronicle.engine.scribe import Declaration, Scribe
from chronicle.importers.findings import Findings
from chronicle.importers.merge.imported_before import ImportedBefore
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
    amended: list[int] = []  # entries


class Intake:
    def __init__(self, scribe: Scribe, files: list[Findings], earlier: ImportedBefore) -> None:
        self.scribe, self.files, self.earlier = scribe, files, earlier
        self.found = files[0]  # the file in hand
        self.moments: list[Moment] = []
        self.otherwise: list[tuple[Entry, Verdict]] = []
        self.taken: dict[int, Taken] = {}
        self.again = 0  # sheets and rows that were imported before
        self.outcomes: dict[int, str] = {}  # what became of each person and row that was found, by its `id()`
        self._kept = dict(earlier.answers)

    def of(self, who: int) -> Taken:
        return self.taken.setdefault(who, Taken(who))

    def unkept_answers(self) -> dict[str, str]:
        answers = {key: doubt.answer for found in self.files for key, doubt in found.doubts.items() if doubt.answer}
        answers |= {key: answer for found in self.files for key, answer in found.kept.items()}
        return {key: answer for key, answer in answers.items() if self._kept.get(key) != answer}

    def source(self, mark: str, joins_as: str = "") -> str:
        """For the next entry, which carries the answers so far. `joins_as` is a doubt whose answer is its newcomer."""
        answers = self.unkept_answers()
        self._kept |= answers
        if joins_as:
            answers[joins_as] = "self"
        return " ".join([mark, *(f"{key}={answer}" for key, answer in answers.items())]).strip()

    def record(self, action: Action, source: str = "", gm_note: str = "", forced: bool = False) -> Entry:
        self.moments.append(self.scribe.record(Declaration(action, gm_note=gm_note, forced=forced, source=source)))
        return self.moments[-1].entry

    def corrected(self, correction: Correction) -> None:
        self.moments += correction.moments
        self.otherwise += correction.otherwise

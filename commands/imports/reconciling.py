"""Setting a file beside the chronicle, and recording its differences as rulings."""

from pathlib import Path

from msgspec.structs import replace

from chronicle.engine.scribe import Declaration
from chronicle.importers.findings import Findings, FoundPerson, Hints, Remark
from chronicle.importers.merge.differences import Difference
from chronicle.importers.merge.identities import deeds_by_knight, owner
from chronicle.importers.merge.imported_before import ImportedBefore
from chronicle.importers.merge.rulings import falls_first, ruling
from chronicle.names import find, matches
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import OPPOSITE
from chronicle.pendragon.vocabulary import modernised
from commands import answers
from commands.answers import Recorded, Shown
from commands.imports.questions import settle
from commands.imports.report import LEFT, as_data, called, listed
from commands.imports.running import read_files
from commands.imports.uploads import Upload
from commands.job import Job
from projections.reading import Reading
from projections.render.text.reconcile import lines as comparison_lines
from projections.views import reconcile
from projections.views.reconcile import Comparison

Compared = tuple[Person, FoundPerson | None, Comparison]  # a Glory record has no FoundPerson


class Reconciling:
    def __init__(self, job: Job, file: Path | Upload, hints: Hints, only: tuple[str, ...], record: bool) -> None:
        self.job, self.only = job, only
        log = job.scribe.log if record else job.log
        reading, remembered = Reading(log), ImportedBefore(log).answers

        def attempt(answers: dict[str, str]) -> list[Findings]:
            (self.found,) = read_files(job, (file,), replace(hints, answers=answers, remembered=remembered))
            self.compared = self._compare(reading)
            return [self.found]

        settle(job, attempt, hints.answers, "Nothing was compared.", offers=False)
        if only:
            self._narrow([comparison for _, _, comparison in self.compared])

    def show(self) -> Shown:
        compared = self.compared
        comparisons = [comparison for _, _, comparison in compared]
        lines = [line for comparison in comparisons for line in [*comparison_lines(comparison), ""]]
        lines += self._remark_lines()
        if any(person and comparison.differences for _, person, comparison in compared):
            lines.append("Add --record to make the file's values your rulings, or --only STAT as well.")
        return Shown({"knights": comparisons, **self._remarks()}, lambda: lines if lines[-1:] != [""] else lines[:-1])

    def record(self) -> Recorded:
        job, scribe, compared = self.job, self.job.scribe, self.compared
        moments, left = [], list[Remark]()
        for known, person, comparison in compared:
            knight = scribe.campaign.get(known.id, Person)
            lowered = job.lookup().lower(knight)
            found = [Difference(each.what, each.theirs, each.ours) for each in comparison.differences]
            for difference in sorted(found, key=falls_first):
                action = ruling(knight, difference, person, lowered) if person else "`chronicle import` adds rows"
                if isinstance(action, str):
                    left.append(Remark(knight.name, f"{difference}. {action}"))
                else:
                    note = f"Reconciled with {called(self.found.file)}"
                    moments.append(scribe.record(Declaration(action, gm_note=note, forced=job.how.force)))
        answer = answers.of_moments(scribe.campaign, moments)
        answer.remarks += listed("Not recorded:", left) + self._remark_lines()
        if not moments and not left:
            answer.remarks.append("There is no difference to record.")
        answer.more = {"knights": [c for _, _, c in compared], "not_recorded": as_data(left), **self._remarks()}
        return answer

    def _remark_lines(self) -> list[str]:
        found = self.found
        return listed(LEFT, found.left) + listed("Assumed:", found.assumed) + listed("Not used:", found.not_kept())

    def _remarks(self) -> dict[str, object]:
        return {
            "left": as_data(self.found.left),
            "assumed": as_data(self.found.assumed),
            "unused": as_data(self.found.not_kept()),
        }

    def _compare(self, reading: Reading) -> list[Compared]:
        campaign, found, hints = reading.state, self.found, self.found.hints
        sheets: dict[int, FoundPerson] = {}
        for person in found.people:
            with found.at(person.where):
                if hints.skips(person.name):
                    found.pass_over(person.where, f"{person.name} is skipped")
                    continue
                named = hints.knight if hints.knight and len(found.people) == 1 else person.name
                knight = owner(campaign, named, person.facts.get("born"), hints)
                if (first := sheets.setdefault(knight.id, person)) is not person:
                    found.object_to(person.where, f"{knight.name} is also at {first.where}. Keep one of the sheets.")
        records = deeds_by_knight(campaign, found)
        compared: list[Compared] = []
        for who, person in sheets.items():
            knight = campaign.get(who, Person)
            compared.append((knight, person, reconcile.of_sheet(reading, knight, person)))
        for knight in (campaign.get(who, Person) for who in records if who):
            compared.append((knight, None, reconcile.of_record(reading, knight, records[knight.id])))
        return compared

    def _narrow(self, comparisons: list[Comparison]) -> None:
        differing = dict.fromkeys(each.what for comparison in comparisons for each in comparison.differences)
        names = [*differing, *(OPPOSITE[name] for name in differing if name in OPPOSITE)]
        asked = (text if matches(text, names) else modernised(text) for text in self.only)
        wanted = {find(text, names, "difference", "Without --only, all are listed.") for text in asked}
        for comparison in comparisons:
            comparison.not_given = []
            comparison.differences = [d for d in comparison.differences if {d.what, OPPOSITE.get(d.what)} & wanted]

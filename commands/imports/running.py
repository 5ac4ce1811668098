"""An import of several files as one transaction."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from chronicle.engine import snapshot
from chronicle.importers import limits
from chronicle.importers.findings import Findings, Hints
from chronicle.importers.merge.imported_before import ImportedBefore
from chronicle.importers.merge.intake import Intake
from chronicle.importers.merge.whole_import import take
from chronicle.importers.readers import files as reader
from chronicle.refusal import Refusal
from commands.answers import Shown
from commands.files.reading import as_text, read_bytes
from commands.imports import review
from commands.imports.questions import settle
from commands.imports.report import Report, called, report_of
from commands.imports.uploads import Upload
from commands.job import Job


def read_files(job: Job, files: Sequence[Path | Upload], hints: Hints) -> list[Findings]:
    if job.amending:
        way_on = "Undo the import, or amend the entry with another command."
        raise Refusal("A file cannot stand in for one entry.", way_on)
    if len(files) > limits.MOST_FILES:
        raise Refusal(f"An import takes up to {limits.MOST_FILES} files.", "Give them in several imports.")
    return [_read(_loaded(job, file), hints, is_alone=len(files) == 1 and not hints.reviewing) for file in files]


def _loaded(job: Job, file: Path | Upload) -> Upload:
    if isinstance(file, Upload):
        return file
    if job.is_nested and str(file) == "-":
        raise Refusal("A line of a script cannot read standard input.", "Name a file.")
    return Upload("" if str(file) == "-" else file.name, read_bytes(job, file, limits.LARGEST_FILE))


def _read(file: Upload, hints: Hints, is_alone: bool) -> Findings:
    try:
        limits.within(-(-len(file.data) >> 20), limits.LARGEST_FILE >> 20, "MB")
        return reader.read(file.name, file.data, lambda data: as_text(data, called(file.name)), hints)
    except Refusal as refusal:
        if is_alone:
            raise
        found = Findings(file.name, hints)
        found.object_to("", str(refusal))
        return found


def run_import(job: Job, files: Sequence[Path | Upload], hints: Hints) -> Report | Shown:
    if hints.reviewing:
        job.require_alone("A review records nothing")
    before, earlier = snapshot.copy(job.scribe.campaign), ImportedBefore(job.scribe.log)
    intakes: list[Intake] = []

    def attempt(answers: dict[str, str]) -> list[Findings]:
        found = read_files(job, files, replace(hints, answers=answers, remembered=earlier.answers))
        intakes.append(take(job.scribe, found, earlier))
        return found

    if hints.reviewing:
        attempt(hints.answers)
        seen = review.of(intakes[0], report_of(intakes[0], before, closing=False, in_full=False))
        return Shown(seen, lambda: review.lines(seen))
    settle(job, attempt, hints.answers, "Nothing was imported.")
    closing = not (job.transaction.dry_run or job.is_nested)
    return report_of(intakes[0], before, closing, job.transaction.as_json)

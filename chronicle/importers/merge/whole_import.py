"""Taking all that some files say into the chronicle, or none of it."""

from msgspec.structs import replace

from chronicle.engine.scribe import Declaration, Scribe
from chronicle.importers.findings import Findings
from chronicle.importers.merge import deeds, people, relatives
from chronicle.importers.merge.identities import deeds_by_knight
from chronicle.importers.merge.imported_before import ImportedBefore
from chronicle.importers.merge.intake import Intake
from chronicle.importers.merge.joining_people import join_people
from events.pendragon.imports import KeepAnswers


def take(scribe: Scribe, files: list[Findings], earlier: ImportedBefore) -> Intake:
    """If the findings then have problems, or doubts that block, the scribe is to be dropped.

    The people of all the files come first, as a record needs its knights.
    """
    intake = Intake(scribe, files, earlier)
    join_people(files)
    arrivals = []
    for intake.found in files:
        arrivals.append(people.take_people(intake))
    for intake.found, arrived in zip(files, arrivals, strict=True):
        relatives.link_families(intake, arrived)
    seen = scribe.log.head
    for intake.found, arrived in zip(files, arrivals, strict=True):
        if scribe.log.head > seen:  # the rows of one file may be in the next too
            intake.earlier, seen = ImportedBefore(scribe.log), scribe.log.head
        _take_deeds(intake, arrived)
    for intake.found, arrived in zip(files, arrivals, strict=True):
        for arrival in arrived:
            if not arrival.is_new:
                people.leave_alone(intake, arrival)
    unkept = intake.unkept_answers()
    if unkept and (intake.moments or unkept.keys() & files[0].hints.answers.keys()):
        scribe.record(Declaration(KeepAnswers(), source=intake.source("")))
    return intake


def _take_deeds(intake: Intake, arrived: list[people.Arrival]) -> None:
    found = intake.found
    theirs = deeds_by_knight(intake.scribe.campaign, found)
    for arrival in arrived:
        for deed in arrival.person.history:
            # A new sheet's Glory is the sum of its history, so all of that is prologue.
            theirs.setdefault(arrival.who, []).append(replace(deed, prologue=arrival.is_new, of_sheet=True))
    plan = deeds.plan(intake, theirs)
    if not found.problems:
        with found.at(""):
            deeds.write(intake, plan)

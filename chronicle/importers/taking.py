"""Taking all that a file says into the chronicle, or none of it."""

from msgspec.structs import replace

from chronicle.engine.scribe import Scribe
from chronicle.importers import take_deeds
from chronicle.importers.comparing import differences
from chronicle.importers.findings import Findings, FoundPerson, Hints
from chronicle.importers.intake import Intake
from chronicle.importers.sheets import mark_of
from chronicle.importers.take_people import take_people
from chronicle.importers.whose import deeds_by_knight
from chronicle.pendragon.person import Person

_MOST_SHOWN = 4


def take(scribe: Scribe, found: Findings, hints: Hints) -> Intake:
    """If its findings then have problems, the scribe is to be dropped."""
    intake = Intake(scribe, found.copy(), hints)
    people = take_people(intake)
    deeds = deeds_by_knight(scribe.campaign, found.deeds, intake.found, hints)
    for person, who, is_new in people:
        if person.history:
            # A new sheet's Glory is the sum of its history, so all of that is prologue.
            deeds.setdefault(who, []).extend(replace(deed, prologue=is_new) for deed in person.history)
    placed = take_deeds.plan(intake, deeds)
    if not intake.found.problems:
        take_deeds.write(intake, placed)
    for person, who, is_new in people:
        if not is_new:
            _leave_alone(intake, person, scribe.campaign.get(who, Person))
    return intake


def _leave_alone(intake: Intake, person: FoundPerson, knight: Person) -> None:
    """An import never changes a sheet that is in play: that takes a ruling."""
    if mark_of(person) in intake.earlier.marks:
        return
    found = differences(knight, person)
    if not found:
        intake.found.pass_over(person.where, f"{knight.name} is in the chronicle already")
        return
    shown = "; ".join(map(str, found[:_MOST_SHOWN])) + (
        f"; and {len(found) - _MOST_SHOWN} more" if found[_MOST_SHOWN:] else ""
    )
    text = (
        f"{knight.name} is in the chronicle already, and the file differs: {shown}. `chronicle reconcile` compares them"
    )
    grown = bool(intake.moments) and intake.earlier.sources.get(knight.entry, "").startswith("sheet")
    if person.stats and not person.partial and not grown and not intake.hints.forced:
        intake.found.object_to(person.where, f"{text}, and --skip NAME leaves a sheet out.")
    else:
        intake.found.pass_over(person.where, text)

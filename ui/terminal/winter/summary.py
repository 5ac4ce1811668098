"""What a Winter changed for each knight."""

from collections.abc import Iterable
from itertools import takewhile

from chronicle.engine import history
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.names import either
from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.steps import steps_due, wintering
from projections.render.layout import flowed, heading, wrap
from projections.views.changes import Change, changes
from projections.wording.winter import STEP_NAMES
from ui.terminal.winter.progress import Progress

_UNTOLD = ("Checks", "Inspired", "Children", "in the chronicle")


def summary(progress: Progress, absent: Iterable[Person]) -> list[str]:
    after, year = progress.campaign, progress.year
    played = history.effective(progress.store)
    before = fold(Campaign(), takewhile(lambda entry: (entry.year, entry.winter) < (year, True), played))
    found = [change for change in changes(before, after) if change.what not in _UNTOLD]
    playing = {knight.id for knight in wintering(after)}
    deferred = {knight.id for knight in absent}
    lines = heading(f"What the Winter of {year} changed")
    for knight in after.everyone(Person):
        told = [_told(change) for change in found if change.name == knight.name]
        if knight.id in playing or knight.winter.steps:
            born = [after.name_of(who) for who in knight.kin.children if who not in before.people]
            if born:
                told.append(f"{either(born, 'and')} born")
        if knight.id in deferred:
            told.append(f"deferred: {either((STEP_NAMES[step] for step in steps_due(after, knight)), 'and')}")
        if progress.owing in (0, knight.id) and (told or knight.id in playing):
            lines += [*wrap(knight.name), *flowed(told or ["no change"], ", ", "  ")]
    if not any(knight.id in playing or knight.winter.steps for knight in after.everyone(Person)):
        lines.append("Nobody takes Winter steps.")
    if deferred:
        lines += ["", "Deferred steps stay owed. To play them now, give the knight's name."]
    return [*lines, ""]


def _told(change: Change) -> str:
    return "died" if (change.what, change.after) == ("Status", "dead") else str(change).removeprefix(f"{change.name}: ")

"""What a Winter changed for each knight."""

from collections.abc import Iterable
from itertools import takewhile

from chronicle import history
from chronicle.fold import fold
from chronicle.names import either
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.rules.winter import steps_due, wintering
from chronicle.state import Campaign
from commands.play.flow import flowed
from commands.winter_guide.sitting import Sitting
from projections.changes import Change, changes
from projections.layout import heading, wrap
from projections.words.winter import STEP_NAMES

_UNTOLD = ("Checks", "Inspired", "Children", "in the chronicle")


def summary(sitting: Sitting, absent: Iterable[Knight]) -> list[str]:
    after, year = sitting.campaign, sitting.year
    played = history.effective(sitting.desk.store)
    before = fold(Campaign(), takewhile(lambda entry: (entry.year, entry.winter) < (year, True), played))
    found = [change for change in changes(before, after) if change.what not in _UNTOLD]
    playing = {knight.id for knight in wintering(after)}
    deferred = {knight.id for knight in absent}
    lines = heading(f"What the Winter of {year} changed")
    for knight in after.everyone(Knight):
        told = [_told(change) for change in found if change.name == knight.name]
        if knight.id in playing or knight.steps:
            born = [after.name_of(who) for who in knight.children if who not in before.people]
            told += [f"{either(born, 'and')} born"] if born else []
        if knight.id in deferred:
            told.append(f"deferred: {either((STEP_NAMES[step] for step in steps_due(after, knight)), 'and')}")
        if sitting.owing in (0, knight.id) and (told or knight.id in playing):
            lines += [*wrap(knight.name), *flowed(told or ["no change"], ", ", "  ")]
    if not any(knight.id in playing or knight.steps for knight in after.everyone(Knight)):
        lines.append("Nobody takes Winter steps.")
    return [*lines, *["", "Deferred steps stay owed. To play them now, give the knight's name."] * bool(deferred), ""]


def _told(change: Change) -> str:
    return "died" if (change.what, change.after) == ("Status", "dead") else str(change).removeprefix(f"{change.name}: ")

"""What a Winter changed for each knight."""

from collections.abc import Iterable, Mapping
from itertools import takewhile

from chronicle.engine import history
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.names import either
from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.steps import steps_due, wintering
from projections.render.layout import flowed, heading, wrap
from projections.views.changes import Change
from projections.views.sheet import values_of
from projections.wording.winter import STEP_NAMES
from ui.terminal.winter.progress import Progress

_UNTOLD = ("Checks", "Inspired", "Children")


def summary(progress: Progress, absent: Iterable[Person]) -> list[str]:
    after, year = progress.campaign, progress.year
    played = history.effective(progress.store)
    before = fold(Campaign(), takewhile(lambda entry: (entry.year, entry.winter) < (year, True), played))
    playing = {knight.id for knight in wintering(after)}
    deferred = {knight.id for knight in absent}
    lines = heading(f"What the Winter of {year} changed")
    for knight in after.everyone(Person):
        told = []
        if (was := before.people.get(knight.id)) and (was != knight or knight.id in playing):
            told = _changes(values_of(before, was), values_of(after, knight))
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


def _changes(was: Mapping[str, int | str], now: Mapping[str, int | str]) -> list[str]:
    told = []
    for what in {**was, **now}:
        if what not in _UNTOLD and was.get(what) != now.get(what):
            change = Change("", what, was.get(what), now.get(what))
            told.append("died" if (what, change.after) == ("Status", "dead") else str(change))
    return told

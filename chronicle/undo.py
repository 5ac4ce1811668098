"""Undo and redo: they name whole batches, and give back an earlier state exactly, so they need no settling."""

from msgspec.structs import replace

from chronicle import calendar, history
from chronicle.log import Log
from chronicle.refusal import Refusal
from chronicle.scribe import Scribe
from events.corrections import Redo, Redone, Undo, Undone
from events.entry import Entry


def undo(scribe: Scribe) -> Entry:
    first, last = _last_standing_batch(scribe.log)
    return _append(scribe, Undo(first, last), Undone(first, last))


def redo(scribe: Scribe) -> Entry:
    redone, number = 0, scribe.log.head
    while isinstance(action := scribe.log.entry(number).action, Undo | Redo):
        redone += 1 if isinstance(action, Redo) else -1
        if redone < 0:
            return _append(scribe, Redo(action.first, action.last), Redone(action.first, action.last))
        number -= 1
    raise Refusal("There is nothing to redo: it only follows an undo, and any new entry ends it.")


def _last_standing_batch(log: Log) -> tuple[int, int]:
    undone: dict[int, bool] = {}
    number = log.head
    while (entry := log.entry(number)).batch > 1:
        if isinstance(entry.action, Undo | Redo):
            undone.setdefault(entry.action.first, isinstance(entry.action, Undo))
        elif not undone.get(entry.batch):
            return entry.batch, number
        number = entry.batch - 1
    raise Refusal("There is nothing to undo: only the start of the campaign is left. `chronicle log` shows it.")


def _append(scribe: Scribe, action: Undo | Redo, event: Undone | Redone) -> Entry:
    day = calendar.day_of_year(scribe.campaign.clock, scribe.campaign.year)
    entry = replace(scribe.blank(scribe.log.head + 1), day=day, action=action, events=(event,))
    scribe.log.add(entry)
    scribe.campaign, scribe.folded_from = history.load(scribe.log)
    return entry

"""Undo and redo: they name whole batches, and give back an earlier state exactly, so they need no settling."""

from collections.abc import Iterator
from itertools import islice, takewhile

from msgspec.structs import replace

from chronicle import calendar
from chronicle.engine import history
from chronicle.engine.log import Log
from chronicle.engine.scribe import Scribe
from chronicle.refusal import Command, Refusal
from events.corrections import Redo, Redone, Undo, Undone
from events.entry import Entry


def undo(scribe: Scribe, to: int = 0) -> Entry:
    """The last command; or every command that came after the one that wrote entry `to`."""
    standing = standing_batches(scribe.log)
    batches = list(takewhile(lambda batch: batch.start > to, standing) if to else islice(standing, 1))
    if not batches:
        cause = f"no command after entry {to} stands" if to else "only the start of the campaign is left"
        raise Refusal(f"There is nothing to undo: {cause}.", Command("log"), " shows it.")
    first, *others = (batch.start for batch in reversed(batches))
    last = batches[0][-1]
    return _append(scribe, Undo(first, last, tuple(others)), Undone(first, last))


def redo(scribe: Scribe) -> Entry:
    action = to_redo(scribe.log)
    if action is None:
        raise Refusal("There is nothing to redo: it only follows an undo, and any new entry ends it.")
    return _append(scribe, action, Redone(action.first, action.last))


def to_redo(log: Log) -> Redo | None:
    redone, number = 0, log.head
    while isinstance(action := log.entry(number).action, Undo | Redo):
        redone += 1 if isinstance(action, Redo) else -1
        if redone < 0:
            return Redo(action.first, action.last, action.others)
        number -= 1
    return None


def standing_batches(log: Log) -> Iterator[range]:
    """The entries of each command that an undo could take back, the latest first."""
    undone: dict[int, bool] = {}
    number = log.head
    while (entry := log.entry(number)).batch > 1:
        if isinstance(entry.action, Undo | Redo):
            for batch in entry.action.batches():
                undone.setdefault(batch, isinstance(entry.action, Undo))
        elif not undone.get(entry.batch):
            yield range(entry.batch, number + 1)
        number = entry.batch - 1


def _append(scribe: Scribe, action: Undo | Redo, event: Undone | Redone) -> Entry:
    day = calendar.day_of_year(scribe.campaign.clock, scribe.campaign.year)
    entry = replace(scribe.blank(scribe.log.head + 1), day=day, action=action, events=(event,))
    scribe.log.add(entry)
    scribe.campaign, scribe.folded_from = history.load(scribe.log)
    return entry

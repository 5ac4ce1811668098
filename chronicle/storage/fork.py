"""A fork is a new chain of a campaign's effective entries, as they stand after all its corrections."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from chronicle.corrections.mending import require_year
from chronicle.engine import history
from chronicle.engine.log import Log, Row
from chronicle.storage.copies import Copy, check_chain, new_campaign
from events.base import Record
from events.campaign import Begin, OpenYear
from events.corrections import Settle, Strike, Struck
from events.entry import Entry
from events.row import NO_HASH, hash_of, write_row

R = TypeVar("R", bound=Record)


def fork(log: Log, year: int, path: Path) -> Copy:
    """Through the Winter of `year` and the opening of the next, if the parent has come so far."""
    check_chain(log)
    require_year(history.load(log)[0], year)
    return rechain(path, lambda: _through(year, history.effective(log)), log, year)


def rechain(path: Path, effective: Callable[[], Iterable[Entry]], parent: Log, year: int | None = None) -> Copy:
    """The history is read twice, as the first entry says how many came with it."""
    copied = sum(1 for _ in _worth_copying(effective()))
    parent_hash, struck = parent.hash_at(parent.head), _struck_sources(parent, year)

    def rows() -> Iterator[Row]:
        before = NO_HASH
        for entry in baked(effective()):
            if isinstance(entry.action, Begin):
                action = replace(entry.action, forked_from=parent_hash, copied=copied)
                entry = replace(entry, action=action, source=" ".join([*entry.source.split(), *struck]))
            row = write_row(before, entry)
            before = hash_of(row)
            yield Row(entry.number, entry.is_correction, row)

    return new_campaign(path, rows())


def _struck_sources(log: Log, year: int | None) -> list[str]:
    """The marks of imported rows that were struck or amended, so that another import does not bring them back."""
    order = history.order_of(log)
    disturbed = {*order.reach, *(entry.number for entry in log.corrections(0, log.head))}
    return [
        entry.source
        for entry in log.entries(wanted=lambda number, row: number in disturbed)
        if entry.source
        and entry.batch not in order.undone
        and order.is_struck(entry)
        and entry.year <= (year or entry.year)
    ]


def _worth_copying(effective: Iterable[Entry]) -> Iterator[Entry]:
    """Without what only records a correction."""
    standing, winter = {0}, False
    for entry in effective:
        standing.add(entry.identity)
        if type(entry.action) is Strike:
            entry = replace(entry, action=Settle(), events=tuple(e for e in entry.events if type(e) is not Struck))
        # What time brought on has lapsed, if the entry that caused it is gone.
        if not standing.issuperset(map(_cause, entry.events)):
            entry = replace(entry, events=tuple(event for event in entry.events if _cause(event) in standing))
        if type(entry.action) is not Settle or entry.events or (entry.winter and not winter):
            winter = entry.winter
            yield entry


def baked(effective: Iterable[Entry]) -> Iterator[Entry]:
    """Numbered from 1, each simply in its place. A late entry stays marked so, as it belongs to no scene."""
    numbers: dict[int, int] = {}
    batch = old_batch = 0
    for number, entry in enumerate(_worth_copying(effective), 1):
        numbers[entry.identity] = number
        if entry.batch != old_batch or number == 2:
            batch, old_batch = number, entry.batch
        yield replace(
            entry,
            number=number,
            batch=batch,
            action=_renumbered(entry.action, numbers),
            events=tuple([_renumbered(event, numbers) for event in entry.events]),
            after=0,
            amends=0,
            moved=0,
            late=entry.late and not entry.moved,
        )


def _through(year: int, effective: Iterable[Entry]) -> Iterator[Entry]:
    for entry in effective:
        if entry.year <= year or type(entry.action) is OpenYear:
            yield entry
        if entry.year > year:
            return


def _cause(record: Record) -> int:
    return getattr(record, "cause", 0)


def _renumbered(record: R, numbers: dict[int, int]) -> R:
    return replace(record, cause=numbers[cause]) if (cause := _cause(record)) else record

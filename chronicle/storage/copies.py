"""What every copy of a campaign shares: its chain is checked as it is read, and it opens before it appears."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from chronicle.engine import history, snapshot, year_starts
from chronicle.engine.log import SALVAGE, Log, Row
from chronicle.engine.scribe import SNAPSHOT_EVERY
from chronicle.refusal import Damaged
from chronicle.storage import store
from chronicle.storage.store import Store
from events.row import NO_HASH, follows, hash_of


class Copy(Struct, frozen=True):
    entries: int
    year: int
    last_hash: str


def checked_rows(log: Log) -> Iterator[bytes]:
    """Every row, so long as the chain holds: a copy must not pass damage on as if it were sound."""
    before, count = NO_HASH, 0
    for number, row in log.rows(0, log.head):
        if number != count + 1:
            break
        if not follows(before, row):
            raise Damaged(f"Entry {number} is not as it was written, so no copy was made.", *SALVAGE)
        before, count = hash_of(row), number
        yield row
    if count < max(log.head, 1):
        raise Damaged(f"Entry {count + 1} is missing, so no copy was made.", *SALVAGE)


def check_chain(log: Log) -> None:
    for _ in checked_rows(log):
        pass


def summary(log: Log) -> Copy:
    return Copy(log.head, history.load(log)[0].year, log.hash_at(log.head))


def new_campaign(path: Path, rows: Iterable[Row]) -> Copy:
    made = []

    def fill(new: Store) -> None:
        new.append(rows)
        # A little before the end as well, or the first undo would have to fold it all.
        for number in new.head - SNAPSHOT_EVERY, new.head:
            if number >= SNAPSHOT_EVERY:
                new.keep_snapshot(number, snapshot.take(history.load(new, number)[0], new.hash_at(number)))
        today = history.load(new)[0]
        year_starts.refresh(new, today.year, today.screen())
        made.append(summary(new))

    store.create(path, fill)
    return made[0]

"""The entries of a command that is still under way, read as if they were stored."""

from collections.abc import Iterator
from itertools import islice

import msgspec

from chronicle import snapshot
from chronicle.log import Log
from chronicle.refusal import Refusal
from chronicle.state import Campaign
from chronicle.store import Row
from events.entry import Entry
from events.row import hash_of, read_row, write_row


class Draft(Log):
    def __init__(self, stored: Log) -> None:
        self.stored = stored
        self.head = self.base = stored.head
        self.last_hash = stored.hash_at(stored.head)
        self._rows: list[bytes] = []
        self._corrections: dict[int, bytes] = {}
        self._snapshots: dict[int, bytes] = {}

    def add(self, entry: Entry) -> None:
        try:
            row = write_row(self.last_hash, entry)
            read_row(row)  # nothing is written that cannot be read
        except (msgspec.MsgspecError, UnicodeError, OverflowError) as error:
            raise Refusal(f"That cannot be stored ({error}). Check its text and numbers.") from None
        self._rows.append(row)
        self.head, self.last_hash = entry.number, hash_of(row)
        if entry.is_correction:
            self._corrections[entry.number] = row

    def remember(self, campaign: Campaign) -> None:
        """So that a correction late in a long script need not fold it all again."""
        self._snapshots[self.head] = snapshot.take(campaign, self.last_hash)
        self._snapshots = {n: self._snapshots[n] for n in sorted(snapshot.worth_keeping(list(self._snapshots)))}

    def pending(self) -> Iterator[Row]:
        return (Row(number, number in self._corrections, row) for number, row in enumerate(self._rows, self.base + 1))

    def rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        yield from self.stored.rows(after, min(upto, self.base))
        first = max(after, self.base)
        yield from enumerate(islice(self._rows[first - self.base :], max(upto - first, 0)), first + 1)

    def correction_rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        if after < self.base:
            yield from self.stored.correction_rows(after, min(upto, self.base))
        yield from ((number, row) for number, row in self._corrections.items() if after < number <= upto)

    def snapshots(self, upto: int) -> Iterator[tuple[int, bytes]]:
        yield from ((number, data) for number, data in reversed(self._snapshots.items()) if number <= upto)
        yield from self.stored.snapshots(min(upto, self.base))

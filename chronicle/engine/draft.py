"""The entries of a command that is still under way, read as if they were stored."""

import zlib
from bisect import bisect_right
from collections.abc import Iterator

import msgspec

from chronicle.engine import snapshot
from chronicle.engine.log import Log, Row
from chronicle.engine.state import Campaign
from chronicle.refusal import Refusal
from events.entry import Entry
from events.row import hash_of, read_row, write_row

_PAGE = 256


class Draft(Log):
    def __init__(self, stored: Log) -> None:
        self.stored = stored
        self.head = self.base = stored.head
        self.last_hash = self.base_hash = stored.hash_at(stored.head)
        self._packed: list[bytes] = []  # full pages, compressed, as a long script's rows would fill the memory
        self._rows: list[bytes] = []
        self._corrections: list[Entry] = []
        self._snapshots: dict[int, bytes] = {}

    def add(self, entry: Entry) -> None:
        try:
            row = write_row(self.last_hash, entry)
            read_row(row)  # nothing is written that cannot be read
        except (msgspec.MsgspecError, UnicodeError, OverflowError) as error:
            raise Refusal(f"That cannot be stored ({error}).", "Check its text and numbers.") from None
        if len(self._rows) == _PAGE:
            self._packed.append(zlib.compress(b"\n".join(self._rows), 1))
            self._rows = []
        self._rows.append(row)
        self.head, self.last_hash = entry.number, hash_of(row)
        if entry.is_correction:
            self._corrections.append(entry)

    def remember(self, campaign: Campaign) -> None:
        """So that a correction late in a long script need not fold it all again."""
        self._snapshots[self.head] = snapshot.take(campaign, self.last_hash)
        kept = snapshot.worth_keeping(list(self._snapshots), latest=64)  # more than in the file: memory is cheap
        self._snapshots = {number: self._snapshots[number] for number in sorted(kept)}

    def pending(self) -> Iterator[Row]:
        corrections = {entry.number for entry in self._corrections}
        return (Row(number, number in corrections, row) for number, row in self.rows(self.base, self.head))

    def rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        yield from self.stored.rows(after, min(upto, self.base))
        after, upto = max(after, self.base), min(upto, self.head)
        while after < upto:
            page, skipped = divmod(after - self.base, _PAGE)
            rows = zlib.decompress(self._packed[page]).split(b"\n") if page < len(self._packed) else self._rows
            rows = rows[skipped : skipped + upto - after]
            yield from enumerate(rows, after + 1)
            after += len(rows)

    def corrections(self, after: int, upto: int) -> list[Entry]:
        stored = self.stored.corrections(after, min(upto, self.base)) if after < self.base else []
        start, end = (bisect_right(self._corrections, n, key=lambda entry: entry.number) for n in (after, upto))
        return stored + self._corrections[start:end]

    def snapshots(self, upto: int) -> Iterator[tuple[int, bytes]]:
        yield from ((number, data) for number, data in reversed(self._snapshots.items()) if number <= upto)
        yield from self.stored.snapshots(min(upto, self.base))

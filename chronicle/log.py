"""A campaign's entries, to be read. Projections get no more than this."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import msgspec

from chronicle.refusal import Damaged, Refusal
from events.entry import FORMAT, Entry
from events.row import NO_HASH, hash_of, read_row

SALVAGE = "`chronicle audit` shows the damage, and `chronicle salvage NEW.chronicle` saves the sound entries."


def decode(number: int, row: bytes) -> Entry:
    try:
        entry = read_row(row)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Damaged(f"Entry {number} cannot be read ({error}). {SALVAGE}") from None
    if entry.format > FORMAT:
        raise Refusal(f"Entry {number} was written by a newer chronicle, in format {entry.format}. Upgrade to read it.")
    if entry.number != number:
        raise Damaged(f"Entry {entry.number} stands where entry {number} should. {SALVAGE}")
    return entry


class Log(ABC):
    head: int  # the last entry's number. What another writer adds meanwhile is not seen

    @abstractmethod
    def rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        """Numbers and stored bytes, in order of number."""

    @abstractmethod
    def correction_rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]: ...

    @abstractmethod
    def snapshots(self, upto: int) -> Iterator[tuple[int, bytes]]:
        """The latest first."""

    def entries(self, after: int = 0, upto: int | None = None) -> Iterator[Entry]:
        """Every entry, struck or not, in order of number."""
        upto = self.head if upto is None else upto
        for number, row in self.rows(after, upto):
            after += 1
            if number != after:
                raise Damaged(f"Entry {after} is missing. {SALVAGE}")
            yield decode(number, row)

    def corrections(self, after: int, upto: int) -> list[Entry]:
        return [decode(number, row) for number, row in self.correction_rows(after, upto)]

    def entry(self, number: int) -> Entry:
        if 1 <= number <= self.head:
            for entry in self.entries(number - 1, number):
                return entry
            raise Damaged(f"Entry {number} is missing. {SALVAGE}")
        raise Refusal(f"There is no entry {number}: the last is {self.head}. `chronicle log` lists them.")

    def hash_at(self, number: int) -> str:
        return next((hash_of(row) for _, row in self.rows(number - 1, number)), NO_HASH)

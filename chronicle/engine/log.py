"""A campaign's entries, to be read. Projections get no more than this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import msgspec

from chronicle.refusal import Command, Damaged, Refusal, TooNew
from events.entry import FORMAT, Entry
from events.row import NO_HASH, follows, hash_of, read_row

SALVAGE = Command("audit"), " shows the damage, and ", Command("salvage NEW.chronicle"), " saves the sound entries."
Sieve = Callable[[int, bytes], bool]  # of a row's number and bytes


class Row(NamedTuple):
    """An entry as it is stored."""

    number: int
    is_correction: bool
    data: bytes


class Overtaken(Exception):
    """Another writer added an entry first."""


class Log(ABC):
    head: int  # the last entry's number. What another writer adds meanwhile is not seen

    @abstractmethod
    def rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        """Numbers and stored bytes, in order of number."""

    @abstractmethod
    def corrections(self, after: int, upto: int) -> list[Entry]:
        """The entries that disturb the order of the file."""

    @abstractmethod
    def snapshots(self, upto: int) -> Iterator[tuple[int, bytes]]:
        """The latest first."""

    def year_starts(self, year: int) -> Iterator[tuple[int, int, bytes]]:
        """Those kept for this year and earlier ones, the latest first: each with its opening entry and its year."""
        return iter(())

    def entries(self, after: int = 0, upto: int | None = None, wanted: Sieve | None = None) -> Iterator[Entry]:
        """Every entry, struck or not, in order of number. Rows that are not `wanted` are passed over unread."""
        upto = self.head if upto is None else upto
        for number, row in self.rows(after, upto):
            after += 1
            if number != after:
                raise Damaged(f"Entry {after} is missing.", *SALVAGE)
            if wanted is None or wanted(number, row):
                yield self.decode(number, row)

    def entry(self, number: int) -> Entry:
        if 1 <= number <= self.head:
            for entry in self.entries(number - 1, number):
                return entry
            raise Damaged(f"Entry {number} is missing.", *SALVAGE)
        raise Refusal(f"There is no entry {number}: the last is {self.head}.", Command("log"), " lists them.")

    def hash_at(self, number: int) -> str:
        return next((hash_of(row) for _, row in self.rows(number - 1, number)), NO_HASH)

    def decode(self, number: int, row: bytes) -> Entry:
        try:
            entry = read_row(row)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            if follows(self.hash_at(number - 1), row):
                raise TooNew(f"Entry {number}") from None
            raise Damaged(f"Entry {number} cannot be read ({error}).", *SALVAGE) from None
        if entry.format > FORMAT:
            raise TooNew(f"Entry {number}")
        if entry.number != number:
            raise Damaged(f"Entry {entry.number} stands where entry {number} should.", *SALVAGE)
        return entry


class StoredLog(Log):
    """One that can be added to."""

    @abstractmethod
    def append(self, rows: Iterable[Row], after: int, last_hash: str) -> None:
        """All or nothing, and only if the log still ends with entry `after`, which has that hash."""

    @abstractmethod
    def keep_snapshot(self, number: int, data: bytes) -> None: ...

    @abstractmethod
    def keep_year_starts(self, after: int, fresh: list[tuple[int, int, bytes]]) -> None:
        """In place of all those after that entry."""

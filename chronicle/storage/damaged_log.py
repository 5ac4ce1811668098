"""What is left of a damaged campaign: the rows that can be read, less those that their hashes condemn."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import msgspec

from chronicle.engine.log import Log, Sieve
from chronicle.refusal import TooNew
from chronicle.storage.sqlite_pages import Pages
from events.entry import FORMAT, Entry
from events.row import NO_HASH, follows, hash_of, read_row, write_row

_SHORTEST_ROW = 150


class DamagedLog(Log):
    """A log with gaps. Each row stands at the number that it gives itself, wherever it was found."""

    def __init__(self, file: BinaryIO, name: Path) -> None:
        self._pages = Pages(file)
        self.is_cut = self._pages.is_cut
        self.unproven: list[int] = []  # kept, though the hash that theirs rests on is gone
        self.moved: list[int] = []
        self._sound: dict[int, int] = {}
        self._corrections: list[int] = []
        self.head = 0  # the last entry of which there is any trace
        most = file.seek(0, 2) // _SHORTEST_ROW
        found: dict[int, list[tuple[int, int]]] = {}
        for place, at in self._pages.records():
            entry = _read(self._pages.row(at))
            for number in {place, entry.number} if entry else {place}:
                found.setdefault(number, []).append((place, at))
            # In a sound file, place and number agree. One by itself may be garbage.
            if (entry and entry.number == place) or place <= most:
                self.head = max(self.head, place)
        before = [NO_HASH]
        for number in sorted(found):
            before = self._choose(number, found[number], before if number == 1 or number - 1 in found else [], name)

    def _choose(self, number: int, records: list[tuple[int, int]], before: list[str], name: Path) -> list[str]:
        """Gives the hashes on which the next entry's may rest."""
        rows = [(place, at, self._pages.row(at)) for place, at in records]
        for place, at, row in rows:
            proven, entry = any(follows(hash_, row) for hash_ in before), _read(row)
            if proven and (entry is None or entry.format > FORMAT):
                raise TooNew(f"Entry {number} of {name}")
            if entry and entry.number == number and (proven or (not before and place == number)):
                self._sound[number] = at
                self.head = max(self.head, number)
                if entry.is_correction:
                    self._corrections.append(number)
                if not proven:
                    self.unproven.append(number)
                if place != number:
                    self.moved.append(number)
                return [hash_of(row)]
        # An edited row still bears the hash that the next was built on; or, if that was edited, still gives it.
        given = [write_row(hash_, entry) for hash_ in before[:1] for _, _, row in rows if (entry := _read(row))]
        return [hash_of(row) for row in [*(row for _, _, row in rows), *given] if _is_hash(hash_of(row))]

    def missing(self) -> list[int]:
        return [number for number in range(1, self.head + 1) if number not in self._sound]

    def rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        return ((n, self._pages.row(self._sound[n])) for n in range(after + 1, upto + 1) if n in self._sound)

    def corrections(self, after: int, upto: int) -> list[Entry]:
        return [read_row(self._pages.row(self._sound[n])) for n in self._corrections if after < n <= upto]

    def snapshots(self, upto: int) -> Iterator[tuple[int, bytes]]:
        return iter(())

    def entries(self, after: int = 0, upto: int | None = None, wanted: Sieve | None = None) -> Iterator[Entry]:
        for number, row in self.rows(after, self.head if upto is None else upto):
            if wanted is None or wanted(number, row):
                yield read_row(row)


def _read(row: bytes) -> Entry | None:
    try:
        return read_row(row)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


def _is_hash(text: str) -> bool:
    return len(text) == 64 and not text.strip("0123456789abcdef")

"""Finding rows in a file that SQLite can no longer read.

SQLite reaches a row through pages of pointers, which lie anywhere: a cut can take those, and leave the rows. So this
looks at every page for itself. The layout is at https://www.sqlite.org/fileformat.html.
"""

from collections.abc import Iterator
from contextlib import suppress
from struct import error as Unpacking
from struct import unpack_from
from typing import BinaryIO

from chronicle.storage.store import STREAM

_TABLE_LEAF = b"\x0d"
_USUAL_SIZE = 4096


class Pages:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        header = file.read(100).ljust(100, b"\0")
        known = header.startswith(b"SQLite format 3\0")
        size, promised, self._free_list = unpack_from(">H10xII", header, 16) if known else (0, 0, 0)
        self._size = size if size >= 512 and size.bit_count() == 1 else _USUAL_SIZE
        self._length = file.seek(0, 2)
        self.is_cut = promised * self._size > self._length

    def records(self) -> Iterator[tuple[int, int]]:
        """Each entry's place in the table, which is its number, and where its record starts in the file."""
        free = self._free()
        for number in range(2, -(-self._length // self._size) + 1):
            page = self._page(number)
            if page[:1] == _TABLE_LEAF and number not in free:
                with suppress(Unpacking):
                    for offset in unpack_from(f">{int.from_bytes(page[3:5])}H", page, 8):
                        place, start = _varint(page, _varint(page, offset)[1])
                        if STREAM.encode() in page[start : start + 24]:
                            yield place, (number - 1) * self._size + offset

    def row(self, at: int) -> bytes:
        """As much of a record's last column as is there."""
        page = self._page(at // self._size + 1)
        length, start = _varint(page, at % self._size)
        start = _varint(page, start)[1]
        here = self._held_in_page(length)
        record, onward = bytearray(page[start : start + here]), page[start + here : start + here + 4]
        while len(record) < length <= self._length and len(more := self._page(int.from_bytes(onward))) > 4:
            record += more[4:]
            onward = more[:4]
        return bytes(record[record.find(b'{"hash"') : length])

    def _held_in_page(self, length: int) -> int:
        """The rest of a long record is in a chain of further pages."""
        most, least = self._size - 35, (self._size - 12) * 32 // 255 - 23
        fitting = least + (length - least) % (self._size - 4)
        return length if length <= most else fitting if fitting <= most else least

    def _free(self) -> set[int]:
        """Free pages can hold rows of a command that was killed, and never answered."""
        free, number = set[int](), self._free_list
        with suppress(Unpacking):
            while number and number not in free:
                trunk = self._page(number)
                onward, count = unpack_from(">II", trunk)
                free.update((number, *unpack_from(f">{count}I", trunk, 8)))
                number = onward
        return free

    def _page(self, number: int) -> bytes:
        if number < 1:
            return b""
        self._file.seek((number - 1) * self._size)
        return self._file.read(self._size)


def _varint(page: bytes, start: int) -> tuple[int, int]:
    """A number in 7 bits a byte, and where it ends."""
    value = 0
    for end, byte in enumerate(page[start : start + 8], start + 1):
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value, end
    return 0, len(page)

"""An export is JSON Lines: each entry's row, byte for byte, in order of number."""

from collections.abc import Iterator
from functools import partial
from io import TextIOWrapper
from json import detect_encoding
from pathlib import Path

import msgspec

from chronicle.engine.log import Log, Row
from chronicle.refusal import Command, Refusal, TooNew
from chronicle.storage.copies import Copy, checked_rows, new_campaign
from events.entry import FORMAT, Entry
from events.row import NO_HASH, follows, hash_of, read_row, write_row

LONGEST_LINE = 32 * 2**20


class _AnyRow(msgspec.Struct):
    """All that every format will have."""

    hash: str


def export(log: Log) -> Iterator[bytes]:
    return (row + b"\n" for row in checked_rows(log))


def is_start_of(log: Log, path: Path) -> bool:
    """Whether the file is an earlier export of this campaign, so that a new one holds all that it does."""
    with path.open("rb") as file:
        for _, row in log.rows(0, log.head):
            if file.read(len(row) + 1) not in (row + b"\n", b""):
                return False
        return not file.read(1)


def restore(source: Path, path: Path) -> Copy:
    return new_campaign(path, _rows(source))


def _rows(source: Path) -> Iterator[Row]:
    before, count = NO_HASH, 0
    for place, line in _lines(source):
        count += 1
        where = f"{source}, line {place}"
        entry = _read(line, where, before)
        if entry.number != count:
            raise _fault(
                where, f"it holds entry {entry.number}, where entry {count} should be. Lines were lost or moved"
            )
        if not follows(before, line):
            # A tool may have spaced or escaped the JSON in its own way. The hash says whether that was all.
            claimed, line = msgspec.json.decode(line, type=_AnyRow).hash, write_row(before, entry)
            if claimed != hash_of(line):
                raise _fault(where, f"entry {count} does not match its hash. It was edited after it was exported")
        before = hash_of(line)
        yield Row(count, entry.is_correction, line)
    if not count:
        raise Refusal(f"{source} is empty.", "Name a file that ", Command("export"), " wrote.")


def _read(line: bytes, where: str, before: str) -> Entry:
    try:
        entry = read_row(line)
    except (msgspec.DecodeError, RecursionError) as error:
        if follows(before, line):
            raise TooNew(where) from None
        if before == NO_HASH and b'"hash"' not in line:
            raise Refusal(
                f"{where}: this is not an export, which has one whole entry a line.",
                "Name a file that ",
                Command("export"),
                " wrote. Sheets and spreadsheets go to ",
                Command("import"),
                ".",
            ) from None
        raise _fault(where, f"it is cut short or changed ({error})") from None
    if entry.format > FORMAT:
        raise TooNew(where)
    return entry


def _fault(where: str, cause: str) -> Refusal:
    return Refusal(
        f"{where}: {cause}.", "Nothing was made. Use another copy of the export, or restore only the lines before this."
    )


def _lines(source: Path) -> Iterator[tuple[int, bytes]]:
    """Those that are not blank, with their numbers, however an editor ended them."""
    try:
        with source.open("rb") as file, TextIOWrapper(file, detect_encoding(file.peek(4)), "surrogateescape") as text:
            for place, line in enumerate(iter(partial(text.readline, LONGEST_LINE + 1), ""), 1):
                if len(line) > LONGEST_LINE:
                    raise Refusal(
                        f"{source}, line {place} is too long to be an entry.", "Check that it is the right file."
                    )
                if line := line.strip():
                    yield place, line.encode()
    except UnicodeEncodeError:
        raise Refusal(f"{source}, line {place}: it is not UTF-8.", "If an editor saved it, save it as UTF-8.") from None
    except UnicodeError:
        raise Refusal(f"{source} is not text.", "Name a file that ", Command("export"), " wrote.") from None
    except OSError as error:
        raise Refusal(f"{source} cannot be read: {error.strerror}.", "Check the name.") from None

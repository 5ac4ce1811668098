"""What SQLite's errors mean for a Gamemaster."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chronicle.refusal import Command, Damaged, Refusal

_SIGNS_OF_DAMAGE = ("no such table", "no such column", "malformed", "unsupported file format", "Could not decode")


@contextmanager
def plainly(path: Path, *also: type[Exception]) -> Iterator[None]:
    kinds: tuple[type[Exception], ...] = (*also, sqlite3.Error, UnicodeDecodeError)  # the last, for words on garbage
    try:
        yield
    except kinds as error:
        raise _explain(path, error) from None


def _explain(path: Path, error: BaseException) -> Refusal:
    code = getattr(error.__cause__ or error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return replaced(path)
    if code == sqlite3.SQLITE_READONLY_ROLLBACK:
        return Refusal(
            f"A write to {path} was interrupted, and cannot be taken back where it is read-only.",
            f"Copy it, with {path}-journal, to a folder that you can write to.",
        )
    match code & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Refusal(f"{path} is locked by another program.", "Close that, and try again.")
        case sqlite3.SQLITE_FULL:
            return Refusal(
                f"The disk that holds {path} is full, so nothing was recorded.", "Free some space and try again."
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return Refusal(
                f"{path} or its folder is read-only, so nothing was recorded.", "Copy it to one you can write to."
            )
        case sqlite3.SQLITE_IOERR:
            return Refusal(
                f"The disk failed while {path} was in use, and nothing was recorded.", "Check that it has room."
            )
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged(path, error)
    if isinstance(error, UnicodeDecodeError) or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE):
        return damaged(path, error)
    return Refusal(
        f"{path} cannot be used ({error}).", "It is left as it is. Copy it to a folder on this computer, and try there."
    )


def damaged(path: Path, cause: object) -> Damaged:
    return Damaged(
        f"{path} is damaged or cut short ({cause}).",
        "Put a backup in its place, or save its sound entries with ",
        Command("salvage NEW.chronicle"),
        ".",
    )


def replaced(path: Path) -> Refusal:
    return Refusal(
        f"{path} was moved or replaced by another file while it was in use, so nothing was recorded.",
        Command("log --last 5"),
        " shows how it ends now. If entries are missing, look for the newer file in your synced folder or backups.",
    )

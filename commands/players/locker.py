"""What the table needs and the campaign must not hold: keys, calls, dice that are waiting, and the server's address.

It is a small SQLite file in this user's own folder, which the server and the terminal share.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from chronicle.engine.log import Log
from chronicle.refusal import Refusal
from commands.user_folder import private_file

T = TypeVar("T")


class Locker:
    """`owner` tells apart the campaigns that have had the same file's name."""

    def __init__(self, about: Path, owner: str = "") -> None:
        self._owner = owner
        try:
            self.path = private_file("locker", about)
        except OSError as error:
            raise Refusal(
                f"Keys are kept in {error.filename}, which cannot be written: {error.strerror}.",
                "Make that folder writable, or name another in XDG_STATE_HOME.",
            ) from None

    @classmethod
    def of(cls, path: Path, log: Log) -> "Locker":
        return cls(path, log.hash_at(1))

    def all(self, shelf: str, kind: type[T]) -> dict[str, T]:
        """In the order of putting."""
        with self._open() as database:
            rows = database.execute(
                "SELECT name, value FROM kept WHERE owner = ? AND shelf = ? ORDER BY rowid", (self._owner, shelf)
            )
            return {name: msgspec.json.decode(value, type=kind) for name, value in rows}

    def get(self, shelf: str, name: str, kind: type[T]) -> T | None:
        with self._open() as database:
            row = database.execute(
                "SELECT value FROM kept WHERE owner = ? AND shelf = ? AND name = ?", (self._owner, shelf, name)
            ).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row else None

    def put(self, shelf: str, values: dict[str, object], most: int = 1000) -> None:
        """A value of None takes the name away. Past `most`, the oldest go."""
        with self._open() as database:
            for name, value in values.items():
                place = self._owner, shelf, name
                database.execute("DELETE FROM kept WHERE owner = ? AND shelf = ? AND name = ?", place)
                if value is not None:
                    database.execute("INSERT INTO kept VALUES (?, ?, ?, ?)", (*place, msgspec.json.encode(value)))
            database.execute(
                "DELETE FROM kept WHERE rowid IN "
                "(SELECT rowid FROM kept WHERE owner = ? AND shelf = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (self._owner, shelf, most),
            )

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=10)) as database, database:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS kept (owner, shelf, name, value, PRIMARY KEY (owner, shelf, name))"
                )
                yield database
        except sqlite3.Error as error:
            raise Refusal(
                f"The players' keys in {self.path} cannot be used: {error}.",
                "Free some room; or delete that file, and invite the players again.",
            ) from None

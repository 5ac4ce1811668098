"""One campaign in one SQLite file, through eventsourcing. No other module imports it."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, cast

from eventsourcing.application import Application
from eventsourcing.persistence import IntegrityError, Mapper, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteFactory
from eventsourcing.utils import Environment, EnvType

from chronicle import snapshot
from chronicle.log import SALVAGE, Log, decode
from chronicle.refusal import Damaged, Refusal
from events.entry import FORMAT

STREAM = "campaign"
PAGE = 2000
LOCK_SECONDS = 15
APPLICATION_ID = b"PDCH"
_SCHEMA = (
    f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE INDEX corrections ON stored_events (originator_version) WHERE topic = 'correction'",
    "CREATE TRIGGER no_update BEFORE UPDATE ON stored_events BEGIN SELECT RAISE(ABORT, 'entries never change'); END",
    "CREATE TRIGGER no_delete BEFORE DELETE ON stored_events BEGIN SELECT RAISE(ABORT, 'entries never change'); END",
)


class Row(NamedTuple):
    """An entry as it is stored."""

    number: int
    is_correction: bool
    data: bytes


class Overtaken(Exception):
    """Another writer added an entry first."""


class _EntryMapper(Mapper[str]):
    """The topics are stable words, where the library's would be Python paths."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        number, is_correction, data = domain_event
        return StoredEvent(STREAM, number, "correction" if is_correction else "entry", data)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        return decode(stored_event.originator_version, stored_event.state)


class _Chronicle(Application[str]):
    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # Without os.environ, where a stray variable could change what is stored, or where.
        return Environment(name, env)

    def construct_factory(self, env: Environment) -> Any:
        factory = SQLiteFactory(env)
        # The pool then keeps the rollback journal, with which the one file is whole after every commit.
        factory.datastore.pool.is_journal_mode_wal = True
        return factory

    def construct_mapper(self) -> Mapper[str]:
        return _EntryMapper(self.construct_transcoder())


class Store(Log):
    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = path
        if not create:
            _check_header(path)
        with self._plainly():
            self._app = _Chronicle(
                {
                    "SQLITE_DBNAME": f"{path.absolute().as_uri()}?mode=rw",
                    "SQLITE_LOCK_TIMEOUT": str(LOCK_SECONDS),
                    "ORIGINATOR_ID_TYPE": "text",
                    "IS_SNAPSHOTTING_ENABLED": "y",
                    "CREATE_TABLE": "y" if create else "n",
                }
            )
            assert self._app.snapshots
            self._snapshots = self._app.snapshots.recorder
            self._transaction = cast(SQLiteFactory, self._app.factory).datastore.transaction
            if create:
                with self._transaction(commit=True) as cursor:
                    for statement in _SCHEMA:
                        cursor.execute(statement)
        self.refresh()

    def close(self) -> None:
        self._app.close()

    def refresh(self) -> None:
        """Catches up with what other writers have added."""
        with self._plainly():
            last = self._app.recorder.select_events(STREAM, desc=True, limit=1)
        self.head = last[0].originator_version if last else 0

    def rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        while after < upto:
            with self._plainly():
                page = self._app.recorder.select_events(STREAM, gt=after, lte=upto, limit=PAGE)
            for stored in page:
                yield stored.originator_version, _as_bytes(stored.state)
            after = page[-1].originator_version if page else upto

    def correction_rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        with self._plainly(), self._transaction(commit=False) as cursor:
            cursor.execute(
                "SELECT originator_version, state FROM stored_events WHERE topic = 'correction' "
                "AND originator_version > ? AND originator_version <= ? ORDER BY originator_version",
                (after, upto),
            )
            return iter([(number, _as_bytes(state)) for number, state in cursor.fetchall()])

    def snapshots(self, upto: int) -> Iterator[tuple[int, bytes]]:
        with suppress(PersistenceError):  # a cache that cannot be read is no cache
            while found := self._snapshots.select_events(STREAM, lte=upto, desc=True, limit=1):
                yield found[0].originator_version, _as_bytes(found[0].state)
                upto = found[0].originator_version - 1

    def append(self, rows: Iterable[Row]) -> None:
        """All or nothing."""
        # Lazily and not through `events.put`, which holds three copies of every row.
        stored: Any = map(self._app.mapper.to_stored_event, rows)  # type: ignore[arg-type]
        with self._plainly():
            try:
                self.head += len(self._app.recorder.insert_events(stored) or ())
            except IntegrityError:
                raise Overtaken from None

    def keep_snapshot(self, number: int, data: bytes) -> None:
        with suppress(PersistenceError), self._transaction(commit=True) as cursor:
            cursor.execute("REPLACE INTO stored_snapshots VALUES (?, ?, 'snapshot', ?)", (STREAM, number, data))
            # One past the last entry is left from a lost tail.
            cursor.execute(
                "DELETE FROM stored_snapshots WHERE originator_version > "
                "(SELECT max(originator_version) FROM stored_events WHERE originator_id = ?)",
                (STREAM,),
            )
            cursor.execute("SELECT originator_version FROM stored_snapshots")
            numbers = [row[0] for row in cursor.fetchall()]
            spare = set(numbers) - snapshot.worth_keeping(numbers)
            cursor.executemany("DELETE FROM stored_snapshots WHERE originator_version = ?", [(n,) for n in spare])

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        try:
            yield
        except (PersistenceError, sqlite3.Error) as error:
            raise _explain(self.path, error) from None


def create(path: Path, fill: Callable[[Store], None]) -> None:
    """Makes a campaign file, which appears only when it is whole. It never overwrites."""
    taken = Refusal(f"{path} exists already, and is never overwritten. Give another name, or move that file away.")
    if os.path.lexists(path):
        raise taken
    draft = path.with_name(f".chronicle-{os.urandom(6).hex()}.tmp")
    try:
        draft.touch(exist_ok=False)
        store = Store(draft, create=True)
        store.path = path  # for messages
        try:
            fill(store)
        finally:
            store.close()
        path.touch(exist_ok=False)  # claims the name, as replace() would overwrite
        draft.replace(path)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise Refusal(f"{path} cannot be made: {error.strerror}. Choose a folder that you can write to.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def is_campaign(path: Path) -> bool:
    with path.open("rb") as file:
        return _is_ours(file.read(100))


def _is_ours(header: bytes) -> bool:
    return header.startswith(b"SQLite format 3\0") and header[68:72] == APPLICATION_ID


def _as_bytes(state: object) -> bytes:
    """A row edited by hand comes back as text."""
    return state if type(state) is bytes else str(state).encode()


def _check_header(path: Path) -> None:
    """Before SQLite sees the file, so that one that is not ours is left untouched."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise Refusal(f"There is no campaign at {path}. Check the name, or start one with `chronicle init`.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be opened: {error.strerror}. Name a campaign file that you can read.") from None
    if not header:
        raise Refusal(f"{path} is empty. Put a backup in its place, or remove it and use `chronicle init`.")
    if not _is_ours(header):
        raise Refusal(f"{path} is not a campaign file. Name one with -c, or start one with `chronicle init`.")
    if (version := int.from_bytes(header[60:64])) > FORMAT:
        raise Refusal(f"{path} was written by a newer chronicle, in format {version}. Upgrade chronicle to open it.")


def _explain(path: Path, error: BaseException) -> Refusal:
    match getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Refusal(f"{path} is locked by another program. Close that, and try again.")
        case sqlite3.SQLITE_FULL:
            return Refusal(
                f"The disk that holds {path} is full, so nothing was recorded. Free some space and try again."
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return Refusal(
                f"{path} or its folder is read-only, so nothing was recorded. Copy it to one you can write to."
            )
        case sqlite3.SQLITE_IOERR:
            return Refusal(
                f"The disk failed while {path} was in use, and nothing was recorded. Check that it has room."
            )
    return Damaged(f"{path} is damaged or cut short ({error}). Put a backup in its place. Or else: {SALVAGE}")

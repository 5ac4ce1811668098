"""One campaign in one SQLite file, through eventsourcing. No other module imports it."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, cast

from eventsourcing.application import Application
from eventsourcing.persistence import IntegrityError, Mapper, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteFactory
from eventsourcing.utils import Environment, EnvType

from chronicle import progress, snapshot
from chronicle.log import Log, decode
from chronicle.refusal import Damaged, Refusal
from events.entry import FORMAT

STREAM = "campaign"
PAGE = 1000
LOCK_SECONDS = 15
APPLICATION_ID = b"PDCH"
DRAFTS = ".chronicle-*.tmp"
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
        with _plainly(self.path):
            self._app = _Chronicle(
                {
                    "SQLITE_DBNAME": _uri(path),
                    "SQLITE_LOCK_TIMEOUT": str(LOCK_SECONDS),
                    "ORIGINATOR_ID_TYPE": "text",
                    "IS_SNAPSHOTTING_ENABLED": "y",
                    "CREATE_TABLE": "y" if create else "n",
                }
            )
            assert self._app.snapshots
            self._snapshots = cast(SQLiteAggregateRecorder, self._app.snapshots.recorder)
            datastore = cast(SQLiteFactory, self._app.factory).datastore
            self._transaction = datastore.transaction
            with datastore.get_connection(commit=False) as connection:
                # A commit is the removal of the journal: wait for that too, so that a power cut cannot bring it back.
                connection.cursor().execute("PRAGMA synchronous = EXTRA")
            with self._transaction(commit=create) as cursor:
                for statement in _SCHEMA if create else ():
                    cursor.execute(statement)
                cursor.execute("SELECT originator_id, originator_version, topic, state FROM stored_events LIMIT 0")
                # SQLite would read a last page that is cut short as if it ended in zeros.
                cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
                if not create and cursor.fetchone()[0] > path.stat().st_size:
                    raise sqlite3.DatabaseError("its end is missing")
        self.refresh()

    def close(self) -> None:
        self._app.close()

    def refresh(self) -> None:
        """Catches up with what other writers have added."""
        with _plainly(self.path):
            last = self._app.recorder.select_events(STREAM, desc=True, limit=1)
        self.head = last[0].originator_version if last else 0

    def rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        while after < upto:
            with _plainly(self.path):
                page = self._app.recorder.select_events(STREAM, gt=after, lte=upto, limit=PAGE)
            for stored in page:
                yield stored.originator_version, _as_bytes(stored.state)
            after = page[-1].originator_version if page else upto
            if len(page) == PAGE:
                progress.tick("Reading", after, upto)

    def correction_rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        with _plainly(self.path), self._transaction(commit=False) as cursor:
            cursor.execute(
                "SELECT originator_version, state FROM stored_events WHERE topic = 'correction' "
                "AND originator_version > ? AND originator_version <= ? ORDER BY originator_version",
                (after, upto),
            )
            return iter([(number, _as_bytes(state)) for number, state in cursor.fetchall()])

    def snapshots(self, upto: int) -> Iterator[tuple[int, bytes]]:
        with suppress(PersistenceError, IndexError):  # a cache that cannot be read is no cache
            while found := self._snapshots.select_events(STREAM, lte=upto, desc=True, limit=1):
                yield found[0].originator_version, _as_bytes(found[0].state)
                upto = found[0].originator_version - 1

    def append(self, rows: Iterable[Row]) -> None:
        """All or nothing."""
        # Lazily and not through `events.put`, which holds three copies of every row.
        stored: Any = map(self._app.mapper.to_stored_event, progress.counted(rows, "Writing"))  # type: ignore[arg-type]
        with _plainly(self.path):
            try:
                self.head += len(self._app.recorder.insert_events(stored) or ())
            except IntegrityError:
                raise Overtaken from None

    def keep_snapshot(self, number: int, data: bytes) -> None:
        with suppress(PersistenceError), self._transaction(commit=True) as cursor:
            for statement in self._snapshots.create_table_statements:  # in case the cache was dropped whole
                cursor.execute(statement)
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


def create(path: Path, fill: Callable[[Store], None]) -> None:
    """Makes a campaign file, which appears only when it is whole. It never overwrites."""
    with _appearing(path) as draft, closing(Store(draft, create=True)) as store:
        store.path = path  # for messages
        fill(store)


def copy(source: Path, path: Path, check: Callable[[Store], None]) -> None:
    """Copies a campaign as it stands between two commands. The copy appears only once `check` has read it."""
    with _appearing(path) as draft:
        with _plainly(source), closing(sqlite3.connect(_uri(source), timeout=LOCK_SECONDS, uri=True)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT 1 FROM stored_events LIMIT 1").fetchall()  # writers now wait for us
            with _plainly(path), closing(sqlite3.connect(_uri(draft), uri=True)) as writer:
                reader.backup(writer)
        with closing(Store(draft)) as store:
            store.path = source
            check(store)


@contextmanager
def _appearing(path: Path) -> Iterator[Path]:
    """An empty draft, which takes the name once it is done."""
    taken = Refusal(f"{path} exists already, and is never overwritten. Give another name, or move that file away.")
    if os.path.lexists(path):
        raise taken
    if os.path.lexists(journal := f"{path}-journal"):
        # SQLite would take it for the new file's own, and write the old one's pages into that.
        raise Refusal(f"{journal} is left from an earlier campaign of this name. Move it away, or give another name.")
    draft = draft_beside(path)
    try:
        draft.touch(exist_ok=False)
        yield draft
        path.touch(exist_ok=False)  # claims the name, as replace() would overwrite
        draft.replace(path)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise Refusal(f"{path} cannot be made: {error.strerror}. Choose a folder that you can write to.") from None
    except Refusal as refusal:
        refusal.args = (str(refusal).replace(str(draft), str(path)),)
        raise
    finally:
        for spare in draft, Path(f"{draft}-journal"):
            with suppress(OSError):
                spare.unlink()


def draft_beside(path: Path) -> Path:
    return path.with_name(DRAFTS.replace("*", os.urandom(6).hex()))


def _uri(path: Path) -> str:
    return f"{path.absolute().as_uri()}?mode=rw"


def is_campaign(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return _is_ours(file.read(100))
    return False


def _is_ours(header: bytes) -> bool:
    return header.startswith(b"SQLite format 3\0") and header[68:72] == APPLICATION_ID


def _as_bytes(state: object) -> bytes:
    """A row edited by hand comes back as text."""
    return state if type(state) is bytes else str(state).encode()


def _check_header(path: Path) -> None:
    """Before SQLite sees the file, so that one that is not ours is left untouched."""
    try:
        if path.is_fifo():  # opening it would wait for ever
            raise Refusal(f"{path} is a pipe. Name the campaign's own file.")
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise Refusal(f"There is no campaign at {path}. Check the name, or start one with `chronicle init`.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be opened: {error.strerror}. Name a campaign file that you can read.") from None
    if not header:
        raise Refusal(f"{path} is empty. Put a backup in its place, or remove it and use `chronicle init`.")
    if header.startswith(b'{"hash":"'):
        raise Refusal(f"{path} is an export, not a campaign file. Make one from it with `chronicle restore`.")
    if not _is_ours(header):
        raise Refusal(f"{path} is not a campaign file. Name one with -c, or start one with `chronicle init`.")
    if (version := int.from_bytes(header[60:64])) > FORMAT:
        raise newer(path, version)


def newer(what: object, version: int) -> Refusal:
    return Refusal(f"{what} was written by a newer chronicle, in format {version}. Upgrade chronicle to open it.")


@contextmanager
def _plainly(path: Path) -> Iterator[None]:
    try:
        yield
    except (PersistenceError, sqlite3.Error, UnicodeDecodeError) as error:  # the last, for SQLite's words on garbage
        raise _explain(path, error) from None


def _explain(path: Path, error: BaseException) -> Refusal:
    code = getattr(error.__cause__ or error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return Refusal(f"{path} was moved or replaced while it was open, so nothing was recorded. Start again.")
    if code == sqlite3.SQLITE_READONLY_ROLLBACK:
        return Refusal(
            f"A write to {path} was interrupted, and cannot be taken back where it is read-only. "
            f"Copy it, with {path}-journal, to a folder that you can write to."
        )
    match code & 0xFF:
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
    return _damaged(path, error)


def _damaged(path: Path, cause: object) -> Damaged:
    return Damaged(
        f"{path} is damaged or cut short ({cause}). Put a backup in its place, "
        "or save its sound entries with `chronicle salvage NEW.chronicle`."
    )

"""One campaign in one SQLite file, through eventsourcing. No other module imports it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, cast

from eventsourcing.application import Application
from eventsourcing.persistence import Mapper, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteCursor, SQLiteFactory
from eventsourcing.utils import Environment, EnvType

from chronicle import progress
from chronicle.engine import snapshot
from chronicle.engine.log import Overtaken, Row, StoredLog
from chronicle.storage import errors, files
from events.entry import FORMAT, Entry
from events.row import NO_HASH, format_of, hash_of, read_row

STREAM, YEARS = "campaign", "years"
PAGE = 1000
_SCHEMA = (
    f"PRAGMA application_id = {int.from_bytes(files.APPLICATION_ID)}",
    "CREATE INDEX corrections ON stored_events (originator_version) WHERE topic = 'correction'",
    "CREATE TRIGGER no_update BEFORE UPDATE ON stored_events BEGIN SELECT RAISE(ABORT, 'entries never change'); END",
    "CREATE TRIGGER no_delete BEFORE DELETE ON stored_events BEGIN SELECT RAISE(ABORT, 'entries never change'); END",
)


class _EntryMapper(Mapper[str]):
    """The topics are stable words, where the library's would be Python paths."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        number, is_correction, data = domain_event
        return StoredEvent(STREAM, number, "correction" if is_correction else "entry", data)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        return read_row(stored_event.state)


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


class Store(StoredLog):
    """For one command at a time, in one thread."""

    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = self._file = path  # the first is for messages
        self._is_new = create
        self._open(create)
        self.refresh()

    def _open(self, create: bool = False) -> None:
        if not self._is_new:
            files.check_header(self._file)
        with files.ONE_AT_A_TIME, self._plainly():
            self._app = _Chronicle(
                {
                    "SQLITE_DBNAME": files.uri(self._file),
                    "SQLITE_LOCK_TIMEOUT": str(files.LOCK_SECONDS),
                    "ORIGINATOR_ID_TYPE": "text",
                    "IS_SNAPSHOTTING_ENABLED": "y",
                    "CREATE_TABLE": "y" if create else "n",
                }
            )
            assert self._app.snapshots
            self._events = cast(SQLiteAggregateRecorder, self._app.recorder)
            self._snapshots = cast(SQLiteAggregateRecorder, self._app.snapshots.recorder)
            self._datastore = cast(SQLiteFactory, self._app.factory).datastore
            with self._datastore.get_connection(commit=False) as connection:
                # A commit is the removal of the journal: wait for that too, so that a power cut cannot bring it back.
                connection.cursor().execute("PRAGMA synchronous = EXTRA")
                connection.cursor().execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the disk's cache
            with self._transaction(commit=create) as cursor:
                for statement in _SCHEMA if create else ():
                    cursor.execute(statement)
                cursor.execute("SELECT originator_id, originator_version, topic, state FROM stored_events LIMIT 0")
                cursor.execute("PRAGMA user_version")
                self.format: int = cursor.fetchone()[0]
                # SQLite would read a last page that is cut short as if it ended in zeros.
                cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
                if not self._is_new and cursor.fetchone()[0] > self._file.stat().st_size:
                    raise errors.damaged(self.path, "its end is missing")

    def _plainly(self) -> AbstractContextManager[None]:
        return errors.plainly(self.path, PersistenceError)

    @contextmanager
    def _transaction(self, commit: bool) -> Iterator[SQLiteCursor]:
        with files.ONE_AT_A_TIME, self._datastore.transaction(commit=commit) as cursor:
            yield cursor

    def _latest(self, recorder: SQLiteAggregateRecorder, upto: int | None = None) -> StoredEvent | None:
        with files.ONE_AT_A_TIME:
            return next(iter(recorder.select_events(STREAM, lte=upto, desc=True, limit=1)), None)

    def close(self) -> None:
        self._app.close()

    def refresh(self) -> None:
        """Catches up with what other writers have added."""
        with self._plainly():
            last = self._latest(self._events)
        self.head = last.originator_version if last else 0

    def rows(self, after: int, upto: int) -> Iterator[tuple[int, bytes]]:
        while after < upto:
            with self._plainly(), self._transaction(commit=False) as cursor:
                # Not through `select_events`, whose objects cost a third of a fold's time.
                cursor.execute(
                    "SELECT originator_version, CAST(state AS BLOB) FROM stored_events WHERE originator_id = ? "
                    "AND originator_version > ? AND originator_version <= ? ORDER BY originator_version LIMIT ?",
                    (STREAM, after, upto, PAGE),
                )
                page = cursor.fetchall()
            for number, row in page:
                yield number, row or b""
            after = page[-1][0] if page else upto
            if len(page) == PAGE:
                progress.tick("Reading", after, upto)

    def corrections(self, after: int, upto: int) -> list[Entry]:
        with self._plainly(), self._transaction(commit=False) as cursor:
            cursor.execute(
                "SELECT originator_version, CAST(state AS BLOB) FROM stored_events WHERE topic = 'correction' "
                "AND originator_version > ? AND originator_version <= ? ORDER BY originator_version",
                (after, upto),
            )
            found = cursor.fetchall()
        return [self.decode(number, row or b"") for number, row in found]

    def snapshots(self, upto: int) -> Iterator[tuple[int, bytes]]:
        with suppress(PersistenceError, IndexError):  # a cache that cannot be read is no cache
            while found := self._latest(self._snapshots, upto):
                if isinstance(found.state, bytes):
                    yield found.originator_version, found.state
                upto = found.originator_version - 1

    def year_starts(self, year: int) -> Iterator[tuple[int, int, bytes]]:
        upto = self.head
        with suppress(PersistenceError):
            while True:
                with self._transaction(commit=False) as cursor:
                    cursor.execute(
                        "SELECT originator_version, CAST(topic AS INTEGER) AS year, CAST(state AS BLOB) "
                        "FROM stored_snapshots WHERE originator_id = ? AND originator_version <= ? AND year <= ? "
                        "ORDER BY originator_version DESC LIMIT 1",
                        (YEARS, upto, year),
                    )
                    found = cursor.fetchone()
                if not found:
                    return
                yield found[0], found[1], found[2] or b""
                upto = found[0] - 1

    def append(self, rows: Iterable[Row], after: int = 0, last_hash: str = NO_HASH) -> None:
        if not self._is_new:
            # Another file may have been copied over this one, and SQLite would go on trusting the pages that it holds.
            self.close()
            if not self._file.exists():
                raise errors.replaced(self.path)
            self._open()
            if self.format < FORMAT:
                files.keep_old_format(self._file, self.format, last_hash)
        newest, head = self.format, after

        def stored() -> Iterator[tuple[object, ...]]:
            """Lazily and not through `events.put`, which holds three copies of every row."""
            nonlocal newest, head
            for row in progress.counted(rows, "Writing"):
                newest, head = max(newest, format_of(row.data)), row.number
                event = self._app.mapper.to_stored_event(cast(Any, row))
                yield event.originator_id, event.originator_version, event.topic, event.state

        with self._plainly(), self._transaction(commit=True) as cursor:
            cursor.execute("DELETE FROM stored_events WHERE 0")  # waits for the write lock before anything is read
            cursor.execute(
                "SELECT originator_version, CAST(state AS BLOB) FROM stored_events WHERE originator_id = ? "
                "AND originator_version >= ? ORDER BY originator_version LIMIT 2",
                (STREAM, after),
            )
            end = [(number, hash_of(row or b"")) for number, row in cursor.fetchall()]
            if after and end[:1] != [(after, last_hash)]:
                raise errors.replaced(self.path)
            if len(end) > 1:
                raise Overtaken
            cursor.executemany(self._events.insert_events_statement, cast(Any, stored()))
            if newest > self.format:
                cursor.execute(f"PRAGMA user_version = {newest}")
        self.head, self.format = head, newest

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
            cursor.execute("SELECT originator_version FROM stored_snapshots WHERE originator_id = ?", (STREAM,))
            numbers = [row[0] for row in cursor.fetchall()] or [number]
            spare = [(STREAM, each) for each in set(numbers) - snapshot.worth_keeping(numbers)]
            cursor.executemany("DELETE FROM stored_snapshots WHERE originator_id = ? AND originator_version = ?", spare)

    def keep_year_starts(self, after: int, fresh: list[tuple[int, int, bytes]]) -> None:
        with suppress(PersistenceError), self._transaction(commit=True) as cursor:
            cursor.execute(
                "DELETE FROM stored_snapshots WHERE originator_id = ? AND originator_version > ?", (YEARS, after)
            )
            cursor.executemany("INSERT INTO stored_snapshots VALUES (?, ?, ?, ?)", [(YEARS, *row) for row in fresh])


def create(path: Path, fill: Callable[[Store], None]) -> None:
    """Makes a campaign file, which appears only when it is whole. It never overwrites."""
    with files.appearing(path) as draft, closing(Store(draft, create=True)) as store:
        store.path = path
        fill(store)


def copy(source: Path, path: Path, check: Callable[[Store], None]) -> None:
    """The copy appears only once `check` has read it."""
    with files.appearing(path) as draft:
        files.copy_into(source, draft)
        with closing(Store(draft)) as store:
            store.path = source
            check(store)

"""Files that Gamemasters have must go on reading as they did. docs/format.md says what a change takes."""

import json
import re
import sqlite3
from contextlib import closing

import msgspec
import pytest

from events.entry import Entry
from events.row import NO_HASH, hash_of, read_by_parts, read_row, write_row
from tests.durability.processes import sql
from tests.events import formats
from tests.events.formats import DOC, EXPORTS, KINDS

SCHEMA = "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY name"
each_export = pytest.mark.parametrize("export", EXPORTS, ids=lambda path: path.name)


def block(language):
    return re.search(f"```{language}\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL)[1]


def built_as_documented(path, export):
    """By nothing of ours, so it stands for a file that an earlier version made."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(block("sql"))
        for number, row in enumerate(export.read_bytes().splitlines(), 1):
            entry = json.loads(row)["entry"]
            corrects = entry["action"]["do"] in ("Undo", "Redo", "Strike") or {"late", "after", "amends"} & set(entry)
            topic = "correction" if corrects else "entry"
            database.execute(f"PRAGMA user_version = {entry['format']}")
            database.execute("INSERT INTO stored_events VALUES ('campaign', ?, ?, ?)", (number, topic, row))
    return path


@each_export
def test_every_entry_does_what_it_did_and_the_sheets_and_ledgers_are_the_same(folder, export):
    expected = json.loads(export.with_suffix(".expected.json").read_text("utf-8"))
    keys = {key for sheet in expected["sheets"] for key in sheet}
    found = formats.reading_of(built_as_documented(folder.path, export), keys)
    for part, rows in expected.items():
        for row, found_row in zip(rows, found[part], strict=True):
            assert found_row == row
    folder.play("audit")


@each_export
def test_every_entry_changes_the_whole_state_as_it_did(folder, export):
    pinned = [json.loads(line) for line in export.with_suffix(".states").read_text("utf-8").splitlines()]
    for row, found_row in zip(pinned, formats.states_of(built_as_documented(folder.path, export)), strict=True):
        assert formats.within(row, found_row) == row


def test_a_campaign_of_format_1_is_upgraded_by_its_first_new_entry_and_not_by_reading(folder):
    old = built_as_documented(folder.path, EXPORTS[0]).read_bytes()
    folder.play("roster", "audit", "log")
    assert folder.path.read_bytes() == old

    folder.play("note Onward", "audit")

    assert sql(folder.path, "PRAGMA user_version") == [(2,)]
    [backup] = (folder.folder / "campaign-backups").iterdir()
    assert sql(backup, "PRAGMA user_version") == [(1,)]
    rows = sql(backup, "SELECT * FROM stored_events")
    assert sql(folder.path, "SELECT * FROM stored_events")[: len(rows)] == rows


@each_export
def test_every_row_is_written_as_it_was(export):
    before = NO_HASH
    for row in export.read_bytes().splitlines():
        assert write_row(before, read_row(row)) == write_row(before, read_by_parts(row)) == row
        before = hash_of(row)


def test_the_fixtures_hold_every_kind_and_every_way_of_correcting():
    entries = [read_row(row) for export in EXPORTS for row in export.read_bytes().splitlines()]
    held = {type(part) for entry in entries for part in (entry.action, *entry.events)}
    assert [kind.__name__ for kind in KINDS if kind not in held] == []
    assert [field for field in Entry.__struct_fields__ if not any(getattr(entry, field) for entry in entries)] == []


def test_the_pages_have_every_kind_with_its_fields_and_defaults():
    assert {page: page.read_text("utf-8") for page in formats.KINDS_DOCS.iterdir()} == formats.pages()


def test_a_restored_file_is_as_the_page_says(folder):
    folder.play(["restore", EXPORTS[0]])
    documented = built_as_documented(folder.folder / "documented", EXPORTS[0])
    for query in "PRAGMA application_id", "PRAGMA user_version", "PRAGMA journal_mode", "SELECT * FROM stored_events":
        assert sql(folder.path, query) == sql(documented, query)


def test_a_new_file_has_the_tables_and_triggers_that_the_page_gives(table):
    def schema(database):
        return ["".join(statement.split()) for (statement,) in database.execute(SCHEMA)]

    with closing(sqlite3.connect(table.path)) as ours, closing(sqlite3.connect(":memory:")) as documented:
        documented.executescript(block("sql"))
        assert schema(ours) == schema(documented)


def test_the_pages_reader_reads_an_export_and_its_entry_is_one():
    exec(block("python"), page := {})
    assert len(list(page["entries"](EXPORTS[0]))) == len(EXPORTS[0].read_bytes().splitlines())
    assert msgspec.json.decode(block("json"), type=Entry).events[0].amount == 50


def test_the_fixture_forks_with_every_systems_sheets_the_same(folder):
    folder.play(["restore", EXPORTS[0]], "fork other.fork --year 510", "-c other.fork audit")
    assert formats.reading_of(folder.folder / "other.fork")["sheets"] == formats.reading_of(folder.path)["sheets"]

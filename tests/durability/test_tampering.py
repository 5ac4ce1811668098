"""The audit finds what was done to the entries. What is done to the snapshots changes nothing."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from chronicle.engine import history
from chronicle.storage.store import Store
from tests.durability.processes import SOAK, award, call, edit, remove, sql, swap

VIEWS = ("sheet bors", "roster", "ledger bors", "sheet bors --entry 130", "audit")


@pytest.fixture
def played(unaudited):
    unaudited.play('knight add "Sir Bors"')
    for evening in range(3):
        award(unaudited, 110, f"Evening {evening}, deed")
    return unaudited


@pytest.mark.parametrize("statement", ["UPDATE stored_events SET topic = 'x'", "DELETE FROM stored_events"])
def test_the_file_itself_refuses_to_change_an_entry(played, statement):
    with closing(sqlite3.connect(played.path)) as database, pytest.raises(sqlite3.Error, match="entries never change"):
        database.execute(statement)


TAMPERING = {
    "edited": lambda path: (edit(path, 40, b'"amount":1', b'"amount":900'), edit(path, 90, b"deed", b"feat")),
    "made unreadable": lambda path: edit(path, 40, b'"entry":{', b"\xff\x00"),
    "removed": lambda path: (remove(path, 40), remove(path, 90)),
    "reordered": lambda path: swap(path, 40, 41),
}


@pytest.mark.parametrize("case", TAMPERING)
def test_the_audit_names_the_first_entry_that_was_touched_and_no_copy_hides_it(played, case):
    TAMPERING[case](played.path)
    status, said, _ = call("audit --json")
    assert (status, json.loads(said)["faults"][0]["entry"]) == (1, 40)
    for line in "backup copy", "export copy", "fork copy --year 508":
        assert "Entry 40 " in played.refused(line)
        assert not Path("copy").exists()


def test_only_a_hash_noted_earlier_shows_a_lost_tail(played):
    noted = played.play("audit").split()[-1]
    played.play('note "Later entries do not matter"', f"audit --hash {noted}")
    remove(played.path, 300, 400)
    assert call("audit")[0] == 0
    status, said, _ = call(f"audit --hash {noted}")
    assert status == 1 and "lost from the end" in " ".join(said.split())


SNAPSHOTS = {
    "deleted": "DELETE FROM stored_snapshots",
    "dropped": "DROP TABLE stored_snapshots",
    "reshaped": "ALTER TABLE stored_snapshots DROP COLUMN state",
    "stale": "UPDATE stored_snapshots SET state = (SELECT state FROM stored_snapshots ORDER BY originator_version)",
    "from the future": "UPDATE stored_snapshots SET originator_version = originator_version + 1000",
    "of another fold": "UPDATE stored_snapshots SET state = CAST('9' || state AS BLOB)",
    "cut": "UPDATE stored_snapshots SET state = substr(state, 1, length(state) - 9)",
    "edited": "UPDATE stored_snapshots SET state = CAST(replace(state, 'Sir Bors', 'Sir Bore') AS BLOB)",
    "not bytes": "UPDATE stored_snapshots SET state = CAST(state AS TEXT)",
    "null": "UPDATE stored_snapshots SET state = NULL",
}


@pytest.mark.parametrize("case", SNAPSHOTS)
def test_a_snapshot_that_is_lost_stale_or_damaged_changes_no_result(played, case):
    assert len(sql(played.path, "SELECT state FROM stored_snapshots")) == 3
    expected = [played.json(view) for view in VIEWS]
    sql(played.path, SNAPSHOTS[case])
    assert [played.json(view) for view in VIEWS] == expected
    award(played, 100, "Another")
    assert played.sheet("bors")["glory"] == 430
    played.play("undo", "audit")


@pytest.mark.parametrize("case", ["deleted", "dropped", "from the future"])
def test_the_next_entry_makes_a_new_snapshot(played, case):
    sql(played.path, SNAPSHOTS[case])
    played.play('note "Anything"')
    with closing(Store(played.path)) as store:
        assert history.load(store)[1] == store.head


def test_a_snapshot_from_a_lost_tail_is_not_taken_for_the_entries_that_replace_it(played):
    remove(played.path, 300, 400)
    Path("notes.txt").write_text('note "Another past"\n' * 33)
    played.play("run notes.txt")
    assert played.sheet("bors")["glory"] == 297


def test_whatever_bytes_are_spoilt_nothing_crashes_and_a_clean_audit_means_a_true_ledger(played):
    sound, ledger, random = played.path.read_bytes(), played.json("ledger bors"), Random(3)
    for turn in range(200 if SOAK else 10):
        at, length = random.randrange(len(sound) if turn % 4 else 4096), random.choice([1, 1, 20, 600, 5000])
        played.path.write_bytes((sound[:at] + random.randbytes(length) + sound[at + length :])[: len(sound)])
        if played.call("audit")[0] == 0:
            assert played.json("ledger bors") == ledger
        played.call("sheet bors")
        played.call('note "Written on regardless"')
        played.play(f"salvage {turn}.bak", f"-c {turn}.bak audit")
        assert played.json(f"-c {turn}.bak audit")["entries"] >= 280

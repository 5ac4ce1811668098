"""Storage that fails, and files that are not what they should be: a plain message, and no change."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from chronicle.engine.log import Row
from chronicle.refusal import Refusal
from chronicle.storage.store import Store
from events.row import chain, hash_of
from tests.durability.processes import award, call, contents, disk_of, sql

COMMANDS = ('note "Anything"', "roster", "audit", "undo", "export out.jsonl", "backup out.bak", "fork out --year 508")

# Root may write anywhere, so the process gives that up. Python itself may lie where only root can read it, so the
# command is first given in a copy of the folder, which loads all that it needs.
NOT_ROOT = """
import contextlib, io, os, shutil, tempfile
import cli
if os.geteuid() == 0:
    with tempfile.TemporaryDirectory() as spare, contextlib.redirect_stdout(io.StringIO()):
        shutil.copytree(".", spare, dirs_exist_ok=True)
        with contextlib.chdir(spare), contextlib.suppress(Exception):
            cli.chronicle.main(standalone_mode=False)
    os.setgroups([]), os.setgid(65534), os.setuid(65534)
"""


@pytest.fixture
def played(unaudited):
    unaudited.play('knight add "Sir Bors"')
    award(unaudited, 120)
    return unaudited


@pytest.fixture
def shelf(played, monkeypatch):
    """The campaign, with no snapshot, in a folder that any user can reach."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "campaign.chronicle").write_bytes(played.path.read_bytes())
        sql(folder / "campaign.chronicle", "DELETE FROM stored_snapshots")
        monkeypatch.chdir(folder)
        yield folder


def protect(shelf, folder, file):
    (shelf / "campaign.chronicle").chmod(file)
    shelf.chmod(folder)
    return contents(shelf) if file else None


@pytest.mark.parametrize("room", [0, 6000, None], ids=["none", "half a journal", "only a journal"])
def test_a_full_disk_records_nothing(played, room):
    before = contents(played.folder)
    status, said, error = call("run awards.txt", disk_of(played.path.stat().st_size if room is None else room))
    assert (status, said) == (1, "")
    assert "nothing was recorded" in error and "room" in error
    assert contents(played.folder) == before


@pytest.mark.parametrize(
    "line", ["-c new init Test --year 508", "backup new", "export new", "ledger bors --csv -o new"]
)
def test_a_full_disk_leaves_no_part_of_a_new_file(played, line):
    before = contents(played.folder)
    status, _, error = call(line, disk_of(5000))
    assert status == 1 and "new" in error and "room" in error
    assert contents(played.folder) == before


def test_a_full_disk_leaves_an_earlier_export_as_it_was(played):
    played.play("export all.jsonl", 'note "One more"')
    before = contents(played.folder)
    assert call("export all.jsonl", disk_of(5000))[0] == 1
    assert contents(played.folder) == before


@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444), (0o555, 0o444)])
def test_what_is_read_only_refuses_an_entry(shelf, folder_mode, file_mode):
    before = protect(shelf, folder_mode, file_mode)
    status, _, error = call('glory bors 5 "The boar"', NOT_ROOT)
    assert status == 1 and "read-only, so nothing was recorded" in error
    assert contents(shelf) == before


@pytest.mark.parametrize("line", ["sheet bors", "ledger bors --csv", "audit"])
def test_a_campaign_on_read_only_storage_can_be_read(shelf, line):
    expected = call(line)
    before = protect(shelf, 0o555, 0o444)
    assert call(line, NOT_ROOT) == expected and expected[0] == 0
    assert contents(shelf) == before


@pytest.mark.parametrize("line", ["-c new init Test --year 508", "export new"])
def test_a_read_only_folder_refuses_a_new_file(shelf, line):
    protect(shelf, 0o555, 0o444)
    status, _, error = call(line, NOT_ROOT)
    assert status == 1 and "Permission denied" in error and "that you can write to" in error


def test_a_campaign_that_may_not_be_read_is_refused(shelf):
    protect(shelf, 0o555, 0o000)
    status, _, error = call("roster", NOT_ROOT)
    assert status == 1 and "cannot be opened: Permission denied" in error


@pytest.mark.parametrize(("lock", "line"), [("EXCLUSIVE", "roster"), ("IMMEDIATE", 'note "Anything"')])
def test_a_locked_campaign_says_so(played, lock, line):
    before = contents(played.folder)
    with closing(sqlite3.connect(played.path)) as other:
        other.execute(f"BEGIN {lock}")
        status, _, error = call(line, "import chronicle.storage.files as files; files.LOCK_SECONDS = 1")
    assert status == 1 and "is locked by another program" in error
    assert contents(played.folder) == before


def another_database(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def a_newer_entry(path):
    [(last,)] = sql(path, "SELECT state FROM stored_events ORDER BY originator_version DESC LIMIT 1")
    row = chain(hash_of(last), b'{"format":3,"number":123,"unheard_of":true}')
    sql(path, "INSERT INTO stored_events VALUES ('campaign', 123, 'entry', ?)", row)
    sql(path, "PRAGMA user_version = 2")


def cut_to(size):
    return lambda path: os.truncate(path, size(path.stat().st_size))


WRONG = {
    "empty": (cut_to(lambda size: 0), "is empty"),
    "cut in its header": (cut_to(lambda size: 80), "cut short"),
    "cut in half": (cut_to(lambda size: size // 2), "cut short"),
    "cut by a page": (cut_to(lambda size: size - 4096), "cut short"),
    "cut by a byte": (cut_to(lambda size: size - 1), "cut short"),
    "a letter": (lambda path: path.write_text("Dear Merlin,\n" * 20), "is not a campaign file"),
    "another program's database": (another_database, "is not a campaign file"),
    "a newer format": (a_newer_entry, "newer chronicle"),
}


@pytest.mark.parametrize("case", WRONG)
def test_a_file_that_is_not_a_sound_campaign_is_refused_and_left_alone(played, case):
    spoil, message = WRONG[case]
    spoil(played.path)
    before = contents(played.folder)
    for line in COMMANDS:
        assert message in played.refused(line)
    assert "never overwritten" in played.refused("init Another --year 508")
    status, _, error = call(COMMANDS[0])
    assert status == 1 and message in error
    assert contents(played.folder) == before


def test_a_newer_format_is_not_salvaged_as_if_it_were_damage(played):
    a_newer_entry(played.path)
    assert "newer chronicle" in played.refused("salvage new.bak")


def test_a_folder_a_pipe_or_an_export_is_no_campaign(played):
    os.mkfifo("pipe")
    played.play("export all.jsonl")
    assert "Is a directory" in played.refused("-c . roster")
    assert "is a pipe" in played.refused("-c pipe roster") and "is a pipe" in played.refused("-c pipe salvage new")
    assert "chronicle restore" in played.refused("-c all.jsonl roster")


def test_a_campaign_that_is_replaced_while_it_is_open_takes_no_entry(played):
    with closing(Store(played.path)) as store:
        played.path.rename("moved.bak")
        with pytest.raises(Refusal, match="moved or replaced"):
            store.append([Row(store.head + 1, False, b"{}")])

"""Synced folders and careless copying: another file takes the campaign's place, or turns up beside it."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest

from chronicle.engine.scribe import Declaration, Scribe
from chronicle.refusal import Refusal
from chronicle.storage.files import is_campaign
from chronicle.storage.store import Store
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import Refused, execute
from commands.job import Options
from events.campaign import Note
from tests.terminal import Terminal

CLOSE = "winter close --skip-training"


@pytest.fixture
def played(table):
    """With an older copy, and one that went its own way and is as long."""
    table.play("knight add Bors", "backup older.bak", "backup parted.bak", "glory bors 10 Ford")
    table.play("-c parted.bak glory bors 99 Elsewhere")
    return table


@pytest.mark.parametrize("copy", ["older.bak", "parted.bak"])
def test_an_answer_to_a_question_is_refused_if_the_file_was_overwritten_meanwhile(played, copy):
    request = Request("roll", {"knights": "bors", "stat": "sword"})
    with CampaignFile(played.path) as file:
        question = execute(file, request, Options(table_dice=True, can_ask=True))
        shutil.copy(copy, played.path)
        outcome = execute(file, request, question.answered("3"))
    assert isinstance(outcome, Refused) and "replaced" in outcome.cause
    assert played.path.read_bytes() == Path(copy).read_bytes()


@pytest.mark.parametrize("copy", ["older.bak", "parted.bak"])
@pytest.mark.parametrize("put", [shutil.copy, shutil.move])
def test_the_write_itself_checks_how_the_file_ends(played, copy, put):
    content = Path(copy).read_bytes()
    with closing(Store(played.path)) as store:
        scribe = Scribe(store)
        scribe.record(Declaration(Note("Onward")))
        put(copy, played.path)
        with pytest.raises(Refusal, match="replaced"):
            scribe.commit()
    assert played.path.read_bytes() == content


def test_an_idle_prompt_says_at_once_which_answered_entries_are_gone(played):
    with Terminal("play") as gm:
        gm.prompt()
        gm.answer("glory bors 50 The boar")
        Path("older.bak").replace(played.path)
        assert "replaced by another copy" in gm.see("are gone:")
        gm.see("The boar")


def test_the_audit_and_the_prompt_point_out_a_conflicted_copy(played):
    shutil.move("parted.bak", "campaign (Ann's conflicted copy).chronicle")
    shutil.move("older.bak", "campaign (1).chronicle")  # it holds nothing that the campaign lacks

    [copy] = played.json("-c campaign.chronicle audit")["copies"]
    assert "conflicted copy" in copy and "after entry 2" in copy
    with Terminal("-c campaign.chronicle play") as gm:
        assert "after entry 2" in gm.prompt()


def winters_kept():
    return sorted(int(path.name.split("-")[5]) for path in Path("campaign-backups").glob("*-winter-*"))


def test_closing_and_undoing_one_winter_costs_no_other_winters_backup(table):
    table.play(CLOSE, CLOSE, CLOSE, *[CLOSE, "undo"] * 6)
    assert winters_kept() == [508, 509, 510, 511]


def test_the_only_copy_of_a_history_that_was_left_is_kept(table):
    table.play("backup start.bak", "note 'The other future'", CLOSE)
    [left] = Path("campaign-backups").iterdir()
    (before_upgrade := left.with_name("2001-01-01-000000-format-1-000000000000.chronicle")).write_bytes(b"kept")
    shutil.copy("start.bak", table.path)
    table.play(*[CLOSE] * 12)
    assert left.exists() and before_upgrade.exists()


def test_another_threads_look_at_the_file_does_not_drop_a_writers_lock(played):
    take_the_lock = f"import sqlite3; sqlite3.connect({str(played.path)!r}, timeout=0).execute('BEGIN IMMEDIATE')"
    looks = [lambda: is_campaign(played.path), lambda: Store(played.path).close()]

    with closing(Store(played.path)) as store, ThreadPoolExecutor(2) as pool:
        scribe = Scribe(store)
        scribe.record(Declaration(Note("Onward")))

        def within_the_write():
            wait([pool.submit(look) for look in looks], timeout=0.5)
            other = subprocess.run([sys.executable, "-c", take_the_lock], capture_output=True, text=True, check=False)
            assert "locked" in other.stderr
            yield from scribe.log.pending()

        store.append(within_the_write(), scribe.log.base, scribe.log.base_hash)
    assert "Onward" in played.play("log --last 1")

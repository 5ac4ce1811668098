"""A command that is killed leaves all of its entries or none, and one that has answered leaves all."""

import select
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import count, cycle
from pathlib import Path
from random import Random

from chronicle.storage.copies import check_chain
from chronicle.storage.store import Store
from events.campaign import OpenYear
from tests.durability.processes import SOAK, award, call, disk_of, finish, sql, start

KILLS = 1000 if SOAK else 12
A_CAMPAIGN = 50  # kills, so that the knights do not all die of old age
KNIGHTS = ("Bors", "Kay", "Lynelle", "Ector")
ROWS = 40
JOURNAL = Path("campaign.chronicle-journal")


def a_deed(table, turn):
    return f'glory all 5 "Deed {turn}"', lambda added: len(added) == 1


def a_script(table, turn):
    Path("evening.txt").write_text("".join(f'roll all valorous --note "{turn} {n}"\n' for n in range(ROWS)))
    return "run evening.txt", lambda added: len(added) == ROWS


def an_import(table, turn):
    year = table.json("roster")["year"]
    rows = (f"{year},Sir {KNIGHTS[n % 4]},{n + 1},Deed {n} of file {turn}\n" for n in range(ROWS))
    Path("glory.csv").write_text("Year,Knight,Glory,Deed\n" + "".join(rows))
    # Two such files in a year look like one file edited, and --force takes them as other deeds.
    return "import glory.csv --force", lambda added: len(added) == ROWS


def a_winter(table, turn):
    return "winter close --skip-training", lambda added: isinstance(added[-1].action, OpenYear)


def wait_for(process, happened):
    while process.poll() is None and not happened():
        pass


def linger(seconds):
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        pass


def at_any_moment(process, random, path):
    time.sleep(random.uniform(0, 0.25))


def as_the_journal_is_written(process, random, path):
    was = written(JOURNAL)  # an empty one can be left over
    wait_for(process, lambda: written(JOURNAL) != was)
    linger(random.uniform(0, 0.002))


def as_the_file_is_written(process, random, path):
    was = written(path)
    wait_for(process, lambda: written(path) != was)
    linger(random.uniform(0, 0.0005))


def on_the_answer(process, random, path):
    select.select([process.stdout], [], [])


def written(path):
    try:
        return path.stat().st_mtime_ns
    except FileNotFoundError:
        return None


AIMS = [at_any_moment] * 2 + [as_the_journal_is_written] * 3 + [as_the_file_is_written] * 3 + [on_the_answer]


def begin(table):
    shutil.rmtree("campaign-backups", ignore_errors=True)
    for path in table.path, JOURNAL:
        path.unlink(missing_ok=True)
    table.play("init Test --year 508", *(f'knight add "Sir {name}"' for name in KNIGHTS))


def check_all(table):
    for path in table.path, *Path("campaign-backups").glob("*.chronicle"):
        table.play(["-c", path, "audit"])
        assert sql(path, "PRAGMA integrity_check") == [("ok",)]


def test_no_answered_entry_is_lost_and_no_command_is_left_half_done(folder, program_dice):
    random, counts, kinds = Random(8), Counter(), cycle([a_deed, a_winter, an_import, a_script])
    begin(folder)
    for turn in count(1):
        kind = next(kinds)
        line, is_whole = kind(folder, turn)
        with closing(Store(folder.path)) as store:
            head, last_hash = store.head, store.hash_at(store.head)
        before, journal = folder.path.read_bytes(), written(JOURNAL)

        process = start(line, env={"PYTHONUNBUFFERED": "1"})
        random.choice(AIMS)(process, random, folder.path)
        process.kill()
        status, said, error = finish(process)

        assert status in (0, -signal.SIGKILL), error
        within, touched = written(JOURNAL) not in (None, journal), folder.path.read_bytes() != before
        with closing(Store(folder.path)) as store:
            check_chain(store)
            assert store.hash_at(head) == last_hash
            added = list(store.entries(head))
        assert is_whole(added) if added else not said
        if status:
            counts.update(["kills", f"kills in {kind.__name__.replace('_', ' ')}"])
            counts["kills within a write"] += within
            counts["kills with the file half written, and taken back"] += touched and not added
            counts["kills after the answer"] += bool(said)
            if counts["kills"] == KILLS:
                break
            if counts["kills"] % A_CAMPAIGN == 0:
                check_all(folder)
                begin(folder)
    check_all(folder)
    print("", *(f"{number:5} {what}" for what, number in sorted(counts.items())), sep="\n")
    assert not SOAK or counts["kills within a write"] >= KILLS // 4


def die_while_writing(table):
    table.play('knight add "Sir Bors"')
    award(table, 20)
    Path("long.txt").write_text(f'note "{"Long " * 1000}"\n' * 40)
    before = table.path.read_bytes()
    assert call("run long.txt --quiet", disk_of(len(before) + 50_000, fatal=True))[0] == -signal.SIGXFSZ
    assert JOURNAL.exists() and len(table.path.read_bytes()) > len(before)
    return before


def test_a_file_that_was_left_half_written_is_put_back_by_the_next_command(table):
    before = die_while_writing(table)
    assert table.sheet("bors")["glory"] == 20
    assert table.path.read_bytes() == before and not JOURNAL.exists()


def test_the_journal_of_a_killed_command_cannot_spoil_a_campaign_that_takes_the_name(unaudited):
    unaudited.play("backup early.bak")
    die_while_writing(unaudited)
    unaudited.path.rename("old.bak")
    status, _, error = unaudited.call("restore early.bak")
    assert status == 1 and "campaign.chronicle-journal is left from an earlier campaign" in error


def test_a_copy_that_is_killed_never_appears(table):
    table.play('knight add "Sir Bors"')
    award(table, 200)
    table.play("export all.jsonl")
    for line in "backup new", "export new", "fork new --year 508", "-c new restore all.jsonl", "salvage new":
        assert call(line, disk_of(40_000, fatal=True))[0] == -signal.SIGXFSZ
        assert not Path("new").exists()


KILLED_AT_A_STEP = """
import os, sys
from pathlib import Path
from chronicle.storage.files import appearing

steps = iter(range(int(sys.argv[1]), -1, -1))
with appearing(Path("new")) as draft:
    draft.write_text("whole")
    sys.addaudithook(lambda event, _: event.startswith(("open", "os.")) and next(steps, 1) == 0 and os._exit(9))
"""


def test_a_new_file_is_whole_or_absent_whichever_step_of_its_naming_is_killed(folder):
    left = []
    for step in range(4):
        Path("new").unlink(missing_ok=True)
        subprocess.run([sys.executable, "-c", KILLED_AT_A_STEP, str(step)], check=False)
        left.append(Path("new").read_text() if Path("new").exists() else None)
    assert set(left) == {None, "whole"}


def test_a_disk_with_no_links_takes_a_backup_too(table, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr("os.link", refuse)
    table.play("backup copy.chronicle", "-c copy.chronicle audit")
    assert not list(Path().glob(".chronicle-*"))

"""Several commands at once."""

import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.durability.processes import SOAK, award, call, finish, start

WRITERS, EACH = (16, 20) if SOAK else (4, 2)

# The process says when it has decided its entry, and waits for a word before its first try at storing it.
HELD = """
from chronicle.storage.store import Store
append = Store.append
def held(store, *rows):
    Store.append = append
    print("decided", file=sys.stderr, flush=True)
    sys.stdin.readline()
    append(store, *rows)
Store.append = held
"""


def decided(*lines):
    processes = [start(line, HELD) for line in lines]
    assert [process.stderr.readline() for process in processes] == [b"decided\n"] * len(lines)
    return processes


def test_all_writers_land_and_each_is_judged_on_the_state_that_it_follows(table):
    table.play('knight add "Sir Bors"')
    first = decided(*(f'glory bors 10 "{writer} 0" --json' for writer in range(WRITERS)))

    def write(writer):
        later = (call(f'glory bors 10 "{writer} {n}" --json') for n in range(1, EACH))
        return [finish(first[writer]), *later]

    with ThreadPoolExecutor(WRITERS) as pool:
        results = [result for results in pool.map(write, range(WRITERS)) for result in results]

    assert [(status, error) for status, _, error in results] == [(0, "")] * WRITERS * EACH
    rows = {row["entry"]: row for row in table.json("ledger bors")["rows"]}
    assert sorted(json.loads(said)["entry"] for _, said, _ in results) == list(range(3, 3 + WRITERS * EACH))
    for _, said, _ in results:
        [told] = json.loads(said)["entries"]
        row = rows[told["entry"]]
        assert row["reason"] == told["action"]["reason"]
        assert f"{row['total'] - 10:,} → {row['total']:,}" in " ".join(told["text"])
    print(f"\n{WRITERS} writers at once: {len(rows)} of {WRITERS * EACH} entries landed")


def test_a_retry_keeps_its_dice_and_is_judged_anew(table, program_dice):
    table.play('knight add "Sir Bors" --set Sword=19')
    line = "roll bors sword --json"
    [first_try] = table.json("roll bors sword --dry-run")["entries"]
    [waiting] = decided(line)
    table.play("set bors sword 1")
    [fresh] = table.json("roll bors sword --dry-run")["entries"]
    assert fresh["dice"] != first_try["dice"]

    [retried] = json.loads(finish(waiting)[1])["entries"]

    assert (retried["entry"], retried["dice"]) == (4, first_try["dice"])
    assert retried["events"][0]["roll"]["value"] == 1


def test_a_retry_that_the_rules_now_forbid_is_refused(table):
    [waiting] = decided('knight add "Sir Bors"')
    table.play('knight add "Sir Bors"')
    status, _, error = finish(waiting)
    assert status == 1 and "is in the chronicle already" in error


def test_a_plain_copy_is_whole_once_a_command_has_answered(table):
    table.play('knight add "Sir Bors"')
    [other] = decided('note "From another terminal, which has the file open"')
    assert call('glory bors 10 "The boar"')[0] == 0
    shutil.copy(table.path, "plain.copy")
    assert sorted(path.name for path in table.folder.iterdir()) == ["campaign.chronicle", "plain.copy"]
    assert finish(other)[0] == 0
    assert table.json("-c plain.copy sheet bors")["glory"] == 10
    table.play("-c plain.copy audit")


def test_a_backup_has_nothing_of_a_write_that_is_under_way(table):
    with closing(sqlite3.connect(table.path)) as writer:
        writer.execute("INSERT INTO stored_events VALUES ('campaign', 2, 'entry', 'half')")
        assert call("backup during.bak")[0] == 0
    assert table.json("-c during.bak audit")["entries"] == 1


def test_backups_made_amid_writers_hold_only_whole_commands(table):
    table.play('knight add "Sir Bors"')
    award(table, 25)
    rounds = 30 if SOAK else 2
    with ThreadPoolExecutor(2) as pool:
        writing = [pool.submit(call, "run awards.txt --quiet") for _ in range(rounds)]
        copies = 0
        while not all(future.done() for future in writing):
            copies += 1
            assert (table.json(f"backup {copies}.bak")["entries"] - 2) % 25 == 0
            if copies == rounds * 10:
                break
    assert [future.result()[0] for future in writing] == [0] * rounds
    assert table.sheet("bors")["glory"] == 25 * (rounds + 1)

"""Forgeries whose hashes are sound, so that only judging again can find them."""

import json
import sqlite3
from contextlib import closing

import pytest

from chronicle.engine.log import Row
from chronicle.storage.store import Store, create
from events.row import NO_HASH, chain, hash_of, read_row


def forge(table, number, old, new):
    store = Store(table.path)
    rows, before = [], NO_HASH
    for place, row in store.rows(0, store.head):
        body = row[row.index(b'"entry":') + 8 : -1]
        if place == number:
            assert old.encode() in body
            body = body.replace(old.encode(), new.encode())
        row = chain(before, body)
        rows.append(Row(place, read_row(row).is_correction, row))
        before = hash_of(row)
    store.close()
    table.path.unlink()
    create(table.path, lambda forged: forged.append(rows))


def faults(table):
    status, said, _ = table.call("audit --json")
    found = json.loads(said)["faults"]
    assert status == bool(found)
    return [fault["entry"] for fault in found]


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (3, '"result":"success"', '"result":"critical"'),
        (3, '["Just",20,4,"table"]', '["Just",20,5,"table"]'),
        (3, '"value":10', '"value":11'),
        (4, '"who":20,"amount":10', '"who":20,"amount":900'),
        (4, '"amount":10', '"amount":-10'),
        (4, '"amount":10', '"amount":5000'),
        (4, '"year":508', '"year":600'),
        (5, '"value":10', '"value":19'),
    ],
)
def test_a_result_that_its_inputs_do_not_give_is_a_fault(unaudited, number, old, new):
    unaudited.play('knight add Bors --set "Hate (Picts)=20"', "roll bors just --dice 4", "glory bors 10 Boar")
    unaudited.play('passion bors "Hate (Saxons)" 10')
    assert faults(unaudited) == []
    forge(unaudited, number, old, new)
    assert set(faults(unaudited)) == {number}


def test_a_correction_excuses_a_changed_input_but_not_a_misread_die(unaudited):
    unaudited.play("knight add Bors", "set bors just 12", "roll bors just --dice 4", "strike 3 --why x")
    assert faults(unaudited) == []
    forge(unaudited, 4, '"result":"success"', '"result":"critical"')
    assert faults(unaudited) == [4]


def test_an_entry_of_another_rules_revision_gives_a_note(unaudited):
    unaudited.play("knight add Bors", "roll bors just --dice 4")
    forge(unaudited, 3, '"rules":2,', '"rules":0,')
    forge(unaudited, 3, '"value":10', '"value":11')
    assert (faults(unaudited), len(unaudited.json("audit")["notes"])) == ([], 1)


def test_the_audit_of_a_year_lists_what_its_winter_is_owed(table):
    table.play("knight add Bors", "winter close --defer bors", "winter close --skip-training")
    assert [each["text"] for each in table.json("audit --year 508")["owed"]] == [
        "Bors owes the Winter of 508: training, glory."
    ]


def test_an_entry_about_nobody_stops_the_audit_with_a_fault(unaudited):
    unaudited.play("knight add Bors", "glory bors 5 Boar")
    forge(unaudited, 3, '"who":20', '"who":990')
    assert "Entry 3: The history cannot be read to its end" in unaudited.call("audit")[1]


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("DELETE FROM stored_events", "Entry 1: It is missing: the file holds no entries."),
        ("UPDATE stored_events SET topic = 'entry'", "Entry 4: It is filed under the wrong topic."),
    ],
)
def test_rows_that_are_lost_or_misfiled(unaudited, damage, said):
    unaudited.play("knight add Bors", "glory bors 5 Boar", "strike 3 --why x")
    with closing(sqlite3.connect(unaudited.path)) as file, file:
        for (trigger,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            file.execute(f"DROP TRIGGER {trigger}")
        file.execute(damage)
    assert said in unaudited.call("audit")[1]

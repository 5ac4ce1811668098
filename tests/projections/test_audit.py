"""Forgeries whose hashes are sound, so that only judging again can find them."""

import json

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

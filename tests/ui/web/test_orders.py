"""It keeps working: retries, restarts, and the terminal beside it."""

import json
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from random import Random

import pytest

from tests.durability.processes import SOAK


def glory(table):
    return table.sheet("bors")["glory"]


def test_the_answer_is_what_json_prints(server, table):
    assert server.play("sheet bors") == table.sheet("bors")
    assert server.play("log") == table.json("log")
    assert server.play("audit") == table.json("audit")
    assert server.give("glory bros 5 Boar")[::2] == (422, table.call("glory bros 5 Boar --json")[1].strip().encode())


def test_an_unanswered_question_is_a_refusal(server):
    server.play('set bors "Loyalty (Earl)" 20')
    answer = server.give("set bors Fealty 20")
    assert answer.status == 422 and "--lower" in answer.json["refused"]


@pytest.mark.parametrize("line", ["roll bors sword", "strike 4 --why Slip", "winter close --skip-training", "undo"])
def test_a_retry_records_once_and_gets_the_same_answer_also_after_a_restart(server, table, line):
    server.play("glory bors 10 Boar")
    with ThreadPoolExecutor(4) as pool:
        [first] = set(pool.map(lambda _: server.give(line, id="once").body, range(4)))
    server.play("note Meanwhile")
    head = table.json("audit")["entries"]
    server.stop(signal.SIGKILL)
    server.start()
    assert server.give(line, id="once").body == first
    assert json.loads(first)["entry"] == 5 and table.json("audit")["entries"] == head


def test_an_id_counts_for_its_sender_alone(server):
    ann = server.invite("Ann", "bors")
    theirs = server.give("roll bors sword", ann, id="1").json
    secret = server.give("note Poison --secret", id="1").json
    server.stop()
    server.start()
    assert server.give("roll bors sword", ann, id="1").json == theirs
    assert secret["entry"] == theirs["entry"] + 1


def test_undo_is_refused_once_another_entry_has_landed(server, table):
    head = server.play("glory bors 10 Boar")["entry"]
    table.play("glory bors 5 Stag")
    assert "recorded since" in server.submit(_command="undo", _last=head).json["refused"]
    assert server.submit(_command="undo", _last=head + 1).status == 200
    assert glory(table) == 10


def test_the_terminals_entries_are_told_to_every_page(server, table):
    with server.listen() as listening:
        listening.recv(10)
        table.play("glory bors 10 'The <b>boar'")
        assert "The &lt;b&gt;boar" in json.loads(listening.recv(10))["feed"]


def test_the_server_and_the_terminal_can_write_at_once(server, table):
    with ThreadPoolExecutor(4) as pool:
        writing = [pool.submit(server.play, "glory bors 1 Web", "sheet bors") for _ in range(40)]
        table.play(*["glory bors 1 Terminal"] * 20)
        [each.result() for each in writing]
    assert glory(table) == 60


def test_a_campaign_that_cannot_be_read_says_so_until_it_is_back(server, table):
    ann = server.invite("Ann", "bors")
    table.path.rename("away")
    assert "no campaign" in server.get("/table").text and "Tell the Gamemaster" in server.get("/table", ann).text
    assert server.give("glory bors 1 Boar").status == 422 and not table.path.exists()
    (table.folder / "away").rename(table.path)
    server.play("glory bors 1 Boar")


def test_no_answered_entry_is_lost_when_the_server_is_killed_during_writes(server, table):
    random, numbers, answered, unanswered = Random(1), count(), [], []

    def write():
        with suppress(OSError, HTTPException):
            while True:
                unanswered.append(reason := f"Deed {next(numbers)}")
                assert server.give(["glory", "bors", "1", reason], id=reason).status == 200
                answered.append(reason)
                unanswered.remove(reason)
                begun.set()

    kills = 100 if SOAK else 3
    for _ in range(kills):
        begun = threading.Event()
        with ThreadPoolExecutor(3) as pool:
            writers = [pool.submit(write) for _ in range(3)]
            begun.wait(60)
            threading.Event().wait(random.random() / 10)
            server.stop(signal.SIGKILL)
            [each.result() for each in writers]
        server.start()
        assert set(answered) <= {row["reason"] for row in server.play("ledger bors")["rows"]}
        while unanswered:
            answered.append(reason := unanswered.pop())
            assert server.give(["glory", "bors", "1", reason], id=reason).status == 200
    assert sorted(row["reason"] for row in table.json("ledger bors")["rows"]) == sorted(answered)
    print(f"\nThe server was killed {kills} times: {len(answered)} entries, none lost and none doubled")

import pytest

NEW_YEAR = "winter close --skip-training"


@pytest.fixture
def pair(table):
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"')
    return table


def threads(table, options=""):
    return table.json(f"threads {options}")["threads"]


def test_a_thread_is_due_from_the_start_of_its_year_and_openings_say_so(pair):
    pair.play("thread open Treasure --about bors --due 510")
    assert "Due" not in pair.play(NEW_YEAR)
    assert "Due: Treasure (Sir Bors; due in 510)" in pair.play(NEW_YEAR)
    assert "Due: Treasure" in pair.play("evening")
    assert [threads(pair, year)[0]["status"] for year in ("--year 509", "")] == ["open", "due"]
    assert "Due: Treasure (Sir Bors; due since 510)" in pair.play(NEW_YEAR)
    pair.play("thread due treasure 512")
    assert "Due" not in pair.play("evening")


def test_a_thread_outlives_its_knight_and_is_closed_once(pair):
    pair.play("thread open Feud --about bors", "knight die bors Fell", "thread close feud Forgotten")
    assert threads(pair) == []
    assert threads(pair, "--all")[0]["outcome"] == "Forgotten"
    assert "was closed in 508" in pair.refused("thread close feud Again")


def test_a_debt_is_paid_in_parts_and_the_last_closes_it(pair):
    pair.play("earn bors 10 Plunder", "owe bors kay 6 Ransom", "repay ransom 120d")
    assert threads(pair)[0]["owed"] == 1320
    assert "£5 120d is owed" in pair.refused("repay ransom 6")
    assert "paid in full" in pair.play("repay ransom")
    assert [pair.sheet(name)["money"] for name in ("bors", "kay")] == [960, 1440]
    assert threads(pair) == []


def test_striking_a_payment_opens_the_debt_again_and_the_answer_says_so(pair):
    pair.play("owe bors kay 6 Ransom", "repay ransom")
    assert "Ransom: thread closed → open" in pair.play("strike 5 --why Slip")
    assert (threads(pair)[0]["owed"], pair.sheet("kay")["money"]) == (1440, 0)
    pair.play("repay ransom 1")
    assert "nonsense" in pair.refused("strike 4 --why Never")


@pytest.mark.parametrize(("dead", "parties"), [("bors", ["Sir Tor", "Sir Kay"]), ("kay", ["Sir Bors", "Sir Tor"])])
def test_a_debt_passes_with_an_inheritance(pair, dead, parties):
    pair.play("owe bors kay 6 Ransom", 'knight add "Sir Tor"', f"knight die {dead} Fell", f"knight inherit tor {dead}")
    assert [threads(pair)[0][side]["name"] for side in ("debtor", "creditor")] == parties


def test_a_debt_ends_when_its_creditor_inherits_it(pair):
    pair.play("owe bors kay 6 Ransom", "knight die bors Fell", "knight inherit kay bors")
    assert threads(pair) == []


def test_two_debts_of_one_title_are_told_apart_and_the_open_one_comes_first(pair):
    pair.play("owe bors kay 6 Ransom", "owe kay bors 2 Ransom", 'thread open "Ransom the Earl"')
    assert '"Ransom#2" (Sir Kay to Sir Bors, 508)' in pair.refused("repay ransom")
    pair.play("repay ransom#2", "repay ransom")
    assert [row["title"] for row in threads(pair)] == ["Ransom the Earl"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("owe bors bors 1 Loan", "names Sir Bors twice"),
        ("owe bors kay 0 Loan", "nothing"),
        ("owe bors quest 1 Loan", "neither owe nor be owed"),
        ("thread open Soon --due 3", "is past"),
        ("thread open ???", "cannot be the title"),
        ("thread open Lost --about nobody", "There is no person"),
        ("repay quest", "no debt"),
        ("thread close qeust Done", "Did you mean Quest?"),
    ],
)
def test_what_makes_no_sense_is_refused(pair, line, cause):
    pair.play("thread open Quest")
    assert cause in pair.refused(line)

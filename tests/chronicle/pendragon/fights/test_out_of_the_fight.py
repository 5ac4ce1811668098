"""The unconscious, and captives."""

import pytest

REMARK = "Sir Bors is unconscious. The roll is recorded all the same."


@pytest.mark.parametrize(
    "line",
    [
        "roll bors sword --dice 3",
        "roll all awareness --dice 3,3",
        "roll bors valorous --dice 18,3",
        "oppose kay sword bors sword --dice 3,4",
        "invoke bors honor sword --dice 3",
    ],
)
def test_an_unconscious_knights_roll_is_recorded_with_a_remark(field, line):
    field.play("wound bors 12")
    said = field.play(line)
    assert said.count(REMARK) == 1
    assert "Sir Kay is unconscious" not in said


def test_no_remark_is_made_of_a_roll_that_came_before_the_blow_or_after_waking(field):
    assert REMARK not in field.play("fight bors sword saxon --dice 18,9 --other-damage 40")
    assert REMARK not in field.play("roll bors sword --dice 3 --after 3")
    assert REMARK not in field.play("heal bors", "scene Morning", "roll bors sword --dice 3")


@pytest.mark.parametrize(
    ("taking", "captor"), [("capture saxon kay", "Saxon"), ("defeat bors kay --captured", "Sir Bors")]
)
def test_a_captives_sheet_says_who_holds_them(field, taking, captor):
    assert "Sir Kay is a captive until" in field.play(taking)
    assert f"Captive of {captor}" in field.play("sheet kay")
    assert [field.sheet(knight)["captor"] for knight in ("kay", "bors")] == [captor, None]


@pytest.mark.parametrize("end", ["repay ransom", "thread close ransom Forgiven", "release kay", "knight die kay Fever"])
def test_captivity_ends(field, end):
    field.play("capture saxon kay --ransom 6", "owe kay bors 1 Dice", "repay dice", "repay ransom 2")
    assert field.sheet("kay")["captor"] == "Saxon"
    field.play(end)
    assert "Captive" not in field.play("sheet kay")
    assert "nobody's captive" in field.refused("release kay")


def test_releasing_a_foe_says_what_to_do_instead(field):
    field.play("capture kay saxon --ransom 6")
    assert "Saxon is a foe" in field.refused("release saxon")


def test_one_who_is_released_still_owes_the_ransom_and_can_be_taken_again(field):
    field.play("capture saxon kay --ransom 6", "release kay")
    assert field.json("threads")["threads"][0]["owed"] == 1440
    field.play("capture giant kay", "repay ransom")
    assert field.sheet("kay")["captor"] == "Giant"


def test_striking_a_capture_says_that_the_knight_is_free(field):
    field.play("capture saxon kay")
    assert "captor Saxon → none" in field.play("strike 8 --why Slip")

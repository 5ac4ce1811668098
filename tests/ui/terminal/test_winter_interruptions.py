"""The guided Winter is left, taken back, deferred, or overtaken by another terminal."""

import pytest

from tests.terminal import CTRL_C, CTRL_D, Terminal, copied_last_entry
from tests.ui.terminal.guided import NOT_CALLED_FOR, events


@pytest.mark.parametrize("leaving", [CTRL_C, CTRL_D, "quit\r"], ids=["ctrl-c", "ctrl-d", "quit"])
def test_it_can_be_left_and_resumed_with_nothing_lost_or_rolled_twice(bors, program_dice, leaving):
    with Terminal("winter") as gm:
        gm.prompt()
        gm.answer("Kept the ford", "")
        assert "takes it up from here" in gm.end(leaving)
    rolled = events(bors, "ExperienceRolled")

    with Terminal("winter") as gm:
        assert gm.prompt().endswith("3. Circumstances: manor, horses, squire [as before]:")
        gm.answer("", "just")
        gm.end("\r")

    assert len(rolled) == 2
    assert events(bors, "ExperienceRolled") == rolled
    assert bors.sheet("bors")["year"] == 509


def test_leaving_at_the_first_question_does_not_begin_the_winter(bors):
    before = bors.path.read_bytes()
    with Terminal("winter") as gm:
        gm.prompt()
        gm.end(CTRL_D)
    assert bors.path.read_bytes() == before


def test_undo_goes_back_a_question_at_a_time(bors):
    with Terminal("winter") as gm:
        gm.prompt()
        assert gm.answer(NOT_CALLED_FOR, "11", "undo").endswith("d20 for experience in Honest:")
        gm.answer("1 16", NOT_CALLED_FOR, "cruel")
        assert gm.answer("undo").endswith("Train:")
        assert "3. Circumstances" in gm.answer("undo")
        gm.answer(NOT_CALLED_FOR, "merciful")
        gm.end("\r")

    sheet = bors.sheet("bors")
    assert (sheet["traits"]["Merciful"], sheet["traits"]["Honest"], sheet["skills"]["Sword"]) == (11, 10, 16)


def test_undo_stops_at_a_roll_that_was_left_to_the_program(bors, program_dice):
    with Terminal("winter") as gm:
        gm.prompt()
        gm.answer("Kept the ford", "")
        assert gm.answer("undo").endswith("d20 for experience in Honest [roll]:")
    assert len(events(bors, "SoloPlayed")) == 1


def test_undo_reaches_the_steps_of_an_earlier_sitting_but_not_the_year_of_play(table):
    table.play('knight add "Sir Bors"', 'glory bors 50 "The boar"', "winter train bors cruel", "winter glory bors")
    with Terminal("winter") as gm:
        gm.prompt()
        assert "Cruel 11 → 10" in gm.answer("undo")
        assert "no more to take back" in gm.answer("undo")
    assert table.sheet("bors")["glory"] == 50


def test_undo_leaves_alone_what_another_terminal_wrote(bors):
    with Terminal("winter") as gm:
        gm.prompt()
        gm.answer(NOT_CALLED_FOR, "1 16")
        bors.play('glory bors 50 "The boar"')
        gm.answer("undo")

    sheet = bors.sheet("bors")
    assert (sheet["glory"], sheet["skills"]["Sword"], sheet["checks"]) == (50, 15, ["Honest", "Sword"])


def test_an_absent_player_is_deferred_and_fills_the_winter_in_later(bors):
    bors.play('knight add "Sir Kay"')
    with Terminal("winter") as gm:
        gm.prompt()
        assert "Sir Bors deferred: Experience, Training" in gm.answer("later", NOT_CALLED_FOR, NOT_CALLED_FOR, "none")
        gm.end("\r")
    assert "owes Winter 508" in bors.play("roster")

    with Terminal("winter") as gm:
        assert "Sir Bors owes the Winter of 508" in gm.prompt()
        assert "Sword 15 → 16" in gm.answer("", NOT_CALLED_FOR, "1 16", NOT_CALLED_FOR, "just")
        gm.end("no\r")

    assert "owes" not in bors.play("roster")
    assert bors.sheet("bors", "--year 508")["traits"]["Just"] == 11
    assert "Winter of 509" not in bors.play("roster")


def test_an_owed_winter_can_wait_and_a_latecomer_can_play_before_the_close(bors):
    bors.play("winter close --defer bors")
    with Terminal("winter") as gm:
        gm.prompt()
        assert "Sir Bors, Winter of 509" in gm.answer("no")
        assert "Sir Bors, Winter of 509" in gm.answer("later", "bors")
        gm.answer(NOT_CALLED_FOR, NOT_CALLED_FOR, "just")
        gm.end("\r")
    assert bors.json("roster")["knights"][0]["owed"] == [508]


def test_other_commands_follow_a_slash_and_are_never_taken_for_a_story(table):
    table.play('knight add "Sir Bors"')
    with Terminal("winter") as gm:
        gm.prompt()
        assert "begin with a slash" in gm.answer("roll bors honest")
        assert "Tell it in words" in gm.answer("12 7")
        assert "No such option" in gm.answer("Slew his host --secret")
        assert "in `winter` already" in gm.answer("/winter")
        assert "Characteristics" in gm.answer("sheet")
        gm.answer("/roll bors honest --dice 10")
        assert gm.answer(NOT_CALLED_FOR).endswith("d20 for experience in Honest:")
    assert events(table, "SoloPlayed") == []


def test_it_holds_no_lock_and_a_die_stays_with_its_check_when_another_terminal_adds_one(bors):
    with Terminal("winter") as gm:
        gm.prompt()
        gm.answer(NOT_CALLED_FOR, "2")
        bors.play("check bors chaste")
        assert gm.answer("16").endswith("d20 for experience in Chaste:")
        gm.answer("7")
        assert "Sword 15: 16" in copied_last_entry(bors)

    rolled = {event["stat"]: event["die"] for event in events(bors, "ExperienceRolled")}
    assert rolled == {"Chaste": 7, "Honest": 2, "Sword": 16}


def test_a_step_that_another_terminal_took_is_not_taken_again(bors):
    with Terminal("winter") as gm:
        gm.prompt()
        gm.answer(NOT_CALLED_FOR)
        bors.play("winter experience bors --dice 1,1")
        assert "3. Circumstances" in gm.answer("20 20")
    assert bors.sheet("bors")["skills"]["Sword"] == 15


def test_an_answer_for_a_winter_closed_elsewhere_does_not_begin_the_next(table):
    table.play('knight add "Sir Bors"')
    with Terminal("winter") as gm:
        gm.prompt()
        gm.answer(NOT_CALLED_FOR, NOT_CALLED_FOR)
        table.play("winter close --skip-training")
        before = table.path.read_bytes()
        assert "is now 509" in gm.end("valorous\r")
    assert table.path.read_bytes() == before


def test_a_knight_who_joins_before_the_close_gets_a_turn(table):
    with Terminal("winter") as gm:
        assert "Nobody takes Winter steps" in gm.prompt()
        table.play('knight add "Sir Kay"')
        assert "Sir Kay, Winter of 508" in gm.answer("")

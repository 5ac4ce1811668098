"""Answers that the guided Winter did not ask for, and its rarer ways."""

from tests.terminal import TAB, Terminal
from tests.ui.terminal.guided import NOT_CALLED_FOR, events


def test_a_stray_answer_is_asked_again_with_what_would_do(table):
    table.play('knight add "Sir Bors" --set Hunting=13', 'knight marry bors "Lady Ann"')
    with Terminal("winter") as gm:
        gm.prompt()
        assert "Tab completes a name" in gm.answer("help")
        assert "Answer yes or no." in gm.answer(NOT_CALLED_FOR, "A poor year", "perhaps")
        assert "Honor -2: 15 → 13" in gm.answer("undo", "Impoverished.")
        assert "Give a number of points" in gm.answer("hunting", "lots")
        assert "Hunting +1 by training" in gm.answer("1", "none")
        assert "from 1 to 20, or no to decline" in gm.answer("maybe")
        assert "Give a name" in gm.answer("11", "7")
        assert gm.answer("later").endswith("Close the Winter of 508? [yes]:")
        assert "nobody's turn" in gm.answer("later")
        assert "Say whose" in gm.answer("sheet")
        assert "or undo to go back" in gm.answer("maybe")
        gm.end("\r")
    assert table.sheet("bors")["skills"]["Hunting"] == 14


def test_an_owed_winter_can_be_put_off_at_the_offer_or_halfway(table):
    table.play('knight add "Sir Bors"', "knight kin bors child Tor --born 508", "winter close --defer bors")
    with Terminal("winter") as gm:
        gm.prompt()
        assert "Answer yes or no first" in gm.answer("undo")
        assert "Sir Bors, Winter of 509" in gm.answer("yes", "later")
        assert "Just +1 by training" in gm.answer(NOT_CALLED_FOR, NOT_CALLED_FOR, "just 1")
        assert "Tor: Survival at age 2: 5, lives" in gm.answer("5")
        gm.end("quit\r")
    with Terminal("winter") as gm:
        gm.prompt()
        assert gm.answer("later").endswith("Close the Winter of 509? [yes]:")
        gm.end("quit\r")
    assert table.json("roster")["knights"][0]["owed"] == [508]


def test_a_command_after_a_slash_is_completed_and_can_be_taken_back(bors):
    with Terminal("winter") as gm:
        gm.prompt()
        gm.press("/glor" + TAB)
        gm.see("y")
        assert "Glory +5" in gm.answer(" bors 5 The boar")
        assert "Glory 5 → 0" in gm.answer("undo")
        gm.answer("Kept the ford")
        bors.play("strike ford --why Slip")
        assert "was struck by entry" in gm.answer("undo")
        gm.end("quit\r")
    assert events(bors, "SoloPlayed") == []

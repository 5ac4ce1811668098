"""The questions that ordinary commands ask on a terminal, and the pager."""

import pytest

from tests.terminal import CTRL_C, CTRL_D, Terminal

FULL_COURT = 'knight add "Sir Bors" --set "Love (Family)=15" --set "Hate (Picts)=15" --set "Hate (Saxons)=10"'


@pytest.mark.parametrize("choice", ["2", "saxons"])
def test_the_passion_to_lower_is_chosen_by_number_or_name(table, choice):
    table.play(FULL_COURT)
    with Terminal("set bors love 17") as gm:
        assert "1 Hate (Picts) 2 Hate (Saxons)" in gm.see("Lower which: ")
        gm.press("hate\r")
        assert "could be" in gm.see("Lower which: ")
        gm.end(f"{choice}\r")
    assert table.sheet("bors")["passions"]["Hate (Saxons)"] == 8


def test_a_die_is_not_asked_for_again_after_the_choice_that_it_brought_on(table):
    table.play(FULL_COURT, "check bors love")
    with Terminal("winter experience bors") as gm:
        gm.see("d20 for experience in Love (Family): ")
        gm.press("18\r")
        gm.see("Lower which: ")
        assert "Love (Family) 15: 18, a gain" in gm.end("picts\r")


def test_the_tables_dice_are_asked_for_until_they_are_possible(table):
    table.play('knight add "Sir Bors"')
    with Terminal("oppose bors sword Saxon 10 --dice 4") as gm:
        for slip in "21", "x", "3 4", "²":
            gm.see("d20 for")
            gm.press(f"{slip}\r")
            gm.see(f'cannot show "{slip}"')
        gm.end("9\r")
    dice = table.json("log --last 1")["entries"][0]["dice"]
    assert [(die["value"], die["by"]) for die in dice] == [(4, "table"), (9, "table")]


# Python sees a Ctrl-C that comes just before it reads only when the read ends.
@pytest.mark.parametrize("keys", [CTRL_C + "\r", CTRL_D], ids=["ctrl-c", "ctrl-d"])
def test_breaking_off_at_a_question_records_nothing(table, keys):
    table.play('knight add "Sir Bors"')
    before = table.path.read_bytes()
    with Terminal("roll bors sword") as gm:
        gm.see("d20 for Sword: ")
        assert "nothing was recorded" in gm.end(keys, status=1)
    assert table.path.read_bytes() == before


def test_a_question_shows_no_control_characters(table):
    table.play('knight add "Sir Bors"', ["set", "bors", "Juggling\x1b]0;x\x07", "9"])
    with Terminal("roll bors juggling") as gm:
        gm.see(": ")
        gm.end("3\r")
    assert "\x1b" not in gm.raw


@pytest.mark.parametrize(
    ("answer", "left"), [("", "9 days"), ("  ", "9 days"), ("same day", "10 days"), ("next week", "3 days")]
)
def test_a_scene_asks_how_long_has_passed_while_a_short_affliction_runs(table, answer, left):
    table.play('knight add "Sir Bors"', 'afflict bors melancholy --for "10 days"')
    with Terminal("scene Feast") as gm:
        assert "Sir Bors has Melancholy for 10 days more" in gm.see("[next day]: ")
        gm.press("a while\r")
        gm.see("[next day]: ")
        gm.end(f"{answer}\r")
    assert f"Melancholy: {left} left" in table.play("sheet bors")


def test_a_scene_asks_nothing_when_no_affliction_runs(table):
    with Terminal("scene Feast") as gm:
        assert "How long" not in gm.end()


def test_a_long_refusal_breaks_between_words_on_a_terminal(table):
    table.play(FULL_COURT, "invoke bors picts sword --dice 3")
    with Terminal("invoke bors picts sword") as gm:
        assert gm.end(status=1) == table.refused("invoke bors picts sword")
    assert 60 < max(map(len, gm.raw.splitlines())) <= 80


def test_a_long_log_goes_through_the_pager_and_a_short_one_does_not(table):
    (table.folder / "notes.txt").write_text("".join(f'note "Tale {n} \x1b[2J"\n' for n in range(40)))
    table.play("run notes.txt")
    pager = "sed s/Tale/Paged/"
    with Terminal("log", PAGER=pager) as gm:
        assert gm.end().count("Paged") == 40
    assert "\x1b" not in gm.raw
    with Terminal("log --last 3", PAGER=pager) as gm:
        assert gm.end().count("Tale") == 3


def test_leaving_the_pager_early_is_no_error(table):
    (table.folder / "notes.txt").write_text(f'note "{"A long tale. " * 1000}"\n' * 20)
    table.play("run notes.txt")
    with Terminal("log", PAGER="head -n 1") as gm:
        assert "rror" not in gm.end()


def test_a_battles_blow_is_asked_for_until_it_is_a_total(table):
    table.play('knight add "Sir Bors"', "foe add Saxon --skill 12 --damage 4 --hp 20", "battle begin Badon --glory 10")
    with Terminal("battle round sword saxon --dice 5/19") as gm:
        gm.see("(4D6), in all: ")
        gm.press("lots\r")
        gm.see('"lots" is no total')
        assert "hits Saxon for 14" in gm.end("14\r")


def test_a_scene_that_is_not_of_the_open_winter_is_not_begun(table):
    table.play("winter begin")
    with Terminal("scene Feast") as gm:
        gm.see("(yes or no): ")
        gm.press("perhaps\r")
        assert "Answer yes or no" in gm.see("(yes or no): ")
        assert "The scene was not begun" in gm.end("no\r", status=1)
    assert "Feast" not in table.play("log")

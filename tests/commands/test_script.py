from pathlib import Path

import pytest

from commands.lines.tokens import words_of


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('glory bors 5 "The king\'s boar"  # at last', ["glory", "bors", "5", "The king's boar"]),
        ("note 'It's over' --about O'Neill", ["note", "It's over", "--about", "O'Neill"]),
        ('chronicle knight add Kay --set "Hate (Saxons)"=12', ["knight", "add", "Kay", "--set", "Hate (Saxons)=12"]),
        ("note “Typed in a word processor”", ["note", "Typed in a word processor"]),
        (r'note "A \"fine\" day at C:\hall #3"', ["note", r'A "fine" day at C:\hall #3']),
        ('strike #12 --why ""', ["strike", "#12", "--why", ""]),
    ],
)
def test_a_line_is_split_as_it_was_meant(line, words):
    assert words_of(line) == words


def test_a_script_is_one_batch_which_may_correct_itself(table):
    Path("s.txt").write_text("# An evening\n\nknight add Bors\nglory bors 10 A\nglory bors 20 B\nstrike 3 --why x\n")
    assert table.json("run s.txt")["added"] == 4
    assert table.sheet("bors")["glory"] == 20
    table.play("undo")
    assert table.json("roster")["knights"] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("glory kay 10 A", "no knight called"),
        ("glroy bors 10 A", "Did you mean glory"),
        ("glory bors ten A", "not a whole number"),
        ('note "Unfinished', "never closed"),
        ("roll bors just --dice 21", "cannot show 21"),
        ("sheet bors", "records nothing"),
        ("undo", "by themselves"),
        ("run s.txt", "cannot be used in a script"),
        ("note A --dry-run", "--dry-run"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_recorded(table, line, cause):
    Path("s.txt").write_text(f"knight add Bors\r\n\r\n{line}\r\n", newline="")
    message = table.refused("run s.txt")
    assert "s.txt, line 3" in message
    assert cause in message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_reads_the_same_however_it_was_saved(table, encoding):
    Path("s.txt").write_bytes('knight add "Dame Siân"\nglory siân 10 "Held the café"\n'.encode(encoding))
    table.play("run s.txt")
    assert table.json("ledger sian")["rows"][0]["reason"] == "Held the café"


def test_a_long_script_can_correct_its_own_early_lines(table):
    lines = ["knight add Bors", *["glory bors 1 A"] * 700, "amend 300 --why x -- glory bors 5 B", "strike 4 --why x"]
    Path("s.txt").write_text("\n".join(lines))
    table.play("run s.txt --quiet")
    assert table.sheet("bors")["glory"] == 703

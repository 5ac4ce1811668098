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
        ("glory --help", "It asks for help"),
        ("init X --year 508", "Take `init` out of it"),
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


def strikes(*entries):
    Path("s.txt").write_text("".join(f"strike {entry} --why Slip{line}\n" for line, entry in enumerate(entries, 1)))
    return "run s.txt"


def test_strikes_in_a_row_each_have_their_entry_and_reason(table):
    table.play("knight add Bors", "glory bors 10 A", "dishonor bors 2 B", "glory bors 20 C", "glory bors 5 D")
    answers = table.json(strikes(3, 4, 5))["answers"]
    assert [answer["entries"][0]["text"] for answer in answers] == [
        [f"Struck entry {entry}", f"Why: Slip{entry - 2}"] for entry in (3, 4, 5)
    ]
    assert (table.sheet("bors")["glory"], table.sheet("bors")["passions"]["Honor"]) == (5, 15)


@pytest.mark.parametrize(
    "played",
    [
        ["knight add Kay", "glory kay 10 A"],
        ["horse add bors Grey", "lose bors grey Stolen"],
        ["thread open Quest", "thread close quest Done"],
    ],
)
def test_strikes_in_a_row_may_not_leave_nonsense_even_until_the_next_line(table, played):
    table.play("knight add Bors", *played)
    assert "line 1: strike 3 --why Slip1\nThat would leave nonsense" in table.refused(strikes(3, 4))
    table.play(strikes(4, 3), "audit --entry 5", "log --entry 5")


@pytest.mark.parametrize(
    ("entries", "cause"),
    [((3, 3), "struck by entry 5"), ((3, 99), "no entry 99"), ((3, "4 --dry-run"), "Give --dry-run to `run`")],
)
def test_of_strikes_in_a_row_the_bad_one_is_named(table, entries, cause):
    table.play("knight add Bors", "glory bors 10 A", "glory bors 20 B")
    message = table.refused(strikes(*entries))
    assert "s.txt, line 2" in message
    assert cause in message


def test_strikes_in_a_row_can_take_back_the_start_of_a_winter(table):
    table.play("knight add Bors", "knight add Kay", "winter train bors just", "winter train kay just")
    table.play(strikes(4, 5))
    assert "Winter" not in table.play("roster")

"""Everyday slips that must not put the Gamemaster's words or numbers before the players."""

from pathlib import Path

import pytest

from chronicle.engine.state import Campaign
from chronicle.refusal import Refusal
from commands.lines.line import Line


@pytest.fixture
def bors(table):
    table.play("knight add 'Sir Bors'")
    return table


def for_the_players(table):
    table.play("site players.html")
    return Path("players.html").read_text("utf-8") + table.play("saga bors")


def test_a_note_that_was_amended_away_is_gone(bors):
    bors.play("glory bors 50 Boar --note Hemlock", "amend 3 --why x -- glory bors 50 Boar --note ''")
    assert "Hemlock" not in for_the_players(bors)


@pytest.mark.parametrize(
    ("first", "amended"),
    [
        ("person add Hemlock", "person add Hemlock --born 460"),
        ("person add Hemlock", "knight add Hemlock --npc"),
        ("place add Hemlok", "place add Hemlock"),
        ("thread open Hemlock", "thread open Hemlock --due 510"),
    ],
)
def test_what_was_hidden_stays_hidden_when_it_is_amended(bors, first, amended):
    bors.play(f"{first} --hidden", f"amend 3 --why x -- {amended}")
    assert "Hemlock" not in for_the_players(bors)


def test_a_fixed_number_is_the_gamemasters(bors):
    assert "fixed 14" in bors.play("roll bors sword --against 14 --dice 3 --note Hemlock")
    shown = for_the_players(bors)
    assert "Hemlock" in shown and "fixed 14" not in shown and "against 14" not in shown


@pytest.mark.parametrize("ours", ["export pub/log.json", "backup pub/campaign.db", "ledger bors --gm -o pub/a.csv"])
def test_the_players_site_does_not_go_beside_other_files(bors, ours):
    Path("pub").mkdir()
    bors.play(ours)
    before = set(Path("pub").iterdir())
    assert "pub" in bors.refused("site pub")
    assert set(Path("pub").iterdir()) == before


@pytest.mark.parametrize(
    "line",
    [
        'note "A traitor"--secret',
        "note 'Traitor'--secret",
        "note Traitor--secret",
        "note “A traitor”--secret",
        'note "A traitor" —secret',
        'note "A traitor --secret',
        'glory bors 5 Boar--gm-note="He lied"',
    ],
)
def test_a_script_refuses_a_slip_in_an_option_that_hides(bors, line):
    Path("evening.txt").write_text(line, "utf-8")
    assert "line 1" in bors.refused("run evening.txt")


@pytest.mark.parametrize("line", ['note "A traitor"--secret', 'glory bors 5 Boar--gm-note="He lied"'])
def test_the_prompt_refuses_those_too(line):
    with pytest.raises(Refusal, match="slip"):
        Line(line, Campaign())


def test_a_script_keeps_the_quotation_marks_within_a_text(bors):
    Path("evening.txt").write_text("note “He said “no” to her”", "utf-8")
    assert "He said “no” to her" in bors.play("run evening.txt")

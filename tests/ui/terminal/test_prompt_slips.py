"""The evening's prompt when things are out of the ordinary."""

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from tests.terminal import CTRL_C, TAKEN, Terminal
from ui.terminal import terminal
from ui.terminal.completion import Commands
from ui.terminal.prompting import Watch, carry_out
from ui.terminal.status import status


@pytest.fixture
def watch(unaudited):
    unaudited.play('knight add "Sir Bors"', 'runequest add Rurik --skill Scimitar=90 --passion "Hate (Chaos)=16"')
    return Watch(terminal.Terminal(unaudited.path))


def offered(watch, typed):
    return [each.text for each in Commands(watch.lately).get_completions(Document(typed), CompleteEvent())]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("runequest ensure rurik sc", ["Scimitar "]),
        ("runequest check rurik hat", ['"Hate (Chaos)" ']),
        ("runequest duel rurik bors --winner-used sc", ["Scimitar "]),
    ],
)
def test_tab_knows_a_questers_numbers(watch, typed, expected):
    assert offered(watch, typed) == expected


@pytest.mark.parametrize(
    ("typed", "said"),
    [("help glory", "Award Glory for a deed"), ("note " + "a" * 200_000, "Shorten it")],
    ids=["help", "too long"],
)
def test_a_line_that_records_nothing_is_answered(watch, capsys, typed, said):
    carry_out(typed, watch)
    assert said in "".join(capsys.readouterr())


def test_the_status_leaves_out_the_dead(unaudited, watch):
    unaudited.play('afflict bors misery --for "2 weeks"')
    assert status(watch.now()) == ["508", "Sir Bors: Misery (14 days)"]
    unaudited.play("knight die bors Grief")
    assert status(watch.now()) == ["508"]


def test_the_prompt_outlasts_a_campaign_that_is_moved_away_and_back(unaudited, watch):
    with Terminal("play") as gm:
        gm.prompt()
        gm.press(CTRL_C)
        gm.see(TAKEN)
        assert "`quit` leaves" in gm.prompt()
        away = unaudited.path.rename(unaudited.folder / "away")
        assert "There is no campaign" in gm.answer("glory bors 5 The boar")
        assert offered(watch, "glory b") == []
        away.rename(unaudited.path)
        assert "Glory +5: 0 → 5" in gm.answer("glory bors 5 The boar")
        gm.end("quit\r")

"""Every form of a sheet has the same facts."""

from pathlib import Path

import pytest

from tests.projections.site.reader import text


@pytest.fixture
def baroness(table):
    table.play(
        'knight add "Dame Elen" --born 480',
        'knight title elen "Warden of the Ford" --station baron',
        'knight squire elen "Wat of Wylye"',
        'knight heir elen "Little Gwen" --born 500',
        "knight die gwen Fever",
    )
    return table


def forms(table):
    table.play("site site", "saga elen -o saga.html")
    [page] = (path for path in Path("site/pages").glob("person-*") if "<h1>Dame Elen" in path.read_text("utf-8"))
    return [
        table.play("sheet elen"),
        table.play("sheet elen --markdown"),
        Path("saga.html").read_text("utf-8"),
        text(page),
    ]


@pytest.mark.parametrize("fact", ["baroness", "warden of the ford", "wat of wylye", "little gwen"])
def test_a_fact_is_on_every_form(baroness, fact):
    assert [fact in form.lower() for form in forms(baroness)] == [True] * 4


def test_a_dead_child_is_marked(baroness):
    assert "Little Gwen (died 508)" in baroness.play("sheet elen")


def test_striking_a_title_says_what_changes(baroness):
    assert "Titles Warden of the Ford → none" in baroness.play("strike warden --why Never")


def test_the_sheet_and_the_roster_say_who_is_unconscious_or_dying(table):
    table.play("knight add Bors", "wound bors 9", "wound bors 9", "wound bors 3")
    assert table.sheet("bors")["unconscious"] and "unconscious" in table.play("roster")
    table.play("wound bors 9")
    assert "Unconscious and dying" in table.play("sheet bors") and "dying" in table.play("roster")

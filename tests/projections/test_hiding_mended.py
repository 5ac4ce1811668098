"""What is hidden stays so through corrections, and the Gamemaster is told when it does not."""

import pytest

from tests.projections.test_hiding import seen


@pytest.mark.parametrize(
    "correction",
    ['amend 2 --why Slip -- person add "Sir Mordaunt"', "strike 2 --why Slip", "move 2 --after 4 --why Slip"],
)
def test_no_correction_bares_a_hidden_name(table, correction):
    table.play('person add "Sir Mordant" --hidden', 'note "Mordant poisons the well"', "note Rain --gm-note Mordant")
    assert "read a hidden name, in entry 3." in table.refused(correction)
    assert "Mordant" not in seen(table.path)
    table.play("strike 3 --why Slip", correction)


def test_a_correction_may_show_someone_on_purpose_or_leave_their_name_as_it_was(table):
    table.play(
        "person add Morgan",
        "hide morgan",
        'note "Morgan rides in"',
        "amend 2 --why Age -- person add Morgan --born 470",
    )
    assert "Morgan" not in seen(table.path)
    table.play("strike 3 --why Met")
    assert "Morgan rides in" in seen(table.path)


@pytest.mark.parametrize("correction", ["amend 2 --why Slip -- place add Blackmere", "strike 2 --why Slip"])
def test_no_correction_bares_a_hidden_place_that_a_scene_would_make_anew(table, correction):
    table.play("place add Blakmere --hidden", "scene Lights --place Blakmere")
    assert "add that as a hidden place" in " ".join(table.refused(correction).split())
    table.play(
        "place add Blackmere --hidden", "amend 3 --why Slip -- scene Lights --place Blackmere", "strike 2 --why Slip"
    )
    assert "Lights" in seen(table.path) and "kmere" not in seen(table.path)


@pytest.mark.parametrize("command", ["note", "thread open"])
def test_an_amendment_stays_about_the_hidden_unless_it_names_another(table, command):
    table.play("knight add Bors", "person add Morgan --hidden", f"{command} 'Poison the Earl' --about morgan")
    table.play(f"amend 4 --why Slip -- {command} 'Poison the Duke'")
    assert "Poison" not in seen(table.path)
    table.play(f"amend 4 --why Slip -- {command} 'Poison the Duke' --about bors")
    assert "Poison the Duke" in seen(table.path)


def test_a_place_within_a_hidden_one_is_hidden_wherever_its_entry_stands(table):
    table.play("place add Grimhld --hidden", "place add Oubliette --in Grimhld", "scene Chains --place Oubliette")
    table.play("place add Grimhold --hidden", "amend 3 --why Slip -- place add Oubliette --in Grimhold")
    table.play("place add Crypt --in Grimhold --after 1")
    assert [word for word in ("Oubliette", "Crypt", "Grimh") if word in seen(table.path)] == []


def test_the_gamemaster_is_told_of_a_hidden_heir_and_of_a_hidden_mothers_child(table):
    table.play(
        "knight add Bors",
        "knight kin bors child Quentin --born 502 --hidden",
        "person add Ysolde --hidden --born 488 --pronouns she",
    )
    assert "The players now see all of Quentin" in table.play("knight heir bors Quentin --born 502")
    table.play("knight marry bors ysolde", "winter train bors --skip")
    told = " ".join(table.play("winter family bors --dice 3 --name Tris").split())
    assert 'Tris is born, a son of Bors"' in told.partition("The players read")[2]

"""Encounters at the table, and in the chronicle."""

from pathlib import Path

import pytest

from chronicle.errantry.charts import OURS

MAUGRIN = 'errantry encounter --type knight --cards KH,7S,10D --name "Sir Maugrin"'


@pytest.fixture
def ford(table):
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"', f"{MAUGRIN} --record --met bors")
    return table


def owed(table, options=""):
    return [(row["knight"], row["debt"], row["terms"]) for row in table.json(f"errantry debts {options}")["debts"]]


def test_a_card_needs_no_campaign_and_leaves_nothing(folder):
    card = folder.json(MAUGRIN)
    assert card["pools"] == {"Valour": 4, "Courtesie": 0, "Artes": 2}
    assert (card["attitude"], card["enchanted"]) == (["friendly", "hostile", "friendly"], None)
    assert folder.json("errantry encounter --type lady --cards QC,2C,5C")["enchanted"] == {"kind": "weapon", "bonus": 2}
    assert list(folder.folder.iterdir()) == []


def test_drawn_cards_repeat_under_a_seed_and_differ_by_entry(table, program_dice, monkeypatch):
    first = table.json("errantry encounter")
    assert first["drawn"]
    assert table.json("errantry encounter") == first
    assert table.json(f"errantry encounter --cards {','.join(first['cards'])}") == first | {"drawn": False}
    rehearsed = table.json("errantry encounter --record --dry-run")["cards"]
    assert table.json("errantry encounter --record")["cards"] == rehearsed
    assert table.json("errantry encounter --record")["cards"] != rehearsed
    monkeypatch.setenv("CHRONICLE_SEED", "another")
    assert table.json("errantry encounter")["cards"] != first["cards"]


def test_with_the_tables_dice_only_the_program_draws_no_cards(table):
    assert "--cards" in table.refused("errantry encounter")
    assert "not dice" in table.refused("errantry encounter --dice 3")


@pytest.mark.parametrize("option", ["--met bors", "--note Hello", "--year 508"])
def test_nothing_is_quietly_dropped_for_want_of_record(ford, option):
    assert "Add --record" in ford.refused(f"errantry encounter --cards KH,7S,10D {option}")


def test_a_recorded_encounter_has_the_card_that_was_printed(ford):
    card, sheet = ford.json(MAUGRIN), ford.sheet("maugrin")
    assert {name: sheet.get(name, False) for name in card} == card
    assert sheet["meetings"] == {"Sir Bors": 1}


def test_each_meeting_moves_on_to_the_next_attitude(ford):
    assert "meets Sir Kay, and is friendly" in ford.play("errantry meet maugrin kay")
    assert "again, and is hostile" in ford.play("errantry meet maugrin bors")
    assert "again, and is friendly" in ford.play("errantry meet maugrin all")
    assert "again, and is friendly" in ford.play("errantry meet maugrin bors")
    assert "is hostile" in ford.play("errantry meet maugrin bors --attitude later")


def test_winning_earns_the_boon_and_losing_the_obligation_until_each_is_settled(ford):
    card = ford.sheet("maugrin")
    ford.play("errantry win maugrin bors", "errantry lose maugrin kay", 'errantry win maugrin bors --boon "a mule"')
    assert owed(ford, "kay") == [("Sir Kay", "obligation", card["obligation"])]
    assert owed(ford, "bors") == [("Sir Bors", "boon", card["boon"]), ("Sir Bors", "boon", "a mule")]
    assert ford.sheet("maugrin")["meetings"] == {"Sir Bors": 1, "Sir Kay": 1}
    ford.play("errantry claim maugrin bors", "errantry fulfil maugrin kay")
    assert owed(ford) == [("Sir Bors", "boon", "a mule")]
    assert "no obligation between" in ford.refused("errantry fulfil maugrin kay")


def test_a_minor_character_has_no_boon_unless_one_is_given(ford):
    ford.play("errantry encounter --type herald --cards JS,2D,3D --name Wat --record")
    assert "add --boon" in ford.refused("errantry win wat bors")
    assert "encounter character too" in ford.refused("errantry meet wat maugrin")


def test_the_dead_meet_nobody(ford):
    ford.play("knight die kay Fever")
    assert "is dead" in ford.refused("errantry meet maugrin kay")


def test_the_same_cards_again_bring_someone_of_another_name(table):
    names = [table.json("errantry encounter --cards KH,7S,10D --record")["name"] for _ in range(2)]
    assert names[0] != names[1]


def test_an_amendment_keeps_the_cards_the_name_and_what_followed(table):
    name = table.json("errantry encounter --type hermit --cards JS,2D,3D --record")["name"]
    table.play('knight add "Sir Bors"', ["errantry", "win", name, "bors"])
    table.play('amend 2 --why "He sang" -- errantry encounter --type hermit --crosstype troubadour --record')
    sheet = table.sheet(name)
    assert (sheet["name"], sheet["cards"], sheet["crosstype"]) == (name, ["JS", "2D", "3D"], "Troubadour")
    assert len(sheet["debts"]) == 1


@pytest.mark.parametrize("charts", [OURS.read_text("utf-8").replace("a warning", "a hat"), "faulty"], ids=len)
def test_a_recorded_encounter_reads_and_audits_the_same_after_the_charts_are_replaced(ford, charts):
    views = ["sheet maugrin", "log --json", "audit --json"]
    before = [ford.play(view) for view in views]
    Path("errantry.toml").write_text(charts, "utf-8")
    assert [ford.play(view) for view in views] == before
    assert "a warning" in ford.play("errantry win maugrin bors")

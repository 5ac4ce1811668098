"""From a damaged file, the sound entries are saved into a new one."""

import os
from pathlib import Path

import pytest

from tests.durability.processes import award, edit, remove, sql, swap

ROWS = "SELECT state FROM stored_events ORDER BY originator_version"


@pytest.fixture
def played(unaudited):
    """Entries 3 to 5 are awards of 1, 20 and 300. Entry 6 begins the Winter."""
    unaudited.play('knight add "Sir Bors"', "glory bors 1 One", "glory bors 20 Two", "glory bors 300 Three")
    return unaudited


def salvaged(table, options=""):
    before = table.path.read_bytes()
    losses = table.json(f"salvage new.bak {options}")
    table.play("-c new.bak audit")
    assert table.path.read_bytes() == before
    return losses


def glory(table, knight="bors"):
    return table.json(f"-c new.bak sheet {knight}")["glory"]


def test_a_sound_file_is_saved_as_it_is_however_long_its_entries(played):
    played.play(*(f"note {'x' * length}" for length in (1800, 1900, 4000, 20_000)), "undo")
    assert "Nothing was lost" in played.play("salvage new.bak")
    assert sql("new.bak", ROWS) == sql(played.path, ROWS)


@pytest.mark.parametrize(("old", "new"), [(b":20,", b":99,"), (b'"events"', b"\xff"), (b'{"hash":"', b"")])
def test_an_edited_entry_is_lost_and_those_after_it_are_saved(played, old, new):
    edit(played.path, 4, old, new)
    assert salvaged(played)["damaged"] == [4]
    assert glory(played) == 301


def test_an_edited_hash_costs_only_its_own_entry(played):
    edit(played.path, 4, sql(played.path, ROWS)[3][0][9:73], b"0" * 64)
    assert salvaged(played)["damaged"] == [4]


def test_the_answer_says_what_was_lost_and_what_could_not_be_checked(played):
    remove(played.path, 3, 4)
    said = played.play("salvage new.bak")
    assert "Lost, as damaged or missing: entries 3 to 4." in said
    assert "Kept unchecked, as the hash before is gone: entry 5." in said


def test_an_edited_last_entry_is_reported(played):
    edit(played.path, 5, b'"events"', b"")
    assert salvaged(played)["damaged"] == [5]
    assert sql("new.bak", ROWS) == sql(played.path, ROWS)[:4]


def test_entries_that_were_only_moved_are_put_back(played):
    rows = sql(played.path, ROWS)
    swap(played.path, 3, 5)
    assert salvaged(played)["moved"] == [3, 5]
    assert sql("new.bak", ROWS) == rows


def test_the_unbroken_start_can_be_saved_by_itself_with_its_hashes(played):
    remove(played.path, 4)
    assert salvaged(played, "--until-damage")["dropped"] == [5]
    assert sql("new.bak", ROWS) == sql(played.path, ROWS)[:3]


def test_a_lost_knight_has_a_stand_in_who_keeps_their_deeds_and_can_be_amended(played):
    remove(played.path, 1, 2)
    assert salvaged(played)["stand_ins"] == ["the start of the campaign", "Lost Knight 20"]
    played.play('-c new.bak amend 2 --why "From the paper sheet" -- knight add "Sir Bors"', "-c new.bak audit")
    assert glory(played) == 321


def test_a_lost_turn_of_the_year_does_not_cost_the_years_after_it(played):
    opening = played.json("winter close --skip-training")["entries"][-1]["entry"]
    played.play("glory bors 5 Later")
    remove(played.path, opening)
    assert salvaged(played)["stand_ins"] == ["the opening of 509"]
    assert played.json("-c new.bak ledger bors")["rows"][-1]["year"] == 509


def test_a_sound_entry_that_is_nonsense_without_a_lost_one_is_left_out(played):
    played.play("dishonor bors 2 Hidden --secret", "reveal 6", "glory bors 5 Later")
    remove(played.path, 6)
    assert salvaged(played)["dropped"] == [7]
    assert glory(played) == 326


def test_corrections_hold_even_where_their_entry_is_lost(played):
    played.play("amend 3 --why Slip -- glory bors 4 One", "strike 5 --why Wrong", "glory bors 7 Undone", "undo")
    remove(played.path, 3)
    salvaged(played)
    assert glory(played) == 24


@pytest.mark.parametrize("share", [0.2, 0.5, 0.9])
def test_a_cut_file_gives_up_the_entries_before_the_cut(played, share):
    award(played, 5000 if share == 0.5 else 600)  # so long that the cut takes SQLite's own way to the rows
    rows = sql(played.path, ROWS)
    os.truncate(played.path, int(played.path.stat().st_size * share) + 12_000)
    losses = salvaged(played)
    assert losses["cut"] and losses["entries"] > len(rows) * share * 0.8
    assert sql("new.bak", ROWS) == rows[: losses["entries"]]


def test_scraps_past_a_cut_are_saved_only_when_they_are_asked_for(played):
    award(played, 60)
    data = played.path.read_bytes()
    played.path.write_bytes(data[: data.rindex(b'"number":40,') // 4096 * 4096 + 4000])  # just within a page's end
    start = salvaged(played)
    assert start["dropped"] and not start["renumbered"]
    assert played.json("salvage more.bak --past-damage")["entries"] == start["entries"] + len(start["dropped"])


def test_a_file_whose_first_page_is_gone_loses_nothing(played):
    rows = sql(played.path, ROWS)
    played.path.write_bytes(bytes(4096) + played.path.read_bytes()[4096:])
    salvaged(played)
    assert sql("new.bak", ROWS) == rows


@pytest.mark.parametrize("data", [b"", b"\x0d" * 20_000], ids=["empty", "foreign"])
def test_where_nothing_is_sound_nothing_is_made(played, data):
    played.path.write_bytes(data)
    assert "No sound entry" in played.refused("salvage new.bak")
    assert not Path("new.bak").exists()

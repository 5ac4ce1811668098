"""Grids of Glory, and sheets side by side."""

import pytest
from openpyxl.comments import Comment

from tests.chronicle.importers.files import read, told, xlsx
from tests.chronicle.importers.test_grown_files import glory
from tests.chronicle.importers.test_habits import sheets


def test_knights_side_by_side_with_a_remark_and_an_average():
    found = sheets(",Sir Cai,Sir Tor (RIP 489),Avg\nSIZ,13,16,14.5\nDEX,14,9,11.5\nSTR,12,15,13.5")
    assert {name: (sheet["SIZ"], sheet.get("died")) for name, sheet in found.items()} == {
        "Sir Cai": (13, None),
        "Sir Tor": (16, 489),
    }


@pytest.mark.parametrize("grid", ["Year,Cai,Tor,Party\n485,170,145,315", "Knight,485\nCai,170\nTor,145\nParty,315"])
@pytest.mark.parametrize(("answer", "total"), [("sum", 315), ("each", 630)])
def test_the_party_in_a_grid_is_a_question(grid, answer, total):
    assert glory(grid, [answer], measure="awards") == total


@pytest.mark.parametrize("header", ["Cai +,Cai total,Tor +,Tor total", "Cai,Cai (total),Tor gained,Tor's total"])
def test_a_knights_column_of_totals_is_no_knight(header):
    found = read(f"Year,{header}\n485,75,1325,150,1560\n486,200,1525,0,1560")
    assert [(deed.knight, deed.glory) for deed in found.deeds] == [("Cai", 75), ("Tor", 150), ("Cai", 200), ("Tor", 0)]


def test_a_comment_on_one_of_several_names_hides_nobody_else():
    def comment(book):
        book.active["C1"].comment = Comment("secretly pagan - other players do not know", "")

    rows = [[None, "Sir Cai", "Sir Tor"], ["SIZ", 15, 13], ["DEX", 11, 14], ["STR", 14, 12]]
    [doubt] = read(xlsx(comment, Knights=rows)).blocking()
    found = read(xlsx(comment, Knights=rows), answers={doubt.key: "public"})
    assert [(one.secret, one.stats["SIZ"].value) for one in found.people] == [(False, 15), (False, 13)]


@pytest.mark.parametrize("last", ["486,Raid,200 (+50 bonus),9", ",,50,9\n486,Raid,1,1"])
def test_no_glory_of_a_grid_is_dropped_as_a_remark_or_a_total(last):
    assert read(f"Year,Event,Cai,Tor\n484,Hunt,5,5\n485,Boar,40,30\n{last}", measure="awards").problems


def test_the_columns_of_one_sheet_are_no_knights():
    found = read(
        "# Sir Cai\n\n| Stat | Start | Now |\n|--|--|--|\n| SIZ | 17 | 18 |\n| DEX | 9 | 9 |\n| STR | 14 | 15 |"
    )
    assert [one.name for one in found.people] == ["Sir Cai"]
    assert len(found.blocking()) == 2


def test_a_comment_on_a_value_of_knights_side_by_side_is_listed():
    def comment(book):
        book.active["C2"].comment = Comment("grew last Winter", "")

    rows = [[None, "Sir Cai", "Sir Tor"], ["SIZ", 15, 13], ["DEX", 11, 14], ["STR", 14, 12]]
    assert any("grew last Winter" in text for _, text in read(xlsx(comment, Knights=rows)).unused)


def awards(content, **hints):
    return [(deed.knight, deed.year, deed.glory, deed.text) for deed in read(content, measure="awards", **hints).deeds]


def test_a_grid_may_number_its_evenings_and_write_a_year_once():
    found = awards("Session,Year,Event,Cai,Tor\n1,505,Boar,40,\n2,,Feast,,10\n3,506,Calm,,\n4,,Raid,90,")
    assert found == [("Cai", 505, 40, "Boar"), ("Tor", 505, 10, "Feast"), ("Cai", 506, 90, "Raid")]


@pytest.mark.parametrize(("answer", "total"), [("take", 2270), ("leave", 70)])
def test_a_grids_starting_row_is_a_question(answer, total):
    assert glory("Year,Cai,Tor\nStart,1000,1200\n505,40,30", [answer], measure="awards") == total


def test_a_grid_of_events_takes_its_year_from_its_tab_or_the_gamemaster():
    rows, text = [["Event", "Cai", "Tor"], ["Boar", 40, 30], ["Feast", 10, 5]], "Event,Cai,Tor\nBoar,40,30\nFeast,10,5"
    assert awards(xlsx(**{"506": rows})) == awards(text, year=506)
    assert awards(text, year=506)[-1] == ("Tor", 506, 5, "Feast")
    assert "--year" in told(read(text, measure="awards").problems)


def test_a_comment_on_a_cell_is_the_note_of_that_cell_alone():
    def comment(book):
        book.active["C2"].comment = Comment("the boar", "")

    found = read(xlsx(comment, Glory=[["Knight", 505, 506], ["Cai", 10, 40], ["Tor", 5, 5]]), measure="awards")
    assert [deed.gm_note for deed in found.deeds] == ["", "the boar", "", ""]


def test_one_sheet_in_several_columns_is_not_several_knights():
    rows = "Name,Sir Cai,,Player,Mike\nSIZ,14,,Chaste,13\nDEX,10,,Energetic,15\nSTR,13,,Hate (Picts),8 (tick)"
    [cai] = read(rows).people
    assert (cai.name, cai.stats["Energetic"].value, cai.checks) == ("Sir Cai", 15, {"Hate (Picts)"})


def test_a_column_of_real_dates_is_no_knight():
    assert awards("Year,Played,Cai\n505,2024-03-02,40\n506,2024-03-09,5") == [("Cai", 505, 40, ""), ("Cai", 506, 5, "")]


def test_a_grids_notes_are_the_gamemasters():
    found = read("Year,Event,Cai,Notes\n505,Melee,40,Huw won\n506,Feast,5,", measure="awards")
    assert [deed.gm_note for deed in found.deeds] == ["Huw won", ""]

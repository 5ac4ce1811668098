"""Files that have grown for years, or that a program wrote."""

import pytest

from tests.chronicle.importers.files import read, told, xlsx
from tests.chronicle.importers.test_habits import sheets

GRID, OLD_GRID = [["Knight", 485, 486], ["Cai", 220, 145]], [["Knight", 485, 486], ["Cai", 200, 100]]
ROWS = [["Year", "Deed", "Glory"], [485, "Knighted", 1000], [486, "Boar", 40]]


def glory(content, choices, **hints):
    """With each question answered by the first of the choices that it has."""
    answers = {}
    while doubts := read(content, answers=answers, **hints).blocking():
        answers |= {doubt.key: next(each for each in choices if each in doubt.choices) for doubt in doubts}
    return sum(deed.glory for deed in read(content, answers=answers, **hints).deeds)


@pytest.mark.parametrize(("answer", "total"), [("leave", 365), ("instead", 300), ("add", 665)])
def test_an_old_copy_of_a_grid_is_a_question(answer, total):
    assert glory(xlsx(**{"Glory": GRID, "Glory 2": OLD_GRID}), [answer, "public"], measure="awards") == total


def test_so_is_a_copy_of_a_knights_tab_but_not_a_companions_with_the_same_deeds():
    assert glory(xlsx(**{"Cai": ROWS, "Cai (2)": ROWS}), ["leave", "public"]) == 1040
    assert glory(xlsx(**{"Cai": ROWS, "Tor": ROWS}), ["leave", "public"]) == 2080


@pytest.mark.parametrize(("answer", "total"), [("take", 1590), ("leave", 340)])
def test_a_first_row_with_only_a_total_is_a_question(answer, total):
    content = "Year,Event,Glory gained,New total\n490,Start,,1250\n490,Lindsey,340,1590\n491,Away,,1590"
    assert glory(content, [answer]) == total


def test_yamls_defaults_are_merged_and_are_nobody():
    content = "defaults: &d\n  born: 464\n  skills: {sword: 10}\nknights:\n"
    content += "  - {<<: *d, name: Sir Cai}\n  - {<<: *d, name: Sir Tor, skills: {sword: 15}}"
    assert sheets(content) == {"Sir Cai": {"born": 464, "Sword": 10}, "Sir Tor": {"born": 464, "Sword": 15}}


def test_a_tag_says_who_plays_someone():
    found = read('Name,Tags,Glory\nSir Cai,PC,900\nSir Tor,"NPC, Rival",800')
    assert [person.facts["npc"] for person in found.people] == [False, True]


def test_a_printed_sheets_title_and_labels_are_no_part_of_a_name():
    content = "KING ARTHUR PENDRAGON CHARACTER SHEET\nName: Sir Cai\nSword 15\nHORSE\nName: Brisk Type: Charger"
    [cai] = read(content).people
    assert (cai.name, [each.details.name for each in cai.belongings]) == ("Sir Cai", ["Brisk"])


@pytest.mark.parametrize(("typed", "meant"), [("3.2k", 3200), ("2K", 2000), ("150 + 35", 185), ("2_340", 2340)])
def test_glory_as_people_jot_it(typed, meant):
    assert glory(f"Knight,Year,Glory\nCai,508,{typed}", []) == meant


def test_a_form_that_is_laid_out_with_tabs_is_one_sheet():
    content = "Name:\tSir Cai\t\tPlayer:\tMartin\nYear born:\t460\nSize\t13\nStrength\t12\nSword\t15\nGlory\t3.2k"
    assert sheets(content) == {"Sir Cai": {"born": 460, "SIZ": 13, "STR": 12, "Sword": 15, "glory": 3200}}


def test_a_warning_at_the_foot_of_a_sheet_hides_the_next_person_only_on_the_gamemasters_word():
    content = "Sir Tor\nSword 17\nNOT FOR PLAYERS - he is paying Wulf\n\nDame Meg\nSword 8"
    [doubt] = read(content).blocking()
    hidden = [read(content, answers={doubt.key: answer}).people[1].secret for answer in ("public", "secret")]
    assert hidden == [False, True]


@pytest.mark.parametrize(
    "content",
    [
        "name: Sir Cai\nstatus: dead (488, Bayeux)\nskills: {sword: 15}",
        'Name,Status\nSir Cai,"dead (488, Bayeux)"',
        '{"name": "Sir Cai", "status": "Killed at Bayeux in 488"}',
    ],
)
def test_all_the_words_of_a_status_are_kept(content):
    [cai] = read(content).people
    assert (cai.facts["status"], cai.facts["died"]) == ("dead", 488)
    assert "Bayeux" in cai.notes[0]


def test_what_stands_beside_a_total_is_listed():
    content = '{"name": "Sir Cai", "glory": {"total": 4410, "thisYear": 310}, "hp": {"current": 19, "max": 28},'
    found = read(content + '"skills": {"Sword": {"base": 10, "value": 17, "note": "taught by Elad"}}}')
    assert "310" in told(found.left) and "9 Hit Points lost" in told(found.left)
    assert "base" in told(found.unused) and "taught by Elad" in found.people[0].notes[-1]


@pytest.mark.parametrize("before", ["RIP", "R.I.P.", "The late"])
def test_mourning_is_no_part_of_a_name(before):
    content = f"Sir Tor - 31 yrs old, 5.4k glory\nSword 20\n\n{before} Sir Cai, 6200 glory"
    assert sheets(content) == {
        "Sir Tor": {"age": 31, "glory": 5400, "Sword": 20},
        "Sir Cai": {"status": "dead", "glory": 6200},
    }


@pytest.mark.parametrize("glory", ["This Game 120 Total 2655", "2,655"])
def test_the_boxes_of_a_printed_sheet(glory):
    content = f"Name Sir Cai\nCulture Cymric Religion Pagan\nSKILLS\nReligion Pagan 5\nGLORY\n{glory}"
    cai = sheets(content)["Sir Cai"]
    assert (cai["glory"], cai["religion"]) == (2655, "Pagan")


@pytest.mark.parametrize("hints", [{}, {"measure": "totals"}])
@pytest.mark.parametrize("saved", [lambda rows: xlsx(Glory=rows), lambda rows: "\n".join(map(",".join, rows))])
def test_a_grid_with_glory_gained_and_a_total_under_each_knight(saved, hints):
    rows = ["Year,Cai,,Tor,", ",Gained,Total,Total,Gained", "Start,,1150,1080,", "485,210,1360,1260,180"]
    found = read(saved([row.split(",") for row in rows]), **hints)
    assert [(deed.knight, deed.glory, deed.measure) for deed in found.deeds] == [
        ("Cai", 210, "awards"),
        ("Tor", 180, "awards"),
    ]
    assert "1150" in told(found.left)


def test_unknown_headings_are_asked_about_and_neither_a_title_nor_a_row_is_taken_for_them():
    content = "Ruhm der Runde;;\nJahr;Ritter;Ruhm\n485;Cai;1000\n;Tor;180\n486;Cai;50\n487;Cai;20"
    assert [doubt.where for doubt in read(content).blocking()] == [f'column "{c}"' for c in ("Jahr", "Ritter", "Ruhm")]

"""Files as forums, wikis, note-takers and spreadsheets save them."""

import json

import pytest

from tests.chronicle.importers.files import ods, read, saved, styled_row, told, xlsx

HEAD = ["Knight", "Year", "Glory", "Deed"]


def sheets(content):
    found = read(content)
    assert not found.problems and not found.blocking()
    return {one.name: one.facts | {stat: said.value for stat, said in one.stats.items()} for one in found.people}


def deeds(content):
    found = read(content)
    assert not found.problems and not found.blocking()
    return [(deed.knight, deed.year, deed.glory, deed.text) for deed in found.deeds]


@pytest.mark.parametrize(
    "content",
    [
        "[b]Sir Cai[/b]\n[i]Glory[/i] 900\nSword [s]12[/s] 15",
        "---\ntags: [pc]\nglory: 900\n---\n# Sir Cai\nSword:: 15",
        "{{Infobox knight\n| name = Sir Cai\n| glory = 900\n}}\n* Sword: <del>12</del> 15",
        "SIR CAI ........ Glory 900\n**Skills** :: Sword ...... 15",
        "Sir Cai\nGlory 900\nMet: 505\nHis best skills:\nSword 15",
        "Sir Cai (my knight)\nGlory 900\n<div hidden>\nOrate 9\n</div>\nSword 15",
    ],
)
def test_markup_is_no_part_of_a_sheet(content):
    assert sheets(content) == {"Sir Cai": {"glory": 900, "Sword": 15}}
    assert not read(content).people[0].secret


@pytest.mark.parametrize(
    "content",
    [
        "# NPCs\n## Sir Kay\nSword 9\n# Knights\n## Sir Cai\nSword 15",
        "NPCs\n\nSir Kay\nSword 9\n\nPlayer knights\n\nSir Cai\nSword 15",
        "Name,Player,Born\nSir Kay,GM,470\nSir Cai,Jo,480",
    ],
)
def test_a_file_may_say_whom_the_gamemaster_plays_without_hiding_them(content):
    people = [(one.name, one.facts.get("npc", False), one.secret) for one in read(content).people]
    assert people == [("Sir Kay", True, False), ("Sir Cai", False, False)]


def test_a_tab_may_give_the_year_and_a_knights_subtotal_is_no_deed():
    rows = [["Knight", "Deed", "Glory"], ["Cai", "Sang", 5], ["Cai Total", None, 5]]
    assert deeds(xlsx(**{"507": rows})) == [("Cai", 507, 5, "Sang")]


def test_a_row_that_is_struck_through_in_ods_is_left_and_listed():
    struck = styled_row('style:text-line-through-style="solid"', "Cai", "508", "60", "Raided")
    content = ods([HEAD, ["Cai", 508, 5, "Sang"]], struck)
    assert deeds(content) == [("Cai", 508, 5, "Sang")]
    assert "Raided" in told(read(content).left)


def test_a_year_of_meeting_hides_nobody():
    assert not any(one.secret for one in read("Name,Born,Met\nSir Cai,480,505\nSir Kay,470,").people)


def test_a_row_that_is_struck_through_in_markdown_is_left():
    content = "Knight|Year|Glory|Deed\nCai|508|5|Sang\nCai|508|9|~~Raided~~"
    assert deeds(content) == [("Cai", 508, 5, "Sang")]


def test_a_list_within_a_deed_does_not_double_its_glory():
    content = '[{"year": 508, "knight": "Cai", "glory": 5, "deed": "Won", "foes": [{"name": "A"}, {"name": "B"}]}]'
    assert deeds(content) == [("Cai", 508, 5, "Won")]


@pytest.mark.parametrize(
    "said",
    [
        "Armor 10+6",
        "Armor 10/6",
        "Armor: Mail (10) + shield (6)",
        "Equipment:\nArmor 10+6",
        "Armour: 10 + 6",
        "HP 28, Armor 10, Shield 6",
        "Armor: 16\nEquipment: Mail (10), Shield (6)",
    ],
)
def test_points_of_armor_and_shield_are_worn_once(said):
    (knight,) = read(f"Sir Cai\nSword 15\n{said}").people
    assert [(each.details.armor, each.details.shield) for each in knight.belongings] == [(10, 0), (0, 6)]


@pytest.mark.parametrize("said", ["Armor 10 + shield", "Armor 8+2+6", "Total Armor 16"])
def test_a_shield_whose_points_are_unclear_is_listed_first(said):
    assert "shield" in told(read(f"Sir Cai\nSword 15\n{said}").left)


def test_a_roll20_character_is_a_sheet_and_one_in_no_journal_is_hidden():
    given = {"size": 15, "first_aid": "11", "sword": "18", "sword_check": "on", "glory": "4100", "horse_size": 34}
    given |= {"repeating_passions_-Mx1_name": "Hate (Picts)", "repeating_passions_-Mx1_target_value": 14}
    attribs = [{"name": name, "current": value, "max": ""} for name, value in given.items()]
    exports = [
        {
            "schema_version": 3,
            "character": {"name": name, "controlledby": by, "inplayerjournals": "", "attribs": attribs},
        }
        for name, by in [("Sir Cai", "-Mp1"), ("Sir Kay", "")]
    ]
    meant = {"glory": 4100, "npc": False, "SIZ": 15, "First Aid": 11, "Sword": 18, "Hate (Picts)": 14}
    assert sheets(json.dumps(exports[0])) == {"Sir Cai": meant}
    assert [(one.checks, one.secret) for one in read(json.dumps(exports)).people] == [
        ({"Sword"}, False),
        ({"Sword"}, True),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "Sir Cai,,\nYear,Event,Glory\n505,Sang,5\n,,\nSir Kay,,\nYear,Event,Glory\n506,Rode,7",
        "Year,Event,Glory\nSir Cai,,\n505,Sang,5\nSir Kay,,\n506,Rode,7",
    ],
)
def test_a_name_above_some_rows_says_whose_they_are(table, content):
    table.play('knight add "Sir Cai"', 'knight add "Sir Kay"', ["import", saved(content)])
    assert [table.sheet(name)["glory"] for name in ("cai", "kay")] == [5, 7]


def test_a_grids_column_of_events_tells_its_deeds():
    found = read("Year,Event,Cai,Kay\n505,Boar,4,5\n505,Feast,,6", measure="awards")
    assert [(deed.text, deed.glory) for deed in found.deeds] == [("Boar", 4), ("Boar", 5), ("Feast", 6)]


def test_a_second_column_of_glory_is_not_left_out_unasked():
    content = "Knight,Year,Glory,Court Glory,Glory before\nCai,505,100,20,900"
    (doubt,) = read(content).blocking()
    assert [read(content, answers={doubt.key: each}).deeds[0].glory for each in ("add", "leave")] == [120, 100]


def test_a_roster_may_have_surnames_a_column_for_the_living_and_dates_after_a_father():
    people = read("First name,Surname,Alive?,Father\nCai,of Ebble,Y,Sir Bran (d. 495)\nCai,Tull,N,").people
    assert [(one.name, one.facts) for one in people] == [("Cai of Ebble", {}), ("Cai Tull", {"status": "dead"})]
    assert people[0].family[0][1].name == "Sir Bran"


@pytest.mark.parametrize(
    "content",
    [
        'Name,Sir Cai,,\nGlory,"2,150",,\nAttribute,Base,Bonus,Total\nCON,12,3,15\nSkill,Start,Now,\nSword,10,16,\n',
        "       Sir Cai   Sir Kay\nGlory  2,150     900\nCON    15        9\nSword  16        9\nBow    -         9",
        "# Sir Cai\nGlory 2150\nSword 16\n## 506\nCON 15",
    ],
)
def test_each_value_is_read_from_its_own_column(content):
    assert sheets(content)["Sir Cai"] == {"glory": 2150, "CON": 15, "Sword": 16}


@pytest.mark.parametrize("name", ["<b>Sir Cai</b>&nbsp;", "**Sir Cai**", "[[Sir Cai]]"])
def test_markup_is_no_part_of_a_name(name):
    assert list(sheets(f"Name,Born\n{name},480")) == ["Sir Cai"]


def test_a_roll20_character_with_no_name_is_not_called_after_a_statistic():
    assert "name is missing" in told(read('{"character": {"attribs": [{"name": "size", "current": 9}]}}').problems)

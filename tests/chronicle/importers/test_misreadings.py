"""Files in which a number, a person or an owner could be taken for another."""

import json

import pytest

from tests.chronicle.importers.files import read, told, xlsx
from tests.chronicle.importers.test_habits import deeds, sheets


def test_a_heading_may_stand_before_a_dash():
    content = "Sir Cai (Tom)\nTraits - Valorous 18, Cruel 13\nPassions – Hate (Irish) 12\nSkills- Sword 19"
    assert sheets(content) == {"Sir Cai": {"Valorous": 18, "Cruel": 13, "Hate (Irish)": 12, "Sword": 19}}


@pytest.mark.parametrize(("typed", "meant"), [("Famous Valorous", "Valorous"), ("Skills: Best - Sword", "Sword")])
def test_a_statistic_behind_other_words_is_a_question_and_no_new_skill(typed, meant):
    content = f"Sir Cai\nGlory 900\n{typed} 18\nBoar Spear 9"
    [doubt] = read(content).blocking()
    assert set(read(content, answers={doubt.key: "same"}).people[0].stats) == {meant, "Boar Spear"}


def test_a_loose_number_in_a_document_is_no_skill():
    content = json.dumps([{"id": 2, "name": "Sir Cai", "seat": 3, "skills": {"Sword": 15, "Thatching": 4}}])
    assert sheets(content) == {"Sir Cai": {"Sword": 15, "Thatching": 4}}
    assert "seat: 3" in told(read(content).left)


def test_a_year_beside_a_list_of_knights_does_not_make_them_deeds():
    assert sheets("year: 492\nknights:\n  - name: Sir Cai\n    skills:\n      sword: 17") == {"Sir Cai": {"Sword": 17}}


def test_a_column_that_may_tell_the_deeds_is_pointed_out():
    assert deeds("Year,Who,What for,Glory\n508,Cai,Slew a bear,50") == [("Cai", 508, 50, "Slew a bear")]
    assert "may tell the deeds" in told(read("Year,Who,Doings,Glory\n508,Cai,Slew a bear,50").left)


def test_a_sheet_copied_from_a_printed_page():
    content = "Name Sir Cai Player Jo\nBorn 464\nLord Earl Bryn Class Knight\nSword 15\nHomage (Earl\nBryn) 15"
    [doubt] = read(content).blocking()
    [cai] = read(content, answers={doubt.key: "heading"}).people
    assert (cai.name, set(cai.stats)) == ("Sir Cai", {"Sword", "Homage (Earl Bryn)"})


@pytest.mark.parametrize(
    ("content", "facts"),
    [
        ("Sir Cai, she's 22, 1190 glory\nSword 15", {"age": 22, "glory": 1190}),
        ("Sir Cai, 24 years old\nSword 15", {"age": 24}),
        ("Sir Cai\nSteward, hates our lot. Glory 5200\nSword 15", {"glory": 5200}),
        ("Sir Cai\nGlory 9, seat 4\nSword 15", {"glory": 9}),
        ("Sir Cai\nGlory 9\n\n[u]Skills[/u] (10 if not listed)\nSword 15 (was 14 until winter 495)", {"glory": 9}),
    ],
)
def test_particulars_among_words(content, facts):
    assert sheets(content) == {"Sir Cai": facts | {"Sword": 15}}


def test_a_wikis_table_raises_no_question():
    content = 'Sir Cai\nGlory 9\n\n{| class="wikitable"\n! SIZ !! DEX\n|-\n| 14 || 10\n|}'
    assert sheets(content) == {"Sir Cai": {"glory": 9, "SIZ": 14, "DEX": 10}}


def test_a_trait_may_be_given_as_the_left_of_its_pair():
    content = json.dumps({"name": "Sir Cai", "traits": [{"left": "Honest", "right": "Deceitful", "value": 16}]})
    assert sheets(content) == {"Sir Cai": {"Honest": 16}}


def test_a_column_of_numbers_tells_no_deeds_and_several_may_hold_glory():
    rows = [["Knight", "Adventure", "Feasts", "Annual"], ["Cai", 100, 30, 20], ["Kay", 60, 5, 25]]
    content, answers = xlsx(**{"510 (The Sword)": rows}), {}
    while doubts := read(content, answers=answers).blocking():
        answers |= {doubt.key: "add" if "add" in doubt.choices else "glory" for doubt in doubts}
    found = read(content, answers=answers).deeds
    assert [(deed.knight, deed.year, deed.glory, deed.text) for deed in found] == [
        ("Cai", 510, 150, ""),
        ("Kay", 510, 90, ""),
    ]


def test_whoever_has_no_player_in_a_roster_is_the_gamemasters():
    found = sheets("Name,Played by,Born\nSir Cai,Jo,464\nMair,,490\nLady Nest,NPC,444")
    assert {name: facts.get("npc", False) for name, facts in found.items()} == {
        "Sir Cai": False,
        "Mair": True,
        "Lady Nest": True,
    }


def test_a_players_name_may_come_before_the_knights():
    assert sheets("Jo - Sir Cai\nSword 15\nHonor 9\n\nSam plays Dame Mair\nSword 9\nHonor 8") == {
        "Sir Cai": {"Sword": 15, "Honor": 9},
        "Dame Mair": {"Sword": 9, "Honor": 8},
    }


def test_in_a_list_of_one_line_each_nobody_becomes_a_note():
    content = "Sir Amig - castellan, Sword 18\nBrother Odo - the earl's clerk\nHob the miller - owes a favor"
    [doubt] = read(content).blocking()
    found = read(content, answers={doubt.key: "person"})
    assert [one.name for one in found.people] == ["Sir Amig", "Brother Odo", "Hob the miller"]


def test_each_table_of_a_file_has_its_own_header():
    markdown = (
        "| Knight | Born | Glory |\n|---|---|---|\n| Sir Cai | 488 | **900** |\n\n## Deeds\n\n"
        "| Year | Who | Deed | Glory |\n|---|---|---|---|\n| 508 | Cai | Slew a bear | 50 |"
    )
    rows = "Knight,Born,Glory\nSir Cai,488,900\n\nYear,Who,Deed,Glory\n508,Cai,Slew a bear,50"
    for content in markdown, rows:
        assert sheets(content) == {"Sir Cai": {"born": 488, "glory": 900}}
        assert deeds(content) == [("Cai", 508, 50, "Slew a bear")]


def test_both_sides_of_a_trait_may_have_a_cell_for_their_slash():
    content = xlsx(Cai=[["Name:", "Sir Cai"], ["SIZ", 14], ["Chaste", 13, "/", 7, "Lustful"], ["Sword", 9]])
    assert sheets(content)["Sir Cai"].items() >= {"Chaste": 13, "SIZ": 14}.items()


def test_short_names_among_skills_and_glory_at_the_end_of_a_name_line():
    content = "Sir Cai - holds the bridge, and is vain. glory 1800\nsword 16 horse 12 1st aid 9"
    assert sheets(content) == {"Sir Cai": {"glory": 1800, "Sword": 16, "Horsemanship": 12, "First Aid": 9}}


@pytest.mark.parametrize("status", ["† 529", "died 529", "† 529 St Albans", "Dead (529)"])
def test_a_status_may_give_the_year_of_death(status):
    assert sheets(f"Name;Born;Status\nSir Cai;505;{status}") == {
        "Sir Cai": {"born": 505, "status": "dead", "died": 529}
    }


def test_a_pair_of_traits_may_head_a_column_with_both_its_numbers():
    found = sheets("Name,Born,Energetic / Lazy,Just/Arbitrary,Sword\nSir Cai,480,13/7,12,15")
    assert found == {"Sir Cai": {"born": 480, "Energetic": 13, "Lazy": 7, "Just": 12, "Sword": 15}}


def test_a_chats_date_is_no_skill():
    assert "Marcus" not in read("Sir Cai\nSword 15\nmarcus — 03/14/2024").people[0].stats


def test_a_faith_a_station_and_a_death_in_other_words():
    found = sheets("Dafydd, still a squire (Ellie)\nage 19, British Christian. Of Ebble\nSword 9")
    assert found == {"Dafydd": {"station": "squire", "age": 19, "religion": "Christian", "Sword": 9}}
    content = json.dumps([{"name": "Sir Cai", "alive": False, "skills": {"Sword": 9}}])
    assert sheets(content) == {"Sir Cai": {"status": "dead", "Sword": 9}}


def test_a_grids_starting_column_is_a_question():
    content, answers = "Knight,Starting,508,509\nSir Cai,1150,210,95\nSir Kay,1080,,140", {}
    while doubts := read(content, answers=answers).blocking():
        answers |= {doubt.key: "take" if "take" in doubt.choices else "awards" for doubt in doubts}
    found = [(deed.year, deed.glory) for deed in read(content, answers=answers).deeds if deed.knight == "Sir Cai"]
    assert found == [(507, 1150), (508, 210), (509, 95)]


def test_a_passion_may_list_its_objects():
    content = "name: Sir Cai\npassions:\n  hate: {Saxons: 14, Picts: 8}"
    assert sheets(content) == {"Sir Cai": {"Hate (Saxons)": 14, "Hate (Picts)": 8}}


def test_front_matter_may_say_that_all_below_are_the_gamemasters():
    found = sheets("---\ntags: [pendragon, npc]\n---\n### Earl Bryn\nSword 19\n\n### Sir Tor\nSword 9")
    assert [facts["npc"] for facts in found.values()] == [True, True]


def test_a_value_that_a_narrow_page_has_broken_is_whole():
    content = "Sir Cai\nSword 19; Battle 18, Horse-\nmanship 15\nJust 16, Temperate\n14\nProud 9, Orate\n3 horses"
    assert sheets(content) == {
        "Sir Cai": {"Sword": 19, "Battle": 18, "Horsemanship": 15, "Just": 16, "Temperate": 14, "Proud": 9}
    }


def test_a_skill_that_may_be_cut_short_is_a_question():
    content = "Sir Cai\nsword 15 aware 10"
    [doubt] = read(content).blocking()
    assert set(read(content, answers={doubt.key: "same"}).people[0].stats) == {"Sword", "Awareness"}


@pytest.mark.parametrize("typed", ["1250 + 85 from last time", "1,250+85", "1250 (+85 this year)"])
def test_glory_with_more_to_add_is_a_question(typed):
    content = f"Sir Cai\nSword 15\nGlory {typed}"
    [doubt] = read(content).blocking()
    assert read(content, answers={doubt.key: "second"}).people[0].facts["glory"] == 1335


def test_lost_hit_points_are_offered_and_what_cannot_be_taken_is_not():
    content = "Sir Cai\nborn 464, knighted 485\nSword 15\nhp 19/27"
    [doubt] = read(content).doubts.values()
    assert "hp 19/27" in told(read(content).left) and "knighted 485" in told(read(content).left)
    assert read(content, answers={doubt.key: "take"}).people[0].wounds == 8


def test_a_grid_loses_no_year_to_its_heading_and_has_no_knight_of_averages():
    content = "Knight,486,487,488 (so far)\nCai,10,20,30\nParty avg,7.5,20,30"
    found = read(content, measure="awards")
    assert [(deed.year, deed.glory) for deed in found.deeds] == [(486, 10), (487, 20), (488, 30)] and not found.problems
    assert "not one year" in told(read(content.replace("so far", "part"), measure="awards").problems)


def test_a_ditto_is_the_deed_above_and_is_as_secret():
    rows = "Cai,508,50,Slew a bear,\nTor,508,40,ditto,\nCai,508,5,Met the witch,yes\nTor,508,5,ditto,"
    found = read(f"Knight,Year,Glory,Deed,Secret\n{rows}").deeds
    assert [(deed.text, deed.secret) for deed in found[1::2]] == [("Slew a bear", False), ("Met the witch", True)]


def test_a_roster_gives_armor_and_asks_about_a_heading_that_may_be_a_slip():
    content = "Name,Sword,Armor,Shield,Valorus\nSir Odo,15,10.0,6,17"
    [doubt] = read(content).blocking()
    [odo] = read(content, answers={doubt.key: "valorous"}).people
    assert [(each.details.armor, each.details.shield) for each in odo.belongings] == [(10, 0), (0, 6)]
    assert odo.stats["Valorous"].value == 17

"""Headings and columns that could give a death or a number to the wrong person."""

import pytest
from openpyxl.comments import Comment

from tests.chronicle.importers.files import answered, flat, read, saved, xlsx
from tests.chronicle.importers.test_grown_files import glory
from tests.chronicle.importers.test_habits import sheets

BLOCKS = "Sir Aled\nSword 15\n\n{}\n\nSir Cai\nSword 12\n\nSir Tor\nSword 9\n\n## Still riding\n\nSir Ban\nSword 8"


def statuses(found):
    return [person.facts.get("status") for person in found.people]


@pytest.mark.parametrize(
    ("heading", "status"),
    [("## Dead", "dead"), ("# The Fallen\nWe miss them.", "dead"), ("## Retired knights", "retired")],
)
def test_a_heading_gives_its_status_to_those_below_it(heading, status):
    assert statuses(read(BLOCKS.format(heading))) == [None, status, status, None]


@pytest.mark.parametrize(
    ("answer", "meant"), [("heading", [None, "dead", "dead", None]), ("above", ["dead", None, None, None])]
)
def test_a_bare_word_between_two_sheets_is_a_question(answer, meant):
    [doubt] = [each for each in read(BLOCKS.format("DEAD")).blocking() if each.topic == "split"]
    assert statuses(read(BLOCKS.format("DEAD"), answers={doubt.key: answer})) == meant


@pytest.mark.parametrize("remark", ["Fell at Badon.", "#### Notes\nHe was much loved by all."])
def test_a_remark_does_not_end_a_heading_or_part_it_from_its_people(remark):
    content = f"### Sir Al\nSword 8\n\n## Dead\n\nSo many.\n\n### Sir Cai\nSword 12\n\n{remark}\n\n### Sir Tor\nSword 9"
    assert statuses(read(content)) == [None, "dead", "dead"]


def test_the_last_line_of_a_sheet_is_its_own():
    assert statuses(read("Sir Aled\nSword 15\nDead\n\nSir Cai\nSword 12")) == ["dead", None]


def test_a_fate_beside_a_name_is_no_part_of_it():
    assert sheets("Name,Glory\nSir Cai (d. 489),12\nSir Tor (retired),10") == {
        "Sir Cai": {"status": "dead", "died": 489, "glory": 12},
        "Sir Tor": {"status": "retired", "glory": 10},
    }
    assert statuses(read("Name,Glory\nAnn (d. of Sir Cai),5\nSir Tor (killed the boar),9")) == [None, None]


def test_knights_side_by_side_with_a_remark_and_an_average():
    found = sheets(",Sir Cai,Sir Tor (RIP 489),Avg\nSIZ,13,16,14.5\nDEX,14,9,11.5\nSTR,12,15,13.5")
    assert {name: (sheet["SIZ"], sheet.get("died")) for name, sheet in found.items()} == {
        "Sir Cai": (13, None),
        "Sir Tor": (16, 489),
    }


def test_the_foot_of_a_letter_is_not_taken_for_a_knight_unasked():
    found = read("Sir Cai\nGlory 1560\nSword 14\n\nSent from my iPhone\n\nGlory: 1400\nSword 13")
    assert any("Sent from my iPhone" in doubt.question for doubt in found.blocking())


@pytest.mark.parametrize("grid", ["Year,Cai,Tor,Party\n485,170,145,315", "Knight,485\nCai,170\nTor,145\nParty,315"])
@pytest.mark.parametrize(("answer", "total"), [("sum", 315), ("each", 630)])
def test_the_party_in_a_grid_is_a_question(grid, answer, total):
    assert glory(grid, [answer], measure="awards") == total


def test_a_table_of_each_knights_relatives(table):
    table.play('knight add "Sir Cai" --born 480')
    rows = "Knight,Relative,Relation,Born\nSir Cai,Nest,wife,486\nSir Cai,Rhun,eldest son,506\nSir Cai,Bo,cousin,470"
    said = answered(table, f"import {saved(rows, 'kin.csv')}", "2")
    assert "Nest" in said and "Bo" in said
    family = table.play("sheet cai")
    assert "Nest" in family and "Rhun" in family
    assert table.play("roster").count("Sir Cai") == 1


@pytest.mark.parametrize("header", ["Cai +,Cai total,Tor +,Tor total", "Cai,Cai (total),Tor gained,Tor's total"])
def test_a_knights_column_of_totals_is_no_knight(header):
    found = read(f"Year,{header}\n485,75,1325,150,1560\n486,200,1525,0,1560")
    assert [(deed.knight, deed.glory) for deed in found.deeds] == [("Cai", 75), ("Tor", 150), ("Cai", 200), ("Tor", 0)]


@pytest.mark.parametrize(("answer", "total"), [("counted", 1125), ("add", 1250)])
def test_this_years_rows_that_complete_a_sheets_glory_are_a_question(table, answer, total):
    table.play('knight add "Sir Cai" --glory 1125')
    rows = "Knight,Year,Glory,Deed\nCai,507,1000,Knighted\nCai,508,125,Boar"
    answered(table, f"import {saved(rows, 'log.csv')}", answer)
    assert table.sheet("cai")["glory"] == total
    table.play(f"import {saved(rows + chr(10) + 'Cai,508,10,Feast', 'log.csv')}")
    assert table.sheet("cai")["glory"] == total + 10


def test_a_status_is_understood_or_listed_first():
    found = read("Name,Status\nSir Cai,KIA 491 (Terrabil)\nSir Tor,Lost at sea")
    assert (statuses(found), found.people[0].facts["died"]) == (["dead", None], 491)
    assert "Lost at sea" in found.left[0].text


def test_a_bar_within_a_cell_has_a_true_way_on():
    [problem] = read(
        "| Name | Notes | Glory |\n|---|---|---|\n| Sir Cai | a ||spy|| | 40 |\n| Sir Tor | x | 9 |"
    ).problems
    assert "Take any | out" in problem.text


def test_a_comment_on_one_of_several_names_hides_nobody_else():
    def comment(book):
        book.active["C1"].comment = Comment("secretly pagan - other players do not know", "")

    rows = [[None, "Sir Cai", "Sir Tor"], ["SIZ", 15, 13], ["DEX", 11, 14], ["STR", 14, 12]]
    [doubt] = read(xlsx(comment, Knights=rows)).blocking()
    found = read(xlsx(comment, Knights=rows), answers={doubt.key: "public"})
    assert [(one.secret, one.stats["SIZ"].value) for one in found.people] == [(False, 15), (False, 13)]


def test_words_in_place_of_a_wife_are_nobody():
    found = read("Name,Wife\nSir Cai,none yet\nSir Tor,Lady Mabli (widow)\nSir Ban,(dead)")
    assert [[kin.name for _, kin in one.family] for one in found.people] == [[], ["Lady Mabli"], []]


def test_a_knight_with_a_player_stays_theirs_beside_a_hidden_villain():
    content = "- {name: Sir Cai, playerName: Jo, glory: 5}\n- {name: King Lot}\n- {name: Sir Tor, hidden: true}"
    assert [one.facts.get("npc") for one in read(content).people[:2]] == [None, True]


def test_what_follows_a_name_on_its_line():
    content = (
        "SIR CAI -- played by dave\nsword 18\n\nSIR TOR -- was mikes, retired 491\nglory 44\n\n"
        "Sir Ban, son of Sir Lot, killed in 490\nglory 9\n\nSir Bruce (villain)\nglory 7\n\n"
        "npcs\nSir Blains - steward\nSir Amig - dead (490 lindsey)"
    )
    found = {one.name: one.facts for one in read(content).people}
    assert list(found) == ["Sir Cai", "Sir Tor", "Sir Ban", "Sir Bruce", "Sir Blains", "Sir Amig"]
    assert [facts.get("status") for facts in found.values()] == [None, "retired", None, None, None, "dead"]
    assert found["Sir Bruce"]["npc"] and found["Sir Amig"]["died"] == 490


def test_a_name_that_is_struck_through_still_begins_a_sheet():
    found = read("### Sir Cai\nGlory 1,875\n\n### ~~Sir Tor~~\nGlory 1,420")
    assert [(one.name, one.facts["glory"]) for one in found.people] == [("Sir Cai", 1875), ("Sir Tor", 1420)]


def test_a_secret_beside_a_relatives_dates_is_not_lost_with_them():
    content = 'Name,Father\nSir Cai,"Prince Madoc (secret, d. 491)"\nSir Tor,Sir Ban (d. 480)'
    [doubt] = read(content).blocking()
    found = read(content, answers={doubt.key: "secret"})
    assert [(kin.name, kin.secret) for one in found.people for _, kin in one.family] == [
        ("Prince Madoc", True),
        ("Sir Ban", False),
    ]


@pytest.mark.parametrize("line", ["Father's Name    Sir Cadoc (d. 484)", "Father's Name  Sir Cadoc (d. 484)"])
def test_a_fathers_death_is_not_the_knights_unasked(line):
    [cai] = read(f"KING ARTHUR PENDRAGON      Character Sheet\n\nName  Sir Cai\n{line}\nSword 18").people
    assert "died" not in cai.facts


def test_a_list_of_people_with_a_line_each():
    content = (
        "KNIGHTS\n1. Sir Cai, played by Bob. Married.\n2. Sir Tor, played by Lin.\n\n"
        "OTHERS\nCountess Ellen, regent\nRobert, her son, age 12\n- ~~Abbot Samson~~ died 511"
    )
    found = {one.name: one.facts for one in read(content).people}
    assert list(found) == ["Sir Cai", "Sir Tor", "Countess Ellen", "Robert", "Abbot Samson"]
    assert [facts.get("age") or facts.get("died") for facts in found.values()] == [None, None, None, 12, 511]


def test_a_second_name_above_the_values_is_a_question():
    assert "Lady Ann" in read("Sir Cai, son of Ban\nLady Ann, his wife\nSword 15").blocking()[0].question


def test_a_death_with_more_words_in_a_roster():
    cai, tor = read("Name,Wife,Dead?\nSir Cai,Lady Tegan (dead 501),N\nSir Tor,,Y - Badon 518").people
    assert [one.facts.get("died") for one in (cai, cai.family[0][1], tor)] == [None, 501, 518]


def test_where_some_say_yes_and_some_no_a_blank_is_a_question():
    [doubt] = read("Name,Glory,Visible\nSir Cai,9,\nSir Tor,8,no\nSir Ban,7,yes").blocking()
    assert "Sir Cai" in doubt.question


def test_a_notes_tags_say_who_plays_its_people():
    [earl] = read("---\ntags: [npc, sarum]\n---\n# People\n\n## Earl Bryn\nGlory 8,400\n\n## Sir Al\nGlory 5").people[
        :1
    ]
    assert earl.facts["npc"]


def test_a_table_that_is_lined_up_under_a_title_with_ditto_marks():
    rows = ["YEAR  EVENT  GLORY", "486  Bandits  45", ' "   Feast  62', "487  Raids  24", ' "   Wed  3']
    content = "\n".join(["Log of Sir Cai", "", *rows])
    assert [(deed.year, deed.glory) for deed in read(content).deeds] == [(486, 45), (486, 62), (487, 24), (487, 3)]


def test_names_in_the_prose_of_a_sheet_join_only_on_the_gamemasters_word():
    found = read("Sir Cai\nSword 15\nSir Tor, his rival, hates him\nLady Ann, his lover, is married")
    assert len(found.people) == 1 and found.blocking()


def test_a_heading_of_the_same_rank_ends_a_knights_family():
    content = (
        "## Dame Ann\nGlory 3120\n\n### Family\n- Daughter: Mair\n\n## Sir Cai\nGlory 2210\nHorse: Ember, a charger"
    )
    assert [(one.name, len(one.belongings)) for one in read(content).people] == [("Dame Ann", 0), ("Sir Cai", 1)]


def test_a_cross_marks_a_dead_wife():
    [cai] = read("Name,Wife\nSir Cai,Lady Hild (+487)").people
    assert cai.family[0][1].facts["died"] == 487


def test_a_death_within_prose_is_offered():
    found = read("Sir Elad - marshal of Vagon. Glory 5200. DEAD 489 (Lindsey)\n\nSir Cai\nSword 9\nHe killed 2 boars")
    assert [text for _, text in found.left if "Died" in text] == ['"Died 489": it is within prose']


@pytest.mark.parametrize("last", ["486,Raid,200 (+50 bonus),9", ",Fled,50,9"])
def test_no_glory_of_a_grid_is_dropped_as_a_remark_or_a_total(last):
    assert read(f"Year,Event,Cai,Tor\n484,Hunt,5,5\n485,Boar,40,30\n{last}", measure="awards").problems


def test_a_warning_after_a_list_is_not_about_its_last_name():
    content = (
        "Prince Cynric - hostage\nAbbot Dewi - priest\n\nDO NOT READ OUT\nHis mother is a faerie.\nSo is his aunt."
    )
    assert not any("Dewi" in doubt.question for doubt in read(content).blocking())


def test_a_sheet_and_a_part_of_its_log_in_one_import_are_a_question(table):
    sheet, log = saved("Sir Cai\nGlory 3300\nSword 15"), saved("Knight,Year,Glory,Deed\nCai,508,300,Boar", "log.csv")
    answered(table, f"import {sheet} {log}", "counted")
    assert table.sheet("cai")["glory"] == 3300


def test_the_columns_of_one_sheet_are_no_knights():
    found = read(
        "# Sir Cai\n\n| Stat | Start | Now |\n|--|--|--|\n| SIZ | 17 | 18 |\n| DEX | 9 | 9 |\n| STR | 14 | 15 |"
    )
    assert [one.name for one in found.people] == ["Sir Cai"]
    assert len(found.blocking()) == 2


def test_a_death_in_a_family_tree_is_not_given_to_the_last_name_unasked():
    found = read("Sir Cynan\nGlory 40\n   Elen b. 491 d. 492")
    assert "died" not in found.people[0].facts and found.blocking()


@pytest.mark.parametrize("gone", ["'Biscuit (charger, died 511)'", "{name: Biscuit, dead: true}"])
def test_a_dead_horse_is_listed_and_not_owned(gone):
    found = read(f"name: Sir Cai\nskills: {{sword: 9}}\nhorses: [{gone}, {{name: Dun, dead: false}}]")
    assert [each.details.name for each in found.people[0].belongings] == ["Dun"]
    assert "Biscuit" in found.people[0].notes[0]


def test_keys_for_who_plays_and_who_has_retired():
    found = read("- {name: Sir Kay, type: npc, glory: 1}\n- {name: Sir Al, type: PC, isRetired: true}\n- {name: Wat}")
    assert [one.facts["npc"] for one in found.people] == [True, False, True]
    assert statuses(found) == [None, "retired", None]


def test_a_cast_list_under_plain_headings():
    content = (
        "Sir Cai, played by Jo. Married.\n\nGone before:\nSir Tor (Al) - DEAD, killed at Mearcred Creek 485\nSIZ 9"
    )
    cai, tor = read(content).people
    assert ("npc" in cai.facts, tor.facts["died"]) == (False, 485)


def test_the_report_gives_a_year_of_death_and_offers_a_review_only_of_what_it_could_take(table):
    said = table.play(f"import {saved('Sir Cai, died 501' + chr(10) + 'Sword 9, Page 2')}")
    assert "died 501" in said and "mend the file" in said and "--review" not in said


def test_a_heading_with_two_fates_is_a_question_for_each():
    [doubt] = read("## Retired / Dead\n\n### Sir Cai\nGlory 40").blocking()
    assert list(doubt.choices) == ["retired", "dead"]


def test_a_list_that_gives_each_player_first():
    content = "Bob - Sir Cai, 3400 glory\nLinda - Dame Rhian, 2,760 glory\nSteve - Sir Tor (dead, 501) 1900 glory"
    answers = {doubt.key: "person" for doubt in read(content).blocking() if doubt.topic == "split"}
    assert [one.name for one in read(content, answers=answers).people] == ["Sir Cai", "Dame Rhian", "Sir Tor"]


def test_a_glory_box_of_several_lines():
    assert read("Sir Cai\nSword 9\n\nGLORY\nLast year 3105\nThis year 220\nTotal 3325").people[0].facts["glory"] == 3325


@pytest.mark.parametrize(("answer", "told"), [("leave", "Nothing on Sir Cai is kept"), ("public", "no note is kept")])
def test_a_secret_about_a_players_knight_has_a_true_way_on_and_is_not_said_to_be_kept(table, answer, told):
    table.play('knight add "Sir Cai"')
    said = answered(
        table, f"import {saved(xlsx(Secrets=[['Name', 'Notes'], ['Sir Cai', 'Cursed']]), 'gm.xlsx')}", answer
    )
    assert told in flat(said)


def test_a_horses_name_ends_before_its_statistics_and_a_second_number_with_a_remark_is_a_question():
    found = read("Sir Cai\nAPP 14 13 (scar)\nHorses:\nCharger, Bran  SIZ 34 CON 12")
    assert [each.details.name for each in found.people[0].belongings] == ["Bran"]
    assert "14 and 13" in found.blocking()[0].question


def test_a_dead_knights_joining_does_not_name_his_living_namesake(table):
    table.play(f"import {saved('Name,Status,Born' + chr(10) + 'Sir Cai,dead,470', 'old.csv')}")
    table.play('knight add "Sir Cai the Younger"')
    assert table.play("about younger").count("joins the chronicle") == 1


def test_who_plays_may_be_a_list_of_one_tag():
    assert read("name: Sir Kay\ntype: [npc]\nglory: 1\nskills: {sword: 9}").people[0].facts["npc"]


def test_a_comment_on_a_value_of_knights_side_by_side_is_listed():
    def comment(book):
        book.active["C2"].comment = Comment("grew last Winter", "")

    rows = [[None, "Sir Cai", "Sir Tor"], ["SIZ", 15, 13], ["DEX", 11, 14], ["STR", 14, 12]]
    assert any("grew last Winter" in text for _, text in read(xlsx(comment, Knights=rows)).unused)


@pytest.mark.parametrize(("said", "meant"), [("retired 500", ("retired", None)), ("killed in 500", ("dead", 500))])
def test_a_status_with_its_year_in_a_stat_block(said, meant):
    [cai] = read(f"Sir Cai\nStatus: {said}\nSword 9").people
    assert (cai.facts["status"], cai.facts.get("died")) == meant

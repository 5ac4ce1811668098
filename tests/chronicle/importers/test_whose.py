"""Columns and rows that could give a number or a secret to the wrong person."""

import pytest

from chronicle.refusal import Refusal
from tests.chronicle.importers.files import answered, flat, read, saved, told, xlsx
from tests.commands.test_import_secrets import players_read


def test_a_table_of_each_knights_relatives(table):
    table.play('knight add "Sir Cai" --born 480')
    rows = "Knight,Relative,Relation,Born\nSir Cai,Nest,wife,486\nSir Cai,Rhun,eldest son,506\nSir Cai,Bo,cousin,470"
    said = answered(table, f"import {saved(rows, 'kin.csv')}", "2")
    assert "Nest" in said and "Bo" in said
    family = table.play("sheet cai")
    assert "Nest" in family and "Rhun" in family
    assert table.play("roster").count("Sir Cai") == 1


@pytest.mark.parametrize(("answer", "total"), [("counted", 1125), ("add", 1250)])
def test_this_years_rows_that_complete_a_sheets_glory_are_a_question(table, answer, total):
    table.play('knight add "Sir Cai" --glory 1125')
    rows = "Knight,Year,Glory,Deed\nCai,507,1000,Knighted\nCai,508,125,Boar"
    answered(table, f"import {saved(rows, 'log.csv')}", answer)
    assert table.sheet("cai")["glory"] == total
    table.play(f"import {saved(rows + chr(10) + 'Cai,508,10,Feast', 'log.csv')}")
    assert table.sheet("cai")["glory"] == total + 10


def test_a_bar_within_a_cell_has_a_true_way_on():
    [problem] = read(
        "| Name | Notes | Glory |\n|---|---|---|\n| Sir Cai | a | spy | 40 |\n| Sir Tor | x | 9 |"
    ).problems
    assert "Take any | out" in problem.text


def test_words_in_place_of_a_wife_are_nobody():
    found = read("Name,Wife\nSir Cai,none yet\nSir Tor,Lady Mabli (widow)\nSir Ban,(dead)")
    assert [[kin.name for _, kin in one.family] for one in found.people] == [[], ["Lady Mabli"], []]


def test_a_secret_beside_a_relatives_dates_is_not_lost_with_them():
    content = 'Name,Father\nSir Cai,"Prince Madoc (secret, d. 491)"\nSir Tor,Sir Ban (d. 480)'
    [doubt] = read(content).blocking()
    found = read(content, answers={doubt.key: "secret"})
    assert [(kin.name, kin.secret) for one in found.people for _, kin in one.family] == [
        ("Prince Madoc", True),
        ("Sir Ban", False),
    ]


def test_where_some_say_yes_and_some_no_a_blank_is_a_question():
    [doubt] = read("Name,Glory,Visible\nSir Cai,9,\nSir Tor,8,no\nSir Ban,7,yes").blocking()
    assert "Sir Cai" in doubt.question


def test_a_table_that_is_lined_up_under_a_title_with_ditto_marks():
    rows = ["YEAR  EVENT  GLORY", "486  Bandits  45", ' "   Feast  62', "487  Raids  24", ' "   Wed  3']
    content = "\n".join(["Log of Sir Cai", "", *rows])
    assert [(deed.year, deed.glory) for deed in read(content).deeds] == [(486, 45), (486, 62), (487, 24), (487, 3)]


def test_a_sheet_and_a_part_of_its_log_in_one_import_are_a_question(table):
    sheet, log = saved("Sir Cai\nGlory 3300\nSword 15"), saved("Knight,Year,Glory,Deed\nCai,508,300,Boar", "log.csv")
    answered(table, f"import {sheet} {log}", "counted")
    assert table.sheet("cai")["glory"] == 3300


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


@pytest.mark.parametrize("typed", ["~200", "200ish", "c. 200", "200 each"])
@pytest.mark.parametrize("form", ["Name,Glory\nSir Cai,{}", "Sir Cai\nSword 9, Glory {}"])
def test_a_rough_figure_is_that_figure(typed, form):
    found = read(form.format(typed))
    assert found.people[0].facts["glory"] == 200 and not found.blocking()


def test_all_and_both_are_those_who_were_grown_and_alive_in_the_rows_year(table):
    people = "Name,Born,Died\nSir Cai,460,500\nSir Tor,465,\nSir Ban,484,"
    table.play(f"import {saved(people, 'people.csv')}")
    rows = "Knight,Year,Glory,Deed\nall,490,100,Raid\nall,499,10,Feast\nBoth,507,1,Hunt"
    said = flat(answered(table, f"import {saved(rows, 'log.csv')}", "no"))
    assert [table.sheet(name)["glory"] for name in ("cai", "tor", "ban")] == [110, 111, 11]
    assert 'line 2: "all" is Sir Cai and Sir Tor' in said and '"all" is Sir Cai, Sir Tor and Sir Ban' in said


def test_a_column_may_ask_whether_the_players_know():
    found = read("Knight,Year,Glory,Deed,Players know?\nCai,508,5,Hunt,yes\nCai,508,9,Tryst,no")
    assert [deed.secret for deed in found.deeds] == [False, True] and not found.blocking()


@pytest.mark.parametrize("aside", ["<!-- Kay threw the fight -->", "||Kay threw the fight||", "(GM: Kay threw it)"])
def test_a_secret_within_a_deed_stays_the_gamemasters_when_the_deed_is_public(table, aside):
    table.play('knight add "Sir Cai"')
    rows = f"Who | Year | Glory | Why\n--- | --- | --- | ---\nCai | 505 | 50 | Joust {aside}"
    answered(table, f"import {saved(rows, 'log.md')}", "public")
    assert "joust" in (site := players_read(table)) and "threw" not in site
    assert "threw" in table.play("log")


def test_all_but_some(table):
    for name in "Cai", "Tor", "Ban":
        table.play(f'knight add "Sir {name}"')
    rows = "Knight,Year,Amt,Deed\neveryone except Tor,508,40 ea,Raid\nall but Cai & Ban,508,~~9~~ 5,Feast"
    table.play(f"import {saved(rows, 'log.csv')}")
    assert [table.sheet(name)["glory"] for name in ("cai", "tor", "ban")] == [40, 5, 40]


def test_numbers_under_a_strange_heading_in_a_log_with_no_glory_are_a_question():
    [doubt] = read("Who,Year,Ruhm,Reason\nCai,505,100,Boar\nTor,505,40,Feast").blocking()
    assert "Ruhm" in doubt.question


def test_a_heading_may_say_whose_relatives_they_are():
    found = read("Name,Relation to Sir Cai,Born\nLady Ann,mother,444\nTom,eldest son,487\nBo,cousin,470")
    assert [[(tie, kin.name) for tie, kin in one.family] for one in found.people] == [
        [("child", "Sir Cai")],
        [("parent", "Sir Cai")],
        [],
    ]
    assert all(one.facts["npc"] for one in found.people)


def test_the_rule_under_a_second_header_is_no_mark():
    header = "Who | Glory | Why\n--- | --- | ---\n"
    found = read(f"## 490\n\n{header}Cai | 5 | Boar\n\n## 491\n\n{header}Cai | 9 | Feast")
    assert [deed.year for deed in found.deeds] == [490, 491] and not found.blocking()


@pytest.mark.parametrize(("answer", "total"), [("no", 300), ("yes", 390)])
def test_a_share_after_a_knights_heroic_death_is_a_question(table, answer, total):
    table.play('knight add "Sir Cai"')
    table.play('knight add "Sir Tor"')
    rows = "Knight,Year,Glory,Deed\nCai,487,300,Heroic death at Maldon\neveryone,488,90,Raid"
    answered(table, f"import {saved(rows, 'log.csv')}", answer)
    assert (table.sheet("cai")["glory"], table.sheet("tor")["glory"]) == (total, 90)


def test_a_cross_after_a_value_is_a_check():
    assert read("Sir Cai\nsword 15 x, lance 9\nhunting 7 x").people[0].checks == {"Sword", "Hunting"}


def test_a_star_is_a_check_where_the_file_says_so_and_is_listed_where_not():
    sheet = "Sir Cai\nhonest 14/6 *\nSword 15*, Lance 9"
    assert read(f"{sheet}\n* = has a check").people[0].checks == {"Honest", "Sword"}
    assert "lines 2, 3: A star" in told(read(sheet).left)


@pytest.mark.parametrize(
    "typed", ["Valorous 16/4 Cowardly  [x]", "Valorous 16/4 Cowardly x", "Valorous 16 / Cowardly [x] 4"]
)
def test_a_tick_is_never_the_object_of_a_trait(typed):
    [cai] = read(f"Sir Cai\n{typed}").people
    assert (list(cai.stats), cai.checks) == (["Valorous", "Cowardly"], {"Cowardly"})


@pytest.mark.parametrize(("answer", "each"), [("share", 100), ("all", 200)])
def test_an_award_that_is_called_split_is_a_question(table, answer, each):
    table.play('knight add "Sir Cai"')
    table.play('knight add "Sir Tor"')
    name = saved("Knight,Year,Glory,Deed\nCai & Tor,508,200,Killed the giant (split)", "log.csv")
    assert "each in full" not in flat(answered(table, f"import {name}", answer)) or answer == "all"
    assert [row["outcome"] for row in table.json(f"import {name} --review")["files"][0]["rows"]] == ["there already"]
    assert (table.sheet("cai")["glory"], table.sheet("tor")["glory"]) == (each, each)


def test_a_lined_up_table_with_an_empty_cell_is_refused_and_is_no_list_of_people():
    with pytest.raises(Refusal, match="line 3 does not have the header's 4 columns"):
        read("Knight   Player  Born  Glory\nSir Cai  Ed      495   4,410\nSir Tor  Jo            900")


def test_a_squires_skills_are_not_his_knights():
    [cai] = read("Sir Cai\nSword 17\nHis squire\nPerkin, age 17\nSword 8, First Aid 6").people
    assert (list(cai.stats), cai.facts) == (["Sword"], {})


def test_values_beside_a_second_one_for_the_sheet_are_asked_about_too():
    found = read("Sir Cai\nSword 17\nand the lad has\nSword 8, First Aid 6")
    assert list(found.people[0].stats) == ["Sword"] and "First Aid 6" in found.blocking()[1].question


def test_a_kinsman_with_a_title_needs_no_colon():
    found = read("Sir Cai\nFather Sir Madoc d. 484 at Mt Damen\n\nSword 17")
    assert [(one.name, one.facts) for one in found.people] == [("Sir Cai", {})] and not found.blocking()


def test_a_directed_trait_with_no_brackets_is_reported():
    assert "the Directed Trait Suspicious (Danes)" in told(read("Sir Cai\nSuspicious Danes 3").assumed)


def test_coins_with_no_label_are_listed_first_as_they_may_be_an_income_or_a_debt():
    found = read("Sir Cai\nSword 9\n£4 120d")
    assert found.people[0].money == 0 and "£4 120d" in told(found.left)


@pytest.mark.parametrize("secrets_first", [False, True])
@pytest.mark.parametrize("answer", ["words", "person"])
def test_a_secret_row_on_someone_who_is_also_named_openly_is_a_question(table, answer, secrets_first):
    tabs = {
        "Party": [["Name", "Glory"], ["Sir Cai", 900]],
        "Secrets": [["Name", "Born", "Notes"], ["Sir Cai", 477, "Cursed"]],
    }
    command = f"import {saved(xlsx(**dict(sorted(tabs.items(), reverse=secrets_first))), 'all.xlsx')}"
    [join] = [each for each in table.json(f"{command} --review")["unanswered"] if each["key"].startswith("join")]
    answered(table, f"{command} --answer {join['key']}={list(join['choices'])[-1]}", answer)
    site = players_read(table)
    assert ("sir cai" in site, "cursed" in site, "Cursed" in table.play("log")) == (answer == "words", False, True)
    assert (table.sheet("cai")["glory"], table.sheet("cai")["born"]) == (900, None if answer == "words" else 477)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Found the secret: a door", "Found the secret: a door"),
        ("Won. Secret: he cheated", "Won."),
        ("Won SECRET: he cheated", "Won"),
    ],
)
def test_only_a_label_parts_a_secret_from_its_deed(typed, kept):
    assert read(f"Knight,Year,Glory,Deed\nCai,508,5,{typed}").deeds[0].text == kept

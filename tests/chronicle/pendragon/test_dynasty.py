import pytest


@pytest.fixture
def couple(table):
    table.play('knight add "Sir Bors"', 'knight marry bors "Lady Elaine"', "winter train bors --skip")
    return table


def people(table):
    return {row["name"]: row["status"] for row in table.json("roster")["knights"]}


def test_marriage_gives_each_a_quarter_of_the_others_glory_up_to_1000(table):
    table.play("knight add Bors --glory 8000", "knight add Elaine --glory 402", "knight marry bors elaine")
    assert (table.sheet("bors")["glory"], table.sheet("elaine")["glory"]) == (8101, 1402)
    assert "is married to" in table.refused('knight marry bors "Lady Enid"')


def test_a_family_that_exists_is_linked_without_awards(table):
    table.play("knight add Bors --glory 8000 --born 460", "knight add Elaine", "knight add Elyan")
    table.play("knight kin bors spouse elaine", "knight kin elyan parent bors")
    assert (table.sheet("elaine")["glory"], table.sheet("elyan")["glory"]) == (0, 0)
    assert table.sheet("bors")["children"] == ["Elyan"]
    assert "descends from" in table.refused("knight kin bors parent elyan")


def test_a_mistyped_spouse_is_not_taken_for_a_new_person(table):
    table.play("knight add Bors", 'knight add "Lady Elaine"')
    assert "Lady Elaine" in table.refused("knight marry bors elane")
    assert "Lady Elaine" in table.refused('knight marry bors "Lady Elane"')


def test_knighting_gives_1000_and_a_hundredth_of_the_lords_glory_once(table):
    table.play("knight add Bors --glory 2050", "knight squire bors Enid --pronouns she", "knight dub enid --by bors")
    sheet = table.sheet("enid")
    assert (sheet["name"], sheet["glory"], sheet["station"]) == ("Dame Enid", 1021, "knight")
    assert "already" in table.refused("knight dub enid")


def test_a_new_name_changes_no_history(table):
    table.play('knight add "Sir Bors"', "winter close --skip-training")
    table.play('knight title bors "Baron of Ganis" --station baron --name "Lord Ganis" --glory 250')
    assert (table.sheet("bors")["name"], table.sheet("ganis", "--year 508")["name"]) == ("Lord Ganis", "Sir Bors")


@pytest.mark.parametrize(
    ("dice", "children", "mother"),
    [
        ("5", ["Son born 509"], "active"),
        ("6", ["Daughter born 509"], "active"),
        ("14", [], "active"),
        ("13,1", ["Son born 509", "Son born 509 (2)"], "active"),
        ("13,6", ["Daughter born 509"], "active"),
        ("20,1", [], "dead"),
        ("20,2", ["Daughter born 509"], "dead"),
        ("20,4", ["Daughter born 509"], "active"),
        ("20,5", [], "active"),
        ("20,6", [], "active"),
    ],
)
def test_a_first_childbirth(couple, dice, children, mother):
    couple.play(f"winter family bors --dice {dice}")
    assert (couple.sheet("bors")["children"], people(couple)["Lady Elaine"]) == (children, mother)


def test_the_barren_roll_no_more(couple):
    couple.play("winter family bors --dice 20,6", "winter close", "winter close --skip-training")
    assert couple.sheet("bors")["year"] == 510


@pytest.mark.parametrize(("die", "status"), [(4, "dead"), (5, "active")])
def test_a_child_last_winter_lowers_the_roll_and_must_survive_the_first_year(couple, die, status):
    couple.play("winter family bors --name Elyan --dice 5", "winter close")
    assert "childbirth at 3 " in couple.play(f"winter close --skip-training --dice 9,{die}")
    assert people(couple)["Elyan"] == status


def test_the_blessed_need_no_roll_and_a_house_rule_spares_all(couple):
    couple.play("winter family bors --dice 13,5", "winter close", "winter close --skip-training --dice 1")
    couple.play("house-rule family-deaths off", "winter close --skip-training --dice 20")
    assert set(people(couple).values()) == {"active"}
    assert len(people(couple)) == 4


def test_two_player_knights_make_one_roll_and_may_decline_it(table):
    table.play('knight add "Sir Bors"', 'knight add "Dame Enid" --born 471', "knight marry bors enid")
    assert "childbirth at 9 (12, -3 age)" in table.play("winter close --skip-training --dice 19,3,4")
    assert "No childbirth roll" in table.play("winter close --skip-training --skip-family --dice 3,4")


@pytest.mark.parametrize(("typed", "name"), [("hamo", "Hamo the Red"), ('"sir hamo"', "Sir Hamo")])
def test_an_heir_typed_in_small_letters_keeps_their_capitals(table, typed, name):
    table.play("knight add Bors --born 460", 'knight kin bors child "Hamo the Red" --born 486')
    table.play(f"knight heir bors {typed}")
    assert table.sheet("hamo")["name"] == name


def test_prestige_buys_a_sure_heir(couple):
    couple.play("glory bors 1000 Badon", "winter prestige bors heir", "winter close --dice 20")
    assert couple.sheet("bors")["children"] == ["Daughter born 509"]


def test_a_child_of_winter_becomes_the_heir_and_takes_steps_from_14(couple):
    couple.play("house-rule family-deaths off", "winter family bors --dice 5", "glory elaine 1000 Siege")
    couple.play("knight die bors Badon", "winter close", "knight heir bors Elyan --born 509 --set APP=13")
    sheet = couple.sheet("elyan")
    assert (sheet["parents"], sheet["glory"], sheet["station"]) == (["Lady Elaine", "Sir Bors"], 250, "squire")
    assert len(people(couple)) == 3
    couple.play(*["winter close"] * 13, "winter close --skip-training")
    assert [row["year"] for row in couple.json("ledger elyan")["rows"]] == [509, 522]


def test_an_heir_has_at_most_4000_no_prestige_for_it_and_no_obsession(table):
    table.play("knight add Ector --glory 20000 --religion pagan", "obsession ector fear Wolves 8")
    table.play("directed ector cruel Saxons 1", "knight heir ector Kay --born 500")
    sheet = table.sheet("kay")
    assert (sheet["glory"], sheet["prestige_due"], sheet["religion"]) == (4000, 0, "Pagan")
    assert sheet["directed"] == {"Cruel (Saxons)": 1}


def test_a_new_name_that_only_begins_an_old_one_is_not_taken_for_it(table):
    table.play("knight add Bors", 'knight add "Lady Gwyneth of Wylye" --npc')
    assert "could be Lady Gwyneth" in table.refused("knight squire bors Gwyn")
    table.play("knight squire bors Gwyn --force", "knight marry bors Gwyneth")
    assert (len(people(table)), table.sheet("bors")["spouses"]) == (3, ["Lady Gwyneth of Wylye"])


def test_a_child_keeps_statistics_and_glory_on_becoming_the_heir(table):
    table.play("knight add Bors --born 460", 'knight add Elyan --npc --glory 100 --set Just=14 --set "Hate (Picts)=9"')
    table.play("knight kin elyan parent bors", "knight heir bors Elyan --set picts=12 --set Sword=11")
    sheet = table.sheet("elyan")
    assert (sheet["traits"]["Just"], sheet["passions"]["Hate (Picts)"], sheet["skills"]["Sword"]) == (14, 12, 11)
    assert (sheet["npc"], table.json("ledger elyan")["total"]) == (False, 100)
    table.play("site site.html")

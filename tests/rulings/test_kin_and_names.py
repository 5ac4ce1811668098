"""Ages for marriage and children, squires, namesakes, and tables that play the 5th edition."""

import pytest

CLOSE = "winter close --skip-training"


def test_marrying_under_14_needs_force_and_nobody_under_18_bears_a_child(table):
    table.play("knight add 'Sir Bors'")
    assert "under 14" in table.refused("knight marry bors 'Lady Nim' --born 495")
    table.play("knight marry bors 'Lady Nim' --born 495 --force", CLOSE, CLOSE, CLOSE, CLOSE)
    assert table.sheet("bors")["children"] == []
    table.play(f"{CLOSE} --dice 5")
    assert table.sheet("bors")["children"] == ["Son born 513"]


def test_a_childbirth_roll_under_18_cannot_be_forced(table):
    table.play("knight add 'Sir Bors' --born 493", "knight marry bors 'Lady Nim' --born 480", "winter train bors just")
    assert "18 or more" in table.refused("winter family bors --force --dice 5")


@pytest.mark.parametrize(("born", "parents"), [(474, ["Sir Bors"]), (473, ["Sir Bors", "Lady Nest"])])
def test_an_heir_is_the_child_only_of_a_spouse_who_is_14_years_older(table, born, parents):
    table.play("knight add 'Sir Bors' --born 450", f"knight kin bors spouse 'Lady Nest' --born {born}")
    table.play("knight heir bors 'Sir Morien' --born 487")
    assert table.sheet("morien")["parents"] == parents


def test_a_very_young_parent_is_taken_with_a_remark(table):
    table.play("knight add Kay")
    assert "very young" in table.play("knight kin kay parent 'Sir Young' --born 480")
    assert table.sheet("kay")["parents"] == ["Sir Young"]


def test_a_squire_has_one_master(table):
    table.play("knight add Kay", "knight add Bors", "knight squire kay Wat", "knight squire bors wat")
    assert (table.sheet("kay")["squires"], table.sheet("bors")["squires"]) == ([], ["Wat"])


def test_a_child_is_no_squire_until_made_one_and_a_dead_child_is_marked(table):
    table.play("knight add Bors", "knight kin bors spouse 'Lady Nim'", f"{CLOSE} --dice 5", "knight rename son Elyan")
    assert table.sheet("elyan")["station"] == "child"
    table.play("knight squire bors elyan")
    assert table.sheet("elyan")["station"] == "squire"
    table.play("knight die elyan Fever")
    assert "Children: Elyan (died 509)" in table.play("sheet bors")


def test_namesakes_are_told_apart_and_the_living_come_first(table):
    table.play("knight add 'Sir Kay'", "knight add 'Sir Kay' --born 470")
    assert '"Sir Kay#1" (born 487) or "Sir Kay#2" (born 470)' in table.refused("glory kay 5 Boar")
    table.play("knight die kay#1 Slain", "glory kay 5 Boar")
    assert (table.sheet("kay#1")["glory"], table.sheet("kay#2")["glory"]) == (0, 5)


@pytest.mark.parametrize(("one", "other"), [("カイ", "ガイ"), ("राम", "रोम"), ("ハン", "パン"), ("Андрей", "Андреи")])
def test_a_mark_that_is_no_accent_makes_another_name(table, one, other):
    table.play(f"knight add {one}", f"knight add {other}", f"glory {other} 10 Ford")
    assert (table.sheet(one)["glory"], table.sheet(other)["glory"]) == (0, 10)


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Søren", "soren"), ("Ælfwynn", "aelfwynn"), ("Sir d'Arcy", "arcy"), ("Łucja", "lucja"), ("Siân", "sian")],
)
def test_a_name_is_found_in_plain_letters(table, name, typed):
    table.play(["knight", "add", name], "knight add Kay")
    assert table.sheet(typed)["name"] == name


def test_the_log_of_a_knight_has_all_that_names_him(table):
    table.play("knight add Bors", "knight add 'Sir Lycus' --npc", "passion bors 'Hate (Sir Lycus)' 5")
    table.play("wound bors 3 --by 'Sir Lycus'", "glory bors 5 Boar")
    assert [entry["entry"] for entry in table.json("log --knight lycus")["entries"]] == [3, 4, 5]


def test_the_house_rules_of_the_5th_edition(table):
    table.play("house-rule famous-glory-by-value on", "house-rule marriage-percent 100")
    table.play("knight add Bors --set Valorous=17 --set 'Loyalty (Lord)=16' --set Lance=14")
    table.play("knight marry bors 'Lady Nim' --glory 400", f"{CLOSE} --skip-family")
    sheet = table.sheet("bors")
    assert sheet["glory"] == 400 + 17 + 16
    assert "Homage (Lord)" not in sheet["passions"] and "Charge" not in sheet["skills"]


def test_a_scene_does_not_repeat_its_place_and_a_winning_blow_is_not_routine(table):
    table.play("knight add Bors", "scene 'Spring court at London' --place London")
    table.play("oppose bors sword Saxon 10 --dice 5,3")
    annal = table.play("year 508")
    assert annal.count("London") == 1 and "Bors wins against Saxon" in annal


def test_24_generations_with_shared_ancestors_are_drawn_and_told(table):
    lines = [f"knight add {side}{age}x --born {9 + 20 * age}" for age in range(25) for side in "AB"]
    for age in range(1, 25):
        lines += [f"knight kin {child}{age}x parent {parent}{age - 1}x" for child in "AB" for parent in "AB"]
    (table.folder / "house.txt").write_text("\n".join(lines))
    table.play("run house.txt --quiet", "site out.html", "saga a24x --house")
    assert table.play("family a24x").count("A22x") <= 2
    assert "descends from" in table.refused("knight kin a0x parent a24x --force")

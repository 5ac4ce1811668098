import pytest


@pytest.fixture
def bors(table):
    table.play('knight add "Sir Bors" --born 470 --glory 4000', 'knight marry bors "Lady Anne" --born 472')
    return table


def test_siblings_need_no_parents_and_are_each_others(bors):
    bors.play('knight kin bors sibling "Sir Lionel"', 'knight kin bors sibling "Sir Ector"')
    assert (bors.sheet("lionel")["siblings"], bors.sheet("lionel")["parents"]) == (["Sir Bors", "Sir Ector"], [])
    assert "already" in bors.refused("knight kin lionel sibling ector")


def test_children_of_one_parent_are_siblings_and_nobody_is_their_parents(bors):
    bors.play("knight kin bors child Tom --born 500", "knight kin bors child Sue --born 498")
    assert bors.sheet("tom")["siblings"] == ["Sue"]
    assert "descends" in bors.refused("knight kin bors sibling tom")


@pytest.mark.parametrize("tie", ["child Elyan --bastard", "child Elyan --adopted", "ward Elyan"])
def test_such_an_heir_is_not_taken_for_a_child_of_the_marriage(bors, tie):
    bors.play(f"knight kin bors {tie} --born 490", 'knight heir bors "Sir Elyan"')
    assert bors.sheet("elyan")["parents"] == ["Sir Bors"]
    assert [row["name"] for row in bors.json("roster")["knights"]].count("Elyan") == 0


def test_the_sheet_and_the_tree_mark_a_bastard_and_an_adopted_child(bors):
    bors.play("knight kin bors child Elyan --bastard --born 500", "knight kin bors child Gwen --adopted --born 501")
    assert "Elyan (bastard), Gwen (adopted)" in bors.play("sheet bors")
    assert "Gwen (adopted, born 501)" in bors.play("family bors")
    assert "adoptive father: Sir Bors" in bors.play("family gwen")
    assert "Only a child" in bors.refused("knight kin bors ward Wat --bastard")


@pytest.mark.parametrize("known", [True, False])
def test_a_brother_takes_up_a_dead_knights_place_without_his_glory(bors, known):
    if known:
        bors.play("knight kin bors sibling Lionel --born 475")
    bors.play("knight die bors Fell", f'knight heir bors "Sir Lionel" {"" if known else "--sibling --born 475"}')
    sheet = bors.sheet("lionel")
    assert (sheet["siblings"], sheet["parents"], sheet["glory"], sheet["npc"]) == (["Sir Bors"], [], 0, False)


def test_the_roster_has_the_company_first_and_can_have_it_alone(bors):
    bors.play('person add "King Uther" --glory 30000', 'knight add "Sir Kay"', 'knight add "Sir Tor" --glory 9000')
    bors.play("knight die tor Fell")
    names = [[row["name"] for row in bors.json(f"roster {option}")["knights"]] for option in ("", "--company")]
    assert names == [["Sir Bors", "Sir Kay", "King Uther", "Lady Anne", "Sir Tor"], ["Sir Bors", "Sir Kay"]]

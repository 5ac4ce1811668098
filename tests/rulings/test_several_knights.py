"""What is the same for every command: several knights, their dice, amounts in dice, and refusals as JSON."""

import json

import pytest


@pytest.fixture
def three(table):
    table.play("knight add Aron", "knight add Bedo", "knight add Cadel")
    return table


def each(table, key):
    return [table.sheet(knight)[key] for knight in ("aron", "bedo", "cadel")]


def test_each_knight_has_a_group_of_dice(three):
    assert "14/10,3,5" in three.refused("roll all temperate --dice 14,10,3,20")
    three.play("roll all temperate --dice 14/10,3,20")
    assert each(three, "checks") == [["Indulgent"], [], ["Indulgent"]]


def test_a_knight_never_takes_the_next_ones_die(three):
    assert "is needed" in three.refused("roll all temperate --dice 14,3,5")
    assert "left 10 over" in three.refused("roll all temperate --dice 3/10,3,5")


def test_for_one_knight_commas_and_slashes_are_alike(three):
    three.play("roll aron temperate --dice 14,10", "roll bedo temperate --dice 14/10")
    assert each(three, "checks") == [["Indulgent"], ["Indulgent"], []]


def test_several_knights_oppose_a_foe_each(three):
    three.play("oppose aron,cadel sword Saxon 10 --dice 3/4,6/2")
    assert each(three, "checks") == [[], [], ["Sword"]]


def test_checks_standing_wounds_and_healing_are_for_several(three):
    three.play("check all hunting,sword", "standing aron,bedo 6 Manor", "wound all 1d6 --dice 3,4,5", "heal aron")
    three.play("heal aron,bedo 1d3 --dice 1,2")
    assert each(three, "checks") == [["Hunting", "Sword"]] * 3
    assert each(three, "standing_glory") == [{"Manor": 6}, {"Manor": 6}, {}]
    assert each(three, "wounds") == [0, 2, 5]


def test_several_squires_are_dubbed(table):
    table.play("knight add Aron --station squire", "knight add Bedo --station squire")
    table.play("knight dub all --by Arthur --lord-glory 5000")
    assert [table.sheet(name)["glory"] for name in ("aron", "bedo")] == [1050, 1050]


@pytest.mark.parametrize("line", ["glory nobody 5 Boar", "sheet nobody", "glory aron", "roll aron sword --nonsense"])
def test_with_json_a_refusal_is_on_standard_output_too(three, line):
    status, said, error = three.call(f"{line} --json")
    assert status != 0 and json.loads(said)["refused"] in error


def test_wounds_heal_each_sunday_and_all_as_the_year_opens(three):
    three.play("wound aron 10", "wound aron 9")
    assert three.sheet("aron")["unconscious"]
    three.play("pass 2 weeks")
    assert (three.sheet("aron")["wounds"], three.sheet("aron")["unconscious"]) == (19 - 2 * 2, False)
    three.play("winter close --skip-training")
    assert three.sheet("aron")["wounds"] == 0


def test_a_major_wound_fells_until_the_scene_ends_and_at_0_a_knight_is_dying(three):
    assert "unconscious" in three.play("wound aron 12")
    assert "dying" in three.play("wound bedo 24") and "dying" in three.play("roster")
    three.play("scene Later --same-day")
    assert each(three, "unconscious") == [False, True, False]
    assert three.sheet("bedo")["status"] != "dead"

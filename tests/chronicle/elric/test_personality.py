"""Elric's Personality Traits."""

import pytest

from events.elric import Resistance

MERCIFUL = "Merciful (Abandoned Children)"


@pytest.fixture
def sickboy(table):
    table.play(f'elric add Sickboy --pow 12 --trait Shrewd=5 --trait Prudent=4 --trait "{MERCIFUL}=7"')
    return table


def traits(table):
    return table.sheet("sickboy")["traits"]


def test_the_worked_example_where_sickboy_takes_the_child(sickboy):
    torn = sickboy.play("scene Gromoorva", "elric oppose sickboy prudent merciful --dice 36")
    assert f"{MERCIFUL} wins" in " ".join(torn.split())
    assert sickboy.sheet("sickboy")["checks"] == []

    sickboy.play("elric resist sickboy merciful --inspire dodge --dice 26")
    sheet = sickboy.sheet("sickboy")
    assert (sheet["traits"][MERCIFUL], sheet["checks"], sheet["inspired"]) == (7, [MERCIFUL], {"Dodge": 35})

    sickboy.play('scene "In safety" --same-day')
    assert sickboy.sheet("sickboy")["inspired"] == {}


def test_the_worked_example_where_sickboy_runs_on(sickboy):
    sickboy.play("elric resist sickboy merciful --inspire dodge --dice 25")
    sheet = sickboy.sheet("sickboy")
    assert (sheet["traits"][MERCIFUL], sheet["checks"], sheet["inspired"]) == (6, [], {})


def test_the_first_named_trait_wins_at_or_under_its_chance(sickboy):
    assert sickboy.json("elric oppose sickboy prud merc --dice 35")["entries"][0]["events"][0]["winner"] == "Prudent"
    assert "itself" in sickboy.refused("elric oppose sickboy prud prudent --dice 35")


@pytest.mark.parametrize(("active", "passive", "chance"), [(12, 17, 25), (9, 9, 50), (10, 20, 0), (21, 11, 100)])
def test_the_resistance_table(active, passive, chance):
    assert Resistance(active, passive).chance == chance


@pytest.mark.parametrize(
    ("scores", "allowed"),
    [
        ((), True),
        ((7,), False),
        ((7, 6), False),
        ((10, 6, 6), True),
        ((7, 7, 1, 1, 1), False),
        ((7, 7, *[1] * 4), True),
    ],
)
def test_a_third_of_the_traits_rounded_down_may_start_at_seven(table, scores, allowed):
    line = "elric add Gloom --pow 9 " + " ".join(f"--trait T{n}={score}" for n, score in enumerate(scores))
    if not allowed:
        assert "Only a third" in table.refused(line)
    table.play(line if allowed else f"{line} --force")
    assert tuple(table.sheet("gloom")["traits"].values()) == scores


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("--trait Wise=11", "from 1 to 10"),
        ("--trait Wise=0", "from 1 to 10"),
        ("--trait Wise", "a name and a whole number"),
        ("--trait Wise=2 --trait wise=3", "given twice"),
        ("--allegiance Order=3", "Law, Balance or Chaos"),
    ],
)
def test_a_sheet_that_cannot_be_is_refused(table, given, cause):
    assert cause in table.refused(f"elric add Gloom --pow 9 {given}")


def test_a_trait_gained_in_play_starts_at_one_to_three(sickboy):
    assert "1 to 3" in sickboy.refused("elric gain sickboy Vengeful 4")
    assert "already" in sickboy.refused("elric gain sickboy shrewd 2")
    sickboy.play("elric gain sickboy vengeful 3", "elric gain sickboy Sly", "elric gain sickboy Grim 4 --force")
    assert [traits(sickboy)[trait] for trait in ("Vengeful", "Sly", "Grim")] == [3, 1, 4]


def test_an_act_against_a_trait_needs_a_roll_only_from_seven(sickboy):
    sickboy.play("elric set sickboy --trait shrewd=6")
    assert "needs no roll" in sickboy.play("elric resist sickboy shrewd --contrary")
    assert traits(sickboy)["Shrewd"] == 6
    assert "d100 is needed" in sickboy.refused("elric resist sickboy merciful --contrary")
    assert sickboy.sheet("sickboy")["ruling"] == [MERCIFUL]


def test_surprise_calls_for_the_roll_whatever_the_score(sickboy):
    assert "d100 is needed" in sickboy.refused("elric resist sickboy prudent --surprised --contrary")


def test_a_trait_inspires_one_skill_a_scene_and_the_higher_bonus_stands(sickboy):
    sickboy.play("elric inspire sickboy merciful Dodge", "elric inspire sickboy prudent DODGE --check")
    sheet = sickboy.sheet("sickboy")
    assert (sheet["inspired"], sheet["checks"]) == ({"Dodge": 35}, ["Prudent"])
    assert "inspires Dodge already" in sickboy.refused("elric inspire sickboy merciful Climb")
    sickboy.play("pass 1 hour", "elric inspire sickboy merciful Climb")
    assert sickboy.sheet("sickboy")["inspired"] == {"Climb": 35}


def test_checks_are_rolled_in_alphabetical_order_and_move_on_one_to_nine(sickboy):
    sickboy.play("elric check sickboy shrewd", "elric check sickboy prudent", "elric experience sickboy --dice 9,10")
    assert (traits(sickboy)["Prudent"], traits(sickboy)["Shrewd"]) == (5, 5)
    assert "no checks" in sickboy.refused("elric experience sickboy")


def test_a_score_stops_at_ten(sickboy):
    sickboy.play("elric set sickboy --trait merc=10", "elric check sickboy merc", "elric experience sickboy --dice 1")
    assert traits(sickboy)[MERCIFUL] == 10
    assert "no higher" in sickboy.refused("elric practice sickboy merc --dice 1")


def test_practice_takes_as_many_weeks_as_the_score(sickboy):
    sickboy.play("elric practice sickboy prudent --weeks 3")
    assert sickboy.sheet("sickboy")["practice"] == {"Prudent": {"weeks": 3, "against": False}}
    assert "for 1 week" in sickboy.play("elric practice sickboy prudent --dice 9")
    assert (traits(sickboy)["Prudent"], sickboy.sheet("sickboy")["practice"]) == (5, {})


def test_long_practice_against_a_trait_rolls_as_each_span_ends(sickboy):
    sickboy.play("elric practice sickboy prudent --weeks 3")  # lost by turning about
    sickboy.play("elric practice sickboy prudent --against --weeks 11 --dice 4,50,9")  # 4, 3 and 3 weeks
    assert traits(sickboy)["Prudent"] == 2
    assert sickboy.sheet("sickboy")["practice"] == {"Prudent": {"weeks": 1, "against": True}}


def test_a_rising_allegiance_checks_linked_traits_up_and_opposed_ones_down(sickboy):
    sickboy.play("elric allegiance sickboy balance 2 --linked merc,prud --opposed shrewd")
    sheet = sickboy.sheet("sickboy")
    assert sheet["allegiances"] == {"Balance": 2}
    assert (sheet["checks"], sheet["checks_down"]) == ([MERCIFUL, "Prudent"], ["Shrewd"])
    sickboy.play("elric experience sickboy --dice 50,1,1")
    assert traits(sickboy) == {"Shrewd": 4, "Prudent": 5, MERCIFUL: 7}
    assert "both" in sickboy.refused("elric allegiance sickboy law --linked prud --opposed prud")


@pytest.mark.parametrize(
    "end",
    [
        "elric resist sickboy lazy --dice 1",
        "elric practice sickboy lazy --against --weeks 9 --dice 1",
        "elric experience sickboy --dice 50,1",
        "elric set sickboy --trait lazy=0",
    ],
)
def test_a_trait_vanishes_at_zero_with_its_checks(sickboy, end):
    sickboy.play("elric gain sickboy Lazy", "elric check sickboy lazy", "elric check sickboy lazy --down")
    assert "Lazy is gone" in sickboy.play(end)
    sheet = sickboy.sheet("sickboy")
    assert ("Lazy" in sheet["traits"], sheet["checks"], sheet["checks_down"]) == (False, [], [])


def test_a_trait_that_a_correction_leaves_a_point_has_not_vanished(sickboy):
    sickboy.play("elric gain sickboy Lazy", "elric resist sickboy lazy --dice 1")
    sickboy.play('amend 3 --why "It was 2" -- elric gain sickboy Lazy 2')
    assert traits(sickboy)["Lazy"] == 1
    assert "is gone" not in sickboy.play("log")


def test_a_slip_for_a_trait_does_not_make_a_new_one(sickboy):
    assert "Did you mean Prudent" in sickboy.refused("elric set sickboy --trait Prudnet=5")
    sickboy.play("elric set sickboy --trait Prude=2 --force --pow 14")
    assert (traits(sickboy)["Prudent"], traits(sickboy)["Prude"], sickboy.sheet("sickboy")["pow"]) == (4, 2, 14)

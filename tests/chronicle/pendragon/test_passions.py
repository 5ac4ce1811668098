import pytest


def test_a_new_passion_starts_at_1d6_plus_6(table):
    table.play("knight add Bors", 'passion bors "hatred picts" --dice 4')
    assert table.sheet("bors")["passions"]["Hate (Picts)"] == 10


def test_an_exalted_hate_counts_as_20_in_its_court(table):
    table.play('knight add Bors --set "Hate (Saxons)=20+10"')
    assert table.sheet("bors")["courts"]["Fervor"] == 30


def test_a_full_court_needs_the_players_choice_and_takes_them_in_order(table):
    table.play('knight add Bors --set "Hate (Saxons)=22" --set "Hate (Picts)=10"')
    assert "--lower" in table.refused('passion bors "Love (Elaine)" 12')
    table.play('passion bors "Love (Elaine)" 12 --lower picts --lower saxons')
    sheet = table.sheet("bors")
    assert "Hate (Picts)" not in sheet["passions"]
    assert (sheet["passions"]["Hate (Saxons)"], sheet["courts"]["Fervor"]) == (18, 40)


def test_the_choice_comes_before_the_program_rolls_but_only_at_need_with_table_dice(table, program_dice):
    table.play('knight add Bors --set "Hate (Saxons)=20"')
    assert "--lower" in table.refused('passion bors "Hate (Picts)"')
    assert "--lower" in table.refused('passion bors "Hate (Picts)" --dice 5')
    table.play('passion bors "Hate (Picts)" --dice 4')
    table.play("check bors picts")
    assert "--lower" in table.refused("winter experience bors")
    table.play("winter experience bors --dice 3")


def test_a_court_that_arrives_over_the_limit_is_pointed_out_and_cannot_grow(table):
    assert "Fervor court is 46" in table.play('knight add Bors --set "Hate (Saxons)=18" --set "Hate (Picts)=18"')
    assert "--lower" in table.refused("set bors picts 19")
    table.play("set bors picts 19 --lower saxons")
    assert table.sheet("bors")["courts"]["Fervor"] == 46


def test_another_passion_has_no_court_unless_it_is_given_one(table):
    table.play("knight add Bors", "passion bors Wanderlust 20", "passion bors Piety 9 --court adoration")
    assert table.sheet("bors")["courts"] == {"Fidelity": 15, "Fervor": 10, "Adoration": 9, "Civility": 20}


def test_no_love_and_hate_for_the_same_people_but_one_may_be_excepted(table):
    table.play('knight add Bors --set "Hate (Cornishmen)=8"')
    assert "Love and Hate" in table.refused('passion bors "Love (Cornishmen)" 7')
    assert "Love and Hate" in table.refused('set bors "Love (Cornishmen)" 7')
    assert "Love and Hate" in table.refused('knight add Kay --set "Hate (Family)=3"')
    table.play('passion bors "Love (Tristram the Cornishman)" 7')


def test_any_passion_but_honor_is_gone_at_0(table):
    table.play("knight add Bors", "check bors station", "set bors station 0", "set bors honor 0")
    sheet = table.sheet("bors")
    assert ("Station" in sheet["passions"], sheet["passions"]["Honor"], sheet["checks"]) == (False, 0, [])


@pytest.mark.parametrize(
    ("passion", "die", "bonus"), [("homage", 3, 5), ("homage", 15, 10), ("adoration", 3, 10), ("adoration", 14, 10)]
)
def test_a_passion_inspires_and_is_checked(table, passion, die, bonus):
    table.play('knight add Bors --set "Adoration (Elaine)=14"', f"invoke bors {passion} sword --dice {die}")
    sheet = table.sheet("bors")
    assert (sheet["inspired"], len(sheet["checks"])) == ({"Sword": bonus}, 1)


def test_of_two_bonuses_the_higher_stands_until_time_passes(table):
    table.play("knight add Bors", "invoke bors homage sword --dice 15", "invoke bors love sword --dice 3")
    assert "Sword 16 (6, +10 Impassioned)" in table.play("roll bors sword --dice 3")
    table.play("pass 1 hours")
    assert table.sheet("bors")["inspired"] == {}


def test_an_inspired_trait_weakens_its_opposite(table):
    table.play("knight add Bors", "invoke bors homage just --dice 3")
    assert "Arbitrary 5 (10, -5 Inspired)" in table.play("roll bors arbitrary --test --dice 9")


def test_what_cannot_be_invoked_says_why(table):
    table.play('knight add Bors --set Chivalry=15 --set "Devotion (God)=16"', "invoke bors honor sword --dice 3")
    assert "Skill or a Trait" in table.refused("invoke bors homage station --dice 3")
    assert "inspires a Skill" in table.refused("invoke bors honor just --dice 3")
    assert "Chivalrous Knight" in table.refused("invoke bors chivalry sword --dice 3")
    assert "Religious Knight" in table.refused("invoke bors devotion sword --dice 3")
    assert "once a day" in table.refused("invoke bors honor sword --dice 3")
    assert "Forced" in table.play("invoke bors honor sword --dice 3 --force")


def test_rolling_a_passion_only_decides_conduct(table):
    table.play("knight add Bors", "roll bors homage --dice 20", "roll bors homage --dice 3")
    table.play("invoke bors homage sword --dice 16,16")
    sheet = table.sheet("bors")
    assert (sheet["passions"]["Homage (Lord)"], sheet["checks"], sheet["inspired"]) == (15, [], {})


def test_after_a_fumble_the_crisis_is_at_the_old_value(table):
    table.play("knight add Bors", "invoke bors homage sword --dice 20,15,2")
    sheet = table.sheet("bors")
    assert (sheet["status"], sheet["passions"]["Homage (Lord)"]) == ("mad", 14)


@pytest.mark.parametrize(
    ("die", "options", "value"),
    [
        (3, "", 15),
        (10, "", 20),
        (3, "--failed-task", 10),
        (10, "--failed-task", 15),
        (3, "--own-fault", 25),
        (10, "--failed-task --own-fault", 25),
    ],
)
def test_the_crisis_takes_its_own_modifiers_and_no_penalty(table, die, options, value):
    table.play("knight add Bors", "afflict bors misery", f"invoke bors station sword --mod 2 --dice {die}")
    events = table.json(f"crisis bors station {options} --dice 1")["entries"][0]["events"]
    assert events[0]["roll"]["value"] == value


@pytest.mark.parametrize(
    ("value", "melancholy", "madness"),
    [
        (4, ("1,3", "3 hours"), ("4", "1 week")),
        (5, ("1", "1 day"), ("5,3", "3 weeks")),
        (15, ("1", "1 day"), ("15,3", "3 weeks")),
        (16, ("1,3", "3 days"), ("16,3", "3 months")),
        (19, ("1,3", "3 days"), ("19,3", "3 months")),
        (20, ("1,3", "3 weeks"), ("20,3", "3 years")),
    ],
)
def test_the_stronger_the_passion_the_longer_its_affliction(table, value, melancholy, madness):
    table.play(f"knight add Bors --set Station={value}")
    assert f"Melancholy for {melancholy[1]}" in table.play(f"crisis bors station --dice {melancholy[0]}")
    assert f"Madness for {madness[1]}" in table.play(f"crisis bors station --dice {madness[0]}")


def test_a_failed_adoration_is_misery_as_well(table):
    table.play('knight add Bors --set "Adoration (Elaine)=10"', "invoke bors adoration sword --dice 12,3")
    sheet = table.sheet("bors")
    assert (sheet["afflictions"], sheet["glory"]) == (["Melancholy", "Misery"], 35)


def test_impassioned_far_from_the_beloved_ends_in_melancholy(table):
    table.play('knight add Bors --set "Adoration (Elaine)=10"', "invoke bors adoration sword --absent --dice 10")
    assert table.sheet("bors")["afflictions"] == []
    table.play("scene Night --dice 3")
    assert table.sheet("bors")["afflictions"] == ["Melancholy"]
    table.play("cure bors melancholy --how beloved")
    assert table.sheet("bors")["afflictions"] == []


def test_adoration_turns_to_love_in_the_court_of_fervor(table):
    table.play('knight add Bors --set "Adoration (Elaine)=19" --set "Hate (Saxons)=20" --set Love=15')
    assert "--lower" in table.refused("consummate bors adoration")
    table.play("consummate bors adoration --lower hate")
    sheet = table.sheet("bors")
    assert (sheet["passions"]["Love (Elaine)"], sheet["passions"]["Hate (Saxons)"]) == (10, 15)
    assert sheet["courts"]["Adoration"] == 0

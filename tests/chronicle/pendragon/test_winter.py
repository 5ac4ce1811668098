import pytest


def test_experience_is_against_the_values_as_the_step_began(table):
    table.play("knight add Bors", "check bors just", "check bors arbitrary", "winter experience bors --dice 11,10")
    assert table.sheet("bors")["traits"]["Arbitrary"] == 11


def test_a_step_first_does_the_earlier_ones_that_need_only_dice(table):
    table.play("knight add Ector --born 470", "check ector sword")
    answer = table.json("winter train ector just --dice 19,3,4")
    assert [e["step"] for e in answer["entries"][0]["events"] if "step" in e] == ["experience", "aging", "training"]


def test_steps_come_once_and_in_order_and_training_is_never_dropped(table):
    table.play("knight add Bors")
    assert "has not trained" in table.refused("winter glory bors")
    assert "--skip-training" in table.refused("winter close")
    table.play("winter train bors --skip")
    assert "once" in table.refused("winter train bors just")
    assert "in order" in table.refused("winter experience bors")


def test_a_year_impoverished_costs_honor(table):
    table.play("knight add Bors", 'winter circumstances bors "Blight" --impoverished')
    assert table.json("honor bors")["rows"][-1]["value"] == 13


@pytest.mark.parametrize(("dice", "lost"), [("3,3", 0), ("4,4", 0), ("2,3,1", 1), ("4,5,1", 1), ("6,6,1,1,1,1", 4)])
def test_aging_loses_more_the_further_the_dice_are_from_7(table, dice, lost):
    table.play("knight add Ector --born 474", f"winter aging ector --dice {dice}")
    assert table.sheet("ector")["characteristics"]["SIZ"] == 12 - lost


def test_aging_begins_at_35_in_the_coming_year(table):
    table.play("knight add Ector --born 475")
    assert "35" in table.refused("winter aging ector --dice 3,4")


@pytest.mark.parametrize(("die", "status", "glory"), [(5, "active", 50), (6, "dead", 0)])
def test_the_frail_may_die(table, die, status, glory):
    table.play("knight add Ector --born 440 --set CON=5 --set APP=19", f"winter close --skip-training --dice 3,4,{die}")
    sheet = table.sheet("ector")
    assert (sheet["status"], sheet["glory"]) == (status, glory)


@pytest.mark.parametrize(
    ("given", "training", "group", "stat", "value"),
    [
        ("Just=18", "just", "traits", "Just", 19),
        ("Just=18", "just --down", "traits", "Just", 17),
        ("Station=19", "station", "passions", "Station", 20),
        ("Station=22", "station --down", "passions", "Station", 21),
        ("Sword=19", "sword", "skills", "Sword", 20),
        ("Sword=11", "sword=4 hunting=2", "skills", "Sword", 15),
        ("CON=20", "con", "characteristics", "CON", 21),
    ],
)
def test_training_within_its_limits(table, given, training, group, stat, value):
    table.play(f"knight add Bors --set {given}", f"winter train bors {training}")
    assert table.sheet("bors")[group][stat] == value


@pytest.mark.parametrize(
    ("given", "training"),
    [
        ("--set Just=19", "just"),
        ("--set Just=1", "just --down"),
        ("--set Station=20", "station"),
        ("--set Sword=20", "sword"),
        ("--set Sword=14", "sword"),
        ("--set Sword=12", "sword=4"),
        ("", "sword=4 hunting=3"),
        ("", "just=2"),
        ("", "sword --down"),
        ("", "siz"),
        ("--set STR=18", "str"),
        ("--born 473", "str --dice 3,4"),
    ],
)
def test_training_past_its_limits_is_refused(table, given, training):
    table.play(f"knight add Bors {given}")
    assert table.refused(f"winter train bors {training}")


def test_prestige_rewards_are_saved_and_courts_still_hold(table):
    table.play("knight add Bors --set Hospitality=15 --set Station=15 --set Chivalry=10")
    table.play("glory bors 1000 One", "glory bors 1000 Two", "winter close --skip-training", "winter train bors --skip")
    assert "--lower" in table.refused("winter prestige bors chivalry")
    table.play("winter prestige bors siz", "winter prestige bors station --down")
    sheet = table.sheet("bors")
    assert (sheet["characteristics"]["SIZ"], sheet["passions"]["Station"], sheet["prestige_due"]) == (13, 14, 0)


def test_a_mad_knight_has_a_solo_in_place_of_experience_and_training(table):
    table.play("knight add Bors --set APP=13", "check bors just", 'afflict bors madness --for "10 months"')
    assert "Madness Solo" in table.refused("winter train bors just")
    assert "Madness Solo" in table.play('winter solo bors "Lived among swine"')
    table.play("winter close")
    sheet = table.sheet("bors")
    assert (sheet["checks"], sheet["glory"]) == (["Just"], 35)


def test_the_gamemasters_own_and_the_retired_take_no_steps(table):
    table.play("knight add Merlin --npc --set APP=19 --born 400", "knight add Ector --set APP=19")
    table.play("knight retire ector Weary", "winter close")
    assert [row["glory"] for row in table.json("roster")["knights"]] == [0, 0]


def test_a_deferred_winter_keeps_its_own_checks_and_is_filled_in_later(table):
    table.play("knight add Bors --set APP=13", "check bors just", "winter close --defer bors")
    assert table.json("roster")["knights"][0]["owed"] == [508]
    table.play("check bors honest", "winter close --skip-training --dice 19")
    assert "--skip-training" in table.refused("winter close --year 508 --dice 19")
    table.play("winter close --year 508 --skip-training --dice 19")
    sheet = table.sheet("bors")
    assert (sheet["traits"]["Just"], sheet["traits"]["Honest"], sheet["checks"], sheet["owed"]) == (11, 11, [], {})
    assert [row["year"] for row in table.json("ledger bors")["rows"]] == [508, 509]

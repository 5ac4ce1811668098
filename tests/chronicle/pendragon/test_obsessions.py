import pytest


@pytest.mark.parametrize(
    ("roll", "directed"),
    [
        ("generous --toward Gold --dice 20,10,2,3", {"Avarice (Gold)": 5}),
        ("valorous --toward Wolves --dice 20,4,4", {"Fear (Wolves)": 9}),
        ("trusting --toward Lancelot --dice 20,3,6,6", {"Jealousy (Lancelot)": 12}),
        ("valorous --toward Wolves --dice 20,6", {}),
        ("just --toward Wolves --dice 20", {}),
    ],
)
def test_a_fumble_and_then_a_success_of_the_vice_is_an_obsession(table, roll, directed):
    table.play("knight add Bors", f"roll bors {roll}")
    assert table.sheet("bors")["directed"] == directed


def test_the_gamemaster_is_told_when_an_obsession_may_be_due(table):
    table.play("knight add Kay --set Selfish=20")
    assert "Fear may be due" in table.play("roll kay valorous --dice 20")
    assert "Avarice may be due" in table.play("set kay selfish 21")
    assert "Avarice" not in table.play("set kay selfish 22")


def test_a_public_rebuff_makes_the_lover_jealous_of_the_beloved(table):
    table.play('knight add Morgan --set "Adoration (Lancelot)=14"', "rebuff morgan --dice 3,4")
    assert table.sheet("morgan")["directed"] == {"Jealousy (Lancelot)": 7}


@pytest.mark.parametrize(
    ("dice", "left"),
    [("15,3", None), ("15,14", 9), ("12,10", 5), ("7,7", 9), ("3,10", 8), ("17,10", 14), ("17,19", 9), ("20,19", 9)],
)
def test_redemption_follows_its_table(table, dice, left):
    table.play("knight add Bors", "obsession bors fear Wolves 9", f"redeem bors fear --dice {dice}")
    assert table.sheet("bors")["directed"].get("Fear (Wolves)") == left


def test_a_fumble_doubles_the_obsession_for_the_next_try_only(table):
    table.play("knight add Bors", "obsession bors fear Wolves 4", "redeem bors fear --dice 20,1")
    assert "13 (5, +4 Fear (Wolves), +4 doubled)" in table.play("redeem bors fear --dice 17,19")
    assert "9 (5, +4 Fear (Wolves))" in table.play("redeem bors fear --dice 17,19")


def test_an_obsession_compels_and_is_never_checked(table):
    table.play("knight add Bors", "obsession bors fear Wolves 9")
    assert "flees in terror" in table.play("roll bors fear --dice 14")
    assert "never checked" in table.refused("check bors fear")
    table.play("roll bors cowardly --toward wolves --dice 14")
    assert table.sheet("bors")["checks"] == ["Cowardly"]


def test_jealousy_sours_six_traits_toward_the_rival(table):
    table.play("knight add Mordred", "obsession mordred jealousy Lancelot 3")
    assert "Just toward Lancelot 5 " in table.play("roll mordred just --toward Lancelot --test --dice 9")
    assert "Trusting toward Lancelot 2 " in table.play("roll mordred trusting --toward Lancelot --test --dice 9")
    assert "Honest toward Lancelot 10:" in table.play("roll mordred honest --toward Lancelot --test --dice 9")


def test_training_wears_an_obsession_away(table):
    table.play("knight add Bors", "obsession bors fear Wolves 1")
    assert "--down" in table.refused("winter train bors fear")
    table.play("winter train bors fear --down")
    assert table.sheet("bors")["directed"] == {}


def test_a_hermitage_brings_peace_and_ends_play(table):
    table.play("knight add Bors", "obsession bors fear Wolves 9", "directed bors just Peasants 2")
    table.play('knight retire bors "Penance" --hermitage')
    sheet = table.sheet("bors")
    assert (sheet["status"], sheet["directed"]) == ("retired", {"Just (Peasants)": 2})


def test_avarice_is_rolled_for_each_day_until_it_brings_misery(table):
    table.play("knight add Kay", "obsession kay avarice Cup 5", "scene Noon --same-day", "pass 3 hours")
    table.play("pass 3 days --dice 16,17,18")
    assert table.sheet("kay")["afflictions"] == []
    table.play("pass 2 weeks --dice 16,15", "scene Later")
    assert table.sheet("kay")["afflictions"] == ["Misery"]
    table.play("winter close --skip-training")
    assert table.sheet("kay")["afflictions"] == []

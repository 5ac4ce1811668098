import pytest


@pytest.mark.parametrize(
    ("dice", "clarion", "cwenhild"),
    [
        ("12,9", [], ["Modest"]),
        ("13,9", [], ["Modest"]),
        ("5,9,6", ["Proud"], ["Proud"]),
        ("5,9,8", [], ["Proud"]),
        ("9,9", [], []),
        ("13,14", [], []),
        ("20,20", [], []),
    ],
)
def test_clarion_tries_to_stop_cwenhild_boasting(table, dice, clarion, cwenhild):
    table.play("knight add Clarion --set Modest=13", "knight add Cwenhild --set Proud=14")
    table.play(f"oppose clarion modest cwenhild proud --dice {dice}")
    assert (table.sheet("clarion")["checks"], table.sheet("cwenhild")["checks"]) == (clarion, cwenhild)


@pytest.mark.parametrize(
    ("line", "asterius", "lynelle"),
    [
        ("asterius prudent lynelle hate --dice 12,11", [], []),
        ("asterius prudent lynelle hate --dice 8,11,3", ["Reckless"], ["Hate (Murderer)", "Reckless"]),
        ("asterius prudent lynelle hate --dice 8,11,9", [], ["Hate (Murderer)", "Reckless"]),
        ("lynelle hate asterius prudent --dice 11,8,3", ["Reckless"], ["Hate (Murderer)", "Reckless"]),
    ],
)
def test_asterius_tries_to_hold_back_lynelles_hate(table, line, asterius, lynelle):
    table.play("knight add Asterius --set Prudent=16", 'knight add Lynelle --set "Hate (Murderer)=15"')
    table.play(f"oppose {line}")
    assert (table.sheet("asterius")["checks"], table.sheet("lynelle")["checks"]) == (asterius, lynelle)


def test_cadwallon_gives_in_to_hate_and_loses_honor(table):
    table.play('knight add Cadwallon --set Merciful=17 --set "Hate (Enemy)=15"')
    table.play("oppose cad hate cad merciful --dice 14,9,12", 'dishonor cad 2 "Rode on"')
    sheet = table.sheet("cad")
    assert (sheet["checks"], sheet["passions"]["Honor"]) == (["Hate (Enemy)"], 13)


def test_passion_against_passion_checks_the_winner(table):
    table.play("knight add Bors", "oppose bors homage bors love --dice 4,9")
    assert table.sheet("bors")["checks"] == ["Love (Family)"]


def test_a_foe_needs_only_a_name_and_a_number(table):
    table.play("knight add Bors --set Sword=15")
    said = table.play('oppose bors sword "A Saxon" 14 --mod 5 --other-mod -5 --dice 20,8')
    assert "A Saxon rolls against 9 (14, -5 modifier): 8, success" in said
    assert "wins against A Saxon" in said
    assert table.sheet("bors")["checks"] == ["Sword"]


def test_a_foes_trait_can_draw_a_knight_in(table):
    table.play("knight add Bors", "oppose bors modest Braggart 15 --as trait --dice 3,9,4")
    assert table.sheet("bors")["checks"] == ["Proud"]

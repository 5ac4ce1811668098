import pytest


def test_the_limit_binds_the_whole_of_a_split_and_each_share_otherwise(table):
    table.play("knight add Bors", "knight add Kay", "glory all 1,000 Badon")
    assert "1,000" in table.refused("glory all 1002 Badon --split")
    table.play("glory all 5 Wolves --split")
    assert [row["glory"] for row in table.json("roster")["knights"]] == [1003, 1003]


def test_only_nobles_gain_glory(table):
    table.play("knight add Dagonet --station commoner", "afflict dagonet misery")
    assert "Only nobles" in table.refused("glory dagonet 10 Juggled")
    assert table.sheet("dagonet")["glory"] == 0


def test_a_count_goes_before_a_baron_of_more_glory(table):
    table.play("knight add Knight --glory 9000", "knight add Baron --station baron --glory 5000")
    table.play("knight add Count --station count --glory 3000", "knight add Other --station baron --glory 5001")
    assert [row["name"] for row in table.json("roster --precedence")["knights"]] == [
        "Count",
        "Other",
        "Baron",
        "Knight",
    ]
    assert [row["name"] for row in table.json("roster")["knights"]] == ["Knight", "Other", "Baron", "Count"]


@pytest.mark.parametrize(
    ("glory", "rank", "bonus"), [(2999, "Unproven", 2), (3000, "Veteran", 3), (32000, "Legendary", 32)]
)
def test_glory_gives_rank_and_a_bonus_to_be_recognized(table, glory, rank, bonus):
    table.play(f"knight add Bors --glory {glory}")
    sheet = table.sheet("bors")
    assert (sheet["rank"], sheet["recognize"], sheet["prestige_due"]) == (rank, bonus, 0)


@pytest.mark.parametrize(("appeal", "glory"), [(12, 0), (13, 10), (15, 10), (16, 25), (18, 25), (19, 50)])
def test_appeal_earns_passive_glory(table, appeal, glory):
    table.play(f"knight add Bors --set APP={appeal}", "winter close --skip-training")
    assert table.sheet("bors")["glory"] == glory


def test_passive_glory_has_a_row_for_each_source_and_none_for_directed_traits(table):
    passions = "--set Honor=21 --set Homage=21 --set Love=21 --set Station=21 --set Hospitality=16"
    table.play(f"knight add Bors --set Lazy=16 {passions}", "directed bors cruel Saxons 18")
    table.play('standing bors 12 "The manor"', "winter close --skip-training")
    assert [row["amount"] for row in table.json("ledger bors")["rows"]] == [15, 100, 12]
    table.play('standing bors 0 "the manor"', "winter close --skip-training")
    assert table.sheet("bors")["glory"] == 127 + 115


def test_the_dead_earn_glory_only_on_the_gamemasters_word(table):
    table.play("knight add Bors", "knight die bors Badon")
    assert "--force" in table.refused('glory bors 500 "Died well"')
    table.play('glory bors 500 "Died well" --force')
    assert table.sheet("bors")["glory"] == 500


def test_a_major_wound_can_cost_a_characteristic(table):
    table.play("knight add Bors")
    assert "Major Wound" in table.refused("wound bors 11 --lose STR")
    assert "Major Wound of 12 from the boar. Hit Points: 24 → 12" in table.play(
        'wound bors 12 --by "the boar" --lose str'
    )
    table.play("heal bors 5")
    sheet = table.sheet("bors")
    assert (sheet["wounds"], sheet["characteristics"]["STR"]) == (7, 11)
    table.play("heal bors")
    assert table.sheet("bors")["wounds"] == 0


def test_a_house_rule_holds_from_then_on_and_earlier_years_audit_clean(table):
    table.play("knight add Bors --set Just=16", "winter close --skip-training")
    assert "15 → 20" in table.play("house-rule famous-glory 20")
    table.play("winter close --skip-training")
    assert [row["amount"] for row in table.json("ledger bors")["rows"]] == [15, 20]
    assert table.json("audit")["notes"] == []
    assert table.json("house-rule famous-glory --year 508")["house_rules"][0]["value"] == 15
    assert "from 0 to 1" in table.refused("house-rule family-deaths 2")


def test_a_house_rule_settles_at_once(table):
    table.play("knight add Bors --set Honor=6", "house-rule outcast-below 7")
    assert table.sheet("bors")["status"] == "outcast"

import pytest


@pytest.fixture
def lynelle(table):
    table.play('knight add "Dame Lynelle" --set Modest=13')
    return table


def rolls(answer):
    return [(e["stat"], e["roll"]["value"]) for e in answer["entries"][0]["events"] if "roll" in e]


@pytest.mark.parametrize(
    ("options", "checks"),
    [
        ("--dice 12", []),
        ("--dice 12 --check", ["Modest"]),
        ("--dice 13", ["Modest"]),
        ("--dice 17,6 --check", ["Proud"]),
        ("--dice 17,7", ["Proud"]),
        ("--dice 17,8 --check", []),
        ("--dice 20", ["Proud"]),
        ("--dice 17,20", ["Modest"]),
        ("--test --dice 17", []),
        ("--hint --dice 3", ["Modest"]),
        ("--hint --dice 17,3", ["Proud"]),
        ("--hint --dice 17,9", []),
        ("--against 8 --check --dice 9", ["Modest"]),
        ("--against 9 --check --dice 9", []),
    ],
)
def test_modesty_at_the_banquet(lynelle, options, checks):
    lynelle.play(f"roll lynelle modest {options}")
    assert lynelle.sheet("lynelle")["checks"] == checks


def test_two_failures_leave_the_player_free(lynelle):
    assert "The player chooses" in lynelle.play("roll lynelle modest --dice 17,8")


def test_a_critical_or_a_fumble_reminds_of_the_bonus(lynelle):
    assert "Strongly Modest: you may grant +5" in lynelle.play("roll lynelle modest --dice 13")
    assert "Strongly Proud: you may grant +5" in lynelle.play("roll lynelle modest --dice 20")


def test_a_decision_takes_the_famous_side_first_but_a_test_or_hint_the_named(table):
    table.play("knight add Bors --set Valorous=17")
    assert rolls(table.json("roll bors cowardly --dice 5")) == [("Valorous", 17)]
    assert rolls(table.json("roll bors cowardly --test --dice 5")) == [("Cowardly", 3)]
    assert rolls(table.json("roll bors cowardly --hint --dice 5,5")) == [("Cowardly", 3), ("Valorous", 17)]


def test_fame_is_judged_after_directed_traits_and_before_modifiers(table):
    table.play("knight add Bors --set Suspicious=12", "directed bors suspicious Saxons 4")
    assert rolls(table.json("roll bors trusting --toward saxons --dice 5")) == [("Suspicious", 16)]
    assert rolls(table.json("roll bors trusting --mod -5 --dice 2")) == [("Trusting", 3)]


def test_a_modifier_works_against_the_other_side(table):
    table.play("knight add Kay --set Proud=20+2")
    assert rolls(table.json("roll kay proud --mod -5 --dice 18,9")) == [("Proud", 17), ("Modest", 3)]
    assert rolls(table.json("roll kay modest --mod 5 --dice 18,9")) == [("Proud", 17), ("Modest", 3)]
    assert rolls(table.json("roll kay modest --test --mod 1 --dice 19")) == [("Modest", 0)]


def test_an_unmodified_exalted_trait_never_fails(table):
    table.play("knight add Kay --set Proud=22", "roll kay modest --dice 20")
    assert table.sheet("kay")["checks"] == ["Proud"]


def test_raising_the_other_side_takes_a_point_off_the_bonus(table):
    table.play("knight add Kay --set Proud=22", "winter train kay modest")
    traits = table.sheet("kay")["traits"]
    assert (traits["Modest"], traits["Proud"]) == (0, 21)


def test_a_trusting_knight_is_suspicious_of_king_mark(table):
    table.play("knight add Dinas --set Trusting=14", 'directed dinas suspicious "King Mark" 5')
    answer = table.json("roll dinas trusting --toward mark --dice 12,11")
    assert rolls(answer) == [("Trusting", 9), ("Suspicious", 11)]
    assert table.sheet("dinas")["checks"] == ["Suspicious", "Suspicious (King Mark)"]
    assert rolls(table.json("roll dinas trusting --toward Isolde --dice 12")) == [("Trusting", 14)]


@pytest.mark.parametrize(("die", "value"), [(5, 5), (6, 6)])
def test_a_directed_trait_rises_on_a_die_above_its_own_value(table, die, value):
    table.play("knight add Dinas", "directed dinas suspicious Mark 5", 'check dinas "suspicious mark"')
    table.play(f"winter experience dinas --dice {die}")
    assert table.sheet("dinas")["directed"] == {"Suspicious (Mark)": value}


def test_a_voluntary_directed_trait_is_1d6(table):
    table.play("knight add Dinas", "directed dinas generous orphans --dice 4")
    assert table.sheet("dinas")["directed"] == {"Generous (Orphans)": 4}


def test_a_skill_is_checked_on_a_critical_and_a_characteristic_never(table):
    table.play("knight add Bors --set Sword=15", "roll bors sword --dice 14", "roll bors dex --dice 12")
    assert table.sheet("bors")["checks"] == []
    assert "20, failure" in table.play("roll bors dex --dice 20")
    assert "never checked" in table.refused("check bors dex")
    table.play("roll bors sword --dice 15")
    assert table.sheet("bors")["checks"] == ["Sword"]


def test_all_roll_in_order_of_joining_without_the_gamemasters_own(table):
    table.play("knight add Kay", "knight add Merlin --npc", "knight add Bors", "roll all awareness --dice 9,5")
    assert [table.sheet(name)["checks"] for name in ("kay", "merlin", "bors")] == [[], [], ["Awareness"]]


def test_an_object_is_known_by_its_title_or_plural_and_a_slip_is_refused(table):
    table.play("knight add Bors", "directed bors suspicious Mark 5", "obsession bors fear Wolves 4")
    assert rolls(table.json('roll bors suspicious --toward "King Mark" --dice 1')) == [("Suspicious", 15)]
    assert rolls(table.json('roll bors valorous --toward "a wolf" --dice 1')) == [("Valorous", 11)]
    assert "slip for Mark" in table.refused("roll bors suspicious --toward Mrak --dice 1")


def test_a_directed_trait_counts_against_its_object_in_an_opposed_roll(table):
    table.play("knight add Bors", 'knight add "Sir Kay"', "directed bors suspicious Kay 5")
    assert rolls(table.json("oppose kay deceitful bors suspicious --dice 5,5")) == [
        ("Deceitful", 10),
        ("Suspicious", 15),
    ]

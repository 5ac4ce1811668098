import pytest


@pytest.fixture
def bors(table):
    table.play('knight add "Sir Bors" --glory 900 --set "Hate (Saxons)=16" --set Sword=15')
    return table


def moves(table, line):
    return [(step["entry"], step["before"], step["after"]) for step in table.json(f"why {line}")["steps"]]


def test_a_skill_is_traced_to_its_joining_its_experience_and_its_training(bors):
    bors.play("check bors sword", "winter train bors sword --dice 18")
    assert moves(bors, "bors sword") == [(2, None, 15), (4, 15, 16), (4, 16, 17)]
    assert "Sword +1 by experience: rolled 18 against 15" in bors.play("why bors sword")


def test_a_trait_moves_when_its_opposite_does(bors):
    bors.play("set bors valorous 22", "set bors valorous 23", "set bors cowardly 3")
    assert moves(bors, "bors cowardly") == [(2, None, 5), (3, 5, 0), (5, 0, 3)]
    assert moves(bors, "bors valorous")[-1] == (5, 23, 17)


def test_a_passion_that_is_gone_can_still_be_traced(bors):
    bors.play('scene "The truce"', 'set bors "hate saxons" 0 --note "Made his peace"')
    assert moves(bors, "bors hate saxons") == [(2, None, 16), (4, 16, None)]
    said = " ".join(bors.play("why bors hate").split())
    assert "Hate (Saxons) is gone" in said
    assert "Scene: The truce. Note: Made his peace" in said


def test_a_directed_trait_begins_where_it_was_gained(bors):
    bors.play('directed bors suspicious "King Mark" 5')
    assert moves(bors, "bors suspicious mark") == [(3, None, 5)]


def test_a_secret_counts_from_its_revelation(bors):
    bors.play('dishonor bors 3 "Swore falsely" --secret')
    assert moves(bors, "bors honour") == [(2, None, 15)]
    bors.play("reveal 3")
    assert moves(bors, "bors honour") == [(2, None, 15), (4, 15, 12)]


def test_glory_and_the_prestige_that_it_earns(bors):
    bors.play('glory bors 150 "Held the ford"', "winter train bors --skip", "winter prestige bors sword")
    assert moves(bors, "bors glory") == [(2, 0, 900), (3, 900, 1050), (5, 1050, 1065)]
    assert moves(bors, "bors prestige") == [(2, None, 0), (3, 0, 1), (5, 1, 0)]


def test_a_worked_out_value_gives_its_formula_and_then_its_parts(bors):
    bors.play("set bors str 15")
    found = bors.json("why bors damage")
    assert (found["value"], found["formula"]) == ("5D6", "(STR 15 + SIZ 12) / 6, rounded, in D6")
    assert moves(bors, "bors damage") == [(2, None, "4D6"), (3, "4D6", "5D6")]
    assert [(part["stat"], len(part["steps"])) for part in found["parts"]] == [("STR", 2), ("SIZ", 1)]


def test_a_religious_knights_hit_points_name_the_ideal(bors):
    virtues = ("chaste", "forgiving", "merciful", "modest", "spiritual", "temperate", '"Devotion (God)"', "religion")
    bors.play(*(f"set bors {stat} 16" for stat in virtues), "wound bors 5")
    found = bors.json("why bors hit points")
    assert (found["value"], found["formula"]) == (28, "SIZ 12 + CON 12, and +4 as a Religious Knight")
    assert found["steps"][-1]["text"] == "Is now a Religious Knight"
    assert (found["parts"][-1]["stat"], found["parts"][-1]["value"]) == ("Hit Points lost", 5)


def test_a_court_counts_each_passion_up_to_twenty(bors):
    bors.play('set bors "hate saxons" 22')
    found = bors.json("why bors fervor")
    assert (found["value"], found["formula"]) == (30, "Hate (Saxons) 22 + Love (Family) 10, each counted up to 20")


def test_the_trace_follows_both_clocks_and_corrections(bors):
    bors.play("set bors sword 16", "winter close --skip-training", "set bors sword 19", "strike 3 --why Slip")
    assert [after for _, _, after in moves(bors, "bors sword")] == [15, 19]
    assert [after for _, _, after in moves(bors, "bors sword --year 508")] == [15]
    assert [after for _, _, after in moves(bors, "bors sword --entry 3")] == [15, 16]


def test_a_slip_or_a_tie_is_refused_with_the_candidates(bors):
    assert "Sword" in bors.refused("why bors swrod")
    assert "Dancing or Damage" in bors.refused("why bors da")


def test_an_age_is_traced_to_the_year_of_birth(bors):
    bors.play("knight edit bors --born 480")
    found = bors.json("why bors age")
    assert (found["value"], found["formula"]) == (28, "the year less Born 480")
    assert [step["after"] for step in found["parts"][0]["steps"]] == ["487", "480"]


def test_will_is_traced_through_its_sources(table):
    table.play("runequest add Gluk --attribute POW=14 --skill Sword=145 --virtue Brave=16 --fame 3")
    found = table.json("why gluk will")
    assert (found["value"], found["formula"]) == (40, "POW 14 + 7 for Sword 145 + Brave 16 + Fame 3")
    assert table.json("why gluk statistics")["value"] == 21
    assert moves(table, "gluk brave") == [(2, None, 16)]


def test_an_elric_trait_is_traced_like_any_other(table):
    table.play("elric add Moonglum --pow 12 --trait Greedy=4")
    assert moves(table, "moonglum greedy") == [(2, None, 4)]

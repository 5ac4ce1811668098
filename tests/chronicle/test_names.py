import pytest

from chronicle.pendragon.vocabulary import read_value, spelled


@pytest.mark.parametrize("typed", ["sian", "SIÂN", "dame si", "Dame Siân (the Red)", "red"])
def test_a_knight_is_found_by_any_start_of_the_words(table, typed):
    table.play('knight add "Dame Siân (the Red)"', 'knight add "Sir Bors"')
    assert table.sheet(typed)["name"] == "Dame Siân (the Red)"


def test_an_exact_name_wins_and_a_tie_or_a_slip_is_refused_with_the_candidates(table):
    table.play('knight add "Sir Kay"', 'knight add "Sir Kaye"')
    assert table.sheet("kay")["name"] == "Sir Kay"
    assert "Sir Kay or Sir Kaye" in table.refused("sheet ka")
    assert "Did you mean Sir Kay" in table.refused("sheet kya")
    assert "Did you mean Just" in table.refused("check kay jsut")
    assert "Chaste or Charge" in table.refused("check kay cha")
    assert "already" in table.refused('knight add "sir kay"')


def test_a_whole_first_name_wins_over_a_longer_one_that_it_begins(table):
    table.play('knight add "Sir Bran of Imber"', "person add Brangaine")
    assert table.sheet("bran")["name"] == "Sir Bran of Imber"
    table.play('person add "Bran the Smith"')
    assert "could be" in table.refused("sheet bran")


@pytest.mark.parametrize(
    ("typed", "stat"), [("honour", "Honor"), ("val", "Valorous"), ("pious", "Spiritual"), ("'first aid'", "First Aid")]
)
def test_a_statistic_is_found_by_its_other_names(table, typed, stat):
    table.play("knight add Kay", f"check kay {typed}")
    assert table.sheet("kay")["checks"] == [stat]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("hatred picts", "Hate (Picts)"),
        ("Love(Elaine)", "Love (Elaine)"),
        ("loyalty [round table]", "Loyalty (Round Table)"),
        ("play (harp)", "Play (Harp)"),
        ("two handed hafted", "Two-Handed Hafted"),
        ("faerie lore", "Faerie Lore"),
    ],
)
def test_a_new_name_is_spelled_as_on_a_sheet(typed, name):
    assert spelled(typed) == name


@pytest.mark.parametrize("slip", ["Valorus=16", "Swrod=12", "'Loyality (King)=12'"])
def test_a_slip_for_a_known_name_is_refused_unless_forced(table, slip):
    assert "--force" in table.refused(f"knight add Kay --set {slip}")
    table.play(f"knight add Kay --set {slip} --force")


def test_a_new_name_is_a_passion_by_its_first_word_and_else_a_skill(table):
    table.play('knight add Kay --set Lance=15 --set "Fealty (Arthur)=17" --set DEX=15 --set APP=9')
    sheet = table.sheet("kay")
    assert sheet["passions"].keys() == {"Honor", "Fealty (Arthur)", "Love (Family)", "Hospitality", "Station"}
    assert [sheet["skills"][skill] for skill in ("Lance", "Sword", "Courtesy")] == [15, 8, 4]


def test_a_value_has_three_spellings():
    assert {read_value(text) for text in ("22", "20+2", "20 (+2)")} == {22}

"""The finer points of Obsessions, Adoration, Honor and Recognize."""

import pytest


def rolled(table, line):
    return next(event["roll"] for event in table.json(line)["entries"][0]["events"] if "roll" in event)


def test_jealousy_is_rolled_at_suspicious_plus_its_value(table):
    table.play("knight add Bors", "obsession bors jealousy Kay 7")
    assert rolled(table, "roll bors jealousy --dice 19")["value"] == 17


def test_avarice_is_not_rolled_for_the_skip_to_winter(table):
    table.play("knight add Kay", "obsession kay avarice Gold 4", "winter close --skip-training")
    assert table.sheet("kay")["afflictions"] == []


@pytest.mark.parametrize(("between", "value"), [("scene After", 17), ("winter close --skip-training --dice 1", 12)])
def test_a_task_failed_while_impassioned_counts_until_the_year_ends(table, between, value):
    table.play("knight add Kay --set 'Hate (Saxons)=12'", "invoke kay hate sword --dice 12", between)
    assert rolled(table, "crisis kay hate --failed-task --dice 19")["value"] == value


def test_only_the_last_invocation_counts_for_a_failed_task(table):
    table.play("knight add Kay --set 'Hate (Saxons)=12'", "invoke kay hate sword --dice 12", "scene Next")
    table.play("invoke kay hate sword --dice 3", "scene Last")
    assert rolled(table, "crisis kay hate --failed-task --dice 19")["value"] == 12


@pytest.fixture
def lover(table):
    table.play("knight add Kay --set 'Adoration (Isoud)=12'")
    return table


@pytest.mark.parametrize("second", ["passion kay 'Adoration (Elaine)' 10", "set kay 'Adoration (Elaine)' 10"])
def test_a_second_adoration_needs_force(lover, second):
    assert "Isoud" in lover.refused(second)
    lover.play(f"{second} --force")
    assert lover.sheet("kay")["passions"]["Adoration (Elaine)"] == 10


@pytest.mark.parametrize(
    "failure",
    ["roll kay adoration --dice 15", "roll kay adoration --dice 20", "oppose kay adoration Foe 9 --dice 15,3"],
)
def test_any_failed_roll_of_adoration_brings_misery(lover, failure):
    lover.play(failure)
    assert lover.sheet("kay")["afflictions"] == ["Misery"]


@pytest.mark.parametrize(("where", "left"), [("", []), ("--absent", ["Misery"])])
def test_invoking_adoration_in_the_beloveds_presence_ends_its_misery(lover, where, left):
    lover.play("roll kay adoration --dice 15", f"invoke kay adoration sword {where} --dice 3")
    assert lover.sheet("kay")["afflictions"] == left


def test_the_beloved_does_not_end_a_misery_of_another_cause(lover):
    lover.play("afflict kay misery --passion honor", "invoke kay adoration sword --dice 3")
    assert lover.sheet("kay")["afflictions"] == ["Misery"]


def test_a_cure_of_misery_in_which_both_fail_brings_a_rage(lover):
    lover.play("knight add Bors", "afflict kay misery --passion adoration")
    assert "attacks the healer" in " ".join(lover.play("cure kay misery --by bors --with orate --dice 19,18").split())


@pytest.mark.parametrize(
    "line", ["roll kay sword --dice 3", "glory kay 10 Vision", "oppose kay sword Foe 9 --dice 3,4"]
)
def test_a_hermit_is_out_of_the_game_unless_forced(table, line):
    table.play("knight add Kay", "knight retire kay Penance --hermitage")
    assert "--force" in table.refused(line)
    table.play(f"{line} --force")


def test_an_outcast_loses_titles_and_station_for_good_unless_the_loss_is_struck(table):
    table.play("knight add Kay --set Honor=6", "knight title kay 'Baron of Sarum' --station baron")
    table.play("dishonor kay 2 Fled", "set kay honor 8")
    assert (table.sheet("kay")["titles"], table.sheet("kay")["station"]) == ([], "knight")
    table.play("strike fled --why x")
    assert (table.sheet("kay")["titles"], table.sheet("kay")["station"]) == (["Baron of Sarum"], "baron")


def test_a_stripped_knight_is_not_headed_knight(table):
    table.play("knight add Kay", "offend kay magic")
    assert "\nKnight," not in table.play("sheet kay")


def test_recognize_gains_one_for_each_thousand_glory_of_the_one_seen(table):
    table.play("knight add Kay", "knight add 'Sir Lancelot' --npc --glory 9999")
    assert rolled(table, "roll kay recognize --toward lancelot --dice 3")["value"] == 5 + 9

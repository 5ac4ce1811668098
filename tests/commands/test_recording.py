import json

import pytest


def test_without_a_campaign_the_way_on_is_given(folder):
    assert "chronicle init" in folder.call("roster")[2]
    assert "chronicle init" in folder.call("-c missing.chronicle roster")[2]
    assert list(folder.folder.iterdir()) == []


def test_the_campaign_is_the_option_then_the_variable_then_the_only_file(folder, monkeypatch):
    folder.play("init One --year 500", "-c two.chronicle init Two --year 500")
    assert "several campaigns" in folder.call("roster")[2]
    monkeypatch.setenv("CHRONICLE_CAMPAIGN", "two.chronicle")
    assert (folder.json("roster")["title"], folder.json("-c campaign.chronicle roster")["title"]) == ("Two", "One")


def test_init_never_overwrites(table):
    assert "never overwritten" in table.refused("init Again --year 485")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll bors just --dice 21", "from 1 to 20"),
        ("roll bors just --dice 5,5", "5 over"),
        ("roll bors just --dice 15", "d20 is needed for Arbitrary"),
        ("roll bors just --dice x", "one number a die"),
        ("glory bors 0 Nothing", "from 1 to"),
        ("glory bors 5 ' '", "REASON is empty"),
        (f"note {'x' * 20_001}", "limit is 20,000"),
        ("set bors glory 100", "never set"),
        ("set bors sword 100", "from 0 to 99"),
        ("knight add Kay --set Just=12 --set Arbitrary=10", "do not sum to 20"),
        ("knight add Kay --set Sword", "Sword=15"),
        ("knight add Kay --born 600", "born in 600"),
        ("knight add all", "cannot be a name"),
        ("knight add Kay --religion Pagen", "Pagan"),
        ("glory bors 5 Held the ford", "quotation marks"),
        ("pass 3 fortnights", "unit of time"),
        ("note Traitor --gm-note --secret", "another option"),
        ("reveal 2", "not a sealed secret"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_names_its_cause_and_records_nothing(table, line, cause):
    table.play("knight add Bors")
    assert cause in table.refused(line)


def test_a_malformed_line_exits_2_and_a_refusal_1(table):
    assert (table.call("roll")[0], table.call("roll bors just")[0]) == (2, 1)


def test_a_dry_run_shows_the_answer_and_records_nothing(table):
    table.play("knight add Bors")
    before = table.path.read_bytes()
    assert "Glory +10: 0 → 10" in table.play("glory bors 10 Boar --dry-run")
    assert table.path.read_bytes() == before


def test_the_program_rolls_what_is_missing_marks_it_and_repeats_under_a_seed(table, program_dice):
    table.play("knight add Bors")
    first, again = (table.json("roll bors just --dice 15 --dry-run")["entries"][0]["dice"] for _ in range(2))
    assert first == again
    assert [die["by"] for die in first] == ["table", "program"]


def test_the_programs_d20_shows_every_face(table, program_dice):
    table.play("knight add Bors")
    (table.folder / "s.txt").write_text("roll bors sword\n" * 300)
    answers = json.loads(table.play("run s.txt --json"))["answers"]
    assert {answer["entries"][0]["dice"][0]["value"] for answer in answers} == set(range(1, 21))


def test_a_number_below_nought_is_refused_with_the_commands_that_take_away(table):
    table.play("knight add Bors")
    assert "`spend`" in table.refused("earn bors -2 Lost")
    assert "-5 degrees" in table.play(["note", "--", "-5 degrees"])


def test_a_new_spouse_in_small_letters_is_refused_with_the_name_to_type(table):
    table.play("knight add Bors")
    assert '"Lady Elaine"' in table.refused("knight marry bors 'lady elaine' --born 480")

"""Ranges, moves and `undo --to`; and what a correction does to the Winters that follow it."""

import pytest

CLOSE = "winter close --skip-training"


def ledger(table, knight="bors"):
    return [(row["year"], row["amount"]) for row in table.json(f"ledger {knight}")["rows"]]


def listed(answer):
    return [each["entry"] for each in answer["otherwise"]]


@pytest.fixture
def evening(table):
    """Entries 3 to 6 are a scene and its three awards."""
    table.play(
        'knight add "Sir Bors"', "scene Easter", "glory bors 10 Ford", "glory bors 20 Court", "glory bors 30 Joust"
    )
    return table


@pytest.mark.parametrize(
    ("entries", "left"),
    [("4,6", 20), ("4-5", 30), ("'#4 - #5'", 30), ("4–6", 0), ("4,,5,", 30), ("4,4-5", 30), ("joust", 30)],
)
def test_several_entries_are_struck_at_once_and_one_undo_brings_them_back(evening, entries, left):
    evening.play(f"strike {entries} --why x")
    assert evening.sheet("bors")["glory"] == left
    evening.play("undo")
    assert evening.sheet("bors")["glory"] == 60


@pytest.mark.parametrize(
    ("entries", "cause"), [("5-4", "lower number"), ("4-99", "no entry 99"), ("1-4", "start of the")]
)
def test_a_range_that_cannot_be_is_refused_whole(evening, entries, cause):
    assert cause in evening.refused(f"strike {entries} --why x")


def test_a_range_passes_over_what_is_gone_already(evening):
    evening.play("strike 5 --why x", "glory bors 1 Slip", "undo", "glory bors 2 Feast", "strike 4-10 --why x")
    assert ledger(evening) == []


def test_undo_to_takes_back_every_later_command_and_one_redo_brings_them_back(evening):
    evening.play(CLOSE, "undo --to 4")
    assert (evening.sheet("bors")["year"], ledger(evening)) == (508, [(508, 10)])
    assert "nothing to undo" in evening.refused("undo --to 4")
    evening.play("redo")
    assert (evening.sheet("bors")["year"], evening.sheet("bors")["glory"]) == (509, 60)


def test_an_evening_played_in_an_open_winter_is_moved_with_its_scene_and_dice(table):
    table.play('knight add "Sir Bors"', "winter train bors just")
    assert "Winter of 508" in table.play("scene Easter")
    table.play("roll bors valorous --dice 15", "glory bors 20 Court", CLOSE)
    table.play("move 4-6 --year 509 --why Spring")

    assert ledger(table)[-1] == (509, 20)
    assert table.sheet("bors")["checks"] == ["Valorous"]
    assert "Easter" in table.play("year 509") and "Easter" not in table.play("year 508")


def test_a_move_goes_after_an_entry_and_the_old_number_says_where(evening):
    evening.play("move 4 --after 6 --why x")
    assert [amount for _, amount in ledger(evening)] == [20, 30, 10]
    assert "is now entry 7" in evening.refused("strike 4 --why x")
    assert "one of those to be moved" in evening.refused("move 5-6 --after 6 --why x")
    assert "never opened" in evening.refused("move 5 --year 509 --why x")
    assert "needs Sir Bors" in evening.refused("move 2 --after 6 --why x")


def test_a_moved_secret_stays_sealed_until_its_revelation(evening):
    evening.play("glory bors 100 Unseen --secret", CLOSE, "reveal unseen", "move 7 --after 4 --why x")
    assert ledger(evening)[-1] == (509, 100)
    assert evening.json("secrets")["secrets"] == []


def test_an_empty_text_removes_the_originals_note(evening):
    evening.play("glory bors 5 Boar --note Spoiler --gm-note Mine", "amend 7 --why x -- glory bors 5 Boar --note ''")
    said = evening.play("log --last 1")
    assert "Spoiler" not in said and "Mine" in said


def test_an_amendment_into_another_command_does_not_inherit_a_knights_deeds(evening):
    evening.play('knight add "Sir Kay"', "glory kay 50 Boar")
    assert "needs Sir Kay" in evening.refused('amend 7 --why x -- knight marry bors "Lady Elaine"')


@pytest.mark.parametrize(
    ("out_of_play", "correction"),
    [
        ("knight die bors Slain", "strike slain --why x"),
        ("knight retire bors Slain", "strike slain --why x"),
        ("knight edit bors --npc", "strike 4 --why x"),
        ("knight edit bors --npc", "knight edit bors --player --year 508"),
    ],
)
def test_whoever_a_correction_puts_into_play_owes_the_winters_since(table, out_of_play, correction):
    table.play(
        'knight add "Sir Bors" --glory 950 --set Valorous=17', "standing bors 100 Manor", out_of_play, CLOSE, CLOSE
    )

    assert table.json(correction)["owed"] == [{"name": "Sir Bors", "years": [508, 509]}]
    assert "owes Winter 509" in table.play("roster")
    assert len(table.json("audit")["owed"]) == 2

    table.play(f"{CLOSE} --owed")
    assert (table.sheet("bors")["glory"], table.sheet("bors")["prestige_due"]) == (1180, 1)
    assert table.json("audit")["owed"] == []


def test_a_knight_who_joins_late_owes_the_winters_since(table):
    table.play(CLOSE, CLOSE)
    assert table.json("knight add Kay --year 509")["owed"] == [{"name": "Kay", "years": [509]}]


def test_the_answer_names_the_winters_of_a_knight_who_has_died_since(table):
    table.play("knight add Bors --set Valorous=17", "knight retire bors Weary", CLOSE, "knight die bors Slain")
    assert table.json("strike weary --why x")["owed"] == [{"name": "Bors", "years": [508]}]
    table.play(f"{CLOSE} --owed")
    assert ledger(table) == [(508, 15)]


@pytest.fixture
def father(table):
    """He has a son in the Winter of 509."""
    table.play('knight add "Sir Bors" --set Valorous=17', 'knight kin bors spouse "Lady Elaine"')
    table.play(f"{CLOSE} --skip-family", f"{CLOSE} --dice 5")
    return table


@pytest.mark.parametrize("leaving", ["die bors Slain", "retire bors Weary", "edit bors --npc"])
def test_whoever_a_correction_takes_out_of_play_loses_the_later_winters(father, leaving):
    father.play(f"knight {leaving} --year 509")
    assert ledger(father) == [(508, 15)]
    assert father.sheet("bors")["children"] == []


def test_a_late_death_of_the_mother_takes_the_birth_and_leaves_the_rest(father):
    father.play("knight die elaine Fever --year 509")
    assert ledger(father) == [(508, 15), (509, 15)]
    assert father.sheet("bors")["children"] == []


def test_a_late_death_is_refused_if_a_later_entry_needs_the_child(father):
    father.play("knight rename son Elyan")
    assert "needs Elyan" in father.refused("knight die bors Slain --year 509")


def test_a_winter_that_was_filled_in_keeps_its_later_steps_when_its_training_is_amended(table):
    table.play("knight add Bors", 'knight kin bors spouse "Lady Elaine"', "winter close --defer bors")
    filled = table.json(f"{CLOSE} --year 508 --dice 5")["entry"]
    table.play("knight rename son Elyan", f"amend {filled} --why x -- winter train bors valorous")

    sheet = table.sheet("bors")
    assert (sheet["traits"]["Valorous"], sheet["glory"], sheet["children"]) == (16, 15, ["Elyan"])
    assert table.json("audit")["owed"] == []


def test_a_winter_that_was_filled_in_is_judged_again_with_one_command(table):
    table.play("knight add Bors", "winter close --defer bors")
    filled = table.json(f"{CLOSE} --year 508")["entry"]
    assert listed(table.json("set bors valorous 17 --year 508")) == [filled]
    table.play(f"rejudge {filled}")
    assert ledger(table) == [(508, 15)]


def test_an_entry_for_all_is_listed_when_the_company_changes_and_is_judged_again(table):
    table.play("knight add Bors", "knight add Kay", "knight die kay Slain", "glory all 300 Ford --split")
    assert listed(table.json("strike 4 --why x")) == [5]
    table.play("rejudge 5")
    assert ledger(table) == ledger(table, "kay") == [(508, 150)]
    assert "nothing was recorded" in table.play("rejudge 5")


def test_striking_the_only_step_of_an_open_winter_ends_it(table):
    table.play("knight add Bors", "afflict bors madness --for '3 months'", "knight add Kay", "winter train kay just")
    table.play("glory kay 20 Joust", "strike 5 --why x", "pass 3 days")
    assert table.sheet("bors")["status"] == "mad"
    assert "Winter" not in table.play("log --grep joust")


def test_a_late_passion_in_a_court_that_fills_later_needs_the_players_choice(table):
    table.play("knight add Bors --set 'Hate (Saxons)=20'", "passion bors 'Love (Elaine)' 10")
    late = "passion bors 'Hate (Picts)' 10 --after 2"
    assert "player chooses" in table.refused(late)
    table.play(f"{late} --lower saxons")
    passions = table.sheet("bors")["passions"]
    assert [passions[name] for name in ("Hate (Saxons)", "Hate (Picts)", "Love (Elaine)", "Love (Family)")] == [10] * 4


def test_words_alone_are_taken_at_any_time_of_the_winter(table):
    table.play("knight add Bors", "winter train bors just", "winter circumstances bors 'A wet year'")
    assert "A wet year" in table.play("winter replay 508")
    assert "go in order" in table.refused("winter experience bors")


def test_a_long_chain_of_entries_each_after_the_last_keeps_its_order(table):
    lines = [f"glory bors {place % 7 + 1} Deed --after {place + 2}" for place in range(1100)]
    (table.folder / "chain.txt").write_text("\n".join(["knight add Bors", *lines, "glory bors 50 First --after 2"]))
    table.play("run chain.txt --quiet")
    assert [amount for _, amount in ledger(table)] == [*(place % 7 + 1 for place in range(1100)), 50]


def test_a_correction_says_which_retelling_it_may_have_made_untrue(evening):
    evening.play("retell bors 508 'He won the joust.'")
    assert "own words (entry 7)" in evening.play("strike 6 --why x")

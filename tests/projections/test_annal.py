import pytest


@pytest.fixture
def played(table):
    table.play(
        'knight add "Sir Bors" --set Sword=15 --glory 900',
        'knight add "Sir Kay"',
        'scene "The ford" --place Wylye',
        "roll bors sword --dice 3",
        "oppose bors sword Saxon 12 --dice 9,4",
        "roll bors sword --dice 15",
        'roll kay awareness --dice 9 --note "Saw nothing coming"',
        'scene "The feast"',
        'glory bors 50 "Held the ford"',
        "winter train bors valorous --dice 2",
        "winter close --skip-training",
    )
    return table


def scenes(table, line):
    return {s["title"]: ([item["entry"] for item in s["entries"]], s["folded"]) for s in table.json(line)["scenes"]}


def test_routine_rolls_are_folded_but_not_a_winning_blow_a_critical_or_one_with_a_note(played):
    found = scenes(played, "year 508")
    assert list(found) == ["", "The ford", "The feast", "The Winter Phase"]
    assert found["The ford"] == ([6, 7, 8], 1)
    assert "(1 routine roll)" in played.play("year 508")


def test_an_option_unfolds_them(played):
    assert scenes(played, "year 508 --rolls")["The ford"] == ([5, 6, 7, 8], 0)


def test_the_winter_tells_what_changed_and_folds_its_dice(played):
    assert scenes(played, "year 508")["The Winter Phase"] == ([11, 12], 1)


def test_each_knight_is_shown_before_and_after(played):
    said = played.play("year 508")
    assert "Sir Bors (joined this year)\n  Glory 900 → 965; Honor 15; Valorous 15 → 16\n" in said
    played.play("dishonor kay 2 Fled")
    assert "Sir Bors\n  Glory 965; Honor 15\nSir Kay\n  Glory 0; Honor 15 → 13\n" in played.play("year")


def test_one_knights_annal_leaves_out_the_others(played):
    assert scenes(played, "year 508 --knight kay") == {"": ([3], 0), "The ford": ([8], 0)}


def test_a_late_entry_is_in_its_year_and_a_struck_one_is_not(played):
    head = played.json("log")["entries"][-1]["entry"]
    played.play('glory kay 20 "Forgotten" --year 508 --why Forgot', "strike 10 --why Slip")
    said = played.play("year 508")
    assert "[late] Sir Kay: Glory +20" in said
    assert "Held the ford" not in said
    assert "Held the ford" in played.play(f"year 508 --entry {head}")


def test_a_note_on_a_scene_is_kept(table):
    table.play('scene "The ford" --note "Rain all day"')
    assert "#2  Note: Rain all day" in table.play("year 508")


def test_a_year_that_never_opened_is_refused(played):
    assert "from 508 to 509" in played.refused("year 510")


def test_a_child_who_is_named_in_the_year_of_birth_has_that_name_from_the_start(table):
    table.play("knight add Bors", 'knight kin bors spouse "Lady Nim"', "winter train bors just")
    table.play("winter family bors --dice 5", "knight rename son Elyan", "knight rename elyan Elyan-the-White")
    text = table.play("year 508")
    assert "Son born" not in text
    assert "Elyan is born" in text and "Elyan is now called Elyan-the-White" in text


def test_a_horse_that_lives_through_the_winter_is_a_routine_roll(table):
    table.play("knight add Bors", "horse add bors Tempest", "horse add bors Nag", "winter stable bors --dice 9,1")
    winter = table.play("year").partition("The Winter Phase")[2].partition("Before and")[0]
    assert "Nag" in winter and "Tempest" not in winter


def test_a_battle_of_several_scenes_is_summed_up_once(table):
    table.play("knight add Bors", "foe add Saxon --skill 9 --damage 3", "battle begin Badon --glory 30")
    table.play("scene Ford", "defeat bors saxon", "scene Hill", "defeat bors saxon", "battle end victory")
    said = table.play("year 508")
    assert (said.count("Tally"), "Glory to come" in said, "defeated Saxon (2)" in said) == (1, False, True)


def test_a_knighting_reads_from_the_old_name_to_the_new(table):
    table.play("knight add Bors", "knight squire bors Wat --pronouns he", "knight dub wat")
    assert "Wat is now called Sir Wat" in table.play("year 508")

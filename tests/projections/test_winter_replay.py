import json
from contextlib import closing

import pytest

from chronicle.pendragon.winter.otherwise import Otherwise
from chronicle.storage.store import Store
from projections.reading import Reading
from projections.views.winter.replay import replay, winter_of
from projections.views.winter.what_if import what_if
from tests.simulation import FIRST_YEAR, simulate


@pytest.fixture
def wintered(table):
    """Bors, aged 39, gains Valorous 16, loses a CON, trains Hunting, passes 1,000 Glory, and has a son."""
    table.play(
        'knight add "Sir Bors" --born 470 --glory 990 --set Sword=15',
        'knight add "Sir Kay"',
        'knight marry bors "Lady Elaine"',
        "check bors sword",
        "check bors valorous",
        "winter train bors Hunting=4 --dice 3,19,2,3,4",
        "winter prestige bors sword",
        "winter family bors --dice 5 --name Elyan",
        "winter close --skip-training",
    )
    return table


def steps(table, line="winter replay 508 --knight bors"):
    (knight,) = table.json(line)["knights"]
    return {s["step"]: [(r["what"], r["before"], r["die"], r["after"]) for r in s["rows"]] for s in knight["steps"]}


def differences(table, options, knight="bors"):
    before = table.path.read_bytes()
    found = table.json(f"winter replay 508 --knight {knight} {options}")["what_if"]
    assert table.path.read_bytes() == before
    return {change["what"]: (change["before"], change["after"]) for change in found["changes"]}


def test_each_step_shows_the_value_before_the_die_and_the_value_after(wintered):
    assert steps(wintered) == {
        "experience": [("Sword", 15, "3", 15), ("Valorous", 15, "19", 16)],
        "aging": [("Age 39", None, "2+3", None), ("CON", 12, "4", 11)],
        "training": [("Hunting", 5, "", 9)],
        "glory": [("Glory", 990, "", 1005), ("In all", 990, "", 1005)],
        "prestige": [("Rewards due", 1, "", 0), ("Sword", 15, "", 16)],
        "family": [("Childbirth", None, "5", None), ("Child", None, "", None)],
    }
    assert "the record agrees" in wintered.play("winter replay 508")


def test_the_glory_tally_has_a_line_for_each_source_and_a_sum(table):
    table.play('knight add "Sir Bors" --set Valorous=16 --set Honor=21', 'standing bors 40 "The manor"')
    table.play("winter close --skip-training")
    assert [(what, after) for what, _, _, after in steps(table)["glory"]] == [
        ("Glory", 15),
        ("Glory", 40),
        ("Glory", 80),
        ("In all", 80),
    ]


def test_the_record_disagrees_once_a_correction_has_changed_what_it_rested_on(wintered):
    wintered.play("set bors valorous 19 --year 508 --why Forgot")
    found = wintered.json("winter replay 508")
    assert not found["agrees"]
    assert found["doubts"][0]["entry"] == 7
    assert "no gain" in found["doubts"][0]["now"]
    assert wintered.json("winter replay 508 --knight kay")["agrees"]


def test_deferred_steps_are_owed_until_they_are_filled_in_late(table):
    table.play('knight add "Sir Bors"', "check bors sword", "winter close --defer bors")
    assert "Still owed: Experience, Training and Passive Glory" in table.play("winter replay 508")
    table.play("winter close --year 508 --skip-training --dice 17")
    said = table.play("winter replay 508")
    assert "Still owed" not in said
    assert ", late)" in said
    assert steps(table)["experience"] == [("Sword", 6, "17", 7)]
    assert differences(table, "--dice sword=2 --train valorous") == {
        "Glory": (0, 15),
        "Valorous": (15, 16),
        "Cowardly": (5, 4),
        "Sword": (7, 6),
    }


def test_a_winter_that_has_not_begun_is_refused(wintered):
    assert "has not begun" in wintered.refused("winter replay 509")


def test_the_same_dice_and_choices_change_nothing(wintered):
    same = "--dice experience=3,19 --dice aging=2,3,4 --train hunting=4 --prestige sword --dice family=5"
    assert differences(wintered, same) == {}


def test_one_other_die_knocks_on_through_passive_glory_to_prestige(wintered):
    assert differences(wintered, "--dice valorous=2") == {
        "Glory": (1005, 990),
        "Valorous": (16, 15),
        "Cowardly": (4, 5),
        "Sword": (16, 15),
    }
    said = " ".join(wintered.play("winter replay 508 --knight bors --dice valorous=2").split())
    assert "Aging (#7): the same" in said
    assert "Not possible: Sir Bors has" in said


def test_other_training_can_win_an_ideal_and_its_glory(table):
    traits = " ".join(f"--set {trait}=15" for trait in ("Energetic", "Generous", "Just", "Merciful", "Modest"))
    table.play(f'knight add "Sir Bors" {traits} --set Chivalry=14', "house-rule chivalrous-total 90")
    table.play("house-rule chivalrous-glory 100", "winter close --skip-training")
    assert differences(table, "--train chivalry") == {
        "Glory": (0, 100),
        "Chivalry": (14, 15),
        "Ideals": ("", "Chivalrous"),
    }


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--train none", {"Hunting": (9, 5)}),
        ('--train "hunting=4 First Aid=2"', {"First Aid": (6, 8)}),
        ("--train hunting=4 --train bow=1", {"Bow": (6, 7)}),
        ('--train "love family=-1"', {"Hunting": (9, 5), "Love (Family)": (10, 9)}),
        ("--prestige none", {"Sword": (16, 15), "Prestige Rewards due": (0, 1)}),
        ("--prestige siz", {"Sword": (16, 15), "SIZ": (12, 13)}),
        ("--dice aging=3,4", {"CON": (11, 12)}),
        ("--skip-family", {"Children": ("Elyan", ""), "in the chronicle": ("yes", "no")}),
    ],
)
def test_another_choice_changes_what_follows_from_it(wintered, options, expected):
    assert differences(wintered, options) == expected


def test_a_given_die_takes_the_place_of_the_recorded_one(wintered):
    assert differences(wintered, "--dice aging=4") == {"CON": (11, 12)}  # with the recorded 3, that is 7


def test_it_never_rolls_but_stops_and_says_how_to_give_the_die(wintered, program_dice):
    status, said, error = wintered.call("winter replay 508 --knight bors --dice aging=1,3 --json")
    assert status == 1
    assert "--dice aging=1,3,4,N" in error
    assert json.loads(said)["what_if"]["changes"] == []
    assert differences(wintered, "--dice aging=1,3,4,2") == {"DEX": (12, 11)}


def test_a_knight_who_died_of_age_would_have_gone_on_to_the_later_steps(table):
    table.play('knight add "Sir Ector" --born 440 --set CON=4 --set Valorous=16', "winter aging ector --dice 3,4,6")
    assert differences(table, "--dice aging=3,4,1", "ector") == {"Status": ("dead", "active"), "Glory": (0, 15)}


def test_a_knight_who_would_have_died_takes_no_later_step(table):
    table.play('knight add "Sir Ector" --born 440 --set CON=4', "winter train ector bow=2 --dice 3,4,1")
    assert differences(table, "--dice aging=3,4,6", "ector") == {"Status": ("active", "dead"), "Bow": (8, 6)}


def test_the_couples_roll_is_found_in_the_spouses_step(table):
    table.play('knight add "Sir Bors"', 'knight add "Dame Lynelle"', "knight marry bors lynelle")
    table.play("winter close --skip-training --dice 13")
    assert differences(table, "--dice family=4", "lynelle")["Children"] == ("", "Daughter born 509")


def test_a_step_that_is_still_to_come_can_be_tried(table):
    table.play('knight add "Sir Bors"', "check bors sword", "winter experience bors --dice 2")
    assert "Bow 12, instead of 6" in table.play("winter replay 508 --train bow=6")


def test_a_court_that_would_overflow_needs_the_players_choice(table):
    table.play('knight add "Sir Bors" --set "Hate (Saxons)=15" --set "Hate (Picts)=15"', "check bors 'hate sax'")
    table.play("winter close --skip-training --dice 2")
    assert "--lower" in table.refused("winter replay 508 --dice experience=18")
    assert differences(table, "--dice experience=18 --lower love")["Love (Family)"] == (10, 9)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--dice aging=3,4", "--knight"),
        ("--knight bors --dice 3,4", "needs a step"),
        ("--knight bors --dice aging=9", "cannot show 9"),
        ("--knight bors --dice aging=3,4,5", "leaves 5 over"),
        ("--knight bors --dice bow=3", "Choose from experience, aging, family, Sword or Valorous"),
        ("--knight bors --dice sword=3,4", "one d20"),
        ("--knight bors --dice sword=3 --dice experience=4", "not both"),
        ("--knight bors --train app", "after the age of 35"),
        ("--knight bors --train bow=7", "6 Skill points"),
        ("--knight bors --train bow=x", "not a choice"),
        ("--knight bors --train valorous --train modest", "one Statistic"),
        ("--knight bors --prestige siz --prestige app", "no Prestige Reward"),
        ("--knight bors --prestige siz=2", "one point"),
        ("--knight kay --dice aging=3,4", "Aging begins at 35"),
    ],
)
def test_what_could_not_have_been_is_refused_with_its_cause(wintered, options, cause):
    assert cause in wintered.refused(f"winter replay 508 {options}")


@pytest.fixture
def company(table):
    """Both fail their Sword checks, Kay's horse lives, and the weather gives each 5 Glory."""
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"', "check all sword", "horse add kay Tempest")
    table.play(["table", "paste", "Weather", "d6,Text,Glory,Money\n1-5,Rain,5,\n6,Flood,,-2", "--winter"])
    table.play("winter close --skip-training --dice 1,2,1,3,15")
    return table


def left_with(table, options):
    found = table.json(f"winter replay 508 {options}")["what_if"]
    return {(change["name"], change["what"]): change["after"] for change in found["changes"]}


def test_each_of_the_company_has_their_own_other_dice(company):
    assert left_with(company, "--dice bors:sword=19 --dice kay:tempest=1 --dice kay:solo=6") == {
        ("Sir Bors", "Sword"): 7,
        ("Sir Kay", "Glory"): 0,
        ("Sir Kay", "Money in purse"): "-£2",
        ("Sir Kay", "Horses"): None,
    }


def test_what_is_given_for_all_goes_to_those_who_rolled_it(company):
    assert left_with(company, "--knight all --dice sword=19 --dice stable=1") == {
        ("Sir Bors", "Sword"): 7,
        ("Sir Kay", "Sword"): 7,
        ("Sir Kay", "Horses"): None,
    }
    assert "Sir Bors: the same" in company.play("winter replay 508 --knight all --dice stable=1")


def test_a_missing_die_is_asked_for_with_its_knight(company):
    status, _, error = company.call("winter replay 508 --knight all --dice stable=2")
    assert status == 1
    assert '--dice "Sir Kay:stable=2,N"' in error


def test_a_reroll_is_the_same_for_the_same_number_and_records_nothing(company):
    before = company.path.read_bytes()
    found = [left_with(company, f"--reroll {number}") for number in (1, 1, 2, 3, 4, 5)]
    assert found[0] == found[1]
    assert len({str(each) for each in found}) > 2
    assert company.path.read_bytes() == before


def test_any_winter_played_again_with_its_own_dice_ends_as_it_did(tmp_path):
    simulate(tmp_path / "long", seed=5, years=25, knights=3, entries_per_year=20, corrections_per_year=0)
    tried = 0
    with closing(Store(tmp_path / "long")) as store:
        for year in range(FIRST_YEAR, FIRST_YEAR + 25):
            past = winter_of(Reading(store, year))
            record, ended = replay(past)
            if record.doubts or len(record.knights) < 2:
                continue
            tried += 1
            # A Passion to lower that nobody has changes nothing, but has every step decided again.
            supposed = {knight.id: Otherwise(lower=("none such",)) for knight in record.knights}
            found = what_if(past, ended, supposed)
            assert (found.changes, found.stopped, [step for step in found.steps if step.differs]) == ([], "", []), year
    assert tried >= 10

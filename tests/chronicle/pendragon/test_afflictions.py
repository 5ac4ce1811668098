import pytest


@pytest.fixture
def friends(table):
    table.play("knight add Bors --set Sword=15", 'knight add Lionel --set "Love (Bors)=14" --set Orate=12')
    return table


def afflictions(table):
    return table.sheet("bors")["afflictions"]


def test_penalties_add_up_on_skills_and_passions_but_not_traits(friends):
    friends.play("afflict bors melancholy --dice 3", "afflict bors misery")
    assert "Sword 8 " in friends.play("roll bors sword --dice 1")
    assert "Honor 8 " in friends.play("roll bors honor --dice 1")
    assert "Just 10:" in friends.play("roll bors just --dice 1")
    assert friends.sheet("bors")["glory"] == 35


def test_melancholy_waits_for_the_end_of_the_action(friends):
    friends.play("afflict bors melancholy --in-action --dice 1")
    assert (afflictions(friends), friends.sheet("bors")["glory"]) == ([], 0)
    friends.play("scene Camp")
    assert (afflictions(friends), friends.sheet("bors")["glory"]) == (["Melancholy"], 25)
    friends.play("scene Road")
    assert afflictions(friends) == []


def test_an_affliction_does_not_begin_twice_and_the_later_end_stands(friends):
    friends.play("afflict bors melancholy --dice 1", "afflict bors melancholy --dice 5")
    friends.play("afflict bors melancholy --dice 1", "pass 5 days")
    assert (afflictions(friends), friends.sheet("bors")["glory"]) == (["Melancholy"], 25)
    friends.play("pass 1 days")
    assert afflictions(friends) == []


@pytest.mark.parametrize(
    ("die", "said"), [(8, "is cured"), (14, "is cured"), (7, "7 → 6"), (2, "7 → 6"), (15, "attacks the healer")]
)
def test_a_friendly_cure_must_beat_the_days_left(friends, die, said):
    friends.play("afflict bors melancholy --dice 6")
    assert said in " ".join(friends.play(f'cure bors melancholy --by lionel --with "love bors" --dice {die}').split())


def test_a_failed_cure_is_violent_only_if_the_die_is_above_the_days_left(friends):
    friends.play('afflict bors melancholy --for "3 weeks"')
    assert "attacks" not in friends.play("cure bors melancholy --by lionel --dice 19")


def test_the_bond_may_be_the_sufferers_own_but_must_be_a_bond(friends):
    friends.play("knight add Kay", "afflict bors melancholy --dice 1")
    assert "Love, Loyalty or Adoration" in friends.refused("cure bors melancholy --by kay --with love --dice 9")
    friends.play('passion bors "Loyalty (Kay)" 15', "cure bors melancholy --by kay --with loyalty --dice 9")
    assert afflictions(friends) == []


def test_each_healer_has_one_try_a_day(friends):
    friends.play("afflict bors melancholy --dice 6", "cure bors melancholy --by lionel --dice 2")
    assert "one try a day" in friends.refused("cure bors melancholy --by lionel --dice 2")
    friends.play("cure bors melancholy --by Elaine --with 15 --dice 9")
    assert afflictions(friends) == []


def test_damage_ends_melancholy(friends):
    friends.play("afflict bors melancholy --dice 6", "wound bors 2")
    assert afflictions(friends) == []


@pytest.mark.parametrize(("wait", "days"), [("4 days", 8), ("5 days", 14), ("6 days", 13)])
def test_misery_ends_a_week_after_the_next_sunday(friends, wait, days):
    friends.play(f"pass {wait}", "afflict bors misery", f"pass {days - 1} days")
    assert afflictions(friends) == ["Misery"]
    friends.play("pass 1 days")
    assert afflictions(friends) == []


def test_an_intervention_opposes_the_passion_behind_the_misery(friends):
    friends.play("afflict bors misery --passion homage")
    said = friends.play("cure bors misery --by lionel --with orate --dice 5,9")
    assert "Homage (Lord) 13" in said
    assert "attacks" in said
    friends.play("cure bors misery --by lionel --with orate --dice 11,9")
    assert afflictions(friends) == []


def test_with_no_passion_behind_it_the_gamemaster_gives_the_opposition(friends):
    friends.play("afflict bors misery")
    assert "--against" in friends.refused("cure bors misery --by lionel --with orate --dice 5,9")
    assert "Adoration" in friends.refused("cure bors misery --how beloved")
    friends.play("cure bors misery --by lionel --with orate --against 8 --dice 5,9")
    assert afflictions(friends) == []


def test_madness_needs_a_length_and_stops_all_rolls(friends):
    assert "--for" in friends.refused("afflict bors madness")
    friends.play('afflict bors madness --for "2 years"')
    for line in "roll bors sword", "invoke bors honor sword", "oppose lionel sword bors sword", "offend bors lie":
        assert "mad" in friends.refused(f"{line} --dice 3")


def test_madness_pays_the_rest_of_its_glory_only_after_a_year(friends):
    friends.play('afflict bors madness --for "1 year"', 'afflict lionel madness --for "11 months"')
    friends.play("winter close")
    assert (friends.sheet("bors")["glory"], friends.sheet("lionel")["glory"]) == (100, 25)
    assert friends.sheet("bors")["status"] == "active"


def test_a_month_of_care_takes_off_a_year_as_well_as_itself(friends):
    friends.play('afflict bors madness --for "26 months"', "cure bors madness --by lionel --dice 11")
    assert "one try a day" in friends.refused("cure bors madness --by lionel --dice 3")
    friends.play("cure bors madness --by lionel --dice 3 --force", "pass 1 months", "pass 30 days")
    assert afflictions(friends) == ["Madness"]
    friends.play("pass 1 days")
    assert (afflictions(friends), friends.sheet("bors")["glory"]) == ([], 25)


def test_care_goes_on_through_winter_unless_it_is_stopped(friends):
    friends.play("pass 8 months", 'afflict bors madness --for "4 years"', "cure bors madness --by lionel --dice 3")
    friends.play("winter close --skip-training")
    assert afflictions(friends) == []
    friends.play('afflict bors madness --for "4 years"', "cure bors madness --by lionel --dice 3")
    friends.play("cure bors madness --stop-care", "winter close --skip-training")
    assert afflictions(friends) == ["Madness"]


def test_not_just_anyone_can_heal_madness_and_a_short_one_must_run(friends):
    friends.play("knight add Kay", "knight add Elaine --set Merciful=16", 'afflict bors madness --for "3 weeks"')
    assert "less than a month" in friends.refused("cure bors madness --by elaine --dice 3")
    friends.play('afflict bors madness --for "3 months"')
    assert "cannot heal Madness" in friends.refused("cure bors madness --by kay --dice 3")
    assert "care begins" in " ".join(friends.play("cure bors madness --by elaine --dice 3").split())
    friends.play("cure bors madness --how miracle")
    assert afflictions(friends) == []


def test_time_stops_at_midwinter(friends):
    assert "31 December" in friends.refused("pass 9 months")
    assert "31 December 508" in friends.play("pass 274 days")
    assert "31 December 508" in friends.play("scene Yule")

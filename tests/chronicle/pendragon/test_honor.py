import pytest

from chronicle.pendragon.renown.deeds import DEEDS, OFFENCES
from chronicle.pendragon.tables import OPPOSITE

CHIVALROUS = " ".join(
    f"--set {trait}=16" for trait in ("Energetic", "Generous", "Just", "Merciful", "Modest", "Valorous")
)
VIRTUES = {
    "Christian": "Chaste Forgiving Merciful Modest Spiritual Temperate",
    "Pagan": "Energetic Generous Honest Lustful Proud Spiritual",
    "Wodinic": "Generous Indulgent Proud Reckless Valorous Worldly",
    "Heathen": "Arbitrary Honest Proud Spiritual Suspicious Vengeful",
}


def religious(faith, skill="Religion"):
    virtues = " ".join(f"--set {virtue}=16" for virtue in VIRTUES[faith].split())
    return f'knight add Bors --religion {faith} {virtues} --set "Devotion (Deity)=16" --set "{skill}=10"'


def honor(table):
    return table.sheet("bors")["passions"]["Honor"]


def test_the_listed_costs_are_those_of_the_book():
    by_cost = {cost: sum(o.cost == cost and bool(o.virtue) for o in OFFENCES.values()) for cost in (1, 2, 3, 4, 5, 10)}
    assert by_cost == {1: 16, 2: 12, 3: 4, 4: 3, 5: 5, 10: 2}


def test_every_listed_offence_and_deed_can_be_played(table):
    table.play("knight add Bors --set Homage=15 --set Fealty=12")
    for key, offence in OFFENCES.items():
        answer = table.json(
            f"offend bors {key} --dry-run {'--dice 1' * bool(offence.virtue)} {'--cost 4' * (not offence.cost)}"
        )
        events = {event["type"]: event for event in answer["entries"][0]["events"]}
        assert events["HonorLost"]["amount"] == (15 if offence.wholly else offence.cost or 4)
        assert events.get("CheckMarked", {}).get("stat") == OPPOSITE.get(offence.virtue)
    for key in DEEDS:
        assert "Honor checked" in table.play(f"honorable bors {key} --dry-run --dice 1")


@pytest.mark.parametrize(
    ("die", "left", "checks"), [(9, 12, ["Arbitrary"]), (10, 12, ["Arbitrary"]), (11, 15, []), (20, 15, [])]
)
def test_an_offence_costs_honor_only_if_its_virtue_succeeds(table, die, left, checks):
    table.play("knight add Bors", f"offend bors perjury --dice {die}")
    assert (honor(table), table.sheet("bors")["checks"]) == (left, checks)


def test_a_lustful_knight_is_the_more_shamed_by_a_slur_on_virility(table):
    table.play("knight add Bors --set Lustful=16", "knight add Galahad --set Chaste=16")
    table.play("offend bors virility --dice 9", "offend galahad virility --dice 9")
    assert (honor(table), table.sheet("galahad")["passions"]["Honor"]) == (14, 15)


def test_an_offence_under_a_passion_rolls_homage_first_and_spares_one_who_lacks_it(table):
    table.play('knight add Bors --set "Homage (Earl)=5" --set "Fealty (King)=18" --set Station=0')
    assert "Homage (Earl) 5" in table.play("offend bors betray --dice 9")
    table.play("offend bors labor")
    assert honor(table) == 15


def test_an_honorable_deed_checks_nothing_on_a_failure(table):
    table.play("knight add Bors", "honorable bors mercy --dice 11")
    assert table.sheet("bors")["checks"] == []
    table.play("honorable bors mercy --dice 9")
    assert table.sheet("bors")["checks"] == ["Honor", "Merciful"]


def test_a_broken_oath_costs_what_the_gamemaster_says(table):
    table.play("knight add Bors")
    assert "--cost" in table.refused("offend bors break-oath")
    table.play("offend bors break-oath --cost 3", "offend bors inaction", "offend bors lost-challenge")
    assert honor(table) == 10


def test_outcast_lasts_until_honor_is_5_but_outlawry_until_it_is_lifted(table):
    table.play("knight add Bors --set Honor=14", "offend bors murder")
    assert table.sheet("bors")["status"] == "outcast"
    table.play("set bors honor 5")
    assert table.sheet("bors")["status"] == "active"
    table.play("offend bors parricide", "set bors honor 12")
    assert table.sheet("bors")["status"] == "outcast"
    table.play('knight pardon bors "The king relented"')
    assert table.sheet("bors")["status"] == "active"


def test_a_death_sentence_is_the_gamemasters_to_carry_out(table):
    table.play("knight add Bors", "offend bors treason")
    sheet = table.sheet("bors")
    assert (sheet["status"], sheet["sentences"]) == ("active", ["death"])


def test_offences_can_be_searched(folder):
    assert [row["key"] for row in folder.json("offences host")["offences"]] == ["insult-host", "harm-host", "kill-host"]


def test_the_chivalrous_ideal_gives_armor_and_doubles_the_shame_of_killing_a_prisoner(table):
    table.play(f"knight add Bors {CHIVALROUS} --set Chivalry=15", "knight add Kay")
    assert table.sheet("bors")["derived"]["armor_of_virtue"] == 4
    table.play("offend bors kill-prisoner", "offend kay kill-prisoner")
    assert (honor(table), table.sheet("kay")["passions"]["Honor"]) == (5, 10)


def test_an_ideal_is_lost_with_its_traits_and_the_sheet_shows_how_near_it_is(table):
    table.play(f"knight add Bors {CHIVALROUS} --set Chivalry=15", "set bors chivalry 12", "set bors modest 15")
    sheet = table.sheet("bors")
    assert (sheet["ideals"], sheet["lacking"]["Chivalrous"]) == ([], ["Chivalry 12/15", "Chivalrous Traits 95/96"])


def test_an_ideal_that_is_taken_away_returns_only_when_it_is_allowed(table):
    table.play(f"knight add Bors {CHIVALROUS} --set Chivalry=15", 'ideal bors chivalrous --forfeit "Cruelty"')
    table.play("set bors just 17")
    assert table.sheet("bors")["ideals"] == []
    table.play("ideal bors chivalrous --allow")
    assert table.sheet("bors")["ideals"] == ["Chivalrous"]


@pytest.mark.parametrize(
    ("faith", "gifts"),
    [
        ("Christian", {"hit_points": 28, "unconscious": 7}),
        ("Pagan", {"damage": "4D6+2", "healing_rate": 4}),
        ("Wodinic", {"damage": "5D6"}),
        ("Heathen", {"move": 19, "healing_rate": 3}),
    ],
)
def test_each_faith_has_its_gift(table, faith, gifts):
    table.play(religious(faith), "knight add Kay")
    plain = table.sheet("kay")["derived"]
    assert table.sheet("bors")["derived"] == plain | gifts


@pytest.mark.parametrize(("skill", "ideals"), [("Religion (Pagan)", ["Religious"]), ("Religion (Christian)", [])])
def test_the_religion_skill_counts_only_for_the_knights_own_faith(table, skill, ideals):
    table.play(religious("Pagan", skill))
    assert table.sheet("bors")["ideals"] == ideals


def test_a_religious_knight_earns_glory_only_for_a_whole_year(table):
    table.play(religious("Christian"), "set bors devotion 9", "set bors devotion 15")
    assert table.sheet("bors")["ideals"] == []
    table.play("set bors devotion 16", "winter close --skip-training", "winter close --skip-training")
    assert [row["year"] for row in table.json("ledger bors")["rows"] if row["reason"] == "Religious Knight"] == [509]


def test_devotion_wards_a_christian_against_magic_alone(table):
    table.play(religious("Christian"), "knight add Kay")
    assert "immune" in table.play("ward bors magic --dice 16")
    assert "immune" not in table.play("ward bors magic --dice 17")
    assert "Christian against magic" in table.refused("ward bors miracle --dice 3")
    assert "Chivalrous or Religious" in table.refused("ward kay magic --dice 3")


def test_an_ideal_is_not_won_by_one_whose_death_is_entered_before_it(table):
    table.play("knight add Bors --set Chivalry=15 --set Just=19 --set Modest=19")
    table.play("house-rule chivalrous-total 70")
    assert table.sheet("bors")["ideals"] == ["Chivalrous"]
    table.play("knight die bors Slain --after 2")
    assert table.sheet("bors")["ideals"] == []

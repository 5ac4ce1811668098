import pytest

CLOSE = "winter close --skip-training"


def amounts(table, options=""):
    return [row["amount"] for row in table.json(f"ledger bors {options}")["rows"]]


@pytest.fixture
def bors(table):
    table.play("knight add Bors")
    return table


def test_undo_passes_over_undos_says_what_it_touched_and_a_new_entry_ends_redo(bors):
    bors.play("glory bors 10 One", "glory bors 20 Two", "undo", "redo", "undo")
    said = bors.play("undo")
    assert "#3 Bors: Glory +10 (One)" in said
    assert "Glory 10 → 0" in said
    bors.play("redo", "glory bors 30 Three")
    assert "nothing to redo" in bors.refused("redo")
    bors.play("undo", "undo", "undo")
    assert "nothing to undo" in bors.refused("undo")


def test_a_late_entry_goes_before_its_years_winter_or_after_an_entry(bors):
    bors.play("set bors app 13", "glory bors 1 One", "glory bors 2 Two", CLOSE, "glory bors 5 Five")
    bors.play("glory bors 3 Late --year 508", "glory bors 4 Between --after one")
    assert amounts(bors) == [1, 4, 2, 3, 10, 5]
    assert amounts(bors, "--entry 5") == [1, 2]


def test_a_deed_for_this_year_is_late_once_its_winter_has_begun(bors):
    bors.play("set bors app 13", "winter train bors --skip", "winter glory bors", "glory bors 3 Late --year 508")
    assert amounts(bors) == [3, 10]


def test_a_year_that_never_opened_is_refused(bors):
    assert "never opened" in bors.refused("glory bors 3 Soon --year 509")
    assert "never opened" in bors.refused("check bors just --year 500")


def test_an_amendment_keeps_the_dice_and_notes_unless_it_has_its_own(bors):
    bors.play("knight add Kay", "roll bors just --dice 10 --note Court --gm-note Bribed")
    said = bors.play("amend 4 --why x -- roll kay honest")
    assert all(text in said for text in ("Kay rolls Honest 10: 10", "Note: Court", "GM's note: Bribed"))
    assert (bors.sheet("bors")["checks"], bors.sheet("kay")["checks"]) == ([], ["Honest"])
    bors.play("amend 4 --why x -- roll kay honest --dice 3")
    assert bors.sheet("kay")["checks"] == []
    assert [entry["struck"] for entry in bors.json("log --struck")["entries"][3:]] == [True, True, False]


def test_an_amended_knight_keeps_their_deeds(bors):
    bors.play("glory bors 10 Boar", 'amend 2 --why x -- knight add "Sir Bors" --glory 500')
    assert amounts(bors) == [500, 10]


def test_amended_experience_keeps_each_die_for_its_own_check(bors):
    bors.play("check bors just", "winter experience bors --dice 19", "check bors honest --year 508")
    assert "experience in Honest" in bors.refused("amend 4 --why x -- winter experience bors")


def test_a_correction_lists_what_would_have_gone_otherwise_once(bors):
    bors.play("set bors just 16", "roll bors just --dice 12", "roll bors just --dice 3", "note Quiet", CLOSE)
    bors.play("knight heir bors Elyan --born 500")
    answer = bors.json("strike 3 --why x")
    assert [item["entry"] for item in answer["otherwise"]] == [4, 9]
    assert amounts(bors) == [15]
    assert bors.json("strike 6 --why x")["otherwise"] == []
    assert [item["entry"] for item in bors.json("glory bors 100 Late --year 508")["otherwise"]] == [11]
    audit = bors.json("audit")
    assert (audit["faults"], [note["entry"] for note in audit["notes"]]) == ([], [4, 5, 9, 11])


def test_nonsense_is_refused_with_the_entries_in_the_way(bors):
    bors.play("glory bors 1000 Badon", "winter train bors --skip", "winter prestige bors sword", CLOSE)
    assert "entry 5 (508)" in bors.refused("amend 3 --why x -- glory bors 100 Badon")
    assert all(f"entry {n} " in bors.refused("strike 2 --why x") for n in (3, 4, 5))
    assert "turns the year" in bors.refused("strike 6 --why x")
    assert "start of the campaign" in bors.refused("strike 1 --why x")


def test_a_late_death_is_refused_only_by_later_deeds(bors):
    bors.play(CLOSE, "roll bors just --dice 3")
    assert "is dead" in bors.refused("knight die bors Badon --year 508")
    bors.play("undo", "knight die bors Badon --year 508")
    assert bors.sheet("bors", "--year 508")["status"] == "dead"


def test_only_undo_removes_a_correction(bors):
    bors.play("glory bors 10 Boar", "strike boar --why x")
    assert "Only `chronicle undo`" in bors.refused("strike 4 --why x")
    assert "was struck by entry 4" in bors.refused("amend 3 --why x -- glory bors 5 Boar")
    bors.play("undo")
    assert amounts(bors) == [10]


def test_a_correction_needs_a_reason_and_a_dry_run_records_nothing(bors):
    bors.play("glory bors 10 Boar")
    assert "--why" in bors.refused("strike 3")
    before = bors.path.read_bytes()
    assert "Glory 10 → 0" in bors.play("strike 3 --why x --dry-run")
    assert "Glory 10 → 5" in bors.play("amend 3 --why x --dry-run -- glory bors 5 Boar")
    assert bors.path.read_bytes() == before


def test_an_affliction_amended_to_be_shorter_is_over_in_the_years_between(bors):
    bors.play('afflict bors madness --for "5 years"', CLOSE, CLOSE)
    bors.play('amend 3 --why x -- afflict bors madness --for "1 month"')
    assert (bors.sheet("bors", "--year 509")["status"], amounts(bors)) == ("active", [25])


def test_an_affliction_amended_to_be_longer_runs_on_and_is_paid(bors):
    bors.play('afflict bors madness --for "1 month"', CLOSE)
    bors.play('amend 3 --why x -- afflict bors madness --for "5 years"')
    assert (bors.sheet("bors")["status"], amounts(bors)) == ("mad", [25, 75])


def test_striking_the_step_that_began_the_winter_leaves_it_begun(bors):
    bors.play("knight add Kay", "winter train bors just", "winter train kay just", "strike 4 --why x")
    bors.play("winter train bors honest", "winter close")
    assert [bors.sheet("bors")["traits"][trait] for trait in ("Just", "Honest")] == [10, 11]


def test_the_prologue_itemises_opening_glory_and_earns_no_prestige(table):
    table.play("knight add Bors --glory 1500", "glory bors 1000 Knighted --year 505", "dishonor bors 2 Lied --year 506")
    assert amounts(table) == [1000, 500]
    table.play("glory bors 1000 Badon --year 503")
    sheet = table.sheet("bors")
    assert (amounts(table), sheet["glory"], sheet["prestige_due"], sheet["passions"]["Honor"]) == (
        [1000, 1000],
        2000,
        0,
        15,
    )
    assert table.json("honor bors")["rows"][0]["year"] == 506
    table.play("amend 5 --why x -- glory bors 100 Badon")
    assert [(row["year"], row["amount"]) for row in table.json("ledger bors")["rows"]] == [
        (503, 100),
        (505, 1000),
        (508, 400),
    ]


def test_the_title_can_be_amended_but_not_the_first_year(bors):
    bors.play("amend 1 --why x -- init Salisbury --year 508")
    assert bors.json("roster")["title"] == "Salisbury"
    assert "Only the title" in bors.refused("amend 1 --why x -- init Salisbury --year 500")


NEARLY = "knight add Bors " + " ".join(f"--set {t}=16" for t in ("Energetic", "Generous", "Just", "Merciful", "Modest"))


def test_an_ideal_goes_with_the_struck_entry_that_won_it(table):
    table.play(f"{NEARLY} --set Chivalry=12", "set bors chivalry 15", "set bors valorous 16", "strike 3 --why x")
    assert table.sheet("bors")["ideals"] == []


def test_an_ideal_that_a_strike_lets_be_won_is_kept_at_the_lower_minimums(table):
    table.play(f"{NEARLY} --set Chivalry=15", "set bors just 15", "set bors valorous 16", "set bors chivalry 12")
    table.play("strike 3 --why x")
    assert table.sheet("bors")["ideals"] == ["Chivalrous"]


def test_the_passive_glory_of_an_ideal_never_won_is_listed(table):
    table.play(f"{NEARLY} --set Chivalry=15", "set bors valorous 16", CLOSE, CLOSE)
    answer = table.json("set bors station 9 --after 2")
    assert ["Chivalrous Knight" in item["played"] for item in answer["otherwise"]] == [True, True]
    assert table.sheet("bors", "--year 508")["ideals"] == []


def test_a_knight_is_cast_out_in_the_year_that_a_late_loss_makes_it_so(bors):
    bors.play("dishonor bors 8 Arson", CLOSE, "dishonor bors 5 Poison --after 2")
    assert bors.sheet("bors", "--year 508")["status"] == "outcast"
    bors.play("strike poison --why x")
    assert bors.sheet("bors", "--year 508")["status"] == "active"


def test_a_late_madness_of_a_year_is_paid_in_full(bors):
    bors.play(CLOSE, 'afflict bors madness --for "1 year" --year 508')
    assert (amounts(bors), bors.sheet("bors")["status"]) == ([25, 75], "active")


def test_a_late_check_in_a_deferred_year_is_rolled_in_that_year_alone(bors):
    bors.play("winter close --defer bors", "check bors just --year 508", CLOSE, f"{CLOSE} --year 508 --dice 18")
    assert bors.sheet("bors")["traits"]["Just"] == 11


@pytest.mark.parametrize(
    ("now", "late"),
    [
        ('passion bors "Hate (Tor)" 8', 'passion bors "Hate (Tor)" 8'),
        ('passion bors "Hate (Sir Tor)" 8', 'passion bors "Love (Tor)" 8'),
        ("knight marry bors kay", "knight marry bors kay"),
    ],
)
def test_a_late_entry_cannot_double_or_contradict_a_later_one(bors, now, late):
    bors.play("knight add Kay", CLOSE, now)
    assert "In the way" in bors.refused(f"{late} --year 508")


def test_in_an_amended_roll_of_several_each_keeps_their_own_dice(bors):
    bors.play("knight add Kay", "roll bors,kay just --dice 15/10,3")
    assert "Kay rolls Just 10: 3" in bors.play("amend 4 --why x -- roll kay just")


def test_a_second_affliction_outlives_the_striking_of_the_first(bors):
    bors.play("afflict bors melancholy --dice 1", "afflict bors melancholy --dice 6", "strike 3 --why x")
    assert bors.sheet("bors")["afflictions"] == ["Melancholy"]


def test_a_doubt_is_listed_once_whatever_stands_between_the_corrections(bors):
    bors.play("set bors just 12", "note One", "note Two", "roll bors just --dice 12")
    bors.play("note Between --after 4", "amend 4 --why x -- note Uno")
    assert [item["entry"] for item in bors.json("strike 3 --why x")["otherwise"]] == [6]
    assert bors.json("glory bors 5 Late --after between")["otherwise"] == []

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.chronicle.importers.files import answered, flat, questions, saved, xlsx


@pytest.fixture
def aled(table):
    table.play('knight add "Sir Aled" --glory 1500')
    return table


def rows(*lines, header="Knight,Year,Glory,Deed"):
    return f"import {saved(chr(10).join([header, *lines]), 'rows.csv')}"


def grid(measure, **years):
    lines = (f"{year[1:]},{glory}" for year, glory in years.items())
    return f"{rows(*lines, header='Year,Sir Aled')} --{measure}"


def ledger(table):
    return [(row["year"], row["amount"]) for row in table.json("ledger aled")["rows"]]


def next_year(table):
    table.play("winter close --skip-training")


def test_earlier_years_itemise_the_opening_glory(aled):
    said = aled.play(rows("Aled,506,40,Hunt", "Aled,505,1000,Knighted", "Aled,506,40,Hunt"))
    assert ledger(aled) == [(505, 1000), (506, 40), (506, 40), (508, 420)]
    assert "420 brought forward" in flat(said)


def test_a_prologue_that_sums_to_more_stands_and_earns_no_prestige(aled):
    assert "The larger is taken" in flat(aled.play(rows("Aled,505,2100,Badon")))
    assert (aled.sheet("aled")["glory"], aled.sheet("aled")["prestige_due"]) == (2100, 0)


def test_rows_within_the_chronicle_are_awards_in_their_own_years(aled):
    next_year(aled)
    aled.play(rows("Aled,509,10,Sang", "Aled,508,1200,Badon"))
    assert (ledger(aled), aled.sheet("aled")["prestige_due"]) == ([(508, 1500), (508, 1200), (509, 10)], 1)


def test_honor_lost_before_joining_is_history_and_since_then_is_lost(aled):
    aled.play(rows("505,Aled,Fled,3", "508,Aled,Lied,2", "508,Aled,Sulked,", header="Year,Knight,Text,Honor lost"))
    assert aled.sheet("aled")["passions"]["Honor"] == 13
    assert "Fled" in aled.play("honor aled")
    assert "Sulked" in aled.play("log")


def test_a_row_marked_secret_is_sealed(aled):
    aled.play(rows("Aled,508,30,Spied,yes", header="Knight,Year,Glory,Deed,Secret"))
    assert (aled.sheet("aled")["glory"], "Spied" in aled.play("secrets")) == (1500, True)


def test_a_grown_file_adds_only_its_new_rows_in_whatever_order(aled):
    aled.play(rows("Aled,508,40,Hunt"))
    assert aled.json(rows("Aled,508,40,Hunt"))["added"] == 0
    assert aled.json(rows("Aled,508,5,Sang", "SIR ALED,508,40,hunt", "Aled,508,40,Hunt"))["added"] == 2
    assert aled.sheet("aled")["glory"] == 1585


@pytest.mark.parametrize("correction", ["strike 3 --why slip", "amend 3 --why slip -- glory aled 7 Walk"])
@pytest.mark.parametrize("command", [lambda: rows("Aled,508,40,Hunt"), lambda: grid("totals", y508=1540)])
def test_a_row_that_was_struck_or_amended_does_not_come_back(aled, command, correction):
    aled.play(command(), correction)
    assert aled.json(command())["added"] == 0


def test_a_deed_recorded_at_the_table_is_not_taken_again(aled):
    aled.play('glory aled 40 "Boar hunt"')
    said = aled.play(rows("Aled,508,40,boar hunt", "Aled,508,40,Boar hunt"))
    assert (aled.sheet("aled")["glory"], "as entry 3" in flat(said)) == (1580, True)


@pytest.mark.parametrize(
    ("edited", "answer", "last"),
    [
        ("40,Boar hunt", "amend", [(40, "Boar hunt")]),
        ("50,Bore hunt", "amend", [(50, "Bore hunt")]),
        ("45,Slew a boar", "amend", [(45, "Slew a boar")]),
        ("40,Boar hunt", "leave", [(40, "Bore hunt")]),
        ("40,Stag hunt", "another", [(40, "Bore hunt"), (40, "Stag hunt")]),
    ],
)
def test_an_edited_row_is_a_question_that_is_asked_once(aled, edited, answer, last):
    aled.play(rows("Aled,508,5,Sang", "Aled,508,40,Bore hunt"))
    assert "line 3: The file no longer has entry 4" in aled.refused(rows("Aled,508,5,Sang", f"Aled,508,{edited}"))
    answered(aled, "import rows.csv", answer)
    assert [(row["amount"], row["reason"]) for row in aled.json("ledger aled")["rows"][2:]] == last
    assert aled.json(rows("Aled,508,5,Sang", f"Aled,508,{edited}", "Aled,508,40,Danced"))["added"] == 1


def test_a_journals_edited_line_is_a_question_though_no_other_row_is_left(aled):
    aled.play(rows("Aled,508,Rode to Sarum", header="Knight,Year,Deed"))
    assert "edited?" in flat(aled.refused(rows("Aled,508,Rode to London", header="Knight,Year,Deed")))


@pytest.mark.parametrize("together", [False, True])
def test_a_second_evenings_file_keeps_its_deeds_though_it_shares_a_row(aled, together):
    for name, deed in ("one.csv", "Slew the boar"), ("two.csv", "Saved the abbess"):
        saved(f"Knight,Year,Glory,Deed\nAled,508,10,Feasted\nAled,508,100,{deed}", name)
    said = aled.play(*(["import one.csv two.csv"] if together else ["import one.csv", "import two.csv"]))
    assert (aled.sheet("aled")["glory"], "taken to be entry 3" in flat(said)) == (1710, True)
    (key,) = (each["key"] for each in questions(aled, "import two.csv") if each["topic"] == "deed")
    aled.play(f"import two.csv --answer {key}=another", "import two.csv", "import one.csv")
    assert aled.sheet("aled")["glory"] == 1720


def test_a_years_passive_glory_is_not_doubled_unasked(aled):
    aled.play("set aled proud 16")
    next_year(aled)
    glory = aled.sheet("aled")["glory"]
    assert "would count twice" in flat(aled.refused(rows("Aled,508,15,Annual Glory")))
    answered(aled, "import rows.csv", "leave")
    assert (aled.json("import rows.csv")["added"], aled.sheet("aled")["glory"]) == (0, glory)


def test_our_own_ledger_comes_back_with_its_words_as_they_were(aled):
    aled.play("glory aled 5 3/4", "glory aled 6 'x,=1+1'")
    saved(aled.play("ledger aled --csv"))
    aled.play("-c b.db init B --year 508", "-c b.db knight add 'Sir Aled' --glory 1500", "-c b.db import file.txt")
    assert [row["reason"] for row in aled.json("-c b.db ledger aled")["rows"][1:]] == ["3/4", "x,=1+1"]


def test_a_row_for_the_opening_glory_does_not_add_to_it(aled):
    aled.play(rows("Aled,508,1500,Opening Glory"))
    assert ledger(aled) == [(508, 1500)]


def test_every_unknown_knight_and_bad_row_is_named_at_once(aled):
    said = flat(
        aled.refused(rows("Sir Aeld,505,1,A", "Aled,505,x,B", "Sir Aeld,506,1,C", "Aled,509,1,D", "Aled,5,1,E"))
    )
    assert 'lines 2, 4: There is no knight called "Sir Aeld". Did you mean Sir Aled?' in said
    assert all(f"line {number}:" in said for number in (3, 5, 6))


def test_a_name_in_the_file_can_be_explained_or_skipped(aled):
    aled.play(rows("Red Al,508,10,A", "Sir Gone,505,9,B") + ' --as "Red Al=aled" --skip gone')
    assert aled.sheet("aled")["glory"] == 1510


def test_a_remark_beside_a_name_is_listed_as_not_taken(aled):
    said = aled.play(rows("Sir Aled (d. 508),508,10,A") + ' --as "Sir Aled (d. 508)=aled"')
    assert 'was not taken: line 2: "(d. 508)" beside the name' in flat(said)


def test_a_row_for_several_knights_gives_each_the_amount(aled):
    aled.play('knight add "Sir Cai"', rows("Aled & Cai,508,10,A", "all,508,1,B"))
    assert (aled.sheet("aled")["glory"], aled.sheet("cai")["glory"]) == (1511, 11)


def test_one_knights_table_is_known_by_its_tab_or_by_an_option(aled):
    aled.play(["import", saved(xlsx(Aled=[["Year", "Glory"], [505, 10]]))])
    assert "--knight" in aled.refused(rows("506,20", header="Year,Glory"))
    aled.play("import rows.csv --knight aled")
    assert ledger(aled) == [(505, 10), (506, 20), (508, 1470)]


def test_the_dead_have_deeds_until_the_year_of_their_death(aled):
    aled.play("knight die aled Fell")
    next_year(aled)
    aled.play(rows("Aled,508,90,Last stand"))
    assert aled.sheet("aled")["glory"] == 1590
    assert "died in 508" in aled.refused(rows("Aled,509,5,Haunted"))


def test_a_grid_must_say_what_its_numbers_are(aled):
    assert "--totals" in aled.refused(rows("505,10", header="Year,Sir Aled"))


def test_running_totals_become_awards_before_and_within_the_chronicle(aled):
    aled.play("glory aled 30 Hunt", grid("totals", y505=1000, y506=1100, y507=1100, y508=1600))
    assert ledger(aled) == [(505, 1000), (506, 100), (508, 400), (508, 30), (508, 70)]


def test_a_total_that_has_risen_adds_only_the_rise(aled):
    aled.play(grid("totals", y507=1500, y508=1600))
    next_year(aled)
    aled.play(grid("totals", y506=900, y507=1500, y508=1650, y509=1700))
    assert ledger(aled) == [(507, 1500), (508, 100), (508, 50), (509, 50)]


def test_a_struck_cell_does_not_come_back_in_the_next_total(aled):
    aled.play(grid("totals", y508=1600), "strike 3 --why slip")
    next_year(aled)
    aled.play(grid("totals", y508=1600, y509=1610))
    assert ledger(aled) == [(508, 1500), (509, 10)]


def test_a_total_never_falls(aled):
    assert "falls from 1,000 in 505 to 900" in flat(aled.refused(grid("totals", y505=1000, y506=900)))


def test_a_years_award_includes_what_the_chronicle_has_for_that_year(aled):
    aled.play("glory aled 30 Hunt", grid("awards", y507=200, y508=50))
    aled.play(grid("awards", y507=200, y508=80))
    assert ledger(aled) == [(507, 200), (508, 1300), (508, 30), (508, 20), (508, 30)]


def test_a_grid_and_a_list_of_the_same_years_do_not_both_count(aled):
    aled.play(rows("Aled,505,1000,Knighted"))
    aled.play(grid("totals", y505=1000, y506=1080))
    assert ledger(aled) == [(505, 1000), (506, 80), (508, 420)]
    assert "count twice" in flat(aled.refused(rows("Aled,506,40,Hunt")))


def test_a_grid_cannot_be_both_totals_and_awards(aled):
    aled.play(grid("totals", y505=10, y506=30))
    assert "--totals" in aled.refused(grid("awards", y505=10, y506=30))


@settings(max_examples=12, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.integers(0, 900), min_size=4, max_size=4), st.sets(st.integers(505, 508), min_size=1))
def test_totals_imported_in_part_and_then_whole_end_at_the_last_total(aled, gains, first):
    totals = {f"y{505 + place}": sum(gains[: place + 1]) for place in range(4)}
    added = [aled.json(grid("totals", **{y: t for y, t in totals.items() if int(y[1:]) in first}))["added"]]
    added.append(aled.json(grid("totals", **totals))["added"])
    glory = aled.sheet("aled")["glory"]
    aled.play("roster", *["undo"] * sum(map(bool, added)))  # the next example has the same campaign
    assert glory == max(1500, sum(gains))


def is_sealed(table, words):
    return words in table.play("secrets") and words not in table.play("ledger aled")


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("GM notes,Secret", ",yes"),
        ("Secret,Hidden", "no,x"),
        *(("Secret", mark) for mark in ("✓", "secret", "Yes - until 510", "?", "tbd", "No one knows")),
        *((heading, "TRUE") for heading in ("Hidden", "Private", "GM only", "Secret?", "Hidden from players", "GM")),
        ("Public", "no"),
        ("Visibility", "GM"),
        ("Type", "Secret"),
        ("Notes", "SECRET: Mark paid him"),
    ],
)
def test_any_mark_that_is_not_a_clear_no_seals_the_deed(aled, headings, cells):
    aled.play(rows(f"Aled,508,40,Poisoned,{cells}", header=f"Knight,Year,Glory,Deed,{headings}"))
    assert (is_sealed(aled, "Poisoned"), aled.sheet("aled")["glory"]) == (True, 1500)


def test_a_clear_no_leaves_the_deed_public(aled):
    lines = (f"Aled,508,1,Found a secret door,{mark}" for mark in ("", "no", "FALSE", "0", "-", "n/a", "☐"))
    aled.play(rows(*lines, header="Knight,Year,Glory,Deed,Secret"))
    assert aled.sheet("aled")["glory"] == 1507


def test_where_public_rows_are_ticked_the_rest_are_sealed(aled):
    aled.play(rows("Aled,508,5,Sang,✓", "Aled,508,40,Poisoned,", header="Knight,Year,Glory,Deed,Public"))
    assert (is_sealed(aled, "Poisoned"), aled.sheet("aled")["glory"]) == (True, 1505)


def test_a_bare_mark_is_no_note_but_its_words_are(aled):
    aled.play(rows("Aled,508,1,A,Paid,x", "Aled,508,2,B,,Until 510", header="Knight,Year,Glory,Deed,GM notes,Secret"))
    assert [entry["gm_note"] for entry in aled.json("log")["entries"][-2:]] == ["Paid", "Until 510"]


def test_notes_for_the_gamemaster_never_become_the_deeds(aled):
    aled.play(rows("Aled,508,40,Poisoned", header="Knight,Year,Glory,Notes (GM only)"))
    assert [row["reason"] for row in aled.json("ledger aled")["rows"]][-1] == "The deeds of 508"


def test_a_grids_row_and_a_whole_tab_can_be_secret(aled):
    aled.play(rows("508,40 (Poisoned),x", header="Year,Aled,Hidden") + " --awards")
    aled.play(["import", saved(xlsx(Secrets=[["Year", "Knight", "Deed"], [508, "Aled", "Spied"]]))])
    assert is_sealed(aled, "Poisoned")
    assert is_sealed(aled, "Spied")


@pytest.mark.parametrize("row", ["Aled,505,40,Poisoned,✓", "Aled,505,,Poisoned,until 510"])
def test_a_secret_never_becomes_a_line_of_the_prologue(aled, row):
    assert "marked secret" in flat(aled.refused(rows(row, header="Knight,Year,Glory,Deed,Hidden") + " --force"))


def test_a_row_marked_secret_too_late_is_sealed_on_the_gamemasters_word(aled):
    aled.play(rows("Aled,508,40,Poisoned"))
    said = aled.refused(rows("Aled,508,40,Poisoned,x", header="Knight,Year,Glory,Deed,Secret"))
    assert "players can see it already, as entry 3" in flat(said)
    answered(aled, "import rows.csv", "seal")
    assert is_sealed(aled, "Poisoned")
    assert aled.json("import rows.csv")["added"] == 0


def test_a_years_award_below_the_chronicles_is_pointed_out(aled):
    aled.play("glory aled 25 Hunt")
    assert "25 for Sir Aled in 508 stands. The file has only 10" in flat(aled.play(grid("awards", y508=10)))
    assert aled.sheet("aled")["glory"] == 1525


def test_the_same_words_with_another_amount_are_pointed_out(aled):
    aled.play("glory aled 40 Boar")
    assert "gives Sir Aled 40 Glory and not 45" in flat(aled.play(rows("Aled,508,45,boar")))

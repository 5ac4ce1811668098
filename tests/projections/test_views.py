import pytest


@pytest.fixture
def played(table):
    table.play(
        'knight add "Dame Lynelle" --set Cruel=22 --set "Hate (Saxons)=16" --glory 990',
        'knight add "Sir Kay"',
        'scene "The ford" --place Wylye',
        "roll lynelle modest --dice 10",
        'glory lynelle 25 "Held the ford"',
        'dishonor kay 20 "Fled"',
        "winter close --skip-training --dice 3",
        "set kay honor 6",
    )
    return table


def test_the_sheet_is_laid_out_for_a_player(played):
    lines = played.play("sheet lynelle --entry 6").splitlines()
    assert any(line.split()[:6] == ["[", "]", "Merciful", "0/20+2", "Cruel!", "["] for line in lines)
    assert any(line.startswith("[x] Modest") for line in lines)
    assert any("Fervor: 26 of 40" in line for line in lines)
    assert any("Glory 1,015, Unproven" in line for line in lines)


def test_long_names_still_fit_80_columns(table):
    long = "the very long-named people of the far northern isles"
    table.play(f'knight add "Sir Bors of {long}, twice" --npc'.replace(",", ""), f'passion bors "Hate ({long})" 22')
    table.play(f'directed bors cruel "{long}" 3', f'set bors "Lore of {long}" 12', f'glory bors 5 "{long * 3}"')
    for view in "sheet bors", "ledger bors", "log":
        assert max(map(len, table.play(view).splitlines())) <= 80


def test_the_ledger_marks_each_prestige_threshold(played):
    assert "1,000 passed: a Prestige Reward" in played.play("ledger lynelle")
    assert [row["prestige"] for row in played.json("ledger lynelle")["rows"]] == [0, 1, 0, 0]


def test_the_honor_history_shows_what_was_really_lost(played):
    rows = played.json("honor kay")["rows"]
    assert [(row["change"], row["value"], row["standing"]) for row in rows] == [
        (-15, 0, "cast out"),
        (6, 6, "received again"),
    ]
    assert played.json("honor kay --year 508")["honor"] == 0


@pytest.mark.parametrize(
    ("options", "entries"),
    [
        ("--knight kay --kind honor", [7]),
        ("--kind scene --year 508 --last 9", [4, 8]),
        ("--kind roll --knight lynelle --entry 7", [5]),
        ('--grep "held the FORD"', [6]),
        ("--since 509 --knight kay", [15]),
    ],
)
def test_the_log_has_filters(played, options, entries):
    assert [entry["entry"] for entry in played.json(f"log {options}")["entries"]] == entries


def test_days_are_shown_only_in_a_year_in_which_they_are_counted(played):
    played.play('scene Tourney --later "3 weeks"')
    headings = [line for line in played.play("log").splitlines() if line.startswith("==")]
    assert headings == ["== 508 ==", "== Winter of 508 ==", "== 509 ==", "== Wednesday 22 April 509 =="]


def test_a_view_outside_the_chronicle_says_what_there_is(played):
    played.play("knight add Bors")
    assert "from 508 to 509" in played.refused("sheet kay --year 600")
    assert "the last is 16" in played.refused("sheet kay --entry 99")
    assert "joined the chronicle in entry 16" in played.refused("sheet bors --entry 3")
    assert "joined the chronicle in 509" in played.refused("sheet bors --year 508")


def test_a_years_audit_shows_its_balances(played):
    balances = played.json("audit --year 509")["balances"]
    assert [(b["opening_glory"], b["opening_honor"], b["closing_honor"]) for b in balances] == [
        (1055, 15, 15),
        (0, 0, 6),
    ]

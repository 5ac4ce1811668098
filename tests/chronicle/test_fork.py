"""A fork is its parent as it stood, with the corrections in place."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from chronicle.pendragon.person import Person
from chronicle.storage.fork import fork
from chronicle.storage.store import Store
from projections.reading import Reading
from projections.views.audit import audit
from projections.views.ledgers.glory import ledger
from projections.views.ledgers.honor import honor_history
from projections.views.sheet import data_of
from tests.simulation import FIRST_YEAR, simulate

CLOSE = "winter close --skip-training"


def forked(table, year, *views):
    """The fork's entries. Each view must be the same in both."""
    table.play(f"fork other.fork --year {year}", "-c other.fork audit")
    for view in views:
        assert table.json(f"-c other.fork {view} --year {year}") == table.json(f"{view} --year {year}")
    return table.json("-c other.fork log --struck")["entries"]


def test_a_fork_opens_the_next_year_and_goes_its_own_way(table):
    table.play('knight add "Sir Bors"', 'glory bors 10 "First"', CLOSE, 'glory bors 20 "Second"')
    before = table.path.read_bytes()
    entries = forked(table, 508, "sheet bors")
    table.play('-c other.fork glory bors 5 "Another second"')
    assert entries[0]["action"]["forked_from"] == table.json("audit")["last_hash"]
    assert entries[0]["action"]["copied"] == len(entries)
    assert [(r["year"], r["total"]) for r in table.json("-c other.fork ledger bors")["rows"]] == [(508, 10), (509, 15)]
    assert table.path.read_bytes() == before


def test_one_undo_in_a_fork_reopens_its_winter(table):
    table.play('knight add "Sir Bors"', 'glory bors 10 "First"', CLOSE, CLOSE, "fork other.fork --year 508")
    table.play("-c other.fork undo", "-c other.fork audit")
    assert table.json("-c other.fork sheet bors") == table.sheet("bors", "--entry 3")


def test_a_fork_of_the_present_year_takes_all_that_there_is(table):
    table.play('knight add "Sir Bors"', 'glory bors 10 "First"')
    assert len(forked(table, 508, "sheet bors")) == 3


@pytest.mark.parametrize("year", [507, 509])
def test_a_fork_needs_a_year_that_opened(table, year):
    assert "never opened" in table.refused(f"fork other.fork --year {year}")


def test_corrections_made_in_later_years_are_baked_in(table):
    table.play('knight add "Sir Bors" --glory 500', 'glory bors 900 "Slip"', 'glory bors 7 "Wrong"', CLOSE)
    table.play('amend 3 --why Slip -- glory bors 90 "Boar"', "strike 4 --why Wrong", 'glory bors 1 "Undone"', "undo")
    table.play('glory bors 30 "Forgotten" --year 508', 'glory bors 200 "As a squire" --year 500')
    entries = forked(table, 508, "sheet bors")
    rows = table.json("-c other.fork ledger bors")["rows"]
    assert [(r["entry"], r["year"], r["amount"]) for r in rows] == [
        (3, 500, 200),
        (2, 508, 300),
        (4, 508, 90),
        (5, 508, 30),
    ]
    assert not any(entry["struck"] or entry["amends"] for entry in entries)


def test_what_followed_from_a_strike_is_kept_as_a_settling(table):
    table.play('knight add "Sir Bors" --set Honor=6', "set bors honor 9", 'dishonor bors 3 "Fled"')
    table.play("strike 3 --why Wrong")
    last = forked(table, 508, "sheet bors")[-1]
    assert (last["action"], [event["type"] for event in last["events"]]) == ({"do": "Settle"}, ["CastOut"])


def test_a_secret_is_sealed_or_known_as_it_was_in_that_year(table):
    table.play('knight add "Sir Bors"', "note Undone", "undo", 'dishonor bors 2 "Known" --secret')
    table.play('dishonor bors 3 "Hidden" --secret', "reveal 5", CLOSE, "reveal 6")
    forked(table, 508, "sheet bors")
    assert table.json("-c other.fork honor bors")["honor"] == 13
    table.play("-c other.fork reveal 4")
    assert table.json("-c other.fork honor bors")["honor"] == 10


def seen(reading):
    """All but the entries' numbers."""
    state = reading.state
    knights = [knight.id for knight in state.everyone(Person) if not knight.npc]
    return (
        [data_of(state, one) for one in state.people.values()],
        [replace(row, entry=0) for who in knights for row in ledger(reading, who) + honor_history(reading, who)],
        [replace(secret, entry=0) for secret in state.secrets.values()],
        (state.clock, state.winter, state.house_rules),
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_a_fork_of_any_year_of_any_campaign_equals_its_parent(tmp_path, seed):
    simulate(tmp_path / "parent", seed, years=4, knights=3, entries_per_year=90, corrections_per_year=8, far_off=0.6)
    with closing(Store(tmp_path / "parent")) as parent:
        for year in range(FIRST_YEAR, FIRST_YEAR + 5):
            fork(parent, year, tmp_path / str(year))
            with closing(Store(tmp_path / str(year))) as child:
                assert seen(Reading(child, year)) == seen(Reading(parent, year))
                assert audit(child).faults == []

"""Looking back from a kept year's start gives what folding from entry 1 gives."""

from contextlib import closing

import pytest

from chronicle.engine import year_starts
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.storage.store import Store
from projections.reading import Reading
from tests.durability.processes import sql
from tests.simulation import simulate

CLOSE = "winter close --skip-training"


@pytest.fixture(autouse=True)
def kept_often(monkeypatch):
    monkeypatch.setattr(year_starts, "APART", 1)


def opening_used(path, year, players=False):
    with closing(Store(path)) as store:
        screen = Reading(store).screen if players else None
        return year_starts.latest_by(store, store.head, year, screen).opening


@pytest.mark.parametrize("seed", [1, 2])
def test_every_year_reads_the_same_after_every_correction(tmp_path, seed):
    path, compared = tmp_path / "simulated", []

    def compare(transaction):
        if transaction.words[0] == "run" or transaction.refusal:
            return
        with closing(Store(path)) as store:
            for year in range(transaction.after.first_year, transaction.after.year + 1):
                for players in False, True:
                    reading = Reading(store, year, players=players)
                    assert fold(*reading.since(year)) == fold(Campaign(), reading.entries()), (transaction.words, year)
        compared.append(opening_used(path, transaction.after.year))

    simulate(path, seed, years=8, knights=2, entries_per_year=20, corrections_per_year=3, far_off=0.7, witness=compare)
    assert sum(opening > 1 for opening in compared) > 5


def test_the_players_start_is_passed_over_once_a_knight_becomes_the_gamemasters(table):
    table.play("knight add Bors", CLOSE, CLOSE)
    assert opening_used(table.path, 510, players=True) > 1
    table.play("knight edit bors --npc")
    assert opening_used(table.path, 510, players=True) == 1
    assert "Honor" not in table.play("sheet bors --markdown --year 509")
    table.play(CLOSE)
    assert opening_used(table.path, 510, players=True) > 1


def test_a_damaged_start_is_passed_over(table):
    table.play("knight add Bors", "glory bors 50 Boar", CLOSE, CLOSE)
    sql(table.path, "UPDATE stored_snapshots SET state = substr(state, 1, 200) WHERE originator_id = 'years'")
    assert opening_used(table.path, 509) == 1
    assert table.sheet("bors", "--year 509")["glory"] >= 50

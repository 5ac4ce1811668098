"""Eighty years of random commands, corrections among them, leave every promise of the chronicle whole."""

from collections import Counter
from contextlib import closing
from itertools import pairwise
from types import SimpleNamespace

import pytest

from chronicle.engine import history, snapshot
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.engine.table import settle
from chronicle.pendragon.life.kinship import lineage
from chronicle.pendragon.person import Person
from chronicle.storage.store import Store
from events.kinds import ACTIONS
from projections.reading import Reading
from projections.views.audit import audit
from projections.views.ledgers.glory import Ledger
from tests.simulation import FIRST_YEAR, TITLE, simulate

SEEDS = 1, 2
SMALL = {"knights": 3, "entries_per_year": 40}


class Witness:
    """Keeps the states that undo and redo must give back, and lists the transactions that broke a promise."""

    def __init__(self):
        self.past, self.future = [], []
        self.seen, self.broken = Counter(), {"undo": [], "redo": [], "refusal": [], "stretch": [], "glory": []}

    def __call__(self, done):
        if done.refusal:
            self.expect("refusal", done, done.added == 0 and done.after == done.before)
        elif done.words == ("undo",):
            self.expect("undo", done, done.after == self.past.pop())
            self.future.append(done.before)
        elif done.words == ("redo",):
            self.expect("redo", done, done.after == self.future.pop())
            self.past.append(done.before)
        elif done.added:
            self.past, self.future = [*self.past[-9:], done.before], []
        if done.held:
            self.expect("stretch", done, done.held == done.after)
            fallen = [k for k in done.before.everyone(Person) if done.after.people[k.id].glory < k.glory]
            self.expect("glory", done, not fallen)

    def expect(self, promise, done, kept):
        self.seen[promise] += 1
        self.broken[promise] += [] if kept else [(done.before.year, done.words)]


@pytest.fixture(scope="module")
def campaigns(tmp_path_factory):
    played = {}
    for seed in SEEDS:
        path, witness = tmp_path_factory.mktemp("simulated") / "campaign.chronicle", Witness()
        game = simulate(path, seed, years=80, corrections_per_year=0.7, alone=0.1, witness=witness, **SMALL)
        played[seed] = SimpleNamespace(game=game, witness=witness, store=Store(path))
    yield played
    for campaign in played.values():
        campaign.store.close()


@pytest.fixture(params=SEEDS)
def played(campaigns, request):
    return campaigns[request.param]


def test_the_audit_is_clean(played):
    assert played.game.state.year == FIRST_YEAR + 80
    assert audit(played.store).faults == []


def test_ledgers_never_fall_and_add_up_to_the_sheets(played):
    reading = Reading(played.store)
    ledgers = {who: Ledger() for who in reading.state.people}
    for _, moment in reading.walk():
        for happening in moment.happenings:
            if who := getattr(happening.event, "who", 0):
                ledgers[who].add(moment, happening.event)
    for knight in reading.state.everyone(Person):
        totals = [0, *(row.total for row in ledgers[knight.id].rows())]
        assert all(before < after for before, after in pairwise(totals))
        assert totals[-1] == knight.glory


@pytest.mark.parametrize(
    "promise",
    [
        pytest.param("undo", id="undo restores the state exactly"),
        pytest.param("redo", id="redo restores the state exactly"),
        pytest.param("refusal", id="a refused command changes nothing"),
        pytest.param("stretch", id="the state that a script ends with is the one that is loaded"),
        pytest.param("glory", id="play never lowers Glory"),
    ],
)
def test_every_transaction_keeps_its_promise(played, promise):
    assert played.witness.seen[promise] >= 5
    assert played.witness.broken[promise] == []


def test_the_state_loaded_through_snapshots_equals_a_fold_from_nothing(played):
    store = played.store
    places = {store.head, *range(100, store.head, 200), *(number for number, _ in store.snapshots(store.head))}
    loaded = {upto: history.load(store, upto) for upto in places}
    assert any(start for _, start in loaded.values())
    for upto, (state, _) in loaded.items():
        assert state == fold(Campaign(), history.effective(store, upto)), upto


def test_whatever_was_corrected_every_year_ends_settled(played):
    campaign = Campaign()
    for entry in history.effective(played.store):
        if entry.year != campaign.year:
            assert next(settle(campaign, ()), None) is None, campaign.year
        fold(campaign, [entry])


def test_each_years_view_equals_a_fold_from_nothing(played):
    campaign, ends = Campaign(), {}
    for entry in history.effective(played.store):
        if campaign.year not in (0, entry.year):
            ends[campaign.year] = snapshot.copy(campaign)
        fold(campaign, [entry])
    assert list(ends) == list(range(FIRST_YEAR, FIRST_YEAR + 80))
    for year, folded in ends.items():
        assert Reading(played.store, year).state == folded, year


def test_houses_last_three_generations(played):
    state = played.game.state
    heirs = [knight for knight in state.everyone(Person) if not knight.npc]
    assert max(sum(not state.people[who].npc for who in lineage(state, heir.id, "parents")) for heir in heirs) >= 2


def test_every_kind_of_pendragon_action_and_correction_is_exercised(campaigns):
    entries = [entry for campaign in campaigns.values() for entry in campaign.store.entries(0)]
    pendragons = {kind for kind in ACTIONS if kind.__module__.split(".")[1] in ("pendragon", "campaign", "corrections")}
    # Withheld is never stored, and Settle follows only a correction that moves an Ideal or a knight's standing.
    lacking = {kind.__name__ for kind in pendragons - {type(entry.action) for entry in entries}}
    assert lacking <= {"Withheld", "Settle", "CarryOver", "KeepAnswers"}  # the last two come only of an import
    for mark in "amends", "after", "late", "secret":
        assert any(getattr(entry, mark) for entry in entries), mark


def sheets(path):
    """Without what depends on the entries' numbers."""
    with closing(Store(path)) as store:
        state = history.load(store)[0]
    return [(knight.name, knight.status, knight.glory, knight.stats.by_name()) for knight in state.everyone(Person)]


def test_the_same_seed_gives_the_same_campaign(tmp_path):
    scripts = [simulate(tmp_path / name, seed, years=3).script() for name, seed in (("a", 7), ("b", 7), ("c", 8))]
    assert scripts[0] == scripts[1] != scripts[2]


def test_the_script_of_a_simulation_plays_the_same_campaign_under_run(folder):
    game = simulate("simulated", seed=3, years=15, corrections_per_year=2, **SMALL)
    (folder.folder / "script.txt").write_text(game.script(), "utf-8")

    folder.play(f"init {TITLE} --year {FIRST_YEAR}", "run script.txt --quiet")

    assert sheets(folder.path) == sheets(folder.folder / "simulated")

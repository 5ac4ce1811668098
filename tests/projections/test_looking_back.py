"""What holds of `why`, `year`, `family` and the replay in any campaign."""

from contextlib import closing
from itertools import pairwise

import pytest

from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.otherwise import Otherwise
from chronicle.storage.store import Store
from projections.reading import Reading
from projections.render.text import annal as annal_text
from projections.render.text import family as family_text
from projections.render.text import winter as winter_text
from projections.views import annal, family
from projections.views.sheet import values_of
from projections.views.sheet.formulas import DERIVED, TOTALS, measure
from projections.views.why import trace
from projections.views.winter import replay as winter
from projections.views.winter import what_if
from projections.wording.annal import told
from tests.simulation import simulate


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    path = tmp_path_factory.mktemp("looking-back") / "simulated.chronicle"
    simulate(path, seed=4, years=20, knights=3, entries_per_year=40)
    with closing(Store(path)) as store:
        yield store


def years(log):
    today = Reading(log).state
    return [Reading(log, year) for year in range(today.first_year, today.year)]


def test_every_number_is_an_unbroken_chain_that_ends_at_the_sheet(log):
    reading = Reading(log)
    for knight in filter(lambda knight: knight.stats.traits, reading.state.everyone(Person)):
        names = [
            *knight.stats.by_name(),
            *DERIVED,
            *{*TOTALS} - {"Age"},
            "Glory",
            "Prestige Rewards due",
            "Hit Points lost",
        ]
        for name, steps in trace(reading, knight.id, names).items():
            assert (steps[-1].after if steps else 0) == (measure(reading.state, knight, name) or 0), name
            assert all(one.after == other.before and other.text for one, other in pairwise(steps)), name


def test_a_year_opens_as_the_last_closed_and_closes_as_its_sheets_stand(log):
    for last, this in pairwise(years(log)):
        found = annal.annal(this)
        for standing in found.knights:
            knight = this.state.find(standing.name, Person)
            assert standing.after == values_of(this.state, knight)
            if not standing.joined:
                assert standing.before == values_of(last.state, last.state.people[knight.id])
        assert max(map(len, annal_text.lines(told(found)))) <= 80


def test_a_winter_that_is_decided_again_with_nothing_changed_ends_as_it_did(log):
    tried = 0
    for reading in years(log):
        past = winter.winter_of(reading)
        record, ended = winter.replay(past)
        assert ended == reading.state
        assert max(map(len, winter_text.lines(record))) <= 80
        for knight in record.knights if not record.doubts else ():
            first = next((step for step in knight.steps if step.step == "experience" and step.rows), None)
            if first and first.rows[0].die:
                same = Otherwise({"experience": (int(first.rows[0].die),)})
                found = what_if.what_if(past, ended, {knight.id: same})
                assert (found.changes, found.stopped) == ([], "")
                assert [step for step in found.steps if step.differs] == []
                tried += 1
    assert tried >= 10


def test_every_tree_names_the_knights_spouses_and_children_and_fits_the_page(log):
    today = Reading(log).state
    for knight in today.everyone(Person):
        tree = family.tree(today, knight.id)
        assert {child.person.id for union in tree.unions for child in union.children} == set(knight.kin.children)
        assert [union.partner.id for union in tree.unions if union.married] == knight.kin.spouses
        assert max(map(len, family_text.lines(today, tree))) <= 80

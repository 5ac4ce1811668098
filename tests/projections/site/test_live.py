"""What the server relies on: a survey that goes on, and a page at a time with addresses of its own."""

import gc
import re
import weakref

import pytest
from markupsafe import Markup

from chronicle.storage.store import Store
from events.pendragon.glory import GloryAwarded
from events.pendragon.rolls import CheckMarked
from projections.reading import Reading
from projections.site import pages, search
from projections.site.links import Links
from projections.site.survey import Survey
from projections.views import why
from projections.views.history import Lives
from projections.views.sheet import values_of
from projections.views.sheet.formulas import worked_out
from tests.simulation import simulate


class ServerLinks(Links):
    def to(self, page, anchor=""):
        return "/" + page.replace("-", "/") + (f"#{anchor}" if anchor else "")

    def entry_actions(self, number):
        return Markup('<a href="/mend/{}">mend</a>').format(number)

    def number(self, who, name):
        return f"/why/{who}/{name}"

    def saga(self, who):
        return f"/saga/{who}"


def everything(reading, survey):
    found = {key: pages.page(key, reading, survey, ServerLinks(survey, key)) for key in pages.keys(survey)}
    return found | {"to search": search.index(reading, survey, ServerLinks(survey, "search"))}


@pytest.fixture
def log(folder):
    simulate(folder.path, seed=3, years=4, entries_per_year=50, corrections_per_year=0)
    store = Store(folder.path)
    yield store
    store.close()


def test_a_survey_that_follows_gives_the_pages_of_a_new_one(log):
    survey = Survey(Reading(log, entry=1), causes=True)
    for entry in log.entries(1):
        if entry.is_correction:
            survey = Survey(Reading(log, entry=entry.number), causes=True)
        else:
            survey.follow(entry)
        if entry.number % 45 == 0 or entry.number == log.head:
            reading = Reading(log, entry=entry.number)
            assert everything(reading, survey) == everything(reading, Survey(reading))


def test_the_values_that_a_life_follows_are_those_of_the_sheet_after_every_award_and_check(log):
    lives, compared = Lives(), 0
    for entry in Reading(log).entries():
        moment = lives.follow(entry)
        for happening in moment.happenings[-1:]:
            if type(happening.event) in (GloryAwarded, CheckMarked) and happening.before != 1:
                knight = lives.campaign.people[happening.event.who]
                whole = worked_out(lives.campaign, knight) | values_of(lives.campaign, knight)
                assert lives.of[knight.id].values == whole
                compared += 1
    assert compared > 20


def test_a_survey_keeps_no_reading(log):
    reading = Reading(log, players=True)
    survey, kept = Survey(reading, causes=True), weakref.ref(reading)
    del reading
    gc.collect()
    assert survey.heroes
    assert kept() is None


def test_every_address_is_the_servers_and_no_body_has_script_or_style(log):
    reading = Reading(log)
    found = everything(reading, Survey(reading))
    parts = found.pop("to search")
    bodies = "".join(page.body for page in found.values())
    assert {href[0] for href in re.findall('href="([^"]*)"', bodies)} == {"/", "#"}
    assert not re.search(r"<script|<style|<[^>]* on[a-z]+=", bodies)
    assert all(address in bodies for address in ('"/mend/2"', '"/why/20/Sword"', '"/saga/20"', '"/year/485#e2"'))
    survey = Survey(reading)
    assert parts == [search.part(key, reading, survey, ServerLinks(survey, "search")) for key in search.keys(survey)]


@pytest.mark.parametrize(
    "key", ["", "person-7", "person-x", "person-" + "9" * 5000, "year-400", "year-485-2", "thing-20"]
)
def test_a_key_of_no_page_is_told_apart(table, key):
    table.play('knight add "Sir Bors"')
    reading = Reading(Store(table.path))
    survey = Survey(reading)
    with pytest.raises(pages.NoSuchPage):
        pages.page(key, reading, survey, ServerLinks(survey, key))
    reading.log.close()


@pytest.mark.parametrize("year", [None, 486])
def test_why_from_a_survey_is_why_from_a_walk_and_needs_none(log, year, monkeypatch):
    survey, reading = Survey(Reading(log), causes=True), Reading(log, year)
    knight = reading.state.people[20]
    stats = "Glory", "Sword", "Honor", "Hit Points", "Fidelity court", "Chivalrous Traits", "Recognize bonus", "Age"
    walked = [why.account(reading, knight, stat) for stat in stats]
    monkeypatch.delattr(why, "life_of")
    assert [why.account(reading, knight, stat, survey.lives[20]) for stat in stats] == walked


def test_the_moments_that_an_index_keeps_come_back_with_their_effects(log):
    reading = Reading(log, players=True)
    kept = {moment.entry.number: moment for moment in Survey(reading).index.moments(set(range(log.head + 1)))}
    assert len(kept) > 50
    for _, moment in reading.walk():
        if back := kept.get(moment.entry.number):
            assert (back.happenings, back.scene, back.revealed) == (moment.happenings, moment.scene, moment.revealed)
            assert (back.entry.events, back.entry.note) == (moment.entry.events, moment.entry.note)

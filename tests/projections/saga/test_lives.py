"""What holds for every saga of a simulated campaign, sentence by sentence against the record."""

import re
from contextlib import closing
from itertools import pairwise

import pytest

from chronicle.pendragon.person import Person
from chronicle.storage.store import Store
from events.pendragon.glory import Recalled
from events.pendragon.knights import KnightDied, Married
from events.pendragon.winter import ChildBorn
from projections.reading import Reading
from projections.saga.books import sagas
from tests.simulation import simulate


@pytest.fixture(scope="module", params=[3, 4])
def log(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("lives") / "long.chronicle"
    simulate(path, seed=request.param, years=28, knights=4, entries_per_year=30, corrections_per_year=0.4)
    with closing(Store(path)) as store:
        yield store


def everyone(log, players=True, year=None):
    reading = Reading(log, year, players=players)
    return sagas(reading, [who for who, one in reading.state.people.items() if not one.npc])


@pytest.fixture(scope="module")
def lives(log):
    return everyone(log)


@pytest.fixture(scope="module")
def record(log):
    """Each entry that the players may see, by its number and by its identity: its year, its place, and itself."""
    found = {}
    for place, entry in enumerate(Reading(log, players=True).entries()):
        year = next((event.year for event in entry.events if isinstance(event, Recalled)), entry.year)
        found[entry.number] = found[entry.identity] = year, place, entry
    return found


def sentences(saga):
    return [sentence for paragraph in saga.paragraphs() for sentence in paragraph]


def narrative(saga):
    """Without the portrait and the ending, which are of no one entry."""
    told = (paragraph for paragraph in saga.paragraphs() if paragraph.passage not in ("opening", "ending"))
    return [sentence for paragraph in told for sentence in paragraph]


def test_every_sentence_rests_on_entries_that_the_players_may_see(lives, record):
    assert sum(len(sentences(saga)) for saga in lives) > 400
    assert [s for saga in lives for s in sentences(saga) if not s.entries or not record.keys() >= set(s.entries)] == []


def test_a_listener_who_keeps_the_last_year_named_has_every_sentence_in_the_year_of_its_entry(lives, record):
    dating = re.compile(r"^(?:In (?:the winter of )?|The year |(?:Sorrow|Disgrace) came to .* in |(?=\d+[.,]))(\d+)")
    for saga in lives:
        heard = None
        for sentence in narrative(saga):
            if sentence.style != "quoted" and (named := dating.match(sentence.text)):
                heard = int(named[1])
            assert heard == sentence.year, sentence
            assert sentence.summary or record[sentence.entries[0]][0] == heard, sentence


def test_sentences_are_in_the_order_of_the_record(lives, record):
    for saga in lives:
        told = [sentence for sentence in narrative(saga) if not sentence.summary and sentence.style != "label"]
        for before, after in pairwise(told):
            assert record[before.entries[0]][:2] <= record[after.entries[0]][:2], (before, after)


def test_words_that_are_set_apart_are_in_their_entry_or_its_secret(log, lives):
    def written(number):
        entry = log.entry(number)
        secrets = [log.entry(event.cause) for event in entry.events if type(event).__name__ == "SecretRevealed"]
        return " ".join(f"{each.note} {each.events}" for each in (entry, *secrets))

    quoted = [sentence for saga in lives for sentence in sentences(saga) if sentence.style == "quoted"]
    assert len(quoted) > 30
    for sentence in quoted:
        words = set(re.findall(r"\w+", sentence.text)) - {"someone", "somewhere", "Someone", "Somewhere"}
        assert all(word in " ".join(map(written, sentence.entries)) for word in words), sentence


def test_no_birth_marriage_or_death_in_the_family_or_the_company_is_missing(log, lives):
    cited = {saga.who: {number for s in sentences(saga) for number in s.entries} for saga in lives}
    checked = 0
    for campaign, moment in Reading(log, players=True).walk():
        for event in (happening.event for happening in moment.happenings):
            if isinstance(event, KnightDied):
                dead = campaign.get(event.who, Person)
                company = [] if dead.npc else [one.id for one in campaign.everyone(Person) if not one.npc]
                concerned = [*dead.kin.spouses, *dead.kin.parents, *dead.kin.children, *company]
            elif isinstance(event, Married | ChildBorn):
                concerned = event.others if isinstance(event, ChildBorn) else (event.who, event.other)
                if any(not campaign.people[who].npc for who in concerned):
                    concerned = [one.id for one in campaign.everyone(Person) if not one.npc]
            else:
                continue
            for who in concerned:
                if who in cited and (campaign.people[who].is_alive() or who == event.who):
                    assert moment.entry.number in cited[who], (campaign.name_of(who), event)
                    checked += 1
    assert checked > 20


def test_no_sentence_of_ours_is_broken(lives):
    broken = re.compile(r"[{}]|\bNone\b|  | [,.:]|,[,.]|^[a-z]|[^.!?:]$|\b(the|a|at|in) \1\b|[Tt]hey (was|is|has)\b")
    assert [s.text for saga in lives for s in sentences(saga) if not s.style and broken.search(s.text)] == []


def test_a_colon_is_always_followed_by_the_gamemasters_words(lives):
    for saga in lives:
        for before, after in pairwise([*sentences(saga), None]):
            assert before.style or not before.text.endswith(":") or (after and after.style == "quoted"), before


def test_paragraphs_share_years_only_if_they_are_one_passage(lives):
    for saga in lives:
        told = [paragraph for paragraph in saga.paragraphs() if paragraph.passage[0].isdigit()]
        assert all(each.first_year <= sentence.year <= each.last_year for each in told for sentence in each)
        assert all(a.passage == b.passage or a.last_year < b.first_year for a, b in pairwise(told))


def test_a_new_year_rewords_no_old_one(log, lives):
    today = {saga.who: saga for saga in lives}
    for saga in everyone(log, year=500):
        then = [sentence.text for sentence in narrative(saga) if not sentence.summary]
        assert then == [s.text for s in narrative(today[saga.who]) if not s.summary and s.year <= 500]


def test_the_gamemasters_version_only_adds_marked_paragraphs(log, lives):
    gamemasters = everyone(log, players=False)
    assert any(paragraph.kind == "aside" for saga in gamemasters for paragraph in saga.paragraphs())
    for saga in gamemasters:
        for chapter in saga.chapters:
            chapter.paragraphs = [paragraph for paragraph in chapter.paragraphs if paragraph.kind != "aside"]
    assert gamemasters == lives
    assert not any(sentence.secret for saga in lives for sentence in sentences(saga))

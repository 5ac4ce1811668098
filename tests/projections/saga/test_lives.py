"""What holds for every saga, over many simulated lives."""

import re
from collections import Counter
from contextlib import closing

import pytest
from msgspec.structs import astuple

from chronicle.storage.store import Store
from projections.reading import Reading
from projections.saga import sagas
from projections.saga.phrasebook import KINDS, PHRASES
from projections.saga.voice import Voice, is_stock
from tests import simulated_words
from tests.simulation import simulate

WRONG = {
    "he": "she|hers?|herself|themself",
    "she": "he|him|his|himself|themself",
    "they": "s?he|him|his|hers?|(him|her)self",
}
# The Gamemaster's own words may have any pronoun in them, and may say a thing twice.
GM_PRONOUNS = ("to his face", "followed them")


@pytest.fixture(scope="module", params=[2, 3])
def log(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("lives") / "simulated.chronicle"
    simulate(path, request.param, years=36, knights=4, entries_per_year=45, corrections_per_year=0.2)
    with closing(Store(path)) as store:
        yield store


def everyone(log, **clock):
    reading = Reading(log, **{"players": True} | clock)
    return sagas(reading, reading.latest.people)


@pytest.fixture(scope="module")
def lives(log):
    return everyone(log)


def sentences(saga):
    return [sentence for chapter in saga.chapters for paragraph in chapter.paragraphs for sentence in paragraph]


def test_every_sentence_rests_on_entries_that_the_players_may_see(log, lives):
    seen = {number for entry in Reading(log, players=True).entries() for number in (entry.number, entry.identity)}
    assert [s for saga in lives for s in sentences(saga) if not s.entries or not seen.issuperset(s.entries)] == []


def test_no_placeholder_or_broken_sentence_is_left(lives):
    broken = re.compile(
        r"[{}\[\]^$]|\bNone\b|(Son|Daughter) born \d|  | [,.:]|,[,.]|^[^A-Z\"“ÆÉ]|[^.!?:”]$|\b(the|a|at|in) \1\b"
    )
    texts = [text for saga in lives for text in (s.text for s in sentences(saga)) if not saga.name.count(" born ")]
    assert len(texts) > 500
    assert [text for text in texts if broken.search(text)] == []


def test_no_sentence_and_no_chapters_title_comes_twice(lives):
    for saga in lives:
        said = Counter([*(sentence.text for sentence in sentences(saga)), *(c.title for c in saga.chapters)])
        assert [text for text, count in said.items() if count > 1] == []


def test_no_pronoun_is_wrong(log, lives):
    people = Reading(log).state.people
    assert {people[saga.who].pronouns for saga in lives} == {"he", "she", "they"}
    for saga in lives:
        text = re.sub("|".join(GM_PRONOUNS), "", " ".join(sentence.text for sentence in sentences(saga)))
        pronouns = people[saga.who].pronouns
        assert not re.findall(rf"\b(?:{WRONG[pronouns]})\b", text, re.IGNORECASE), saga.name
        assert not re.findall(r"\b(?:they (?:was|is|has)|s?he (?:were|are|have))\b", text, re.IGNORECASE)
        if pronouns != "they":
            assert not re.findall(r"\bthey\b|\bthem\b(?! as a knight)|\btheir\b(?! (wedding|captain|last))", text)


def test_rule_terms_and_numbers_stay_out_of_the_prose(lives):
    words = " ".join([*simulated_words.DEEDS, *simulated_words.NOTES, *simulated_words.SCENES])
    terms = re.compile(r"\b(Glory|Honor|Passion|Trait|fumble|critical|roll|check|SIZ|DEX|STR|CON|APP|\d{1,2}|\d,\d+)\b")
    found = {term for saga in lives for sentence in sentences(saga) for term in terms.findall(sentence.text)}
    assert found <= {*terms.findall(words), "2"}  # the last is of "Son born 490 (2)"


def test_a_long_life_comes_to_some_1500_to_3000_words(log, lives):
    people = Reading(log).state.people
    long = [
        saga.words
        for saga in lives
        if len(saga.course) >= 30 and not people[saga.who].npc and not people[saga.who].retired
    ]
    assert long and all(1400 <= words <= 3000 for words in long)


def test_a_new_year_rewords_no_old_episode(log, lives):
    today = {saga.who: saga for saga in lives}
    for year in 495, 510:
        for saga in everyone(log, year=year):
            if saga.chapters[0].paragraphs[0][0].entries[0] != today[saga.who].chapters[0].paragraphs[0][0].entries[0]:
                continue  # a child who has since taken up play
            then = [s.text for s in sentences(saga) if not s.summary]
            assert then == [s.text for s in sentences(today[saga.who]) if not s.summary][: len(then)]


def test_the_gamemasters_version_only_adds_marked_paragraphs(log, lives):
    players = {saga.who: sentences(saga) for saga in lives}
    people = Reading(log).state.people
    for saga in (saga for saga in everyone(log, players=False) if not people[saga.who].npc):
        assert not any(sentence.secret for sentence in players[saga.who])
        assert [s.text for s in sentences(saga) if not s.secret] == [s.text for s in players[saga.who]]


def test_a_phrase_that_can_be_spared_is_not_used_twice_in_a_chapter():
    voice, phrases = Voice("she"), [phrase for phrase in KINDS["passion-failed"].say if is_stock(phrase)]
    used = [voice.pick(phrases, {"stat": "Honor"}, entry, must=False) for entry in range(len(phrases) + 1)]
    assert sorted(used) == ["", *sorted(phrases)]


@pytest.mark.parametrize("pronouns", WRONG)
def test_every_phrase_can_be_said_of_anyone(pronouns):
    counts = "age ago between born count dead died gap knighthood nth failed served since then times until when year"
    lists = [each for kind in KINDS.values() for each in (*astuple(kind), *kind.about.values()) if type(each) is list]
    phrases = [phrase for listed in lists for phrase in listed]
    for phrase in [*phrases, *(phrase for listed in PHRASES.values() for phrase in listed)]:
        slots = dict.fromkeys(re.findall(r"\{(\w+)", phrase), "Valorous") | dict.fromkeys(counts.split(), 3)
        voice = Voice(pronouns)
        voice.say("{name}", {})
        said = voice.say(phrase, slots)
        assert not re.search(rf"[{{}}\[\]]|\b({WRONG[pronouns]})\b|they (was|is|has)|he (were|are|have)", said), phrase

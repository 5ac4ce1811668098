"""Things, people, places, threads and fights on the site; and what axe makes of every kind of page."""

import json
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from chronicle.storage.store import Store
from projections.reading import Reading
from projections.site import pages
from projections.site.links import FolderLinks, key_of
from projections.site.survey import Survey
from projections.views.about import about
from tests.projections.site.reader import HOSTILE, Parsed, all_text, broken_links, cell, contents, write

STORY = [
    "init Test --year 508",
    'knight add "Sir Bors" --set Sword=15 --set Charge=15 --glory 1000',
    'knight add "Sir Kay" --set Sword=15 --glory 1000',
    'note "They first heard of Lycus at Imber"',
    'person add "Sir Lycus" --note "A boastful household knight" --gm-note "He poisons wells"',
    'person add "Queen Morgan" --hidden',
    "place add Sarum --in Salisbury",
    "manor add bors Wylye --income 10",
    "horse add bors Tempest --kind charger",
    "item add bors Valorous",
    ["item", "add", "kay", f"Horn {HOSTILE.replace(',', '')}"],
    'earn bors 6 "A ransom"',
    "winter close --skip-training --skip-family",
    'evening "The creek"',
    'scene "Easter court" --place Sarum',
    "roll bors valorous --dice 3",
    'passion bors "Hate (Sir Lycus)" 9',
    'note "Lycus mocked Bors, and Morgan smiled"',
    'thread open "Bring the Earl a treasure" --about bors,sarum --due 509',
    'owe bors lycus 2 "A wager"',
    "give bors tempest kay",
    'spend bors 60d "A cloak"',
    "foe add Saxon --skill 12 --damage 3 --hp 24 --glory 25",
    'battle begin "Mearcred Creek" --glory 30',
    "fight bors sword saxon --dice 17,15",
    "battle round",
    "defeat bors saxon --captured",
    "battle end victory",
    'scene "The feast"',
    'knight add "Dame Elen"',
    'tournament begin Pentecost --prize-glory 50 --prize "A falcon"',
    "tournament enter all",
    "tournament draw --in-order",
    "tournament bout --winner kay",
    "tournament bout --winner bors",
    "tournament end",
    'knight marry kay "Lady Ann"',
    'dishonor kay 1 "Lied" --secret',
    'knight die elen "Of her wounds"',
]
in_a_folder = pytest.mark.parametrize("form", ["folder"])


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    return write(tmp_path_factory, [*STORY, "site site --gm", "site one.html --gm", "site players"])


@pytest.fixture(scope="module")
def reading(written):
    store = Store(written / "campaign.chronicle")
    yield Reading(store)
    store.close()


@pytest.fixture(scope="module")
def key(reading):
    return lambda name: key_of(reading.state.find_any(name).id, reading.state)


@pytest.fixture(scope="module")
def said(written):
    return lambda key, folder="players": Parsed(written / folder / "pages" / f"{key}.html").text


def test_every_link_leads_somewhere(written):
    assert [broken_links(written / place) for place in ("site", "one.html", "players")] == [[], [], []]


def test_a_table_that_uses_none_of_it_sees_none_of_it(table):
    table.play('knight add "Sir Bors"', 'glory bors 5 "Rode out"', "site site")
    assert {path.stem for path in Path("site").rglob("*.html")} == {"index", "person-20", "year-508", "search"}
    shown = Parsed("site/pages/person-20.html").text
    assert not re.search("Purse|Possessions|Standing|Threads|Places|Holdings|Foes|People", shown)


def test_the_index_has_the_entries_that_about_finds(reading):
    survey = Survey(reading)
    for one in *survey.campaign.people.values(), *survey.campaign.story_things():
        assert survey.index.concerning(one.id) == set(about(reading, one.id, last=0).entries), one.name


def test_a_survey_that_follows_leaves_no_name_or_place_stale(reading):
    def everything(reading, survey):
        return [pages.page(key, reading, survey, FolderLinks(survey, key)) for key in pages.keys(survey)]

    survey = Survey(Reading(reading.log, entry=1))
    for entry in reading.log.entries(1):
        survey.follow(entry)
        if entry.number < 9 or entry.number % 8 == 0:
            then = Reading(reading.log, entry=entry.number)
            assert everything(then, survey) == everything(then, Survey(then)), entry.number


def test_someone_with_no_statistics_has_who_they_are_their_standing_and_every_entry(said, key):
    page = said(key("Sir Lycus"))
    assert "A boastful household knight" in page
    assert "Sir Bors has Hate (Sir Lycus) 9 Met once, in 509 Sir Bors owes Sir Lycus £2" in page
    assert "They first heard of Lycus at Imber" in page
    assert "Lycus mocked Bors, and someone smiled" in page
    assert "Valorous" not in page
    assert "poisons" not in page
    assert "GM’s note He poisons wells" in said(key("Sir Lycus"), "site")
    assert "Hidden from players They have yet to hear of Queen Morgan" in said(key("Morgan"), "site")


def test_names_link_in_what_was_written_and_nowhere_else(written, key):
    year = (written / "players/pages/year-509.html").read_text("utf-8")
    assert f'<a href="{key("Sir Lycus")}.html">Lycus</a> mocked <a href="person-20.html">Bors</a>' in year
    assert f'Hate (<a href="{key("Sir Lycus")}.html">Sir Lycus</a>)' in year
    assert " rolls Valorous 15" in year


def test_a_purse_has_its_ledger_and_a_horse_its_owners(said, key):
    assert re.search(r"The Purse .* A ransom \+£6 £6 .* A cloak −60d £15 180d", said("person-20"))
    assert re.search(
        "508 Sir Bors #9 Until 509: Given to Sir Kay .* 509 Sir Kay\\. Given by Sir Bors", said(key("Tempest"))
    )
    assert "Manors Wylye Sir Bors Horses Tempest Sir Kay" in said("holdings")


def test_places_and_threads_have_pages_and_indexes(said, key):
    assert "Scenes 509 Easter court Sarum" in said(key("Salisbury"))
    assert "Salisbury Sarum in Salisbury · a scene in 509" in said("places")
    assert re.search("Due Bring the Earl a treasure .* Open A wager", said("threads"))
    assert "Bring the Earl a treasure due" in said(key("Sarum"))


def test_the_first_page_has_last_time(written):
    page = Parsed(written / "players/index.html").text
    assert re.search("Last Time The creek Easter court Sarum .* Still open Bring the Earl", page)
    assert "A ransom" not in page.partition("Last Time")[2].partition("The Years")[0]


def test_a_foes_numbers_are_the_gamemasters(said, key):
    assert "Skill" not in said(key("Saxon"))
    assert re.search("Hidden from players .* Skill 12", said(key("Saxon"), "site"))


def play_with_secrets(table, name, word, number):
    lines = [
        "init Test --year 508",
        'knight add "Sir Bors"',
        f'person add "Queen {word}" --hidden --note {word}',
        f"place add {word}ia --hidden",
        f'thread open "{word} steals" --hidden --about bors',
        f"foe add {word}beast --skill {number} --damage 2",
        f"foe add Saxon --skill {number} --damage {number} --armor {number} --hp {number}",
        f'knight add "King Mark" --npc --gm-note {word}',
        f"horse add mark {word}foot",
        f"earn mark {number} {word}",
        f"scene Road --place {word}ia",
        f'note "Bors saw Queen {word} pass"',
        "battle begin Creek",
        "fight bors sword saxon --dice 17,19",
        "battle end victory",
        f"site {name}",
    ]
    table.play(*(f"-c {name}.chronicle {line}" for line in lines))


def test_nothing_of_the_players_site_depends_on_what_is_hidden(folder):
    play_with_secrets(folder, "a", "Morgan", 9)
    play_with_secrets(folder, "b", "Nimue", 14)
    assert contents("a") == contents("b")
    assert "Morgan" not in all_text("a")
    assert broken_links("a") == []


def test_a_battle_is_one_episode_that_opens_into_its_rounds(visit, reading):
    page = visit("year-509")
    battle = page.locator(".episode", has_text="A victory")
    expect(battle.locator(".tally")).to_contain_text("captured Saxon")
    expect(battle.locator("summary")).to_have_text(["Round 1", "Round 2"])
    blow = battle.locator(".entry", has_text="rolls Sword")
    expect(blow).to_be_hidden()
    page.goto(blow.locator(".no").evaluate("link => link.href"))
    expect(blow).to_be_in_viewport()


@in_a_folder
def test_a_tournament_is_its_bracket(visit):
    page = visit("year-509", width=360)
    expect(page.locator(".bracket .over")).to_have_text(["Semi-finals", "Final"])
    expect(page.locator(".bout .won")).to_have_text(["Sir Kay won", "Sir Bors won"])
    expect(page.locator(".champion")).to_have_text("Champion: Sir Bors")


@in_a_folder
def test_a_horse_on_the_sheet_comes_and_goes_and_leads_to_its_page(visit):
    page = visit("person-20")
    expect(page.locator(".changes")).to_contain_text("Tempest gone")
    expect(page.locator("[data-cell]", has_text="Hate (Sir Lycus)").get_by_role("link")).to_have_text(
        ["Sir Lycus", "9"]
    )
    page.get_by_role("slider").press("ArrowLeft")
    cell(page, "Horse").get_by_role("link", name="Tempest").click()
    expect(page.locator("h1")).to_have_text("Tempest")


def test_search_finds_each_of_them_and_the_entries_of_a_place(visit):
    page = visit("search")
    for name in "Wylye", "Sir Lycus", "Salisbury", "Bring the Earl a treasure", "Saxon":
        page.get_by_role("searchbox").fill(name)
        expect(page.locator(".found a").first).to_have_text(name)
    page.get_by_role("searchbox").fill("salisbury")
    page.locator(".found a").first.click()
    page.get_by_role("link", name="Every entry that names").click()
    expect(page.locator(".found")).to_contain_text("Sir Bors rolls Valorous")


@pytest.mark.parametrize("form", ["one page"])  # so that axe is loaded once
@pytest.mark.parametrize(
    ("width", "scheme", "most"), [(360, "dark", None), (1200, "light", None), (360, "light", 3), (1200, "dark", 3)]
)
def test_axe_finds_nothing_serious_and_nothing_scrolls_sideways(visit, key, width, scheme, most):
    """Every kind of page is tried at each width and in each scheme; the first three, in all four ways."""
    indexes = "search", "people", "families", "places", "threads", "holdings", "foes"
    names = "index", "person-20", "year-509", "year-508", *indexes, *map(key, ("Sir Lycus", "Horn", "Pentecost"))
    page = visit("index", width)
    page.emulate_media(color_scheme=scheme)
    page.evaluate(Axe().axe_script)
    for name in names[:most]:
        expect(visit(name, width).locator(f"[id='{name}']")).to_be_visible()
        if name == "search":
            page.get_by_role("searchbox").fill("lied OR lycus")
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(it => it.violations)")
        serious = [(each["id"], each["nodes"][0]) for each in found if each["impact"] in ("serious", "critical")]
        assert not serious, f"{name}: {json.dumps(serious, ensure_ascii=False)}"
        assert page.evaluate("document.documentElement.scrollWidth") == width, name
        assert page.locator("img").count() == 0
    page.emulate_media(color_scheme="light")

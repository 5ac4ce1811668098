"""The site in the system's Chromium, opened from disk. Each test is of the folder, and of the one page."""

import pytest
from playwright.sync_api import expect

from tests.projections.site.reader import HOSTILE, broken_links, cell, write

KNAVE = f"Sir {HOSTILE}"
LINES = [
    ["init", f"Tale {HOSTILE}", "--year", "508"],
    'knight add "Sir Bors" --glory 900',
    ["knight", "add", KNAVE],
    ["scene", HOSTILE, "--place", HOSTILE],
    ["note", f"{HOSTILE} {'W' * 200}", "--about", "bors"],
    ["glory", "all", "150", HOSTILE],
    ["dishonor", "bors", "1", HOSTILE],
    ["passion", "bors", "Hate (<i>&</i>)", "9"],
    'note "Poison" --secret',
    'knight marry bors "Lady Éowyn"',
    ["knight", "heir", "bors", f"Heir {HOSTILE}", "--born", "500"],
    "set bors sword 12",
    "winter close --skip-training --skip-family",
    "scene Hunting",
    *(f'glory bors 5 "Slew boar {n}"' for n in range(60)),
    "set bors sword 15",
    "site site",
    "site one.html",
]


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    return write(tmp_path_factory, LINES)


def test_every_link_and_anchor_leads_somewhere(written):
    assert broken_links(written / "site") == broken_links(written / "one.html") == []


def test_the_slider_goes_through_the_years_by_keyboard_and_marks_what_changed(visit):
    page = visit("person-20")
    expect(cell(page, "Sword")).to_have_text("Sword+315")
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator(".when")).to_have_text("At the end of 508")
    expect(cell(page, "Sword")).to_have_text("Sword+612")
    expect(page.locator(".changed dt")).to_have_text(
        ["Glory", "Prestige Rewards due", "Spouses", "Children", "Honor", "Hate (<i>&</i>)", "Sword"]
    )
    page.get_by_role("slider").press("Home")
    expect(cell(page, "Sword")).to_have_text("Sword6")
    expect(page.locator(".changed")).to_have_count(0)


def test_a_number_leads_to_the_entry_that_made_it_and_back(visit):
    page = visit("person-20")
    cell(page, "Sword").get_by_role("link").click()
    expect(page.locator(".here")).to_contain_text("Sword set: 12 → 15")
    expect(page.locator(".here")).to_be_in_viewport()
    page.go_back()
    expect(cell(page, "Sword")).to_be_in_viewport()


def test_a_years_end_leads_to_the_sheet_as_it_was(visit):
    page = visit("year-508")
    page.locator("table").get_by_role("link", name="Sir Bors").click()
    expect(page.locator(".when")).to_have_text("At the end of 508")


def test_a_legend_turns_a_line_off(visit):
    page = visit("index")
    expect(page.locator(".line:visible")).to_have_count(3)
    page.get_by_role("checkbox", name="Show Sir Bors").press("Space")
    expect(page.locator(".line:visible")).to_have_count(2)


def test_search_finds_by_the_starts_of_words_whatever_their_accents(visit):
    page = visit("search")
    found = {"EOWY marr": "1 found", "boar 509 sle": "60 found", '"boar 5"': "1 found", "#5": "1 found"}
    for typed, count in (found | {"poison": "Nothing found", "oar": "Nothing found", ".*(": "Nothing found"}).items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".count")).to_have_text(count)
    page.get_by_role("searchbox").fill("boar")
    expect(page.locator(".found li")).to_have_count(50)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".found li")).to_have_count(60)


def test_a_persons_page_leads_to_the_entries_that_name_them(visit):
    page = visit("families")
    page.get_by_role("link", name="Lady Éowyn").click()
    page.get_by_role("link", name="Every entry that names").click()
    expect(page.locator(".found")).to_contain_text("Sir Bors marries Lady Éowyn")


def test_the_keyboard_alone_skips_turns_pages_and_searches(visit):
    page = visit("year-508")
    page.locator(".skip").focus()
    expect(page.locator(".skip")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_be_focused()
    page.keyboard.press("]")
    expect(page.locator("h1")).to_have_text("509")
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("boar 42\n")
    page.keyboard.press("Enter")
    expect(page.locator(".here")).to_contain_text("Slew boar 42")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("boar 42")


def test_it_follows_the_systems_dark_until_the_reader_chooses(visit):
    page = visit("index")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(26, 23, 20)")
    page.locator("#theme").click()
    expect(visit("year-508").locator("body")).to_have_css("background-color", "rgb(248, 243, 231)")
    page.evaluate("localStorage.clear()")
    page.emulate_media(color_scheme="light")


def test_hostile_words_stay_text_and_nothing_scrolls_sideways_on_a_phone(visit):
    for name in "index", "year-508", "person-20", "person-30", "families", "search":
        page = visit(name)
        page.set_viewport_size({"width": 320, "height": 640})
        if name == "search":
            page.get_by_role("searchbox").fill("onerror")
        expect(page.locator("main")).to_contain_text(HOSTILE, use_inner_text=True)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.locator("img").count() == 0
        assert page.title().endswith(f"Tale {HOSTILE}")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, name


def test_the_one_page_reads_through_without_scripts(browser, written):
    page = browser.new_page(java_script_enabled=False)
    page.goto(f"{written.as_uri()}/one.html")
    page.locator(".roster").get_by_role("link", name="Sir Bors").click()
    expect(page.locator("[id=person-20] h1")).to_be_in_viewport()
    assert page.locator("img").count() == 0
    page.close()

"""What a reader does and means, in a real browser: going back, pressing small things, and searching."""

import pytest
from playwright.sync_api import expect

from tests.projections.site.reader import cell, write

BORS = "person-30"
LINES = [
    "init Test --year 499",
    "house-rule deed-glory-limit 9000",
    'knight add "Sir Bors" --glory 900 --set Valorous=22 --set Just=16 --set Honest=16',
    'knight add "Syr Wren"',
    'note "Sir Gorvain’s horse was lame"',
    'note "The Grey Sow gored Brannoc"',
    'note "A sow grey with mud; Ælfwynn d\'Arcy saw राम"',
    'glory bors 1000 "Knighted by Earl Robert"',
    *(f'glory bors {10 + n} "Slew boar {n}"' for n in range(60)),
    'glory wren 5005 "A great feat"',
    'glory wren 500 "A lesser feat"',
    'note "Mistaken"',
    'amend 71 --why Slip -- note "Mended"',
    'knight marry bors "Lady Ann"',
    'knight heir bors "Elyan" --born 498',
    'knight die ann "A fever"',
    'knight marry bors "Lady Beth"',
    "winter close --skip-training --skip-family",
    'scene "Battle of Badon" --place Bath',
    'glory wren 7 "Held the hill"',
    "set bors valorous 21",
    *(f"set bors {skill} 17" for skill in ("sword", "spear", "battle", "hunting", "dancing", "singing", "awareness")),
    'dishonor bors 1 "Boasted"',
    'winter solo bors "Rode to Sarum"',
    "winter close --skip-training --skip-family",
    "site site",
    "site one.html",
]
in_a_folder = pytest.mark.parametrize("form", ["folder"])


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    return write(tmp_path_factory, LINES)


def test_back_finds_the_slider_folds_legend_focus_and_scroll_as_they_were_left(visit):
    page = visit(BORS)
    page.locator(".ledger summary").first.click()
    page.get_by_role("checkbox", name="Show Valorous").uncheck()
    page.get_by_role("slider").press("ArrowLeft")
    sword = cell(page, "Sword").get_by_role("link")
    sword.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    sword.click()
    expect(page.locator(".here")).to_contain_text("Sword set")
    page.go_back()
    expect(page.locator(".when")).to_have_text("At the end of 500")
    expect(page.locator(".ledger details").first).to_have_attribute("open", "")
    expect(page.get_by_role("checkbox", name="Show Valorous")).not_to_be_checked()
    expect(page.locator(".line", has=page.locator("title:text-is('Valorous')"))).to_be_hidden()
    expect(sword).to_be_focused()
    assert page.evaluate("scrollY") == top > 0


def test_back_finds_a_search_as_long_as_it_was_left(visit):
    page = visit("search")
    page.get_by_role("searchbox").fill("boar")
    page.get_by_role("button", name="Show more").click()
    last = page.locator(".found a").nth(59)
    last.click()
    expect(page.locator(".here")).to_contain_text("Slew boar 59")
    page.go_back()
    expect(last).to_be_in_viewport()
    expect(last).to_be_focused()


@in_a_folder
def test_a_body_that_is_replaced_is_enhanced_as_it_was_left(visit, written):
    page = visit(BORS)
    page.get_by_role("slider").press("Home")
    body = (written / f"site/pages/{BORS}.html").read_text("utf-8").partition("<article>")[2].partition("</article>")[0]
    page.locator("main").evaluate("(main, body) => { main.innerHTML = body; chronicle.enhance(main) }", body)
    expect(page.locator(".when")).to_have_text("On joining, in 499")
    expect(page.get_by_role("slider")).to_be_focused()


@in_a_folder
def test_each_amount_of_a_ledger_stands_beside_what_it_is_for(visit):
    year = visit(BORS, width=375).locator(".ledger summary").first
    expect(year.locator(".for")).to_contain_text("The year’s")
    expect(year.locator("small")).to_have_text("+1,000 of it: Knighted by Earl Robert")
    expect(year.locator("small")).to_be_visible()


def test_a_press_on_a_chart_leads_to_the_nearest_dot(visit):
    page = visit(BORS, width=375)
    for place in 3, 12, 13, 25:
        dot = page.locator("[id$=glory] circle").nth(place)
        dot.evaluate("dot => dot.scrollIntoView({block: 'center'})")
        reason, box = dot.text_content().partition(", ")[2], dot.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.locator(".here")).to_contain_text(f"{reason}Glory")
        page.go_back()


@in_a_folder
def test_a_name_in_any_legend_turns_its_line_off(visit):
    for key, name in ("index", "Sir Bors"), (BORS, "Valorous"):
        page = visit(key)
        address = page.url
        page.locator(".legend").get_by_text(name).click()
        expect(page.locator(".line", has=page.locator(f"title:text-is('{name}')"))).to_be_hidden()
        assert page.url == address


@in_a_folder
def test_traits_at_sixteen_lie_on_the_line_of_the_famous_and_both_show(visit):
    chart = visit(BORS).get_by_role("group", name="The Traits of")
    lines = [chart.locator(".line", has_text=trait) for trait in ("Just", "Honest")]
    heights = {line.locator("circle").first.get_attribute("cy") for line in lines}
    assert set(map(float, heights)) == {float(chart.locator("line[stroke-dasharray]").get_attribute("y1"))}
    assert len({line.locator("path").get_attribute("stroke-dasharray") for line in lines}) == 2


@in_a_folder
def test_search_finds_what_a_reader_means(visit):
    page = visit("search")
    meant = {
        '"Sir Gorvain"': ["Gorvain’s horse"],
        "gorvain's": ["Gorvain’s horse"],
        '"sow grey" 499': ["A sow grey"],
        "“Grey Sow” “Brannoc”": ["gored Brannoc"],
        '"grey sow': ["gored Brannoc"],
        "Wren 500 feat OR Wren 500 hill": ["Held the hill"],
        'Wren "500" feat': ["A lesser feat"],
        "5,005 great": ["A great feat"],
        "Wren Badon": ["Held the hill"],
        "wren bath": ["Held the hill"],
        "#71": ["Mended"],
        "#72": ["Mended"],
        "aelfwynn arcy darcy": ["Ælfwynn"],
        "राम": ["राम"],
        "रोम": [],
    }
    for typed, texts in meant.items():
        page.get_by_role("searchbox").fill(typed)
        found = page.locator(".found p").all_inner_texts()
        assert len(found) == len(texts), (typed, found)
        assert all(text in each for text, each in zip(texts, found, strict=True)), (typed, found)


@in_a_folder
def test_a_years_summary_is_whole_on_a_phone_and_red_is_explained(visit):
    page = visit(BORS, width=360)
    page.get_by_role("slider").press("ArrowLeft")
    summary = page.locator(".changes")
    expect(summary).to_contain_text("Valorous −1")
    expect(summary).to_contain_text("Sword +11")
    assert summary.evaluate("it => it.scrollHeight <= it.clientHeight")
    expect(page.locator(".key")).to_contain_text("Red is Famous: 16 or more")


@in_a_folder
def test_the_honor_table_has_a_plain_link_to_each_entry(visit):
    page = visit(BORS)
    link = page.locator("tr", has_text="Boasted").get_by_role("link", name="#")
    expect(link).to_have_css("text-decoration-line", "underline")
    link.click()
    expect(page.locator(".here")).to_contain_text("Boasted")


@in_a_folder
@pytest.mark.parametrize("width", [360, 1200])
def test_each_of_two_wives_hangs_from_the_knight_by_a_line(visit, width):
    wives = visit("families", width).locator(".tree > li > ul > li", has_text="m. Lady")
    expect(wives).to_have_count(2)
    for wife in wives.all():
        assert wife.evaluate("it => parseFloat(getComputedStyle(it, '::after').width)") > 5


@in_a_folder
def test_small_things(visit):
    page = visit("year-500", width=360)
    expect(page.locator(".entry", has_text="Rode to Sarum").locator("p")).to_have_text("Rode to Sarum")
    for number in page.locator(".entry > .no").all():
        box = number.bounding_box()
        assert box["width"] >= 44 and box["height"] >= 28
    visit("families").get_by_role("link", name="Elyan").click()
    expect(page.locator("header.title")).to_contain_text("child")

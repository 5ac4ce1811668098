"""People, places and threads in the browser."""

import pytest
from playwright.sync_api import expect

from tests.ui.web.pressing import fill, press, told

LOOKS = """() => [...document.querySelectorAll("#history :not(.mend, button, input, select)")].map(each => {
  const { fontFamily, display, position, borderTopWidth, backgroundColor } = getComputedStyle(each);
  return [each.tagName, each.getAttribute("class"), fontFamily, display, position, borderTopWidth, backgroundColor];
})"""


def test_a_thread_that_is_due_is_on_the_table_and_is_repaid_from_its_page(server, table, screen):
    server.play("owe bors kay 2 Loan --due 508", "away kay")
    gm = screen(server, path="/table")
    expect(gm.locator("#company")).to_contain_text("Away")
    expect(gm.locator("#due")).to_contain_text("Sir Bors owes Dame Kay £2")
    press(gm, "Loan")
    press(gm, "Repay")
    gm.locator("dialog .chief").click()
    expect(gm.locator("#history")).to_contain_text("Paid")
    assert table.json("threads")["threads"] == []


def test_someone_is_added_from_the_table_and_introduced_from_their_page(server, table, screen):
    gm = screen(server, path="/table")
    press(gm, "Person")
    fill(gm, name="Old Hob", note="A ferryman")
    gm.locator("[name=hidden]").check()
    gm.locator("dialog .chief").click()
    expect(gm.locator("#feed")).to_contain_text("Old Hob")
    gm.goto(f"{server.url}/history/person/{table.json('about hob')['id']}")
    press(gm, "Introduce")
    gm.locator("dialog .chief").click()
    expect(gm.get_by_role("link", name="Hide", exact=True)).to_be_visible()
    assert (table.json("about hob")["description"], table.json("about hob")["hidden"]) == ("A ferryman", False)


def test_the_recap_gives_todays_year_and_leads_to_the_evening_before(server, screen):
    server.play("evening Ford", "glory bors 5 Held", "evening Hunt", "glory kay 5 Boar", "winter close --skip-training")
    gm = screen(server, path="/recap")
    expect(gm.locator("main header")).to_contain_text("It is now 509")
    press(gm, "The evening before")
    expect(gm.locator(".recap")).to_contain_text("Held (5 Glory)")


@pytest.mark.parametrize("page", ["", "/year/508", "/person/20", "/person/40", "/threads", "/places"])
def test_the_styles_of_the_screens_leave_the_historys_pages_as_the_site_has_them(server, screen, page):
    server.play("person add Hob --note Ferryman", "scene Ford --place Imber", "note 'Hob rows' --about bors")
    server.play("thread open Feud --about hob", "passion bors 'Hate (Hob)' 9", "roll bors sword --dice 15")
    server.play("glory bors 500 Boar", "dishonor bors 1 Lie", "knight marry bors kay", "winter close --skip-training")
    gm = screen(server, path=f"/history{page}")
    served = gm.evaluate(LOOKS)
    gm.evaluate("[...document.styleSheets].find(sheet => sheet.href?.includes('screens')).disabled = true")
    assert served and served == gm.evaluate(LOOKS)


def test_a_scene_is_mended_from_its_heading_and_an_entrys_own_page_shows_what_now_stands(server, screen):
    server.play("scene Frod", "glory bors 5 Held")
    gm = screen(server, path="/history/year/508")
    expect(gm.locator(".scene > header").get_by_label("Mend entry 4")).to_be_visible()
    gm.goto(f"{server.url}/entry/4")
    gm.get_by_text("put it right").click()
    fill(gm, title="Ford", _why="A slip")
    press(gm, "See what would change")
    press(gm, "Do it")
    expect(gm.locator("main")).to_contain_text("struck, amended or undone")


def test_the_form_to_inherit_offers_the_dead_and_its_answer_has_the_debts(server, screen):
    server.play("person add Hob", "owe bors hob 2 Loan", "knight die bors Fell")
    gm = screen(server, path="/record/knight/inherit")
    gm.locator("[name=knight][value='Dame Kay']").check()
    gm.locator("[name=other][value='Sir Bors']").check()
    gm.locator("main .chief").click()
    told(gm, "Dame Kay owes Hob £2")

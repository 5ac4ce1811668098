"""Keeping the record in a real browser: starting, importing, mending, looking back and sharing."""

import re

from playwright.sync_api import expect

from tests.ui.web.pressing import fill, press, told
from tests.ui.web.served import Server


def test_from_an_empty_folder_to_a_knight_who_rolls(folder, program_dice, screen):
    with Server(folder.folder) as server:
        gm = screen(server)
        fill(gm, title="The Wylye Knights", year="five")
        press(gm, "Begin")
        expect(gm.locator(".refusal")).to_contain_text("not a whole number")
        fill(gm, year="508")
        press(gm, "Begin")
        press(gm, "New knight")
        fill(gm, name="Dame Lynelle")
        gm.get_by_label("Proud", exact=True).fill("14")
        gm.get_by_label("DEX", exact=True).fill("15")
        gm.get_by_label("Another Passion").fill("Hate (Saxons)")
        gm.locator(".passions .added [inputmode]").first.fill("16")
        expect(gm.get_by_label("Modest", exact=True)).to_have_value("6")
        expect(gm.locator("[data-court=Fervor]")).to_have_text("Fervor 26 of 40")
        press(gm, "Add the knight")
        press(gm, "Dame Lynelle")
        press(gm, "Sword 8")
        press(gm, "Roll")
        told(gm, "Dame Lynelle rolls Sword 8")
    sheet = folder.sheet("lynelle")
    assert (sheet["traits"]["Proud"], sheet["passions"]["Hate (Saxons)"]) == (14, 16)


def test_an_entry_is_amended_from_its_place_after_a_preview(server, table, screen):
    server.play("glory bors 500 'The boar' --note Tusks", "winter close --skip-training")
    gm = screen(server, path="/history/year/508")
    press(gm, "Mend entry 4")
    gm.get_by_text("put it right").click()
    expect(gm.locator("[name=reason]")).to_have_value("The boar")
    fill(gm, amount="50", note="", _why="A slip")
    press(gm, "See what would change")
    expect(gm.locator("#ask-dialog")).to_contain_text("Glory 500 → 50")
    assert table.sheet("bors")["glory"] == 500
    press(gm, "Do it")
    expect(gm.locator("#history")).to_contain_text("+50:")
    expect(gm.locator("#history")).not_to_contain_text("Tusks")


def test_a_sheet_slides_to_any_year_and_comes_back_to_it(server, screen):
    server.play("winter close --skip-training", "set bors sword 18")
    gm = screen(server, path="/sheet/20")
    gm.get_by_role("slider").press("Home")
    press(gm, "Sword 15")
    expect(gm.locator("h1")).to_have_text("Sword 15")
    gm.go_back()
    gm.reload()
    expect(gm.locator(".years-slider")).to_have_text("At the end of 508")


def test_a_player_is_invited_and_seen_as_and_things_are_downloaded(server, screen):
    server.play("note Poison --secret")
    gm = screen(server, path="/sharing")
    fill(gm, name="Ann")
    press(gm, "Sir Bors", "#new-player")
    press(gm, "Add")
    press(gm, "Invite")
    expect(gm.locator(".code svg")).to_be_visible()
    link = gm.get_by_label("Ann’s link", exact=True).input_value()
    expect(screen(server, link.partition("=")[2], phone=True).locator("h1")).to_have_text("Sir Bors")
    for button, start in ("Download the site", b"<!DOCTYPE"), ("E-book", b"PK"), ("Backup", b"SQLite"):
        with gm.expect_download() as download:
            press(gm, button)
        content = download.value.path().read_bytes()
        assert content.startswith(start) and (b"Poison" in content) == (button == "Backup")
    press(gm, "See as Ann")
    press(gm, "Table")
    expect(gm.locator("#feed")).not_to_contain_text("Poison")
    press(gm, "Back to your own screen")
    expect(gm.locator("#feed")).to_contain_text("Poison")


def test_a_player_retells_a_passage_of_their_own_saga(server, table, screen):
    server.play("glory bors 100 'Slew the boar'")
    ann = screen(server, server.invite("Ann", "bors"), phone=True, path="/saga/20")
    ann.locator(".told", has_text="boar").get_by_text("Edit this passage").first.click()
    fill(ann, text="He hunted, and was glad.")
    press(ann, "Keep these words")
    expect(ann.locator(".retold")).to_contain_text("He hunted, and was glad.")
    assert "He hunted, and was glad." in table.play("saga bors")
    assert "Edit this" not in server.get("/saga/30", server.play("player invite ann")["key"]).text


def test_an_import_is_seen_beside_its_lines_and_its_doubts_are_answered(server, table, screen):
    rows = (
        "Knight,Year,Glory,Deed,Secret\nBors,508,50,Slew the boar,\nKay,508,20,Bought hemlock,yes\nGawen,508,5,Sang,\n"
    )
    gm = screen(server, path="/import")
    gm.locator("[name=files]").set_input_files({"name": "glory.csv", "mimeType": "text/csv", "buffer": rows.encode()})
    press(gm, "Review it")
    expect(gm.locator(".row-of", has_text="Bought hemlock")).to_contain_text("Secret")
    expect(gm.locator(".row-of .source").first).to_contain_text("Slew the boar")
    expect(gm.locator("#take")).to_contain_text("1 still to answer")
    assert table.sheet("bors")["glory"] == 0
    gm.wait_for_load_state()  # the script that sends a choice
    gm.locator(".needed select").select_option(index=gm.locator(".needed option").count() - 1)
    press(gm, "Take it all")
    told(gm, "Imported")
    assert (table.sheet("bors")["glory"], len(table.json("secrets")["secrets"])) == (50, 1)


def test_a_mark_that_is_not_understood_is_one_question_in_the_review(server, table, screen):
    gm = screen(server, path="/import")
    gm.locator("[name=text]").fill("Knight,Year,Glory,Deed\nBors,508,5,Sang\nBors,508,20,Spied §\nBors,508,7,Lied §")
    press(gm, "Review it")
    expect(gm.locator("#take")).to_contain_text("1 still to answer")
    gm.wait_for_load_state()  # the script that sends a choice
    gm.locator(".needed select").select_option("secret")
    expect(gm.locator(".row-of", has_text="Lied")).to_contain_text("Secret")
    press(gm, "Take it all")
    told(gm, "Imported")
    assert (table.sheet("bors")["glory"], len(table.json("secrets")["secrets"])) == (5, 2)


def test_a_new_knight_comes_armed_so_that_a_first_fight_has_no_warning(table, program_dice, screen):
    with Server(table.folder) as server:
        gm = screen(server, phone=True, path="/new-knight")
        fill(gm, name="Sir Bors", armor="twelve")
        press(gm, "Add the knight")
        expect(gm.locator("[name=armor]")).to_have_attribute("aria-invalid", "true")
        fill(gm, armor="12")
        press(gm, "Add the knight")
        gm.wait_for_url("**/table")  # or the form's own move would overtake the next press
        press(gm, "Fight")
        expect(gm.locator("#pairings")).to_be_visible()
        expect(gm.locator("#unarmored")).to_have_count(0)
    assert (table.sheet("bors")["armor"], table.sheet("bors")["shield"]) == (12, 6)


def test_uncommon_entries_are_amended_from_what_was_recorded(server, table, screen):
    server.play("owe bors kay '£2 60d' Ransom --due 510", "winter train kay Hunting=4 Courtesy=2")
    gm = screen(server)
    for entry, field, was, now in (
        (2, "settings", "Sword=15", "Sword=17"),
        (4, "money", "£2 60d", "3"),
        (5, "what", "Hunting=4 Courtesy=2", "Hunting=3 Courtesy=3"),
    ):
        press(gm, f"Mend entry {entry}")
        gm.get_by_text("put it right").click()
        expect(gm.locator(f"[name={field}]")).to_have_value(was)
        fill(gm, **{field: now}, _why="A slip")
        press(gm, "See what would change")
        expect(gm.locator("#ask-dialog")).to_be_visible()
        press(gm, "Do it")
        told(gm, f"Entry {entry} becomes")
    assert (table.sheet("bors")["skills"]["Sword"], table.sheet("kay")["skills"]["Hunting"]) == (17, 8)
    assert re.search("£3.*510", table.play("threads"), re.DOTALL)


def test_one_of_two_hidden_namesakes_is_introduced(server, screen):
    server.play("person add Morgan --born 450 --hidden", "person add Morgan --born 480 --hidden")
    gm = screen(server, path="/secrets")
    press(gm, "Introduce")
    expect(gm.get_by_role("button", name="Introduce")).to_have_count(1)

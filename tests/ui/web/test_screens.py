"""The screens in real browsers: a Gamemaster at a desk, and players on phones."""

import re
import signal
from html import unescape

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from commands import sample
from commands.catalogue import definition_of, every_command
from tests.projections.site.reader import HOSTILE
from tests.ui.web.served import Server
from ui.web.forms import has_form

expect.set_options(timeout=20_000)


def press(page, name, within="body"):
    """A button, a link or a knight's chip, in the dialog if one is open."""
    dialogs = page.locator("dialog[open]")
    place = dialogs.last if dialogs.count() else page.locator(within)
    targets = place.get_by_role("button", name=name, exact=True).or_(place.get_by_role("link", name=name, exact=True))
    target = targets.or_(place.locator(".chips").get_by_label(name, exact=True)).first
    opens = target.get_attribute("data-dialog") is not None
    target.click()
    if opens:
        expect(page.locator("#sheet-dialog")).to_have_attribute("open", "")


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]:visible").last.fill(value)


def told(page, text):
    expect(page.locator("#toast")).to_contain_text(text)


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


def test_the_common_things_take_few_presses_and_everyone_sees_them_land(server, table, screen):
    gm = screen(server)
    ann, bob = (screen(server, server.invite(*each), phone=True) for each in (("Ann", "bors"), ("Bob", "kay")))

    for name in "Call a roll", "Awareness":
        press(gm, name)
    for player in ann, bob:
        press(player, "Roll", "#called")
        told(player, "rolls Awareness")
    expect(ann.locator("#feed > li").first).to_contain_text("Dame Kay rolls Awareness")
    expect(gm.locator("#waiting")).to_have_count(0)

    press(gm, "Glory")
    press(gm, "Sir Bors")
    fill(gm, amount="50", reason="The boar")
    press(gm, "Record it")
    expect(bob.locator("#feed > li").first).to_contain_text("Glory +50")
    expect(gm.locator("#undo")).to_contain_text("The boar")
    gm.locator("#undo button").dblclick()
    told(gm, "Undid")
    expect(bob.locator("#feed > li").first).to_contain_text("Awareness")

    for name in "Sword 15", "Why 15?":
        press(ann, name)
    expect(ann.locator("table")).to_contain_text("On joining the chronicle")
    assert len(table.json("log --struck --grep undid")["entries"]) == 1


def test_a_player_with_real_dice_is_asked_for_each(server, screen):
    ann = screen(server, server.invite("Ann", "bors"), phone=True)
    press(ann, "Just 10")
    fill(ann, dice="25")
    press(ann, "Roll")
    expect(ann.locator(".rolling + .reply")).to_contain_text("from 1 to 20")
    fill(ann, dice="15")
    press(ann, "Roll")
    expect(ann.locator("#ask-dialog")).to_contain_text("d20 for Arbitrary")
    press(ann, "3")
    expect(ann.locator("#feed > li").first).to_contain_text("Ann · own dice: 15, 3")


def test_a_refusal_stands_beside_its_field_names_no_flag_and_can_be_overruled(server, table, screen):
    server.play("knight retire bors Prayer --hermitage")
    gm = screen(server)
    press(gm, "Glory")
    fill(gm, knights="bros", amount="15", reason="A vision")
    press(gm, "Record it")
    expect(gm.locator("fieldset + .reply")).to_contain_text("Did you mean Sir Bors?")
    fill(gm, knights="bors")
    press(gm, "Record it")
    expect(gm.locator(".reply")).to_contain_text("hermit")
    expect(gm.locator(".reply")).not_to_contain_text("--")
    press(gm, "Overrule, and record it")
    told(gm, "Glory +15")


def test_the_line_completes_and_records_by_keyboard_alone(server, table, screen):
    gm = screen(server)
    gm.keyboard.press("/")
    gm.keyboard.type("glory ka")
    expect(gm.get_by_role("option")).to_have_text(["Dame Kay "])
    gm.keyboard.press("Tab")
    gm.keyboard.type("20 Held the ford")
    gm.keyboard.press("Enter")
    expect(gm.locator("#feed > li").first).to_contain_text("(Held the ford)")
    expect(gm.get_by_role("combobox")).to_have_value("")
    expect(gm.get_by_role("combobox")).to_be_focused()


def test_a_live_change_disturbs_nothing_and_a_restart_is_caught_up_with(server, table, screen):
    server.play(*(f"note 'Line {number}'" for number in range(30)))
    ann = screen(server, server.invite("Ann", "bors"), phone=True, path="/table")
    note = ann.get_by_label("A note, for everyone")
    note.fill("Half a thou")
    ann.evaluate("scrollTo(0, 200)")
    place = note.bounding_box()["y"]

    table.play("wound kay 22", "call bors awareness")
    expect(ann.locator("#called")).to_contain_text("Awareness")
    expect(note).to_be_focused()
    assert note.bounding_box()["y"] == pytest.approx(place, abs=2)

    server.stop(signal.SIGKILL)
    expect(ann.locator("#lost")).to_be_visible()
    press(ann, "Write")
    expect(ann.locator(".reply")).to_contain_text("did not answer")
    table.play("note 'While it was down'")
    server.start()
    expect(ann.locator("#feed")).to_contain_text("While it was down")
    expect(ann.locator("#lost")).to_be_hidden()
    press(ann, "Write")
    told(ann, "Half a thou")


def test_the_winter_is_taken_at_once_and_replayed_with_other_dice(server, table, screen):
    server.play("check bors sword", "glory kay 1000 Dragon", "manor add bors Wylye --income 6")
    gm = screen(server, path="/winter")
    ann, bob = (screen(server, server.invite(*each), phone=True) for each in (("Ann", "bors"), ("Bob", "kay")))
    press(gm, "Begin the Winter")
    for player in ann, bob:
        press(player, "Winter")

    press(ann, "With my dice")
    expect(ann.locator("#ask-dialog")).to_be_visible()
    press(bob, "Choose")
    press(ann, "3")
    bob.get_by_text("among Skills").click()
    for _ in range(7):
        press(bob, "One more to Hunting")
    press(bob, "Train")
    press(ann, "Choose")
    press(ann, "Valorous 15 → 16")
    press(bob, "Spend")
    press(bob, "CON 12 → 13")
    expect(gm.locator(".board")).to_contain_text("Reward spent on CON")

    press(gm, "Tell", "#step-20-circumstances")
    gm.get_by_label("The harvest at Wylye").fill("3")
    press(gm, "Record it")
    told(gm, "£3")
    press(gm, "Close the year")
    press(gm, "Open 509")
    expect(gm.locator("main h1")).to_have_text("509")
    assert (table.sheet("kay")["skills"]["Hunting"], table.sheet("bors")["money"]) == (11, 720)

    gm.goto(f"{server.url}/winter/508")
    gm.get_by_label("Another die for Sword").fill("19")
    press(gm, "What if?")
    expect(gm.locator("#what-if")).to_contain_text("Sword 15 → 16")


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


def test_every_command_has_a_form_or_needs_a_file(server):
    listed = server.get("/record").text
    for name, command in every_command():
        if has_form(name, command):
            page = server.get("/record/" + name.replace(" ", "/"))
            assert page.status == 200 and f"<b>{name.capitalize()}</b>" in listed, name
            words = re.sub(r"<pre.*?</pre>|<[^>]*>", " ", page.text, flags=re.DOTALL)
            assert not re.search(r"--\w", words), name


def test_users_text_stays_text(server, screen):
    server.play(["knight", "add", f"Sir {HOSTILE}"], ["scene", HOSTILE], ["note", HOSTILE, "--secret"])
    key = server.invite(HOSTILE, "bors")
    server.play(["passion", "bors", "Hate (<i>&</i>)", "9"], ["call", "bors", "hate"])
    for path in (
        "/table",
        "/sheet/40",
        "/sharing",
        "/call",
        "/winter",
        "/entry/5",
        "/secrets",
        "/recap",
        "/record/glory",
    ):
        assert HOSTILE not in server.get(path).text and "<i>&" not in server.get(path).text, path
    expect(screen(server, key).locator("#called")).to_contain_text("Hate (<i>&</i>)")


@pytest.mark.parametrize(("phone", "scheme"), [(True, "light"), (False, "dark")])
def test_every_screen_fits_and_axe_finds_nothing_serious(folder, program_dice, screen, phone, scheme):
    sample.play(folder.path)
    with Server(folder.folder) as server:
        key = server.invite("Ann", "tegan")
        server.play("winter begin", "call all awareness")
        who = re.search(r"/sheet/([0-9]+)", server.get("/", key).text)[1]
        gm, player = (screen(server, each, phone, color_scheme=scheme) for each in (None, key))
        gms = f"/table /call /new-knight /record /record/glory /winter /winter/512 /winter/step/{who}?step=training"
        gms += f" /fight /recap /entry/20 /sharing /tables /import /start /history/year/518 /why/{who}?name=Sword"
        pages = [(gm, path) for path in gms.split()] + [(player, "/"), (player, f"/number/{who}?name=Honor")]
        for page, path in pages:
            assert page.goto(server.url + path).ok, path
            found = Axe().run(page).response["violations"]
            serious = [
                (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
            ]
            assert serious == [], path
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path


def test_a_round_of_a_battle_is_one_press_for_the_gamemaster_and_one_for_each_player(server, table, screen):
    server.play("foe add Saxon --skill 1 --damage 1d6 --hp 987", "battle begin Mearcred --glory 30")
    ann, bob = (screen(server, server.invite(*each), phone=True) for each in (("Ann", "bors"), ("Bob", "kay")))
    gm = screen(server, path="/fight")
    for name in "Who meets whom", "Call for it":
        press(gm, name)
    fill(ann, dice="14")
    press(ann, "Roll", "#called")
    expect(ann.locator("#ask-dialog")).to_contain_text("(4D6)")
    fill(ann, answer="99")
    press(ann, "Go on")
    expect(ann.locator("#ask-dialog")).to_contain_text("from 4 to 24")
    fill(ann, answer="17")
    press(ann, "Go on")
    press(bob, "Roll", "#called")
    expect(gm.locator("#pairing-20")).to_contain_text("970/987")
    expect(gm.locator("#waiting")).to_have_count(0)

    press(gm, "Next round")
    for player in ann, bob:
        press(player, "Roll", "#called")
        expect(player.locator("#called form")).to_have_count(0)
    expect(gm.locator(".scenery")).to_contain_text("Round 2")
    press(ann, "Fight")
    expect(ann.locator("#pairing-20")).to_contain_text("Saxon")
    assert "987" not in ann.content()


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
    gm.locator(".needed select").select_option(index=gm.locator(".needed option").count() - 1)
    press(gm, "Take it all")
    told(gm, "Imported")
    assert (table.sheet("bors")["glory"], len(table.json("secrets")["secrets"])) == (50, 1)


def test_every_link_and_every_forms_fields_lead_somewhere(server):
    server.play(
        *("manor add bors Wylye --income 6", "horse add bors Ash", "foe add Saxon --skill 1 --damage 1d6"),
        ["table", "paste", "Weather", "d6,Text\n1-6,Rain", "--winter"],
        *("person add Morgan --hidden", "note Poison --secret", "winter close --skip-training --defer kay"),
        *("battle begin Mearcred", "battle round sword saxon", "call all --next-round", "winter begin"),
    )
    server.invite("Ann", "bors")
    seen, waiting = set(), ["/"]
    while waiting:
        if (path := waiting.pop()) in seen or re.search("/(why|number)/.*=(?!Honor)|/download|/saga/3|/entry/..", path):
            continue
        seen.add(path)
        page = server.get(path)
        assert page.status in (200, 303), path
        waiting += [unescape(link) for link in re.findall(r'href="(/[^"#]*)', page.text)]
        for command, fields in re.findall(r'name="_command" value="([^"]*)">(.*?)</form>', page.text, re.DOTALL):
            given = {name.partition(":")[0] for name in re.findall(r'<(?!details)[^>]* name="([a-z][^"]*)"', fields)}
            spare = {"knights", "again"} if path == "/fight" else set()  # one form serves a battle and a fight
            assert given - spare <= {param.name for param in definition_of(command).params}, (path, command)
    assert {"/tables", "/history/person/20", "/fight/engage"} <= seen


def test_a_die_typed_for_a_passion_is_the_one_that_is_invoked_and_a_left_form_keeps_its_words(server, screen):
    ann = screen(server, server.invite("Ann", "bors"), phone=True)
    press(ann, "Honor 15")
    ann.locator("dialog [name=dice]").first.fill("15")
    ann.keyboard.press("Escape")
    press(ann, "Honor 15")
    press(ann, "Invoke")
    told(ann, "invokes Honor 15: 15, critical")


def test_a_player_names_a_child_that_was_born_as_the_year_closed(server, table, screen):
    server.play("knight marry bors 'Lady Elaine'", "winter train bors --skip")
    server.play("winter family bors --dice 13,3", "winter close --skip-training")
    ann = screen(server, server.invite("Ann", "bors"), phone=True)
    ann.get_by_placeholder("A name").first.fill("Elyan")
    assert ann.get_by_placeholder("A name").first.bounding_box()["width"] > 100
    press(ann, "Name the child")
    told(ann, "Elyan")

"""Play in real browsers: a Gamemaster at a desk, and players on phones."""

import signal

import pytest
from playwright.sync_api import expect

from tests.ui.web.pressing import fill, press, told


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

"""What holds for every screen: its links and forms, its fit, and text that stays text."""

import re
from html import unescape

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from commands import sample
from commands.catalogue import definition_of, every_command
from tests.projections.site.reader import HOSTILE
from tests.ui.web.served import Server
from ui.web.parts.forms import has_form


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

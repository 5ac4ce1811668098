import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.ui.web.served import Server

DESK, PHONE = {"width": 1280, "height": 850}, {"width": 360, "height": 740}


@pytest.fixture
def server(table, program_dice):
    """Sir Bors and Dame Kay, with the program's dice. The campaign is audited at the end."""
    table.play('knight add "Sir Bors" --set Sword=15', 'knight add "Dame Kay"')
    with Server(table.folder) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def screen(browser):
    """Opens someone's link in a browser of their own. No page may have a fault in its script."""
    contexts, faults = [], []

    def screen(server, key=None, phone=False, path="/", **options):
        contexts.append(browser.new_context(viewport=PHONE if phone else DESK, has_touch=phone, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(f"{server.url}{path}?key={key or server.key}")
        return page

    yield screen
    for context in contexts:
        context.close()
    assert faults == []

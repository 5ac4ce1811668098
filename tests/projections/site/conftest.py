"""The system's Chromium, on the pages that a module's `written` fixture has left in `site` and `one.html`."""

import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        program = shutil.which("chromium")
        assert program, "These tests need `chromium` on the PATH."
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(has_touch=True)


@pytest.fixture(params=["folder", "one page"])
def form(request):
    """A test that would be the same of both names one, with `pytest.mark.parametrize`."""
    return request.param


@pytest.fixture
def visit(form, tab, written):
    """Opens a page by its key. Whatever a test does, nothing may go wrong or be fetched."""
    troubles = []
    listeners = {
        "console": lambda message: troubles.append(message.text),
        "pageerror": lambda error: troubles.append(str(error)),
        "requestfailed": lambda asked: troubles.append(asked.url),
        "request": lambda asked: asked.url.startswith((written.as_uri(), "data:")) or troubles.append(asked.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.goto("about:blank")

    def visit(key, width=1200):
        tab.set_viewport_size({"width": width, "height": 800})
        in_folder = "index.html" if key == "index" else f"pages/{key}.html"
        tab.goto(f"{written.as_uri()}/" + (f"one.html#{key}" if form == "one page" else f"site/{in_folder}"))
        return tab

    yield visit
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert troubles == []

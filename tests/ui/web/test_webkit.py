"""A player's part in WebKit, as many phones are iPhones. Debian's driver speaks WebDriver, which is plain HTTP."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest

PATIENCE = 60  # seconds


def eventually(function):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, LookupError):
            if found := function():
                return found
        time.sleep(0.1)
    return function()


class WebKit:
    def __init__(self, port):
        self.port, self.prefix = port, ""
        eventually(lambda: self.ask("GET", "/status"))
        self.prefix = "/session/" + self.ask("POST", "/session", capabilities={})["sessionId"]

    def ask(self, method, path, **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, self.prefix + path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.loads(response.read())["value"]
        if response.status != 200:
            raise LookupError(value)
        return value

    def on(self, selector, method, action, **body):
        [element] = self.ask("POST", "/element", using="css selector", value=selector).values()
        return self.ask(method, f"/element/{element}/{action}", **body)

    def press(self, selector):
        eventually(
            lambda: self.ask("POST", "/execute/sync", script="return document.readyState", args=[]) == "complete"
        )
        eventually(lambda: self.on(selector, "POST", "click") or True)

    def type(self, selector, text):
        eventually(lambda: self.on(selector, "POST", "value", text=text) or True)

    def sees(self, selector, text):
        return eventually(lambda: text in self.on(selector, "GET", "property/textContent"))


@pytest.fixture
def webkit(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Its sandbox needs rights that a container lacks, and it is shown only our own pages.
    settings = {"WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1", "HOME": str(tmp_path_factory.mktemp("webkit"))}
    driver = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
        env=os.environ | settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield WebKit(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


def test_a_player_answers_a_call_rolls_real_dice_and_takes_the_winter(server, table, webkit):
    webkit.ask("POST", "/url", url=f"{server.url}/?key={server.invite('Ann', 'bors')}")
    server.play("call bors awareness --mod 5")
    webkit.press("#called .chief")
    assert webkit.sees("#feed", "rolls Awareness 10")

    webkit.press("a[href$='name=Just']")
    webkit.type("dialog [name=dice]", "15")
    webkit.press("dialog .chief")
    webkit.press("#ask-dialog [value='3']")
    assert webkit.sees("#feed", "own dice: 15, 3")

    server.stop(signal.SIGKILL)
    table.play("check bors sword", "winter begin")
    server.start()
    webkit.press(".tabs [href='/winter']")
    webkit.press("#step-20-experience .chief")
    assert webkit.sees("#step-20-experience", "done")
    webkit.press("#step-20-training a")
    webkit.press("dialog [value=Valorous]")
    assert webkit.sees("#step-20-training", "15 → 16")

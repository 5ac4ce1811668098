"""A real server in its own process, and the ways to reach it."""

import json
import shlex
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    def __init__(self, folder, *options, program=(sys.executable, "-c", "from cli import main; main()")):
        self.folder, self.options, self.program, self.port = folder, options, program, 0
        self.start()

    def start(self):
        """Again on the same port, if it has run before."""
        words = [*self.program, "serve", "--json", "--port", str(self.port), *self.options]
        self.process = subprocess.Popen(words, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        said = json.loads(self.process.stdout.readline() or self.process.stderr.read())
        self.url, self.key, self.port = said["url"], said["key"], urlsplit(said["url"]).port

    def stop(self, how=signal.SIGINT):
        """Gives the exit status. The server must have had nothing to complain of."""
        if self.process.returncode is None:
            self.process.send_signal(how)
            assert self.process.communicate(timeout=30)[1].decode() == ""
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def ask(self, method, path, body=None, key="gm", address="127.0.0.1", **headers):
        """With no key, as a stranger."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if key:
            headers["Authorization"] = f"Bearer {self.key if key == 'gm' else key}"
        with closing(HTTPConnection(address, self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Answer(response.status, {name.lower(): v for name, v in response.getheaders()}, response.read())

    def get(self, path, key="gm", **headers):
        return self.ask("GET", path, key=key, **{"Accept": "text/html"} | headers)

    def give(self, line, key="gm", id=None, **headers):
        words = shlex.split(line) if isinstance(line, str) else line
        return self.ask("POST", "/api/command", json.dumps({"words": words, "id": id}), key, **headers)

    def play(self, *lines, key="gm"):
        """Each must succeed. Gives the last one's JSON."""
        for line in lines:
            answer = self.give(line, key)
            assert answer.status == 200, f"{line}\n{answer.text}"
        return answer.json

    def submit(self, key="gm", path="/do", **fields):
        """As a page's form does."""
        return self.ask(
            "POST", path, urlencode(fields, doseq=True), key, Content_Type="application/x-www-form-urlencoded"
        )

    def invite(self, name, *knights):
        """Gives the new player's key."""
        self.play(["player", "add", name, *(word for knight in knights for word in ("--plays", knight))])
        return self.play(["player", "invite", name])["key"]

    def listen(self, key="gm", **options):
        headers = {"Authorization": f"Bearer {self.key if key == 'gm' else key}"} if key else {}
        return connect(f"ws://127.0.0.1:{self.port}/live", additional_headers=headers, proxy=None, **options)

"""A site's files as a reader sees them."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.conftest import Table

HOSTILE = "</script></noscript><img src=x onerror=alert(1)> & *a* | \"b\" 'c' {{ 7*7 }} <!--"


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.tags, self._text, self._inside = [], [], set(), [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._inside = tag
        self.tags.add(tag)
        self.ids += [given["id"]] if "id" in given else []
        self.links += [given[name] for name in ("href", "src") if name in given]
        self._text.append("" if tag in ("a", "mark") else " ")
        # The slider's links.
        self.links += re.findall(r'"([^"]*#(?:year-[\d-]+\.)?e\d+)"', given.get("data-sheet", ""))

    def handle_data(self, data):
        if self._inside not in ("script", "style"):
            self._text.append(data)

    @property
    def text(self):
        return " ".join("".join(self._text).split())


def write(tmp_path_factory, lines):
    """Plays the lines in a new folder, for all the tests of a module."""
    table = Table(tmp_path_factory.mktemp("browser"))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(table.folder)
        patch.delenv("CHRONICLE_CAMPAIGN", raising=False)
        patch.setenv("CHRONICLE_SEED", "test")
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        table.play(*lines)
    return table.folder


def cell(page, name):
    return page.locator("[data-cell]", has=page.locator(f"dt:text-is('{name}')"))


def contents(folder):
    folder = Path(folder)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def all_text(folder):
    return b"".join(contents(folder).values()).decode()


def broken_links(place):
    """Those that lead to no file or anchor, or off the disk; and any id that a page has twice."""
    place = Path(place).resolve()
    pages = {path: Parsed(path) for path in ([place] if place.is_file() else place.rglob("*.html"))}
    ids = {path: set(page.ids) for path, page in pages.items()}
    broken = [(path.name, "an id twice") for path, page in pages.items() if len(page.ids) != len(ids[path])]
    for path, page in pages.items():
        for link in {link for link in page.links if not link.startswith("data:")}:
            file, _, anchor = link.partition("#")
            file, anchor = file.partition("?")[0], anchor.partition("?")[0]
            target = (path.parent / file).resolve() if file else path
            if not link or not target.is_file() or (anchor and anchor not in ids[target]):
                broken.append((path.name, link))
    return broken


def text(path):
    return Parsed(path).text

"""Looking back: the site's own pages, served live, and why a number is what it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Raw
from starlette.responses import RedirectResponse, Response

from chronicle.engine.state import Character
from projections.file_marks import HOME
from projections.site import pages, search
from projections.site.links import SEARCH
from projections.site.survey import Survey
from projections.views import why as reasons
from ui.web.asking import Asked
from ui.web.parts.doings import doings
from ui.web.parts.links import ServedLinks
from ui.web.responses import Turned

MOST_STEPS = 300  # of one number, on a page


@contextmanager
def surveyed(asked: Asked) -> Iterator[tuple[Survey, dict[str, Any]]]:
    with asked.host.surveys.of(asked.file.store, asked.now, not asked.viewer.is_gm) as found:
        yield found


def history(asked: Asked) -> Response:
    key = asked.place.get("key", HOME).replace("/", "-")
    with surveyed(asked) as (survey, _):
        links = ServedLinks(survey, key)
        try:
            page = pages.page(key, asked.reading(), survey, links)
        except pages.NoSuchPage:
            raise Turned(404, "The chronicle has no such page.") from None
        sections = [(links.to(each), title) for each, title in pages.sections(survey)]
    kind, _, number = key.partition("-")
    which = int(number.partition("-")[0] or 0)
    shown = {"body": page.body, "sections": sections, "kind": kind, "number": which, "doings": {}}
    if asked.viewer.is_gm and kind in ("person", "thing", "place"):
        shown["doings"] = doings(asked.campaign, -which if kind == "place" else which)
    return asked.page("history", page.title or "History", **shown)


def place_of_entry(asked: Asked) -> Response:
    with surveyed(asked) as (survey, _):
        return RedirectResponse(ServedLinks(survey, HOME).entry(asked.place["number"]) or "/history", 303)


def index(asked: Asked) -> Response:
    """What the search looks through."""
    with surveyed(asked) as (survey, _):
        keys = search.keys(survey)
    parts = []
    for key in keys:  # the survey is let go between them, so that other pages need not wait
        with surveyed(asked) as (survey, kept):
            part = kept.get(key) or search.part(key, asked.reading(), survey, ServedLinks(survey, SEARCH))
            if key not in (SEARCH, keys[-1]):
                kept[key] = Raw(msgspec.json.encode(part))
            parts.append(part)
    return Response(msgspec.json.encode(parts), media_type="application/json")


def why(asked: Asked) -> Response:
    year = asked.number("year")
    reading = asked.reading(year)
    character = asked.character(Character, reading.state)
    name = asked.query.get("name", "")
    with surveyed(asked) as (survey, _):
        life = survey.lives[character.id]
        name = name if name in life.history else reasons.find_number(reading, character, name, life)
        account = reasons.account(reading, character, name, life)
        links = ServedLinks(survey, "why")
        most = 10**9 if "all" in asked.query else MOST_STEPS
        shown = {"who": character, "account": account, "year": year, "links": links, "most": most}
        return asked.page("why", f"{character.name}: {name}", **shown)

"""What the search looks through, as data. All matching is done in the browser, by site.js."""

import msgspec
from msgspec import Struct

from projections.reading import Reading
from projections.site import years
from projections.site.linked_text import plain
from projections.site.links import SEARCH, Links
from projections.site.survey import Survey


class Name(Struct, array_like=True):
    href: str
    name: str
    about: str


class Row(Struct, array_like=True, gc=False):
    number: int
    text: str
    gm_only: int


class Part(Struct, omit_defaults=True):
    """Everyone's names, or the entries of one year's page under their headings."""

    names: list[Name] = []
    year: int = 0
    href: str = ""  # an entry's number completes it
    passages: list[tuple[str, list[Row]]] = []


def keys(survey: Survey) -> list[str]:
    """Of the parts. A year's has the key of its page, and stays the same once that page is full."""
    return [SEARCH, *(page.key for page in survey.year_pages)]


def index(reading: Reading, survey: Survey, links: Links) -> list[Part]:
    """All the parts, in one walk."""
    of_years = (_entries(contents, links) for contents in years.all_contents(reading, survey))
    return [_names(survey, links), *of_years]


def part(key: str, reading: Reading, survey: Survey, links: Links, contents: years.YearContents | None = None) -> Part:
    if key == SEARCH:
        return _names(survey, links)
    page = next(page for page in survey.year_pages if page.key == key)
    return _entries(contents or years.contents_of(page, reading, survey), links)


def script(found: Part) -> str:
    """A page opened from disk may load nothing but script. With no "<" in it, no text can end that script."""
    data = msgspec.json.encode(found).decode().replace("<", "\\u003c")
    return f"chronicle.index.push({data});\n"


def _names(survey: Survey, links: Links) -> Part:
    return Part(
        [
            Name(links.person(each.id), each.name, ", ".join([*getattr(each, "titles", ()), *each.former_names]))
            for each in sorted(survey.campaign.people.values(), key=lambda each: not survey.is_hero(each))
        ]
    )


def _entries(contents: years.YearContents, links: Links) -> Part:
    passages = []
    for passage in contents.passages():
        scene, rows = passage.scene, []
        if scene and passage.opens:
            rows.append(Row(passage.opens, " · ".join(filter(None, [scene.title, scene.place])), 0))
        for item in passage.items:
            gm_notes = (f"{label}: {text}" for label, text in item.gm_notes)
            step = f"{plain(passage.knight)}, {item.step}" if item.step and item.lines else ""
            if text := " · ".join(filter(None, [step, item.secrecy, *item.lines, *item.notes, item.about, *gm_notes])):
                rows.append(Row(item.number, plain(text), int(bool(item.hidden or item.gm_notes))))
        passages.append((scene.title if scene else ("Winter" if passage.knight else ""), rows))
    return Part(year=contents.page.year, href=links.to(contents.page.key, "e"), passages=passages)

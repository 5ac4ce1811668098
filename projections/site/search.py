"""What the search looks through, as data. All matching is done in the browser, by site.js."""

import msgspec
from msgspec import Struct

from chronicle.engine.state import Thing
from projections.reading import Reading
from projections.site import years
from projections.site.linked_text import plain
from projections.site.links import SEARCH, Links
from projections.site.survey import Survey


class Name(Struct, array_like=True):
    id: int
    href: str
    name: str
    about: str
    gm_only: int
    entries: list[int]  # that name them


class Row(Struct, array_like=True, gc=False):
    number: int
    text: str
    gm_only: int
    original: int = 0  # of an amendment


class Part(Struct, omit_defaults=True):
    """The names of all that has a page, or the entries of one year's page under their headings."""

    names: list[Name] = []
    year: int = 0
    href: str = ""  # an entry's number completes it
    passages: list[tuple[str, str, list[Row]]] = []  # each with its title and its place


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
    return f"chronicle.index.{'unshift' if found.names else 'push'}({data});\n"  # names are found first


def _names(survey: Survey, links: Links) -> Part:
    campaign, names = survey.campaign, []
    hidden = campaign.all_hidden()
    for one in (*sorted(campaign.people.values(), key=lambda one: not survey.is_hero(one)), *campaign.story_things()):
        also = [*getattr(one, "titles", ())] if one.is_person else [one.noun.capitalize()]
        holder = campaign.people.get(one.holder()) if isinstance(one, Thing) else None
        gm_only = int(one.id in hidden or bool(holder and holder.npc))
        entries = sorted(survey.index.concerning(one.id))
        names.append(
            Name(one.id, links.about(one.id), one.name, ", ".join([*also, *one.former_names]), gm_only, entries)
        )
    return Part(names)


def _entries(contents: years.YearContents, links: Links) -> Part:
    passages, originals = [], links.survey.originals
    for passage in contents.passages():
        scene, rows = passage.scene, []
        if scene and passage.opens:
            rows.append(
                Row(
                    passage.opens,
                    " · ".join(filter(None, [scene.title, scene.place])),
                    0,
                    originals.get(passage.opens, 0),
                )
            )
        for item in passage.items:
            gm_notes = (f"{label}: {text}" for label, text in item.gm_notes)
            step = f"{plain(passage.knight)}, {item.step}" if item.step and item.lines else ""
            if text := " · ".join(filter(None, [step, item.secrecy, *item.lines, *item.notes, item.about, *gm_notes])):
                gm_only = int(bool(item.hidden or item.gm_notes))
                rows.append(Row(item.number, plain(text), gm_only, originals.get(item.number, 0)))
        if scene:
            passages.append((scene.title, scene.place, rows))
        else:
            passages.append(("Winter" if passage.knight else "", "", rows))
    return Part(year=contents.page.year, href=links.to(contents.page.key, "e"), passages=passages)

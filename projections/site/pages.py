"""One page by its key, for the static site and the server alike. None walks the whole history."""

from typing import Any, NamedTuple

from markupsafe import Markup

from chronicle.engine.state import Character
from projections.file_marks import HOME
from projections.reading import Reading
from projections.saga.story import Saga
from projections.site import graphs, years
from projections.site.environment import environment
from projections.site.links import SEARCH, Links, key_of
from projections.site.page_data import families, overview, subjects
from projections.site.page_data.people import PersonPage
from projections.site.page_data.standings import standings
from projections.site.survey import Survey, YearPage
from projections.views.recap import recap

PEOPLE, FAMILIES = "people", "families"


class Page(NamedTuple):
    title: str
    body: Markup


class NoSuchPage(LookupError):
    pass


def keys(survey: Survey) -> list[str]:
    """Of every page, in the order that they are read."""
    campaign = survey.campaign
    return [
        HOME,
        *(key_of(one.id, campaign) for one in (*campaign.people.values(), *campaign.story_things())),
        *(key for key, _ in sections(survey)),
        *(each.key for each in survey.year_pages),
        SEARCH,
    ]


def sections(survey: Survey) -> list[tuple[str, str]]:
    """The indexes that have something in them, each as its key and its title."""
    campaign, found = survey.campaign, []
    if len(campaign.people) > len(survey.heroes):
        found.append((PEOPLE, "People"))
    if families.has_families(campaign):
        found.append((FAMILIES, "Families"))
    kinds = set(map(type, campaign.things.values()))
    return found + [(key, title) for key, (title, its) in subjects.INDEXES.items() if not kinds.isdisjoint(its)]


def page(
    key: str,
    reading: Reading,
    survey: Survey,
    links: Links,
    saga: Saga | None = None,
    contents: years.YearContents | None = None,
) -> Page:
    """`saga` is for a person's page. `contents` is for a year's, where the caller has them already."""
    if key == HOME:
        return _home(reading, survey, links)
    if key == SEARCH:
        return _render("search", links, "Search")
    if key == FAMILIES:
        return _render("families", links, "Families", houses=families.houses(survey.campaign))
    if key == PEOPLE:
        return _render("people", links, "People", people=subjects.others(survey))
    if key in subjects.INDEXES:
        return _render(key, links, subjects.INDEXES[key][0], things=subjects.listed(survey.campaign, key))
    kind, _, number = key.partition("-")
    one = survey.named(-_id(number) if kind == "place" else _id(number))
    if one and key_of(one.id, survey.campaign) == key:
        subject = subjects.Subject(reading, survey, one)
        if isinstance(one, Character):
            return _render("person", links, one.name, it=PersonPage(survey, one, links, saga), about=subject)
        return _render("thing", links, one.name, it=subject)
    for year_page in survey.year_pages if kind == "year" else ():
        if year_page.key == key:
            return _year(year_page, contents or years.contents_of(year_page, reading, survey), links)
    raise NoSuchPage(key)


def _id(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 25 else 0


def _home(reading: Reading, survey: Survey, links: Links) -> Page:
    return _render(
        "home",
        links,
        "",
        recap=recap(reading),
        roster=overview.company(survey),
        chart=graphs.company_glory(survey, links),
        timeline=overview.timeline(survey),
    )


def _year(year_page: YearPage, contents: years.YearContents, links: Links) -> Page:
    survey = links.survey
    place = survey.year_pages.index(year_page)
    before, _, after = [None, *survey.year_pages, None][place : place + 3]
    goes_on = after is not None and after.year == year_page.year
    return _render(
        "year",
        links,
        year_page.title,
        annal=contents,
        before=before,
        after=after,
        standings=[] if goes_on else standings(survey, year_page.year),
        is_over=survey.is_over(year_page.year),
    )


def _render(template: str, links: Links, title: str, **shown: Any) -> Page:
    survey = links.survey
    common = {"links": links, "survey": survey, "campaign": survey.campaign, "gm": not survey.players}
    return Page(title, Markup(environment.get_template(f"site/{template}.html").render(shown | common)))

"""One page by its key, for the static site and the server alike. None walks the whole history."""

from typing import Any, NamedTuple

from markupsafe import Markup

from projections.file_marks import HOME
from projections.reading import Reading
from projections.saga.story import Saga
from projections.site import graphs, overview, years
from projections.site.environment import environment
from projections.site.links import SEARCH, Links
from projections.site.people import PersonPage
from projections.site.standings import standings
from projections.site.survey import Survey, YearPage

FAMILIES = "families"


class Page(NamedTuple):
    title: str
    body: Markup


class NoSuchPage(LookupError):
    pass


def keys(survey: Survey) -> list[str]:
    """Of every page, in the order that they are read."""
    return [
        HOME,
        *(f"person-{who}" for who in survey.campaign.people),
        *(key for key, _ in sections(survey)),
        *(each.key for each in survey.year_pages),
        SEARCH,
    ]


def sections(survey: Survey) -> list[tuple[str, str]]:
    """The indexes that have something in them, each as its key and its title."""
    return [(FAMILIES, "Families")] if overview.has_families(survey.campaign) else []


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
        chart = graphs.company_glory(survey, links)
        return _render(
            "home", links, "", timeline=overview.timeline(survey), roster=overview.company(survey), chart=chart
        )
    if key == SEARCH:
        return _render("search", links, "Search")
    if key == FAMILIES:
        return _render("families", links, "Families", houses=overview.houses(survey.campaign))
    kind, _, number = key.partition("-")
    if kind == "person" and (person := survey.campaign.people.get(_id(number))):
        return _render("person", links, person.name, it=PersonPage(survey, person, links, saga))
    for year_page in survey.year_pages if kind == "year" else ():
        if year_page.key == key:
            return _year(year_page, contents or years.contents_of(year_page, reading, survey), links)
    raise NoSuchPage(key)


def _id(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 15 else 0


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

"""The campaign as pages that work from disk: a folder of them, or all in one file.

It walks the chronicle once to survey it, and again to give out the years a page at a time.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from importlib.resources import files
from typing import Any, NamedTuple

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from chronicle.names import untitled
from chronicle.pendragon.derived import standing_as
from projections import file_marks
from projections.file_marks import HOME, SHELF
from projections.reading import Reading
from projections.saga import sagas
from projections.site import finding, front, graphs, prose, years
from projections.site.links import Links, file_of, page_of
from projections.site.people import Portrait
from projections.site.standings import standings
from projections.site.survey import Survey
from projections.views import family

SEARCH, FAMILIES = "search", "families"


class Page(NamedTuple):
    links: Links
    title: str
    body: Markup
    findings: str = ""  # its part of the search


class Site:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self.survey = survey = Survey(reading)
        self._houses = front.houses(survey.campaign)
        people = map(page_of, survey.campaign.people)
        self.pages = [
            HOME,
            *people,
            *([FAMILIES] if self._houses else []),
            *(leaf.key for leaf in survey.leaves),
            SEARCH,
        ]
        self._findings = ["search-people.js", *(f"search-{leaf.key}.js" for leaf in survey.leaves)]
        self._templates = Environment(
            loader=PackageLoader(__name__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals.update(
            campaign=survey.campaign,
            survey=survey,
            gm=not reading.players,
            has_families=bool(self._houses),
            lifespan=family.years,
            generations=front.generations,
        )
        self._templates.filters.update(
            figure="{:,}".format,
            station=lambda knight: standing_as(survey.campaign, knight),
            signed=prose.signed,
            initial=lambda name: "".join(untitled(name))[:1].upper(),
            gist=lambda secret: prose.gist(secret, survey.campaign),
            json=lambda data: msgspec.json.encode(data).decode(),
        )

    def file_names(self) -> list[str]:
        return [*map(file_of, self.pages), *(f"{SHELF}/{name}" for name in ("site.css", "site.js", *self._findings))]

    def files(self) -> Iterator[tuple[str, str]]:
        """A folder's files, by name. Each begins with a mark that says whose it is."""
        mark = file_marks.mark(self._reading.players, single=False)
        yield f"{SHELF}/site.css", f"/* {mark} */\n{_asset('site.css')}"
        yield f"{SHELF}/site.js", f"/* {mark} */\n{_asset('site.js')}"
        shell = self._templates.get_template("folder.html")
        for page in self._pages(single=False):
            key = page.links.page
            scripts = self._findings if key == SEARCH else []
            yield file_of(key), shell.render(page._asdict(), mark=mark, scripts=scripts)
            if page.findings:
                yield f"{SHELF}/search-{'people' if key == SEARCH else key}.js", f"/* {mark} */\n{page.findings}"

    def single_page(self) -> Iterator[str]:
        """The same in one file, a piece at a time."""
        return self._templates.get_template("single.html").generate(
            links=Links(self.survey, HOME, single=True),
            title="",
            mark=file_marks.mark(self._reading.players, single=True),
            style=Markup(_asset("site.css")),
            script=Markup(_asset("site.js")),
            pages=self._pages(single=True),
        )

    def _pages(self, single: bool) -> Iterator[Page]:
        survey = self.survey
        home, searching = Links(survey, HOME, single), Links(survey, SEARCH, single)
        yield self._page(
            "home",
            home,
            "",
            timeline=front.timeline(survey),
            roster=front.muster(survey),
            chart=graphs.company_glory(survey, home),
        )
        yield from self._people(single)
        if self._houses:
            yield self._page("families", Links(survey, FAMILIES, single), "Families", houses=self._houses)
        leaves = [None, *survey.leaves, None]
        for annal, before, after in zip(years.pages(self._reading, survey), leaves, leaves[2:], strict=False):
            leaf = annal.leaf
            page = self._page(
                "year",
                Links(survey, leaf.key, single),
                leaf.title,
                annal=annal,
                before=before,
                after=after,
                standings=[] if after and after.year == leaf.year else standings(survey, leaf.year),
                is_over=leaf.year < survey.campaign.year or self._closed,
            )
            yield page._replace(findings=finding.entries(annal, searching))
        yield self._page("search", searching, "Search")._replace(findings=finding.people(survey, searching))

    def _people(self, single: bool) -> Iterator[Page]:
        survey = self.survey
        heroes = list(survey.heroes)
        told = {saga.who: saga for saga in sagas(self._reading, heroes)} if heroes else {}
        turns = defaultdict(list)
        for milestone in survey.milestones:
            for who in dict.fromkeys(milestone.people):
                turns[who].append(milestone)
        for who, character in survey.campaign.people.items():
            links = Links(survey, page_of(who), single)
            portrait = Portrait(survey, character, links, self._closed, turns[who], told.pop(who, None))
            yield self._page("person", links, character.name, it=portrait)

    @cached_property
    def _closed(self) -> bool:
        """Whether the last year shown is over."""
        return self.survey.campaign.year < self._reading.latest.year

    def _page(self, template: str, links: Links, title: str, **shown: Any) -> Page:
        return Page(links, title, Markup(self._templates.get_template(f"{template}.html").render(shown, links=links)))


def _asset(name: str) -> str:
    return (files(__name__) / "assets" / name).read_text("utf-8")

"""The site as it works from disk: a folder of pages, or all in one file."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from markupsafe import Markup

from projections import file_marks
from projections.file_marks import HOME, SHELF
from projections.reading import Reading
from projections.saga.books import sagas
from projections.site import pages, search, years
from projections.site.environment import ASSETS, environment
from projections.site.links import SEARCH, FolderLinks, Links, OneFileLinks, file_of
from projections.site.survey import Survey


class StaticPage(NamedTuple):
    links: Links
    title: str
    body: Markup
    search_script: str  # brings its part of what the search looks through


class Site:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self.survey = Survey(reading)
        self.pages = pages.keys(self.survey)
        self._scripts = {key: _script_of(key) for key in search.keys(self.survey)}

    def file_names(self) -> list[str]:
        others = "site.css", "site.js", *self._scripts.values()
        return [*map(file_of, self.pages), *(f"{SHELF}/{name}" for name in others)]

    def files(self) -> Iterator[tuple[str, str]]:
        """A folder's files, by name. Each begins with a mark that says whose it is."""
        frame = self._frame(single=False)
        mark = f"/* {frame['mark']} */\n"
        for name in "site.css", "site.js":
            yield f"{SHELF}/{name}", mark + _asset(name)
        shell = environment.get_template("site/folder.html")
        for page in self._pages(FolderLinks):
            key = page.links.page
            scripts = self._scripts.values() if key == SEARCH else []
            yield file_of(key), shell.render(frame | page._asdict(), scripts=scripts)
            if page.search_script:
                yield f"{SHELF}/{self._scripts[key]}", mark + page.search_script

    def single_page(self) -> Iterator[str]:
        """The same in one file, a piece at a time."""
        return environment.get_template("site/single.html").generate(
            self._frame(single=True),
            links=OneFileLinks(self.survey, HOME),
            title="",
            style=Markup(_asset("site.css")),
            script=Markup(_asset("site.js")),
            pages=self._pages(OneFileLinks),
        )

    def _frame(self, single: bool) -> dict[str, Any]:
        survey = self.survey
        mark = file_marks.mark(survey.players, single)
        return {"campaign": survey.campaign, "gm": not survey.players, "sections": pages.sections(survey), "mark": mark}

    def _pages(self, kind: type[Links]) -> Iterator[StaticPage]:
        reading, survey = self._reading, self.survey
        told = {f"person-{saga.who}": saga for saga in sagas(reading, survey.heroes)} if survey.heroes else {}
        each_year, from_search = years.all_contents(reading, survey), kind(survey, SEARCH)
        for key in self.pages:
            links = kind(survey, key)
            contents = next(each_year) if key.startswith("year-") else None
            title, body = pages.page(key, reading, survey, links, told.pop(key, None), contents)
            script = ""
            if key in self._scripts:
                script = search.script(search.part(key, reading, survey, from_search, contents))
            yield StaticPage(links, title, body, script)


def _script_of(key: str) -> str:
    return "search-people.js" if key == SEARCH else f"search-{key}.js"


def _asset(name: str) -> str:
    return (ASSETS / name).read_text("utf-8")

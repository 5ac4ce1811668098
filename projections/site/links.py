"""Where everything is, as seen from one page."""

import re

from markupsafe import Markup, escape

from projections.file_marks import HOME, SHELF
from projections.site.prose import MENTION
from projections.site.survey import Survey


def file_of(page: str) -> str:
    return f"{HOME}.html" if page == HOME else f"{SHELF}/{page}.html"


def page_of(who: int) -> str:
    return f"person-{who}"


class Links:
    """In a site of one file, a page is a fragment, and its anchors begin with its name."""

    def __init__(self, survey: Survey, page: str, single: bool) -> None:
        self._survey, self.page, self._single = survey, page, single

    def id(self, anchor: str) -> str:
        return f"{self.page}.{anchor}" if self._single else anchor

    def to(self, page: str, anchor: str = "") -> str:
        if self._single:
            return f"#{page}.{anchor}" if anchor else f"#{page}"
        if anchor:
            return f"{self.to(page) if page != self.page else ''}#{anchor}"
        return f"../{HOME}.html" if page == HOME != self.page else self.file(f"{page}.html", shelved=page != HOME)

    def file(self, name: str, shelved: bool = True) -> str:
        return f"{SHELF}/{name}" if shelved and self.page == HOME else name

    def here(self, anchor: str) -> str:
        return self.to(self.page, anchor)

    def person(self, who: int, anchor: str = "") -> str:
        return self.to(page_of(who), anchor)

    def year(self, year: int) -> str:
        """Nothing for a year before the chronicle."""
        return self.to(f"year-{year}") if year in self._survey.entries else ""

    def entry(self, number: int) -> str:
        leaf = self._survey.leaf_of(number)
        return self.to(leaf.key, f"e{self._survey.number(number)}") if leaf else ""

    def text(self, marked: str) -> Markup:
        """Escapes it, and then links whom and what it mentions."""
        return Markup(MENTION.sub(self._mention, str(escape(self._survey.mentions(marked)))))

    def _mention(self, found: re.Match[str]) -> str:
        href = self.person(int(found[2])) if found[1] == "person" else self.entry(int(found[2]))
        return f'<a href="{href}">{found[3]}</a>' if href and href != self.to(self.page) else found[3]

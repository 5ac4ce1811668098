"""Where everything is, as seen from one page. Every address on a page comes from here."""

import re
from abc import ABC, abstractmethod
from urllib.parse import urlencode

from markupsafe import Markup, escape

from chronicle.engine.state import Campaign
from projections.file_marks import HOME, SHELF
from projections.site.linked_text import MENTION
from projections.site.survey import Survey

SEARCH = "search"


def file_of(page: str) -> str:
    return f"{HOME}.html" if page == HOME else f"{SHELF}/{page}.html"


def key_of(which: int, campaign: Campaign) -> str:
    """A place's id is negative."""
    if which in campaign.people:
        return f"person-{which}"
    return f"thing-{which}" if which > 0 else f"place-{-which}"


class Links(ABC):
    """A page is known by its key, such as "index", "year-508" or "person-20". A subclass need give only `to`."""

    def __init__(self, survey: Survey, page: str) -> None:
        self.survey, self.page = survey, page
        self._mentioned: dict[str, str] = {}

    @abstractmethod
    def to(self, page: str, anchor: str = "") -> str: ...

    def id(self, anchor: str) -> str:
        """Of an element on this page."""
        return anchor

    def entry_actions(self, number: int) -> Markup:
        """What can be done with an entry, to stand after it."""
        return Markup()

    def number(self, who: int, name: str) -> str:
        """Where a number on a sheet is explained. Without that, it leads to the entry that last changed it."""
        return ""

    def saga(self, who: int) -> str:
        """Where a saga is read, if the person's page does not hold it."""
        return ""

    def search_index(self) -> str:
        """Where the search fetches what it looks through, if no script brings that."""
        return ""

    def here(self, anchor: str) -> str:
        return f"#{self.id(anchor)}"

    def person(self, who: int, anchor: str = "") -> str:
        return self.to(f"person-{who}", anchor)

    def about(self, which: int) -> str:
        """The page of any person, place, thing or thread; nothing for what has none."""
        return self.to(key_of(which, self.survey.campaign)) if self.survey.named(which) else ""

    def year(self, year: int) -> str:
        """Nothing for a year before the chronicle."""
        return self.to(f"year-{year}") if year in self.survey.entries else ""

    def entry(self, number: int) -> str:
        page = self.survey.page_of(number)
        return self.to(page.key, f"e{self.survey.number(number)}") if page else ""

    def search(self, **query: str | int) -> str:
        return self.to(SEARCH) + (f"?{urlencode(query)}" if query else "")

    def text(self, text: str, year: int | None = None) -> Markup:
        """Words of that year, with all that they mention linked."""
        return self.marked(self.survey.marked(text, year))

    def marked(self, text: str) -> Markup:
        """Escapes it, and then links what is marked in it."""
        safe = escape(text)
        return Markup(MENTION.sub(self._mention, safe)) if MENTION.search(safe) else safe

    def _mention(self, found: re.Match[str]) -> str:
        href: str | None
        if found[1] == "entry":
            href = self.entry(int(found[2]))
        elif (href := self._mentioned.get(found[2])) is None:
            href = self._mentioned[found[2]] = self._elsewhere(int(found[2]))
        return f'<a href="{href}">{found[3]}</a>' if href else found[3]

    def _elsewhere(self, which: int) -> str:
        return "" if key_of(which, self.survey.campaign) == self.page else self.about(which)


class FolderLinks(Links):
    def to(self, page: str, anchor: str = "") -> str:
        if anchor:
            return self.here(anchor) if page == self.page else f"{self.to(page)}#{anchor}"
        if page == HOME:
            return f"{HOME}.html" if self.page == HOME else f"../{HOME}.html"
        return self.file(f"{page}.html")

    def file(self, name: str) -> str:
        return f"{SHELF}/{name}" if self.page == HOME else name


class OneFileLinks(Links):
    """A page is a fragment, and its anchors begin with its key."""

    def to(self, page: str, anchor: str = "") -> str:
        return f"#{page}.{anchor}" if anchor else f"#{page}"

    def id(self, anchor: str) -> str:
        return f"{self.page}.{anchor}"

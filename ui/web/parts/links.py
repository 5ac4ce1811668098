"""The addresses of the site's pages, as the server has them."""

from markupsafe import Markup

from chronicle.engine.state import Campaign
from projections.file_marks import HOME
from projections.site.links import Links, key_of
from ui.web.parts.templating import address


def _path(page: str) -> str:
    return "/history" if page == HOME else "/history/" + page.replace("-", "/")


class ServedLinks(Links):
    def to(self, page: str, anchor: str = "") -> str:
        return f"{_path(page)}#{anchor}" if anchor else _path(page)

    def entry_actions(self, number: int) -> Markup:
        if self.survey.players:
            return Markup()
        return Markup(f'<a class="mend" data-dialog href="/entry/{number}" aria-label="Mend entry {number}">mend</a>')

    def number(self, who: int, name: str) -> str:
        return address(f"/why/{who}", name=name)

    def saga(self, who: int) -> str:
        return f"/saga/{who}"

    def search_index(self) -> str:
        return "/search-index"


class PlainLinks:
    """For a part of the site on a screen that cannot wait for the survey."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def about(self, which: int) -> str:
        known = which in self._campaign.people or which in self._campaign.things
        return _path(key_of(which, self._campaign)) if known else ""

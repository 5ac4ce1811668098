"""The server's templates."""

from typing import Any
from urllib.parse import urlencode

from jinja2 import PackageLoader

from chronicle.engine.state import Campaign
from chronicle.money import money_text
from chronicle.names import TITLES
from chronicle.pendragon.fights.state import open_battle, open_tournament
from chronicle.pendragon.person import Person
from commands.lookup import handle_of
from projections.render.charts import HUES
from projections.site.environment import add_loader, environment
from projections.views.fights import pairings
from projections.views.sheet.model import figure
from ui.web.parts import words
from ui.web.parts.feed import feed


def address(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


def hue(campaign: Campaign, who: int) -> int:
    """A knight's colour, as in the site's charts."""
    played = [
        one for one in campaign.people.values() if not one.npc and (not isinstance(one, Person) or one.stats.traits)
    ]
    order = [one.id for one in sorted(played, key=lambda one: one.entry)]
    return (order.index(who) if who in order else -1) % len(HUES)


def is_fighting(campaign: Campaign) -> bool:
    return bool(pairings(campaign) or open_battle(campaign) or open_tournament(campaign))


def short(name: str) -> str:
    """Bors, of Sir Bors the Bold."""
    return next((word for word in name.split() if word.casefold() not in TITLES), name)


add_loader(PackageLoader("ui.web"))
environment.globals.update(address=address, lines_of=feed)
environment.filters.update(
    shown=figure,
    sentence=words.sentence,
    unwrapped=words.unwrapped,
    hue=hue,
    money=money_text,
    short=short,
    handle=lambda which, campaign: handle_of(campaign, which),
    is_fighting=is_fighting,
)


def render(template: str, **shown: Any) -> str:
    return environment.get_template(template).render(shown)


def part(macro: str, *arguments: Any) -> str:
    """A piece of a page, for its script to place."""
    return str(getattr(environment.get_template("replies.html").module, macro)(*arguments))

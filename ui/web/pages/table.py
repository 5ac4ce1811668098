"""The Table: the company at a glance, and the evening's entries as they come."""

import time
from collections import Counter

from starlette.responses import RedirectResponse, Response

from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import CHARACTERISTICS, PAIRS
from projections.views.threads import threads
from ui.web.asking import Asked
from ui.web.pages.sheet import sheet_page
from ui.web.parts.cards import card, company
from ui.web.parts.links import PlainLinks

AWAY_AFTER = 6 * 3600  # seconds since the last entry, after which the Gamemaster is met by the recap


def home(asked: Asked) -> Response:
    viewer, campaign = asked.viewer, asked.campaign
    if living := [who for who in viewer.knights if campaign.people[who].is_alive()]:
        return sheet_page(asked, living[0])
    recent = asked.now.gm.recent
    lately = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - AWAY_AFTER))
    if viewer.is_gm and recent and max(item.moment.entry.recorded for item in recent) < lately:
        return RedirectResponse("/recap", 303)
    return table(asked)


def table(asked: Asked) -> Response:
    cards = [card(asked.campaign, character) for character in company(asked.campaign)]
    due = [row for row in threads(asked.campaign) if row.status == "due"]
    return asked.page("table", "The Table", cards=cards, due=due, links=PlainLinks(asked.campaign))


def call(asked: Asked) -> Response:
    """One press on a Statistic makes the call."""
    campaign = asked.campaign
    knights = [campaign.get(who, Person) for who in campaign.company()]
    skills = Counter(skill for knight in knights for skill in knight.stats.skills)
    passions = Counter(passion for knight in knights for passion in knight.stats.passions)
    groups = {
        "Skills": sorted(skills, key=str.casefold),
        "Traits": [side for pair in PAIRS.items() for side in pair],
        "Passions": sorted(passions),
        "Characteristics": list(CHARACTERISTICS),
    }
    return asked.page("call", "Call for a roll", knights=[campaign.handle(each.id) for each in knights], groups=groups)


def recap(asked: Asked) -> Response:
    """The text to paste into a chat is the players', whoever is reading."""
    back = asked.number("back") or 0
    theirs = asked.view("recap", back=str(back))
    found = asked.view("recap", back=str(back), gm=True) if asked.viewer.is_gm else theirs
    shown = {"recap": found.data, "back": back, "links": PlainLinks(asked.campaign), "chat": "\n".join(theirs.lines())}
    return asked.page("recap", "Last time", **shown)

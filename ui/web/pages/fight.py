"""A fight: each knight beside their foe; and a battle's tally, or a tournament's bracket."""

from starlette.responses import Response

from chronicle.engine.state import Campaign
from chronicle.pendragon.estate.owned import armor
from chronicle.pendragon.fights.state import Foe
from chronicle.pendragon.person import Person
from projections.views.fights import fights
from ui.web.asking import Asked
from ui.web.parts.links import PlainLinks

ARMS = ("Sword", "Charge", "Lance", "Spear", "Hafted", "Two-Handed Hafted", "Brawling")


def _bare(campaign: Campaign) -> list[str]:
    """Those of the company who have no armor, so that every blow would wound them in full."""
    return [campaign.handle(who) for who in campaign.company() if not armor(campaign, campaign.get(who, Person))]


def fight(asked: Asked) -> Response:
    campaign = asked.campaign
    return asked.page(
        "fight",
        "The fight",
        it=fights(campaign),
        has_foes=bool(campaign.every(Foe)),
        links=PlainLinks(campaign),
        has_players=bool(asked.viewer.is_gm and asked.now.keys),
        bare=_bare(campaign) if asked.viewer.is_gm else [],
    )


def engage(asked: Asked) -> Response:
    """Who meets whom."""
    campaign = asked.campaign
    knights = [campaign.get(who, Person) for who in campaign.company()]
    skills = {skill for knight in knights for skill in knight.stats.skills}
    armed = [one for one in campaign.everyone(Person) if one.stats.skills and not one.dead]
    return asked.page(
        "engage",
        "Who meets whom",
        knights=[campaign.handle(knight.id) for knight in knights],
        chosen=asked.query.getlist("knights") or ["all"],
        skills=[*(skill for skill in ARMS if skill in skills), *sorted(skills.difference(ARMS))],
        foes=[foe.name for foe in reversed(campaign.every(Foe))],
        people=[campaign.handle(one.id) for one in sorted(armed, key=lambda one: not one.npc)[:200]],
        has_players=bool(asked.now.keys),
        bare=_bare(campaign),
    )

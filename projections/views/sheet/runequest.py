"""A RuneQuest character's sheet, with each source of Will."""

from typing import Any

from chronicle.engine.state import Campaign
from chronicle.runequest.quester import Quester
from chronicle.runequest.tables import HERO_OVER
from projections.views.sheet.model import Section, Values
from projections.views.sheet.other_games import particulars, sections_from

CATEGORIES = ("statistics", "virtues", "deeds", "runic")


def is_withheld(quester: Quester) -> bool:
    """In the players' view of one of the Gamemaster's characters, every number but Fame is only a default."""
    return not quester.virtues


def will(quester: Quester) -> dict[str, int]:
    sources = quester.sources()
    by_category = {name: sum(each.will for each in sources if each.category == name) for name in CATEGORIES}
    return by_category | {"spent": quester.spent, "total": quester.will}


def checks(quester: Quester, negative: bool) -> list[str]:
    return [virtue for virtue, direction in quester.checks_in_order() if direction == negative]


def data(campaign: Campaign, quester: Quester) -> dict[str, Any]:
    if is_withheld(quester):
        return particulars(campaign, quester) | {"hero_plane": quester.hero_plane, "fame": quester.fame}
    return particulars(campaign, quester) | {
        "culture": quester.culture,
        "cult": quester.cult,
        "will": will(quester),
        "sources": [source._asdict() for source in quester.sources() if source.will],
        "hero": quester.will > HERO_OVER,
        "hero_plane": quester.hero_plane,
        "fame": quester.fame,
        "attributes": quester.attributes,
        "allies": quester.allies,
        "skills": quester.skills,
        "magic": quester.magic,
        "virtues": quester.all_virtues(),
        "esteemed": quester.esteemed,
        "passions": quester.passions,
        "runes": quester.runes,
        "checks": checks(quester, False),
        "negative_checks": checks(quester, True),
        "at_risk": sorted(quester.at_risk),
    }


def values(campaign: Campaign, quester: Quester) -> Values:
    plane = "hero" if quester.hero_plane else "mundane"
    if is_withheld(quester):
        return {"Name": quester.name, "Fame": quester.fame, "Plane": plane}
    return {
        "Name": quester.name,
        "Culture": quester.culture,
        "Cult": quester.cult,
        "Esteems": ", ".join(quester.esteemed),
        **{source.name: source.value for source in quester.sources()},
        "Will": quester.will,
        "Will spent": quester.spent,
        "Plane": plane,
        "Checks": ", ".join(checks(quester, False)),
        "Negative checks": ", ".join(checks(quester, True)),
        "Fame at risk on": ", ".join(sorted(quester.at_risk)),
    }


def sections(campaign: Campaign, quester: Quester) -> list[Section]:
    return sections_from(data(campaign, quester))

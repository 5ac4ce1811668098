"""A character of another game, on arrival."""

from chronicle.engine.state import C, Campaign
from events.newcomer import Newcomer


def arrival(kind: type[C], campaign: Campaign, who: int, sheet: Newcomer) -> C:
    return kind(
        id=who, name=sheet.name, joined=campaign.year, entry=campaign.entry, pronouns=sheet.pronouns, npc=sheet.npc
    )

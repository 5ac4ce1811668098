"""What an answer adds after its entries: how things now stand, where the Gamemaster should know it."""

from collections.abc import Iterator

from chronicle import calendar
from chronicle.engine.state import Campaign
from commands.reminders import health, people, story, winter
from events.campaign import BeginScene, PassTime
from events.entry import Entry


def reminders(campaign: Campaign, entry: Entry) -> Iterator[str]:
    """`campaign` is today's."""
    if isinstance(entry.action, BeginScene | PassTime) and campaign.counts_days and not entry.is_correction:
        yield f"It is {calendar.date_text(campaign.clock)}."
    for topic in health, people, story, winter:
        yield from topic.reminders(campaign, entry)

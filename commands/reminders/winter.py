"""Of what a Winter leaves to be done."""

from collections.abc import Iterator

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from events.entry import Entry
from events.pendragon.winter import StepTaken


def reminders(campaign: Campaign, entry: Entry) -> Iterator[str]:
    for event in entry.events:
        if isinstance(event, StepTaken) and isinstance(knight := campaign.people.get(event.who), Person):
            for year, owed in knight.winter.owed.items():
                yield f"Still owed by {knight.name} for {year}: {', '.join(owed)}. Give those with --year {year}."

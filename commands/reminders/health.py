"""Of those who are badly hurt."""

from collections.abc import Iterator

from chronicle.engine.state import Campaign
from chronicle.pendragon import derived
from chronicle.pendragon.person import Person
from events.entry import Entry
from events.pendragon.wounds import Wounded


def reminders(campaign: Campaign, entry: Entry) -> Iterator[str]:
    for event in entry.events:
        if isinstance(event, Wounded) and isinstance(knight := campaign.people.get(event.who), Person):
            if derived.is_dying(knight):
                yield f"{knight.name} is unconscious and dying. A death is yours to record: `chronicle knight die`."
            elif derived.is_unconscious(knight):
                yield f"{knight.name} is unconscious."

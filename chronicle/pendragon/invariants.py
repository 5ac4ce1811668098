"""What must hold of every knight, whatever has happened."""

from chronicle.pendragon.knight import Knight
from chronicle.state import Campaign
from events.entry import Entry
from events.pendragon.winter import PrestigeSpent


def absurdity(campaign: Campaign, entry: Entry) -> str:
    """Why the entry, just folded in, cannot have happened; or nothing."""
    if entry.year != campaign.year:
        return f"It is dated {entry.year}, a year that had not opened."
    if entry.winter:
        for event in entry.events:
            knight = campaign.people.get(event.who) if isinstance(event, PrestigeSpent) else None
            if isinstance(knight, Knight) and knight.prestige_due < 0:
                return f"{knight.name} spends a Prestige Reward that was never earned."
    return ""

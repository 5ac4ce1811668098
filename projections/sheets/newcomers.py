"""What the sheets of Elric, RuneQuest and Errantry share."""

from typing import Any

from chronicle.engine.state import Campaign, Character
from projections.layout import WIDTH, pad, wrap


def particulars(campaign: Campaign, character: Character) -> dict[str, Any]:
    return {
        "name": character.name,
        "system": character.system,
        "year": campaign.year,
        "status": "active",
        "pronouns": character.pronouns,
        "npc": character.npc,
    }


def banner(name: str, corner: str, *said: str) -> list[str]:
    """The name, with `corner` set to the right, and a few lines under a rule."""
    title = wrap(name, limit=WIDTH - len(corner) - 2)
    title[0] = pad(title[0], WIDTH - len(corner)) + corner
    return [*title, "=" * WIDTH, *(line for part in said if part for line in wrap(part, "  ", ""))]


def date(campaign: Campaign) -> str:
    return f"{'Winter of ' * campaign.winter}{campaign.year}"

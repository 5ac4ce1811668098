"""Words that Elric and RuneQuest share."""

from chronicle.engine.fold import Happening
from events.elric import PersonalitySet
from events.newcomer import Newcomer
from events.runequest import SourcesSet
from projections.wording import change


def joining(sheet: Newcomer, kind: str) -> str:
    return f"joins the chronicle: {kind}" + (", played by the Gamemaster" if sheet.npc else "")


def ratings(values: dict[str, int], event: PersonalitySet | SourcesSet, happening: Happening) -> str:
    """All the opening values, or the one that the Gamemaster has set."""
    if not values:
        return ""
    if event.opening:
        return "Starts with " + ", ".join(f"{stat} {value}" for stat, value in values.items())
    moved = change(happening) if happening.before != happening.after else ""
    return ", ".join(f"Set {stat}{moved or f' to {value}'}" for stat, value in values.items())

"""The one model of a character's sheet. A value that is added here reaches its every form, and `why`."""

from functools import cache
from importlib import import_module
from typing import Any, Protocol, cast

from chronicle.engine.state import Campaign, Character
from chronicle.pendragon.person import Person
from projections.views.sheet import pendragon
from projections.views.sheet.model import Section, Sheet, Values

MODULES = {"Pendragon": "pendragon", "Elric": "elric", "RuneQuest": "runequest", "Errantry": "errantry"}


class GameSheet(Protocol):
    def values(self, campaign: Campaign, character: Any) -> Values: ...

    def data(self, campaign: Campaign, character: Any) -> dict[str, Any]: ...

    def sections(self, campaign: Campaign, character: Any) -> list[Section]: ...


@cache
def _game(system: str) -> GameSheet:
    return cast(GameSheet, import_module(f"{__name__}.{MODULES[system]}"))


def values_of(campaign: Campaign, character: Character) -> Values:
    """All that the chronicle keeps of them, by name. What is only worked out from these is in `formulas`."""
    return _game(character.system).values(campaign, character)


def data_of(campaign: Campaign, character: Character) -> dict[str, Any]:
    """As JSON."""
    return _game(character.system).data(campaign, character)


def sheet_of(campaign: Campaign, character: Character) -> Sheet:
    sections = [section for section in _game(character.system).sections(campaign, character) if section.facts]
    now = pendragon.conditions(campaign, character) if isinstance(character, Person) else []
    return Sheet(character.name, character.system, campaign.date, character.npc, now, sections)

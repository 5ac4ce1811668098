"""What the sheets of Elric, RuneQuest and Errantry share."""

from collections.abc import Mapping
from typing import Any

from msgspec import to_builtins

from chronicle.engine.state import Campaign, Character
from projections.views.sheet.model import Fact, Section

_IN_THE_TITLE = ("name", "system", "year", "npc", "pronouns", "status")


def particulars(campaign: Campaign, character: Character) -> dict[str, Any]:
    return {
        "name": character.name,
        "system": character.system,
        "year": campaign.year,
        "status": "active",
        "pronouns": character.pronouns,
        "npc": character.npc,
    }


def sections_from(data: Mapping[str, Any]) -> list[Section]:
    """From the sheet's JSON, so that a game needs nothing more to be shown in every form."""
    plain, tables = [], []
    for key, value in to_builtins(data).items():
        if isinstance(value, dict):
            facts = [Fact(_label(name), _shown(each)) for name, each in value.items() if _shown(each)]
            tables.append(Section(_label(key), "list", facts))
        elif isinstance(value, list) and any(isinstance(row, dict) for row in value):
            rows = [list(row.values()) for row in value]
            tables.append(Section(_label(key), "list", [Fact(_shown(row[0]), _shown(row[1:])) for row in rows]))
        elif key not in _IN_THE_TITLE and _shown(value):
            plain.append(Fact(_label(key), _shown(value)))
    return [Section("Particulars", "particulars", plain), *tables]


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_shown(part)}" for key, part in value.items() if _shown(part))
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value))
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return str(value)


def _label(key: str) -> str:
    if key == "pow":
        return "POW"
    return key.capitalize().replace("_", " ") if key.islower() else key

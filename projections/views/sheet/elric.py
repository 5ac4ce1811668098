"""An Elric adventurer's sheet."""

from typing import Any

from chronicle.elric.adventurer import RULING, Adventurer
from chronicle.engine.state import Campaign
from projections.views.sheet.model import Section, Values
from projections.views.sheet.other_games import particulars, sections_from


def is_withheld(adventurer: Adventurer) -> bool:
    """In the players' view of one of the Gamemaster's characters, the numbers are only defaults."""
    return not adventurer.pow


def checks(adventurer: Adventurer, down: bool) -> list[str]:
    return [trait for trait, direction in adventurer.checks_in_order() if direction == down]


def inspired(adventurer: Adventurer) -> dict[str, int]:
    """Of two bonuses to one skill, the higher stands."""
    return dict(sorted(adventurer.inspirations.values(), key=lambda each: each[1]))


def practice(adventurer: Adventurer, trait: str) -> str:
    weeks, down = adventurer.practice.get(trait, (0, False))
    return f"{weeks} of {adventurer.traits[trait]} weeks {'against' if down else 'practised'}" if weeks else ""


def data(campaign: Campaign, adventurer: Adventurer) -> dict[str, Any]:
    if is_withheld(adventurer):
        return particulars(campaign, adventurer)
    return particulars(campaign, adventurer) | {
        "pow": adventurer.pow,
        "traits": adventurer.traits,
        "ruling": [trait for trait, score in adventurer.traits.items() if score >= RULING],
        "checks": checks(adventurer, False),
        "checks_down": checks(adventurer, True),
        "practice": {trait: {"weeks": weeks, "against": down} for trait, (weeks, down) in adventurer.practice.items()},
        "allegiances": adventurer.allegiances,
        "inspired": inspired(adventurer),
    }


def values(campaign: Campaign, adventurer: Adventurer) -> Values:
    if is_withheld(adventurer):
        return {"Name": adventurer.name}
    return {
        "Name": adventurer.name,
        "POW": adventurer.pow,
        **adventurer.traits,
        **{f"Allegiance to {force}": points for force, points in adventurer.allegiances.items()},
        **{f"Practice of {trait}": practice(adventurer, trait) for trait in adventurer.practice},
        "Checks": ", ".join(checks(adventurer, False)),
        "Checks to fall": ", ".join(checks(adventurer, True)),
        "Inspired": ", ".join(f"{skill} +{bonus}%" for skill, bonus in inspired(adventurer).items()),
    }


def sections(campaign: Campaign, adventurer: Adventurer) -> list[Section]:
    return sections_from(data(campaign, adventurer))

"""An Elric adventurer's sheet."""

from typing import Any

from chronicle.elric.adventurer import INSPIRATION, INSTINCT, RULING, Adventurer
from chronicle.engine.state import Campaign
from events.elric import Resistance
from projections.layout import heading, table
from projections.sheets.newcomers import banner, date, particulars
from projections.words.elric import odds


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
    return f"{weeks} of {adventurer.traits[trait]} weeks {'against' if down else 'practised'}" * bool(weeks)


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


def facts(campaign: Campaign, adventurer: Adventurer) -> dict[str, int | str]:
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


def lines(campaign: Campaign, adventurer: Adventurer) -> list[str]:
    allegiances = ", ".join(f"{force} {points}" for force, points in adventurer.allegiances.items())
    text = banner(
        adventurer.name,
        date(campaign),
        "An Elric adventurer" + ", played by the Gamemaster" * adventurer.npc,
        f"POW {adventurer.pow}" * bool(adventurer.pow),
        f"Allegiances: {allegiances}" * bool(allegiances),
        *(f"Inspired: {skill} +{bonus}%" for skill, bonus in inspired(adventurer).items()),
    )
    if adventurer.traits:
        rows = [_cells(adventurer, trait) for trait in sorted(adventurer.traits, key=str.casefold)]
        text += heading("Traits") + table(("Score", "Resist", "Inspires", "Trait"), rows, numeric=(0, 1, 2))
    return text


def _cells(adventurer: Adventurer, trait: str) -> tuple[str, ...]:
    score = adventurer.traits[trait]
    remarks = [
        "rules every act" * (score >= RULING),
        "checked" * ((trait, False) in adventurer.checks),
        "checked to fall" * ((trait, True) in adventurer.checks),
        practice(adventurer, trait),
    ]
    said = f"{trait}: {', '.join(filter(None, remarks))}" if any(remarks) else trait
    return str(score), odds(Resistance(adventurer.pow, score + INSTINCT)), f"+{score * INSPIRATION}%", said

"""An Elric adventurer's sheet."""

from chronicle.elric.adventurer import INSPIRATION, INSTINCT, RULING, Adventurer
from chronicle.engine.state import Campaign
from events.elric import Resistance
from projections.render.layout import heading, table
from projections.render.text.banner import banner
from projections.views.sheet.elric import inspired, practice
from projections.wording.elric import odds


def lines(campaign: Campaign, adventurer: Adventurer) -> list[str]:
    allegiances = ", ".join(f"{force} {points}" for force, points in adventurer.allegiances.items())
    text = banner(
        adventurer.name,
        campaign.date,
        "An Elric adventurer" + (", played by the Gamemaster" if adventurer.npc else ""),
        f"POW {adventurer.pow}" if adventurer.pow else "",
        f"Allegiances: {allegiances}" if allegiances else "",
        *(f"Inspired: {skill} +{bonus}%" for skill, bonus in inspired(adventurer).items()),
    )
    if adventurer.traits:
        rows = [_cells(adventurer, trait) for trait in sorted(adventurer.traits, key=str.casefold)]
        text += heading("Traits") + table(("Score", "Resist", "Inspires", "Trait"), rows, numeric=(0, 1, 2))
    return text


def _cells(adventurer: Adventurer, trait: str) -> tuple[str, ...]:
    score = adventurer.traits[trait]
    remarks = [
        "rules every act" if score >= RULING else "",
        "checked" if (trait, False) in adventurer.checks else "",
        "checked to fall" if (trait, True) in adventurer.checks else "",
        practice(adventurer, trait),
    ]
    said = f"{trait}: {', '.join(filter(None, remarks))}" if any(remarks) else trait
    return str(score), odds(Resistance(adventurer.pow, score + INSTINCT)), f"+{score * INSPIRATION}%", said

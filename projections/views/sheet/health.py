"""Wounds and captivity, on the sheet."""

from typing import Any

from chronicle.engine.state import Campaign
from chronicle.pendragon import derived
from chronicle.pendragon.person import Person
from projections.views.sheet.model import Values


def state(knight: Person) -> str:
    return "" if knight.dead else derived.fitness(knight)


def values(campaign: Campaign, knight: Person) -> Values:
    return {"Hit Points lost": knight.health.wounds}


def conditions(campaign: Campaign, knight: Person) -> list[str]:
    said = []
    if derived.is_dying(knight):
        said.append("Unconscious and dying")
    elif derived.is_unconscious(knight):
        said.append("Unconscious")
    if captor := derived.captor_of(campaign, knight):
        said.append(f"Captive of {captor}")
    return said


def data(campaign: Campaign, knight: Person) -> dict[str, Any]:
    return {
        "wounds": knight.health.wounds,
        "unconscious": derived.is_unconscious(knight),
        "dying": derived.is_dying(knight),
        "captor": derived.captor_of(campaign, knight) or None,
    }

"""An encounter character's card, to run them from. A recorded one's sheet adds who has met them, and what is owed."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from chronicle.engine.state import Campaign
from chronicle.errantry.encounter import Encounter
from events.errantry import Debt, Guise, Nature
from projections.views.sheet.model import Section, Values
from projections.views.sheet.other_games import particulars, sections_from
from projections.wording.errantry import kind


class DebtRow(Struct):
    encounter: str
    knight: str
    debt: Debt
    terms: str
    year: int


def debts(campaign: Campaign, who: int = 0) -> list[DebtRow]:
    rows = [
        DebtRow(encounter.name, campaign.name_of(each.knight), each.debt, each.terms, each.year)
        for encounter in campaign.everyone(Encounter)
        for each in encounter.owing
        if who in (0, encounter.id, each.knight)
    ]
    return sorted(rows, key=lambda row: row.year)


def card_data(guise: Guise, nature: Nature | None) -> dict[str, Any]:
    if not nature:
        return asdict(guise)
    enchanted = nature.enchanted
    return (asdict(guise) | asdict(nature)) | {
        "minor": not nature.pools,
        "key": {"name": nature.key[0], "text": nature.key[1]} if nature.key else None,
        "enchanted": {"kind": enchanted.kind, "bonus": enchanted.bonus} if enchanted else None,
        "enchanted_item": enchanted.item if enchanted else None,
    }


def data(campaign: Campaign, encounter: Encounter) -> dict[str, Any]:
    return (particulars(campaign, encounter) | card_data(encounter.guise, encounter.nature)) | {
        "meetings": {campaign.name_of(who): times for who, times in encounter.meetings.items()},
        "debts": debts(campaign, encounter.id),
    }


def values(campaign: Campaign, encounter: Encounter) -> Values:
    found: dict[str, int | str] = {"Name": encounter.name, "Type": kind(encounter.guise)}
    if nature := encounter.nature:
        found |= {"Cards": ", ".join(nature.cards), "Crosstype": nature.crosstype, **nature.pools}
    found |= {f"Meetings with {campaign.name_of(who)}": times for who, times in encounter.meetings.items()}
    for row in debts(campaign, encounter.id):
        label = f"Boon owed to {row.knight}" if row.debt == "boon" else f"Obligation of {row.knight}"
        found[label] = f"{found[label]}; {row.terms}" if label in found else row.terms
    return found


def sections(campaign: Campaign, encounter: Encounter) -> list[Section]:
    return sections_from(data(campaign, encounter))

"""What a knight owns, on the sheet. One who owns nothing has none of it."""

from typing import Any

from chronicle.engine.state import Campaign
from chronicle.money import money_text
from chronicle.pendragon.estate.owned import armor, left_behind, owned, shield
from chronicle.pendragon.person import Person
from events.pendragon.estate import Kind
from projections.views.sheet.model import Fact, Section, Values
from projections.wording.estate import details_text

TITLE = "Possessions"
PURSE = "Money in purse"
PLURALS: dict[Kind, str] = {"manor": "Manors", "horse": "Horses", "item": "Items"}


def _numbers(campaign: Campaign, knight: Person) -> Values:
    estate = knight.estate
    found: Values = {
        PURSE: money_text(estate.money) if estate.money else "",
        "Upkeep": f"{money_text(sum(estate.upkeep.values()))} a year" if estate.upkeep else "",
        "Armor": armor(campaign, knight),
        "Shield": shield(campaign, knight),
    }
    return {name: value for name, value in found.items() if value}


def values(campaign: Campaign, knight: Person) -> Values:
    if not (knight.estate.money or knight.estate.things or knight.estate.upkeep):
        return {}
    found = _numbers(campaign, knight)
    for kind, plural in PLURALS.items():
        things = [(thing.name, details_text(thing.details)) for thing in owned(campaign, knight, kind)]
        if things:
            found[plural] = "; ".join(f"{name} ({said})" if said else name for name, said in things)
    return found


def data(campaign: Campaign, knight: Person) -> dict[str, Any]:
    names = {plural.lower(): [each.name for each in owned(campaign, knight, kind)] for kind, plural in PLURALS.items()}
    return {
        "money": knight.estate.money,
        "upkeep": knight.estate.upkeep,
        **names,
        "armor": armor(campaign, knight),
        "shield": shield(campaign, knight),
        "things": [thing.details for thing in owned(campaign, knight)],
    }


def conditions(knight: Person) -> list[str]:
    if left_behind(knight):
        return ["What was left has yet to be given or inherited"]
    return ["The purse is below nothing"] if knight.estate.money < 0 else []


def section(campaign: Campaign, knight: Person) -> Section:
    notes = {"Upkeep": ", ".join(f"{money_text(amount)} for {why}" for why, amount in knight.estate.upkeep.items())}
    facts = [
        Fact(name, str(value), notes.get(name, ""), value=value) for name, value in _numbers(campaign, knight).items()
    ]
    for kind in PLURALS:
        things = owned(campaign, knight, kind)
        facts += [Fact(kind.capitalize(), thing.name, details_text(thing.details)) for thing in things]
    return Section(TITLE, "particulars", facts)

"""The numbers on a sheet by name, and what the worked-out ones are made of."""

from typing import NamedTuple

from chronicle.engine.state import Campaign, Character
from chronicle.pendragon.derived import derived, rank, recognize_bonus
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import CHIVALROUS_TRAITS, COURTS
from chronicle.runequest.quester import Quester
from projections.views.sheet import values_of
from projections.views.sheet.model import Value, Values
from projections.views.sheet.pendragon import derived_values
from projections.views.sheet.runequest import CATEGORIES, will


class Formula(NamedTuple):
    text: str  # each part stands in braces
    parts: tuple[str, ...]


# Each is a field of `derived`, which does the sums.
DERIVED = {
    "Hit Points": Formula("{SIZ} + {CON}", ("SIZ", "CON")),
    "Unconscious": Formula("a quarter of {Hit Points}, rounded", ("Hit Points",)),
    "Knockdown": Formula("{SIZ}", ("SIZ",)),
    "Major Wound": Formula("{CON}", ("CON",)),
    "Healing Rate": Formula("{CON} / 5, rounded", ("CON",)),
    "Damage": Formula("({STR} + {SIZ}) / 6, rounded, in D6", ("STR", "SIZ")),
    "Move": Formula("({STR} + {DEX}) / 2, rounded, + 5", ("STR", "DEX")),
    "Armor of Virtue": Formula("a gift of the Chivalrous Ideal", ()),
}
COURT_TOTALS = {f"{court} court": court for court in COURTS}
WILL_TOTALS = {f"{category.capitalize()} Will": category for category in CATEGORIES}
TOTALS = (*COURT_TOTALS, "Chivalrous Traits", "Recognize bonus", "Age", *WILL_TOTALS)


def worked_out(campaign: Campaign, character: Character) -> Values:
    """What a sheet shows beside the values that are kept."""
    if not isinstance(character, Person):
        return {}
    return {**derived_values(character), "Rank": rank(campaign, character.glory)}


def measure(campaign: Campaign, character: Character, name: str) -> Value:
    """None for a number that the character lacks."""
    if isinstance(knight := character, Person):
        if knight.stats.kind(name):
            return knight.value(name)
        if name in DERIVED:
            return getattr(derived(knight), name.lower().replace(" ", "_"), None)
        if name in COURT_TOTALS:
            return knight.stats.court_total(COURT_TOTALS[name])
        if name == "Chivalrous Traits":
            return sum(map(knight.value, CHIVALROUS_TRAITS)) if knight.stats.traits else None
        if name == "Recognize bonus":
            return recognize_bonus(knight)
        if name == "Rank":
            return rank(campaign, knight.glory)
        if name == "Age":
            return knight.age(knight.died or campaign.year) if knight.died or not knight.dead else None
    elif isinstance(character, Quester) and name in WILL_TOTALS:
        return will(character)[WILL_TOTALS[name]]
    return values_of(campaign, character).get(name)


def formula(character: Character, name: str) -> Formula | None:
    if isinstance(character, Quester) and name in ("Will", *WILL_TOTALS):
        return _will(character, WILL_TOTALS.get(name))
    if not isinstance(knight := character, Person) or knight.stats.kind(name):
        return None
    if name in COURT_TOTALS:
        members = sorted(
            passion for passion in knight.stats.passions if knight.stats.court(passion) == COURT_TOTALS[name]
        )
        return _sum(tuple(members), ", each counted up to 20" if any(knight.value(p) > 20 for p in members) else "")
    if name == "Chivalrous Traits":
        return _sum(CHIVALROUS_TRAITS)
    if name == "Recognize bonus":
        return Formula("1 for each full 1,000 of {Glory}", ("Glory",))
    if name == "Age":
        return Formula(f"the year{' of death' if knight.dead else ''} less {{Born}}", ("Born",))
    return DERIVED.get(name)


def _will(quester: Quester, category: str | None) -> Formula:
    sources = [source for source in quester.sources() if source.will and category in (None, source.category)]
    terms = (
        (f"{source.will} for " if source.will != source.value else "") + f"{{{source.name}}}" for source in sources
    )
    spent = ("Will spent",) if quester.spent and not category else ()
    text = (" + ".join(terms) or "nothing") + (", less {Will spent}" if spent else "")
    return Formula(text, (*(source.name for source in sources), *spent))


def _sum(parts: tuple[str, ...], remark: str = "") -> Formula:
    return Formula((" + ".join(f"{{{part}}}" for part in parts) or "nothing") + remark, parts)

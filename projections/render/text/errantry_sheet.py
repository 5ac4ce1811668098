"""An encounter character's card, to run them from."""

from chronicle.engine.state import Campaign
from chronicle.errantry.cards import spelt
from chronicle.errantry.encounter import Encounter
from events.errantry import Guise, Nature
from projections.render.layout import heading, in_columns, pad, width, wrap
from projections.render.text.banner import banner
from projections.views.sheet.errantry import DebtRow, debts
from projections.wording.errantry import kind

RANKS = ("Novice", "Apprentice", "Journeyman", "Master", "Grand Master")
SPEECH = {True: "Talks", False: "Does not talk", None: ""}


def debt_lines(row: DebtRow) -> list[str]:
    owes = f"{row.encounter} owes {row.knight} a boon"
    if row.debt == "obligation":
        owes = f"{row.knight} has an obligation to {row.encounter}"
    return wrap(f"{owes}, since {row.year}: {row.terms}", "  ", "")


def lines(campaign: Campaign, encounter: Encounter) -> list[str]:
    met = (
        campaign.name_of(who) + (f" ({times} times)" if times > 1 else "") for who, times in encounter.meetings.items()
    )
    return [
        *card_lines(encounter.guise, encounter.nature, campaign.date),
        *heading("In the chronicle"),
        *wrap(f"Recorded in {encounter.joined}. Met by {', '.join(met) or 'nobody yet'}.", "  ", ""),
        *(line for row in debts(campaign, encounter.id) for line in debt_lines(row)),
    ]


def card_lines(guise: Guise, nature: Nature | None, corner: str = "Errantry") -> list[str]:
    estate = f"of the {guise.estate}" if guise.estate else "of no estate"
    company = f"With {guise.retainers}." if guise.retainers else "Alone."
    text = banner(guise.name, corner, f"{kind(guise)}, {estate}", guise.look, company)
    if not nature:
        return text
    first, later, lasting = nature.attitude
    item = nature.enchanted
    parts = {
        "Cards": ", ".join(map(spelt, nature.cards)) + f". Magic is {nature.magic}",
        "Role": nature.role,
        "Crosstype": nature.crosstype,
        "Speech": SPEECH[nature.talks],
        "Attitude": f"{first.capitalize()} at first, {later} on acquaintance, {lasting} in the long run",
        "Offers": nature.offers,
        "Key": ": ".join(nature.key or ()),
        "Pools": "    ".join(f"{pool} {points}" for pool, points in nature.pools.items()),
        "Enchanted": f"{item.kind.capitalize()} +{item.bonus}: {item.item}" if item else "",
    }
    text += heading("For the Gamemaster") + _labelled(parts)
    if nature.abilities:
        text += heading("Abilities") + _abilities(nature)
    if nature.secrets:
        text += heading("Secrets")
        text += [line for name, effect in nature.secrets.items() for line in wrap(f"{name}: {effect}", "  ", "")]
    if nature.boon:
        text += heading("At stake") + _labelled({"Boon": nature.boon, "Obligation": nature.obligation})
    return text


def _labelled(parts: dict[str, str]) -> list[str]:
    return [line for label, text in parts.items() if text for line in wrap(text, " " * 12, f"{label:<12}")]


def _abilities(nature: Nature) -> list[str]:
    room = max(map(width, nature.abilities))
    cells = [
        f"{pad(name, room)} {('x' * ticks).ljust(4, '.')} {RANKS[ticks]}" for name, ticks in nature.abilities.items()
    ]
    novice = wrap(f"Novice in {', '.join(nature.novice)}.", "  ", "") if nature.novice else []
    return in_columns(cells, 2 if room <= 20 else 1) + novice

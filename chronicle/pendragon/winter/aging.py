"""The aging step."""

from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import CHARACTERISTICS
from chronicle.refusal import Refusal
from events.pendragon.knights import KnightDied
from events.pendragon.statistics import StatChanged
from events.pendragon.winter import Aged, AgingLossRolled, FrailtyRolled

FRAIL = 5


def is_aging(campaign: Campaign, knight: Person) -> bool:
    age = knight.age(campaign.year + 1)
    return age is not None and age >= number(campaign, "aging-from") and "CON" in knight.stats.characteristics


def grow_older(table: Table, knight: Person) -> Events:
    """No loss on a 2D6 of 6 to 8, and one more for each step further out."""
    campaign = table.campaign
    if not is_aging(campaign, knight):
        age = number(campaign, "aging-from")
        raise Refusal(
            f"Aging begins at {age}, for one with a year of birth and a CON, so {knight.name} has none to roll."
        )
    total = table.dice.roll(2, 6, "aging")
    losses = max(abs(total - 7) - 1, 0)
    yield Aged(knight.id, knight.age(campaign.year + 1) or 0, total, losses)
    for _ in range(losses):
        die = table.dice.die(6, "a loss to age")
        stat = (*CHARACTERISTICS, "")[die - 1]
        yield AgingLossRolled(knight.id, die, stat)
        if stat in knight.stats.characteristics:
            yield StatChanged(knight.id, stat if knight.value(stat) > FRAIL else "CON", -1, "aging")
    if (con := knight.value("CON")) <= FRAIL:
        die = table.dice.die(6, "frailty")
        yield FrailtyRolled(knight.id, die, con, die <= con)
        if die > con:
            yield KnightDied(knight.id, "Died of old age", "age")

"""The stable step: how each horse comes through the Winter."""

from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.rolls.rating import penalties
from chronicle.refusal import Command, Refusal
from events.base import Result
from events.pendragon.estate import HorseWintered, ThingLost


def horses_due(campaign: Campaign, knight: Person) -> list[Possession]:
    """A horse is rolled for once a Winter, even if it changes hands."""
    return [horse for horse in owned(campaign, knight, "horse") if horse.stabled_in != campaign.year]


def keep_stable(table: Table, knight: Person) -> Events:
    if not (horses := horses_due(table.campaign, knight)):
        raise Refusal(f"{knight.name} has no horse to roll for this Winter.", Command("horse add"), " gives one.")
    for horse in horses:
        with table.dice.rolled_by(horse.id, in_order=True):
            wintered = _winter(table, knight, horse)
        yield wintered
        if wintered.fate == "dies":
            yield ThingLost(knight.id, horse.id, "Died in the Winter", "death")


def _winter(table: Table, knight: Person, horse: Possession) -> HorseWintered:
    campaign = table.campaign
    die = table.dice.die(20, f"the stabling of {horse.name}")
    penalty = number(campaign, "ailing-penalty") if horse.details.ailing else 0
    if die - penalty <= number(campaign, "horse-dies"):
        return HorseWintered(knight.id, horse.id, die, "dies", penalty)
    if die - penalty > number(campaign, "horse-falls-ill"):
        return HorseWintered(knight.id, horse.id, die, "lives", penalty)
    if knight.mad:  # and so makes no rolls
        return HorseWintered(knight.id, horse.id, die, "ailing", penalty)
    care = d20.roll(table.dice, f"Horsemanship for {horse.name}", knight.value("Horsemanship"), penalties(knight))
    if care.result is Result.CRITICAL:
        return HorseWintered(knight.id, horse.id, die, "well", penalty, care)
    return HorseWintered(knight.id, horse.id, die, "dies" if care.result is Result.FUMBLE else "ailing", penalty, care)

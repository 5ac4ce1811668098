"""The numbers of the game that a table may change."""

from typing import NamedTuple

from chronicle.engine.registry import gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.tables import RANKS
from events.campaign import HouseRuleChanged


class Number(NamedTuple):
    default: int
    meaning: str
    least: int = 0
    most: int = 100_000


HOUSE_RULES = {
    "inspired-bonus": Number(5, "Bonus for an invoked Passion", 0, 40),
    "impassioned-bonus": Number(10, "Bonus when the roll is a critical", 0, 40),
    "adoration-bonus": Number(10, "Bonus for an invoked Adoration", 0, 40),
    "court-limit": Number(40, "Most that the Passions of one court may total", 1, 1000),
    "melancholy-penalty": Number(5, "Taken from Skills and Passions in Melancholy", 0, 40),
    "misery-penalty": Number(2, "Taken from Skills and Passions in Misery", 0, 40),
    "misery-glory": Number(10, "Glory for Misery"),
    "melancholy-glory": Number(25, "Glory for Melancholy"),
    "madness-glory": Number(25, "Glory when a Madness begins"),
    "long-madness-glory": Number(75, "Further Glory once it has lasted a year"),
    "outcast-below": Number(5, "Honor below which a knight is cast out", 0, 20),
    "poverty-honor": Number(2, "Honor lost for a year Impoverished", 0, 20),
    "deed-glory-limit": Number(1000, "Most Glory for one deed", 1),
    "famous-glory": Number(15, "Passive Glory for a Famous Trait or Passion"),
    "exalted-glory": Number(25, "Passive Glory for an Exalted one"),
    "famous-glory-by-value": Number(0, "Each pays its own value instead, as in the 5th edition: 1 on, 0 off", 0, 1),
    "passive-glory-limit": Number(100, "Most Passive Glory from Traits, and from Passions"),
    "fair-glory": Number(10, "Passive Glory for APP 13 to 15"),
    "elegant-glory": Number(25, "Passive Glory for APP 16 to 18"),
    "surpassing-glory": Number(50, "Passive Glory for APP 19 or more"),
    "chivalrous-glory": Number(150, "Passive Glory for a Chivalrous Knight"),
    "religious-glory": Number(100, "Passive Glory for a Religious Knight"),
    "chivalrous-total": Number(96, "Sum of the six Chivalrous Traits", 1, 200),
    "religious-minimum": Number(16, "Least value of each religious virtue", 1, 20),
    "knighting-glory": Number(1000, "Glory for being knighted"),
    "marriage-percent": Number(25, "Share of a spouse's Glory that a marriage gives", 0, 100),
    "marriage-glory-limit": Number(1000, "Most Glory for a marriage"),
    "inheritance-percent": Number(25, "Share of a parent's Glory that an heir has", 0, 100),
    "inheritance-limit": Number(4000, "Most Glory that an heir inherits"),
    "winter-age": Number(14, "Age from which an heir takes Winter steps", 0, 100),
    "aging-from": Number(35, "Age at which the aging rolls begin", 0, 200),
    "training-points": Number(6, "Skill points in a Winter's training", 1, 100),
    "training-skill-limit": Number(15, "Highest that those points take a Skill", 1, 20),
    "training-trait-limit": Number(19, "Highest that training takes a Trait", 1, 40),
    "training-age-limit": Number(35, "Last age for training a Characteristic", 0, 200),
    "family-deaths": Number(1, "Deaths in childbirth and infancy: 1 on, 0 off", 0, 1),
    **{f"rank-{rank.lower()}": Number(glory, f"Glory for the rank of {rank}", 1) for rank, glory in RANKS.items()},
    "horse-dies": Number(1, "Highest stable roll on which a horse dies", 0, 20),
    "horse-falls-ill": Number(2, "Highest stable roll on which it falls ill", 0, 20),
    "ailing-penalty": Number(1, "Taken from an ailing horse's stable roll", 0, 20),
    "squire-skill-growth": Number(1, "What a Squire Skill grows each Winter", 0, 20),
    "squire-skill-limit": Number(15, "Highest that it grows to", 0, 40),
    "knighting-age": Number(21, "Age at which a squire may be knighted", 1, 100),
    "critical-dice": Number(4, "More D6 of damage for winning with a critical", 0, 20),
    "for-love-percent": Number(50, "Share of the damage that a blow for love deals", 0, 100),
    "foe-falls-percent": Number(25, "Share of its Hit Points below which a foe is defeated", 0, 100),
    "knockdown-percent": Number(200, "Damage, as a share of SIZ, over which a knight is down with no roll", 100, 1000),
    "first-aid-percent": Number(200, "Share of the Healing Rate that a critical First Aid heals", 100, 1000),
    "first-aid-fumble-die": Number(3, "Sides of the die that a fumbled First Aid costs", 2, 20),
    "decisive-victory-percent": Number(200, "Share of a battle's Glory for a decisive victory", 0, 1000),
    "victory-percent": Number(150, "Share of a battle's Glory for a victory", 0, 1000),
    "indecisive-percent": Number(100, "Share of a battle's Glory when it is indecisive", 0, 1000),
    "defeat-percent": Number(75, "Share of a battle's Glory for a defeat", 0, 1000),
    "decisive-defeat-percent": Number(50, "Share of a battle's Glory for a decisive defeat", 0, 1000),
}


def number(campaign: Campaign, name: str) -> int:
    return campaign.house_rules.get(name, HOUSE_RULES[name].default)


@gauges(HouseRuleChanged)
def current_value(campaign: Campaign, event: HouseRuleChanged) -> int:
    return number(campaign, event.name)

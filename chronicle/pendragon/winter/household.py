"""What is counted in Circumstances: the manors, the upkeep, and the squires' year of service."""

from collections.abc import Sequence

from chronicle.engine.state import Campaign
from chronicle.engine.table import Events
from chronicle.names import words
from chronicle.pendragon.estate.owned import held, owned
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from events.pendragon.estate import MoneyChanged, SquireSchooled
from events.pendragon.winter import Harvest

SQUIRE_SKILL = (("squire",), ("squire", "skill"))


def has_accounts(campaign: Campaign, knight: Person) -> bool:
    """Whether the step has anything to count."""
    if not (knight.estate.things or knight.estate.upkeep or knight.kin.squires):
        return False
    return any(keep_accounts(campaign, knight))


def keep_accounts(campaign: Campaign, knight: Person, harvests: Sequence[Harvest] = (), again: bool = False) -> Events:
    """A manor pays once a Winter, so a harvest that is told afterwards makes up the difference."""
    for harvest in harvests:
        if not held(campaign, knight.id, harvest.manor):
            raise Refusal(f"{knight.name} does not hold that manor, so has no harvest from it.")
    told = {harvest.manor: harvest.amount for harvest in harvests}
    for manor in owned(campaign, knight, "manor"):
        has_paid = manor.paid_in == campaign.year
        if manor.id in told and has_paid:
            reason = f"The harvest of {manor.name}, less the income that it has paid"
            yield MoneyChanged(knight.id, told[manor.id] - manor.paid, reason, "harvest", manor=manor.id)
        elif manor.id in told:
            yield MoneyChanged(knight.id, told[manor.id], f"The harvest of {manor.name}", "harvest", manor=manor.id)
        elif manor.details.income and not (has_paid or again):
            yield MoneyChanged(knight.id, manor.details.income, f"The income of {manor.name}", "income", manor=manor.id)
    if not again:
        for reason, amount in knight.estate.upkeep.items():
            yield MoneyChanged(knight.id, -amount, reason, "upkeep")
        yield from _school_squires(campaign, knight)


def _school_squires(campaign: Campaign, knight: Person) -> Events:
    for squire in (campaign.get(who, Person) for who in knight.kin.squires):
        skill = next((skill for skill in squire.stats.skills if words(skill) in SQUIRE_SKILL), None)
        if skill and not squire.dead and squire.estate.schooled_in != campaign.year:
            room = number(campaign, "squire-skill-limit") - squire.value(skill)
            if (growth := min(number(campaign, "squire-skill-growth"), room)) > 0:
                yield SquireSchooled(squire.id, skill, growth)

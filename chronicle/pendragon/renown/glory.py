"""Glory: for deeds, and what comes of itself each Winter."""

from chronicle.arithmetic import divide
from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, rule
from chronicle.names import words
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import in_the_world, living
from chronicle.pendragon.tables import EXALTED, FAMOUS
from chronicle.refusal import Command, Refusal
from chronicle.world.company import meant
from events.pendragon.glory import AwardGlory, GloryAwarded, Recall, Recalled, SetStandingGlory, StandingGlorySet

APPEAL = {19: "Surpassing", 16: "Elegant", 13: "Fair"}


def noble(table: Table, who: int) -> Person:
    knight = in_the_world(table, who)
    if not knight.noble:
        raise Refusal(
            f"Only nobles gain Glory, and {knight.name} is a {knight.station}.", Command("knight dub"), " ennobles."
        )
    return knight


def require_one_deed(table: Table, amount: int) -> None:
    if amount > (limit := number(table.campaign, "deed-glory-limit")):
        raise Refusal(
            f"One deed wins at most {limit:,} Glory.", "Give less, or use ", Command("house-rule deed-glory-limit"), "."
        )


@rule(AwardGlory)
def award_glory(table: Table, action: AwardGlory) -> Events:
    """A split gives each the same rounded share."""
    knights = meant(table, action, action.knights)
    share = divide(action.amount, len(knights)) if action.split else action.amount
    if share < 1:
        raise Refusal(
            "An award is 1 or more for each knight, as Glory only grows.", Command("dishonor"), " is for misdeeds."
        )
    if not action.imported:
        require_one_deed(table, action.amount)
    for who in knights:
        yield GloryAwarded(noble(table, who).id, share, action.reason)


@rule(SetStandingGlory)
def set_standing_glory(table: Table, action: SetStandingGlory) -> Events:
    knight = noble(table, action.who) if action.amount else living(table, action.who)
    reason = next((held for held in knight.standing_glory if words(held) == words(action.reason)), action.reason)
    if not action.amount and reason not in knight.standing_glory:
        raise Refusal(f'{knight.name} has no yearly Glory for "{reason}".', Command("sheet"), " shows what there is.")
    yield StandingGlorySet(knight.id, action.amount, reason)


@rule(Recall)
def recall(table: Table, action: Recall) -> Events:
    table.campaign.get(action.who, Person)
    if min(action.glory, action.honor_lost) < 0:
        raise Refusal("Glory only grows, and Honor lost is given without a sign.", "Give a number of 1 or more.")
    yield Recalled(action.who, action.year, action.text, action.glory, action.honor_lost)


def _fame_of(campaign: Campaign, value: int) -> int:
    if number(campaign, "famous-glory-by-value"):
        return value
    return number(campaign, "exalted-glory" if value >= EXALTED else "famous-glory")


def passive_glory(campaign: Campaign, knight: Person) -> list[GloryAwarded]:
    """A row for each source, as the knight stands at the tally."""
    sources: dict[str, int] = {}
    appeal = knight.stats.characteristics.get("APP", 0)
    if word := next((word for least, word in APPEAL.items() if appeal >= least), None):
        sources[f"{word} Appeal"] = number(campaign, f"{word.lower()}-glory")
    for label, values in ("Traits", knight.stats.all_traits()), ("Passions", knight.stats.passions):
        if famous := [stat for stat, value in values.items() if value >= FAMOUS]:
            total = sum(_fame_of(campaign, values[stat]) for stat in famous)
            sources[f"Famous {label}: {', '.join(famous)}"] = min(total, number(campaign, "passive-glory-limit"))
    if "Chivalrous" in knight.ideals:
        sources["Chivalrous Knight"] = number(campaign, "chivalrous-glory")
    if knight.ideals.get("Religious", campaign.year + 1) <= campaign.year:
        sources["Religious Knight"] = number(campaign, "religious-glory")
    awards = [GloryAwarded(knight.id, amount, reason, "passive") for reason, amount in sources.items() if amount]
    awards += [GloryAwarded(knight.id, amount, reason, "standing") for reason, amount in knight.standing_glory.items()]
    for manor in owned(campaign, knight, "manor"):
        if manor.details.glory and manor.honored_in != campaign.year:
            reason = manor.name if "manor" in words(manor.name) else f"The manor of {manor.name}"
            awards.append(GloryAwarded(knight.id, manor.details.glory, reason, "standing", manor=manor.id))
    return awards if knight.noble else []

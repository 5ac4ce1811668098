"""Changing a house rule."""

from chronicle.engine.table import Events, Table, rule
from chronicle.names import find
from chronicle.pendragon.house_rules import HOUSE_RULES
from chronicle.refusal import Refusal
from events.campaign import ChangeHouseRule, HouseRuleChanged


@rule(ChangeHouseRule)
def change_house_rule(table: Table, action: ChangeHouseRule) -> Events:
    number = HOUSE_RULES[find(action.name, HOUSE_RULES, "house rule")]
    if not number.least <= action.value <= number.most:
        raise Refusal(
            f"{action.name} cannot be {action.value}.", f"Give a number from {number.least} to {number.most:,}."
        )
    yield HouseRuleChanged(action.name, action.value)

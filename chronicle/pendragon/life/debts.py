"""Paying a debt. Opening one moves no money, so that is a thread like any other."""

from chronicle.engine.table import Events, Table, rule
from chronicle.money import money_text
from chronicle.pendragon.person import Person
from chronicle.refusal import Command, Refusal
from chronicle.world.threads import people_among, still_open
from events.pendragon.estate import MoneyChanged
from events.pendragon.knights import Repay
from events.world import DebtRepaid


@rule(Repay)
def repay(table: Table, action: Repay) -> Events:
    """A foe has no purse, so only the other side's moves."""
    campaign = table.campaign
    debt = still_open(campaign, action.thread)
    if not debt.debtor:
        raise Refusal(f'"{debt.name}" is no debt of money.', Command("thread close"), " ends it.")
    amount = debt.owed if action.amount is None else action.amount
    if not 0 < amount <= debt.owed:
        raise Refusal(
            f'{money_text(debt.owed)} is owed on "{debt.name}", so {money_text(amount)} cannot be repaid.',
            "Give a part of it, or leave out the sum to pay it all.",
        )
    yield DebtRepaid(debt.id, amount, people_among(campaign, [debt.debtor, debt.creditor]))
    for who, change, other in (debt.debtor, -amount, debt.creditor), (debt.creditor, amount, debt.debtor):
        if isinstance(campaign.people.get(who), Person):
            yield MoneyChanged(who, change, debt.name, other=other if other in campaign.people else 0)

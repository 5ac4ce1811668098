"""How virtues, vices and passions rise and fall."""

from chronicle.engine.table import Events, Table, rule
from chronicle.refusal import Command, Nonsense, Refusal
from chronicle.runequest.quester import Quester
from chronicle.runequest.tables import PAIR_SUM
from events import runequest


def holder(table: Table, who: int, *virtues: str) -> Quester:
    quester = table.campaign.get(who, Quester)
    for virtue in virtues:
        if not quester.has_virtue(virtue):
            raise Nonsense(f"{quester.name} has no passion {virtue}.", Command("runequest set"), " adds one.")
    return quester


@rule(runequest.CheckVirtue)
def check_virtue(table: Table, action: runequest.CheckVirtue) -> Events:
    yield runequest.VirtueChecked(holder(table, action.who, action.virtue).id, action.virtue, action.negative)


@rule(runequest.ChooseVirtue)
def choose_virtue(table: Table, action: runequest.ChooseVirtue) -> Events:
    """The virtue that is upheld is checked, and the one that gives way has a negative check."""
    who = holder(table, action.who, action.virtue, action.over).id
    if action.virtue == action.over:
        raise Refusal(f"{action.virtue} cannot be chosen over itself.", "Name two virtues or passions.")
    yield runequest.VirtueChosen(who, action.virtue, action.over)
    yield runequest.VirtueChecked(who, action.virtue)
    yield runequest.VirtueChecked(who, action.over, negative=True)


@rule(runequest.Lapse)
def lapse(table: Table, action: runequest.Lapse) -> Events:
    who = holder(table, action.who, action.virtue).id
    yield runequest.VirtueChanged(who, action.virtue, -table.dice.die(3, f"the loss of {action.virtue}"), "lapse")


@rule(runequest.RollVirtueChecks)
def roll_checks(table: Table, action: runequest.RollVirtueChecks) -> Events:
    """A d20 at or over the value adds a point. For a negative check, one under the value costs 1D4-1."""
    quester = holder(table, action.who)
    if not quester.checks:
        raise Refusal(f"{quester.name} has no checks to roll.", Command("runequest check"), " marks one.")
    for virtue, negative in quester.checks_in_order():
        value, die = quester.virtue(virtue), table.dice.die(20, f"{virtue} to {'fall' if negative else 'rise'}")
        moved = (die < value) if negative else (die >= value and value < PAIR_SUM)
        yield runequest.VirtueRolled(quester.id, virtue, die, value, moved, negative)
        if moved:
            amount = 1 - table.dice.die(4, f"the loss of {virtue}") if negative else 1
            yield runequest.VirtueChanged(quester.id, virtue, amount, "experience")

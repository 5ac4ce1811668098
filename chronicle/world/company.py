"""One action for several characters, and whom `all` means."""

from collections.abc import Sequence

from chronicle.engine.table import Events, Table, decide, rule
from chronicle.refusal import Refusal
from events.base import Action
from events.entry import ForEach


def meant(table: Table, action: Action, named: Sequence[int], system: str = "Pendragon") -> Sequence[int]:
    """Those who were named; or for `all`, those who are in play now, who may be others after a correction."""
    if not action.is_for_all():
        return named
    if company := table.campaign.company(system):
        return company
    raise Refusal('"all" means the players\' characters who are in play, and there are none.', "Name someone.")


@rule(ForEach)
def for_each(table: Table, action: ForEach) -> Events:
    own: dict[int, Action] = {getattr(each, "who"): each for each in action.actions}  # noqa: B009
    for who in table.dice.in_turn(meant(table, action, list(own)), action.everyone):
        yield from decide(table, own.get(who) or action.actions[0].for_character(who))

"""A correction decides nothing itself: what follows from it is in the settling step."""

from chronicle.engine.table import Events, Table, rule
from events.corrections import Settle, Strike, Struck


@rule(Strike)
def strike(table: Table, action: Strike) -> Events:
    yield Struck(action.entries, action.lapsed, action.ends_winter)


@rule(Settle)
def settle(table: Table, action: Settle) -> Events:
    yield from ()

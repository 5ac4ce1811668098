"""A correction decides nothing itself: what follows from it is in the settling step."""

from chronicle.table import Events, Table, rule
from events.corrections import Settle, Strike, Struck


@rule
def strike(table: Table, action: Strike) -> Events:
    yield Struck(action.entries)


@rule
def settle(table: Table, action: Settle) -> Events:
    yield from ()

"""Keeping the Gamemaster's own tables."""

from chronicle.engine.registry import applies, change_nothing
from chronicle.engine.state import Campaign
from chronicle.pendragon.own_tables.state import OwnTable
from events.pendragon.tables import DiceRolled, TableAdded, TableRemoved, TableRolled

change_nothing(TableRolled, DiceRolled)


@applies(TableAdded)
def add_table(campaign: Campaign, event: TableAdded) -> None:
    table = event.table
    campaign.things[event.thing] = OwnTable(id=event.thing, name=table.name, entry=campaign.entry, content=table)


@applies(TableRemoved)
def remove_table(campaign: Campaign, event: TableRemoved) -> bool:
    return campaign.things.pop(event.thing, None) is not None

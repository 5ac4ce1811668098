"""The tables that the Gamemaster has brought."""

from chronicle.engine.state import Campaign, Thing
from events.pendragon.tables import RollTable


class OwnTable(Thing, kw_only=True, tag="table"):
    noun = "table"
    in_story = False

    content: RollTable


def winter_tables(campaign: Campaign) -> list[OwnTable]:
    """In the order of adding."""
    return [table for table in campaign.every(OwnTable) if table.content.winter]

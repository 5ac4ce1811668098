"""What the end of a scene and the passing of time bring on."""

from chronicle.pendragon.knight import Knight, head
from chronicle.pendragon.rules.afflictions import suffer
from chronicle.pendragon.rules.rating import roll_once
from chronicle.pendragon.rules.settling import run_out
from chronicle.state import Campaign
from chronicle.table import Events, Table
from events.pendragon.passions import InspirationEnded
from events.pendragon.rolls import ObsessionRolled


def _watched(campaign: Campaign) -> list[Knight]:
    return [knight for who in sorted(campaign.watched) if isinstance(knight := campaign.people[who], Knight)]


def scene_ends(table: Table) -> Events:
    for knight in _watched(table.campaign):
        if knight.inspirations:
            yield InspirationEnded(knight.id)
        for looming in knight.looming:
            yield from suffer(table, knight, looming.kind, looming.passion, looming.span, cause=looming.cause)


def time_passes(campaign: Campaign) -> Events:
    for knight in _watched(campaign):
        yield from run_out(campaign, knight)


def day_dawns(table: Table) -> Events:
    """Each Avarice is rolled, however many days have passed, and a success is Misery."""
    for knight in table.campaign.everyone(Knight):
        if knight.directed and knight.traits and not (knight.dead or knight.retired or knight.mad):
            for stat in sorted(knight.directed):
                if head(stat) == "Avarice" and "Misery" not in knight.afflictions:
                    roll = roll_once(table, knight, stat).roll
                    yield ObsessionRolled(knight.id, stat, roll, "daily")
                    if roll.succeeded:
                        yield from suffer(table, knight, "Misery")

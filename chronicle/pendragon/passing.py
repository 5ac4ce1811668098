"""What the end of a scene and the passing of time bring on."""

from chronicle import calendar
from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table
from chronicle.pendragon.afflictions.rules import suffer
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import roll_once
from chronicle.pendragon.settling import run_out
from chronicle.pendragon.statistics.state import head
from events.pendragon.passions import InspirationEnded
from events.pendragon.rolls import ObsessionRolled


def _watched(campaign: Campaign) -> list[Person]:
    return [knight for who in sorted(campaign.watched) if isinstance(knight := campaign.people[who], Person)]


def scene_ends(table: Table) -> Events:
    for knight in _watched(table.campaign):
        if knight.inspirations:
            yield InspirationEnded(knight.id)
        for looming in knight.looming:
            yield from suffer(table, knight, looming.kind, looming.passion, looming.span, cause=looming.cause)


def time_passes(campaign: Campaign) -> Events:
    for knight in _watched(campaign):
        yield from run_out(campaign, knight)


def days_pass(table: Table, since: int) -> Events:
    """Avarice is rolled for each day on which the knight was not Miserable already."""
    campaign = table.campaign
    miserable_until = {k.id: k.afflictions["Misery"].ends for k in _watched(campaign) if "Misery" in k.afflictions}
    yield from time_passes(campaign)
    today = campaign.clock // calendar.DAY
    for knight in campaign.everyone(Person):
        if knight.stats.directed and knight.stats.traits and not (knight.dead or knight.retired or knight.mad):
            first = max(since // calendar.DAY + 1, miserable_until.get(knight.id, 0) // calendar.DAY)
            if "Misery" not in knight.afflictions:
                with table.dice.rolled_by(knight.id):
                    yield from _covet(table, knight, days=today - first + 1)


def _covet(table: Table, knight: Person, days: int) -> Events:
    """The first success brings Misery, and ends the rolls."""
    avarices = [stat for stat in sorted(knight.stats.directed) if head(stat) == "Avarice"]
    for _ in range(days):
        for stat in avarices:
            roll = roll_once(table, knight, stat).roll
            yield ObsessionRolled(knight.id, stat, roll, "daily")
            if roll.succeeded:
                yield from suffer(table, knight, "Misery")
                return

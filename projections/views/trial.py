"""Copies of a campaign to try dice on."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from chronicle.engine import snapshot
from chronicle.engine.state import Campaign
from chronicle.pendragon.fights.state import open_battle


def copier(campaign: Campaign, changing: Iterable[int]) -> Callable[[], Campaign]:
    """Quick, as only these people and a battle's tally are copied. All else is shared, and must only be read."""
    battle = open_battle(campaign)
    people = {who: campaign.people[who] for who in changing if who in campaign.people}
    frozen = snapshot.freeze(replace(campaign, people=people, things={battle.id: battle} if battle else {}, secrets={}))

    def copy() -> Campaign:
        trial = snapshot.thaw(frozen)
        trial.people, trial.things = campaign.people | trial.people, campaign.things | trial.things
        return trial

    return copy

"""What RuneQuest's commands share."""

from chronicle.engine.state import Campaign
from chronicle.runequest.quester import Quester


def wills(campaign: Campaign) -> dict[str, int]:
    """So that an answer says what the entry has done to anyone's Will."""
    return {f"Will of {quester.name}": quester.will for quester in campaign.everyone(Quester)}

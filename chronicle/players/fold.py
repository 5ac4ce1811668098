"""Who plays whom."""

from chronicle.engine.registry import applies
from chronicle.engine.state import Campaign, Thing
from events.players import PlayerRemoved, PlayerSeated


class Player(Thing, kw_only=True, tag="player"):
    noun = "player"
    in_story = is_mentioned = False

    knights: tuple[int, ...] = ()


@applies(PlayerSeated)
def seat(campaign: Campaign, event: PlayerSeated) -> None:
    campaign.things[event.thing] = Player(id=event.thing, name=event.name, entry=campaign.entry, knights=event.others)


@applies(PlayerRemoved)
def remove(campaign: Campaign, event: PlayerRemoved) -> bool:
    return campaign.things.pop(event.thing, None) is not None


def pass_seats(campaign: Campaign, elder: int, heir: int) -> None:
    """For the applier of an heir's coming: whoever plays the elder plays the heir, unless somebody does already."""
    players = campaign.every(Player)
    if not any(heir in player.knights for player in players):
        for player in players:
            if elder in player.knights:
                player.knights += (heir,)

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

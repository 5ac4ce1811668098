from chronicle.engine.fold import Happening
from chronicle.names import either
from events.base import Event
from events.players import PlayerRemoved, PlayerSeated
from projections.wording import Namer


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case PlayerSeated():
            knights = either(map(name, event.others), "and") if event.others else "nobody yet"
            return f"Player: {event.name} plays {knights}"
        case PlayerRemoved():
            return f"Player: {event.name} leaves the table"
    return ""

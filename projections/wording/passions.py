from chronicle.engine.fold import Happening
from events.base import Event
from events.pendragon.passions import (
    AdorationConsummated,
    CrisisRolled,
    InspirationEnded,
    Inspired,
    PassionGained,
    PassionInvoked,
)
from projections.wording import Namer, change
from projections.wording.rolls import roll_text


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case PassionGained():
            return f"gains the Passion {event.stat}{change(happening) or f' {event.value}'}"
        case PassionInvoked():
            return f"invokes {event.stat} {roll_text(event.roll)}"
        case Inspired():
            return f"{'Impassioned' if event.impassioned else 'Inspired'}: +{event.bonus} to {event.stat} for the scene"
        case InspirationEnded():
            return "Inspiration ends"
        case CrisisRolled():
            return f"Passion Crisis of {event.stat} at {roll_text(event.roll)}"
        case AdorationConsummated():
            return f"{event.stat} is consummated{change(happening)}"
    return ""

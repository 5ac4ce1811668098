from chronicle.engine.fold import Happening
from events.base import Event
from events.pendragon import passions
from projections.wording import Namer, change
from projections.wording.rolls import roll_text


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case passions.PassionGained():
            return f"gains the Passion {event.stat}{change(happening) or f' {event.value}'}"
        case passions.PassionInvoked():
            return f"invokes {event.stat} {roll_text(event.roll)}"
        case passions.Inspired():
            return f"{'Impassioned' if event.impassioned else 'Inspired'}: +{event.bonus} to {event.stat} for the scene"
        case passions.InspirationEnded():
            return "Inspiration ends"
        case passions.CrisisRolled():
            return f"Passion Crisis of {event.stat} at {roll_text(event.roll)}"
        case passions.AdorationConsummated():
            return f"{event.stat} is consummated{change(happening)}"
    return ""

from chronicle.engine.fold import Happening
from events.base import Event
from events.campaign import (
    CampaignBegan,
    HouseRuleChanged,
    Noted,
    SceneBegan,
    SecretRevealed,
    TimePassed,
    WinterBegan,
    YearOpened,
)
from projections.wording import Namer, change


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case CampaignBegan():
            return f"{event.title} begins in {event.year}"
        case SceneBegan():
            return f"Scene: {event.title}" + (f", at {event.place}" if event.place not in event.title else "")
        case TimePassed(counted=True):
            return f"{event.span} {'passes' if event.span.amount == 1 else 'pass'}"
        case WinterBegan():
            return "The Winter Phase begins"
        case YearOpened():
            return f"The year {event.year} opens"
        case Noted():
            named = ", ".join(map(name, (*event.others, *event.things)))
            about = f" about {named}" if named else ""
            return f"Note{about}: {event.text}"
        case SecretRevealed():
            return f"The secret of entry {event.cause} comes out"
        case HouseRuleChanged():
            return f"House rule {event.name}{change(happening) or f' is {event.value:,}'}, from now on"
    return ""

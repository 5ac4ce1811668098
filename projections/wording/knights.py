from msgspec.structs import asdict

from chronicle.engine.fold import Happening
from events.base import Event
from events.pendragon.knights import (
    HeirNamed,
    KinLinked,
    KnightDied,
    Knighted,
    KnightEdited,
    KnightJoined,
    KnightRetired,
    Married,
    PlaceTakenUp,
    Renamed,
    SiblingLinked,
    SquireTaken,
    TitleGranted,
    WardTaken,
)
from projections.wording import Namer

_YES_OR_NO = {"npc": "played by the Gamemaster", "can_bear": "able to bear children"}


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case KnightJoined(sheet=sheet):
            facts = [
                f"born {sheet.born}" if sheet.born else "",
                sheet.religion,
                f"Glory {sheet.glory:,}" if sheet.glory else "",
            ]
            facts += ["played by the Gamemaster" if sheet.npc else "", sheet.status if sheet.status != "active" else ""]
            return "joins the chronicle" + (f": {', '.join(filter(None, facts))}" if any(facts) else "")
        case HeirNamed():
            return f"is the heir of {name(event.other)}"
        case Renamed():
            return "is named" if name(event.who) == event.name else f"is now called {event.name}"
        case TitleGranted():
            return f"receives a title: {event.title}" + (f", and ranks as {event.station}" if event.station else "")
        case Knighted():
            lord = name(event.other) if event.other else event.lord
            return "is knighted" + (f" by {lord}" if lord else "")
        case SquireTaken():
            return f"takes {name(event.other)} as squire"
        case KnightEdited():
            parts = []
            for field, value in asdict(event.particulars).items():
                if isinstance(value, bool):
                    parts.append(_YES_OR_NO[field] if value else f"not {_YES_OR_NO[field]}")
                elif value is not None:
                    parts.append(f"{field} {value}")
            return f"Particulars changed: {', '.join(parts)}"
        case Married():
            return f"marries {name(event.other)}"
        case SiblingLinked():
            return f"and {name(event.other)} are siblings"
        case WardTaken():
            return f"takes {name(event.other)} as a ward"
        case PlaceTakenUp():
            return f"takes up the place of a sibling, {name(event.other)}"
        case KinLinked(birth="adopted"):
            return f"is adopted by {name(event.other)}"
        case KinLinked(birth="bastard"):
            return f"is a bastard child of {name(event.other)}"
        case KinLinked():
            return f"is {'married to' if event.tie == 'spouse' else 'a child of'} {name(event.other)}"
        case KnightDied():
            return f"is dead: {event.reason}"
        case KnightRetired():
            return f"retires{' to a hermitage' if event.hermitage else ''}: {event.reason}"
    return ""

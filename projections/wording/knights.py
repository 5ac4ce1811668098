from msgspec.structs import asdict

from chronicle.engine.fold import Happening
from events.base import Event
from events.pendragon import knights
from projections.wording import Namer

_YES_OR_NO = {"npc": "played by the Gamemaster", "can_bear": "able to bear children"}


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case knights.KnightJoined(sheet=sheet):
            facts = [
                f"born {sheet.born}" if sheet.born else "",
                sheet.religion,
                f"Glory {sheet.glory:,}" if sheet.glory else "",
            ]
            facts += ["played by the Gamemaster" if sheet.npc else "", sheet.status if sheet.status != "active" else ""]
            return "joins the chronicle" + (f": {', '.join(filter(None, facts))}" if any(facts) else "")
        case knights.HeirNamed():
            return f"is the heir of {name(event.other)}"
        case knights.Renamed():
            return "is named" if name(event.who) == event.name else f"is now called {event.name}"
        case knights.TitleGranted():
            return f"receives a title: {event.title}" + (f", and ranks as {event.station}" if event.station else "")
        case knights.Knighted():
            lord = name(event.other) if event.other else event.lord
            return "is knighted" + (f" by {lord}" if lord else "")
        case knights.SquireTaken():
            return f"takes {name(event.other)} as squire"
        case knights.KnightEdited():
            parts = []
            for field, value in asdict(event.particulars).items():
                if isinstance(value, bool):
                    parts.append(_YES_OR_NO[field] if value else f"not {_YES_OR_NO[field]}")
                elif value is not None:
                    parts.append(f"{field} {value}")
            return f"Particulars changed: {', '.join(parts)}"
        case knights.Married():
            return f"marries {name(event.other)}"
        case knights.SiblingLinked():
            return f"and {name(event.other)} are siblings"
        case knights.WardTaken():
            return f"takes {name(event.other)} as a ward"
        case knights.PlaceTakenUp():
            return f"takes up the place of a sibling, {name(event.other)}"
        case knights.KinLinked(birth="adopted"):
            return f"is adopted by {name(event.other)}"
        case knights.KinLinked(birth="bastard"):
            return f"is a bastard child of {name(event.other)}"
        case knights.KinLinked():
            return f"is {'married to' if event.tie == 'spouse' else 'a child of'} {name(event.other)}"
        case knights.KnightDied():
            return f"is dead: {event.reason}"
        case knights.KnightRetired():
            return f"retires{' to a hermitage' if event.hermitage else ''}: {event.reason}"
    return ""

from chronicle.engine.fold import Happening
from chronicle.names import either
from events import errantry
from events.base import Event
from projections.wording import Namer


def kind(guise: errantry.Guise) -> str:
    return guise.type if guise.subtype == guise.type else f"{guise.subtype} ({guise.type})"


def tell(event: Event, happening: Happening, name: Namer) -> str:
    knights = either(map(name, others), "and") if (others := getattr(event, "others", ())) else ""
    match event:
        case errantry.EncounterAppeared(sheet=guise):
            return f"appears: {kind(guise)}" + (f", with {guise.retainers}" if guise.retainers else "")
        case errantry.EncounterDealt():
            return f"Cards: {', '.join(event.nature.cards)}"
        case errantry.EncounterMet():
            return f"meets {knights}{' again' if event.again else ''}, and is {event.attitude}"
        case errantry.EncounterWon():
            return f"is beaten by {knights}, and owes a boon: {event.boon}"
        case errantry.EncounterLost():
            return f"beats {knights}, and sets an obligation: {event.obligation}"
        case errantry.DebtSettled(debt="boon"):
            return f"gives {name(event.other)} the boon that was owed: {event.terms}"
        case errantry.DebtSettled():
            return f"releases {name(event.other)}, who has fulfilled the obligation: {event.terms}"
    return ""

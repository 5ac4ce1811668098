from chronicle.engine.fold import Happening
from events.base import Event
from events.pendragon.honor import (
    CastOut,
    HonorableDeedDone,
    HonorLost,
    IdealAllowed,
    IdealForfeited,
    IdealLost,
    IdealWon,
    OffenceCommitted,
    Pardoned,
    Readmitted,
    Sentenced,
    WardRolled,
)
from projections.wording import Namer, change
from projections.wording.rolls import roll_text

SENTENCES = {
    "stripped": "is stripped of knighthood, until pardoned",
    "outlawed": "is outlawed, until pardoned",
    "death": "is under sentence of death, which is the Gamemaster's to carry out",
}


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case OffenceCommitted():
            return f"Offence: {event.text}"
        case HonorableDeedDone():
            return f"Honorable deed: {event.text}"
        case HonorLost():
            reason = "" if event.source == "offence" else f" ({event.reason})"
            return f"{'All Honor lost' if event.wholly else f'Honor -{event.amount}'}{change(happening)}{reason}"
        case Sentenced():
            return SENTENCES[event.sentence]
        case Pardoned():
            return f"is pardoned: {event.reason}"
        case IdealForfeited():
            return f"forfeits the {event.ideal} Ideal: {event.reason}"
        case IdealAllowed():
            return f"may win the {event.ideal} Ideal again"
        case WardRolled():
            immune = ". Wholly immune" if event.roll.succeeded else ""
            return f"wards off the {event.against} with {event.stat} {roll_text(event.roll)}{immune}"
        case CastOut():
            lost = ", and loses all titles and any station above knight" if happening.before != happening.after else ""
            return f"is cast out, with Honor below {event.below}{lost}"
        case Readmitted():
            return "has Honor enough to be received again"
        case IdealWon():
            return f"is now a {event.ideal} Knight"
        case IdealLost():
            return f"is no longer a {event.ideal} Knight"
    return ""

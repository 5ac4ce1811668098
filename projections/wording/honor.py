from chronicle.engine.fold import Happening
from events.base import Event
from events.pendragon import honor
from projections.wording import Namer, change
from projections.wording.rolls import roll_text

SENTENCES = {
    "stripped": "is stripped of knighthood, until pardoned",
    "outlawed": "is outlawed, until pardoned",
    "death": "is under sentence of death, which is the Gamemaster's to carry out",
}


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case honor.OffenceCommitted():
            return f"Offence: {event.text}"
        case honor.HonorableDeedDone():
            return f"Honorable deed: {event.text}"
        case honor.HonorLost():
            reason = "" if event.source == "offence" else f" ({event.reason})"
            return f"{'All Honor lost' if event.wholly else f'Honor -{event.amount}'}{change(happening)}{reason}"
        case honor.Sentenced():
            return SENTENCES[event.sentence]
        case honor.Pardoned():
            return f"is pardoned: {event.reason}"
        case honor.IdealForfeited():
            return f"forfeits the {event.ideal} Ideal: {event.reason}"
        case honor.IdealAllowed():
            return f"may win the {event.ideal} Ideal again"
        case honor.WardRolled():
            immune = ". Wholly immune" if event.roll.succeeded else ""
            return f"wards off the {event.against} with {event.stat} {roll_text(event.roll)}{immune}"
        case honor.CastOut():
            lost = ", and loses all titles and any station above knight" if happening.before != happening.after else ""
            return f"is cast out, with Honor below {event.below}{lost}"
        case honor.Readmitted():
            return "has Honor enough to be received again"
        case honor.IdealWon():
            return f"is now a {event.ideal} Knight"
        case honor.IdealLost():
            return f"is no longer a {event.ideal} Knight"
    return ""

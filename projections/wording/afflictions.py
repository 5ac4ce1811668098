from chronicle import calendar
from chronicle.engine.fold import Happening
from events.base import Event, Span
from events.pendragon import afflictions
from projections.wording import Namer, change

ENDINGS = {
    "time": "has run its course",
    "care": "breaks under care",
    "cure": "is cured",
    "wound": "ends with the wound",
    "word": "ends on the word of the Gamemaster",
    "miracle": "is cured by a miracle",
    "beloved": "ends in the presence of the Beloved",
    "attack": "ends in the fight",
}
CURES = {
    "cured": "succeeds",
    "eased": "eases it by a day",
    "calmed": "calms the sufferer, and care begins: each month of it takes off a year",
    "failed": "fails",
    "violent": "fails, and the sufferer attacks the healer",
}


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case afflictions.AfflictionLoomed():
            return f"{event.kind}{f' for {event.span}' if event.span else ''} will begin when the scene ends"
        case afflictions.AfflictionBegan(span=span):
            if span.unit == "hours" and span.amount > 2 * calendar.DAY:
                span = Span(calendar.days_until(0, span.amount), "days")
            effect = "out of play" if event.kind == "Madness" else f"{-event.penalty} to Skills and Passions"
            return f"{event.kind} for {span}: {effect}"
        case afflictions.AfflictionProlonged():
            return f"{event.kind} again, and the later end stands. Days left{change(happening) or ' may rise'}"
        case afflictions.CureTried():
            days = f". Days left{change(happening)}" if happening.before != happening.after else ""
            return f"The cure of the {event.kind} by {event.healer or name(event.other)} {CURES[event.outcome]}{days}"
        case afflictions.CareGiven():
            return "A month of care takes a year off the Madness"
        case afflictions.CareStopped():
            return "The care stops"
        case afflictions.AfflictionEnded():
            return f"The {event.kind} {ENDINGS[event.how]}"
    return ""

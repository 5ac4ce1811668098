from chronicle.engine.fold import Happening
from chronicle.pendragon.tables import OPPOSITE
from chronicle.pendragon.vocabulary import value_text
from events.base import Event
from events.pendragon import statistics
from projections.wording import Namer, change

CAUSES = {
    "experience": "by experience",
    "training": "by training",
    "prestige": "by a Prestige Reward",
    "aging": "to age",
    "wound": "to a Major Wound",
    "court": "to make room in its court",
    "fumble": "for the fumble",
    "crisis": "for the fumbled crisis",
    "redemption": "in the trial of Honor",
}
REDEMPTIONS = {
    "overcome": "Honor overcomes it",
    "halved": "Honor wins, and it is halved",
    "tie": "A tie: the player may try again",
    "eased": "Honor loses, but with a success, and it weakens",
    "worsened": "Honor fails, and it grows by half",
    "doubled": "Honor fumbles: it counts double at the next try",
    "unchanged": "Both fail, and nothing changes",
}


def moved(stat: str, happening: Happening) -> str:
    """From what to what, and for a Trait its opposite too."""
    before, after = happening.before, happening.after
    if before is None or after is None:
        return ""
    other = f" ({OPPOSITE[stat]} {20 - after})" if stat in OPPOSITE and 0 < after <= 20 else ""
    return f": {value_text(before)} → {value_text(after)}{other}"


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case statistics.StatSet():
            return f"{event.stat} set{moved(event.stat, happening) or f' to {value_text(event.value)}'}"
        case statistics.StatChanged():
            return f"{event.stat} {event.by:+} {CAUSES[event.why]}{moved(event.stat, happening)}"
        case statistics.DirectedTraitGained():
            return f"{'inherits' if event.inherited else 'gains'} the Directed Trait {event.stat} +{event.value}"
        case statistics.ObsessionGained():
            why = ", on being rebuffed" if event.how == "rebuff" else ""
            return f"gains the Obsession {event.stat} +{event.value}{why}"
        case statistics.ObsessionThreatened():
            return f"{event.kind} may be due: `obsession` gives it, if you so rule"
        case statistics.RedemptionTried():
            return REDEMPTIONS[event.outcome]
        case statistics.ObsessionEnded():
            return f"{event.stat} is gone{change(happening)}"
    return ""

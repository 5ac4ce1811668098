from chronicle.engine.fold import Happening
from chronicle.pendragon.derived import rewards_earned
from events.base import Event
from events.pendragon.glory import GloryAwarded, Recalled, StandingGlorySet
from projections.wording import Namer, change


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case GloryAwarded():
            reason = "" if event.source == "affliction" else f" ({event.reason})"
            line = f"Glory +{event.amount:,}{change(happening)}{reason}"
            if earned := rewards_earned(event, happening.before or 0, happening.after or 0):
                due = "A Prestige Reward is" if earned == 1 else f"{earned} Prestige Rewards are"
                line += f". {due} due this winter"
            return line
        case StandingGlorySet():
            return f"Yearly Glory for {event.reason}{change(happening) or f' is {event.amount:,}'}"
        case Recalled():
            facts = [
                f"Glory {event.glory:,}" if event.glory else "",
                f"Honor -{event.honor_lost}" if event.honor_lost else "",
            ]
            line = f"Prologue, {event.year}: {event.text}"
            if any(facts):
                line += f" ({', '.join(filter(None, facts))})"
            if happening.before != happening.after:
                line += f". That passes the opening Glory{change(happening)}"
            return line
    return ""

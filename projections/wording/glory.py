from chronicle.engine.fold import Happening
from chronicle.pendragon.tables import GLORY_PER_REWARD
from events.base import Event
from events.pendragon.glory import GloryAwarded, Recalled, StandingGlorySet
from projections.wording import Namer, change


def rewards_earned(event: GloryAwarded, before: int, after: int) -> int:
    return 0 if event.source == "inheritance" else after // GLORY_PER_REWARD - before // GLORY_PER_REWARD


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case GloryAwarded():
            reason = "" if event.source == "affliction" else f" ({event.reason})"
            earned = rewards_earned(event, happening.before or 0, happening.after or 0)
            due = "A Prestige Reward is" if earned == 1 else f"{earned} Prestige Rewards are"
            return f"Glory +{event.amount:,}{change(happening)}{reason}" + (
                f". {due} due this winter" if earned else ""
            )
        case StandingGlorySet():
            return f"Yearly Glory for {event.reason}{change(happening) or f' is {event.amount:,}'}"
        case Recalled():
            facts = [
                f"Glory {event.glory:,}" if event.glory else "",
                f"Honor -{event.honor_lost}" if event.honor_lost else "",
            ]
            figures = f" ({', '.join(filter(None, facts))})" if any(facts) else ""
            raised = (
                f". That passes the opening Glory{change(happening)}" if happening.before != happening.after else ""
            )
            return f"Prologue, {event.year}: {event.text}{figures}{raised}"
    return ""

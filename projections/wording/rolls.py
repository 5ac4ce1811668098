from chronicle.engine.fold import Happening
from chronicle.names import capital
from chronicle.pendragon.statistics.state import head
from chronicle.pendragon.tables import OPPOSITE
from events.base import Event, Result, Roll
from events.pendragon import rolls
from projections.wording import Namer

REMINDER = ": you may grant +5 to a later Skill or Passion roll"
# What an Obsession makes a knight do, on a success and on a critical.
COMPULSIONS = {
    "Avarice": ("must try to get it soon", "must have it now, at any cost"),
    "Fear": ("will not face it, and backs away", "flees in terror until spent"),
    "Jealousy": ("must seek to harm the Rival", "must seek to harm the Rival"),
}


def roll_text(roll: Roll) -> str:
    """As in "10 (15, -5 Melancholy): 7, success"."""
    base = roll.value - sum(modifier.amount for modifier in roll.modifiers)
    how = "".join(f", {modifier.amount:+} {modifier.cause}" for modifier in roll.modifiers)
    die = f"{roll.die}+{roll.value - 20}" if roll.value > 20 else roll.die
    return f"{roll.value}{f' ({base}{how})' if how else ''}: {die}, {roll.result}"


def conduct(event: rolls.Rolled) -> str:
    result = event.roll.result
    if isinstance(event, rolls.ObsessionRolled) and event.occasion == "met" and event.roll.succeeded:
        on_success, on_critical = COMPULSIONS[head(event.stat)]
        return f"\nThe knight {on_critical if result is Result.CRITICAL else on_success}"
    if not isinstance(event, rolls.TraitRolled) or event.part == "contest":
        return ""
    if result in (Result.CRITICAL, Result.FUMBLE):
        trait = event.stat if result is Result.CRITICAL else OPPOSITE[event.stat]
        return f"\nStrongly {trait}{REMINDER}"
    return ". The player chooses" if event.part == "second" and result is Result.FAILURE else ""


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case rolls.Rolled():
            toward = f" toward {event.toward}" if isinstance(event, rolls.RolledToward) and event.toward else ""
            return f"rolls {event.stat}{toward} {roll_text(event.roll)}{conduct(event)}"
        case rolls.FoeRolled():
            return f"{capital(event.foe)} rolls against {roll_text(event.roll)}"
        case rolls.ContestDecided():
            fixed = "a fixed number" if event.against is None else f"the fixed {event.against}"
            other = event.foe or (name(event.other) if event.other else fixed)
            ours = ""
            if event.other == event.who:  # two of the knight's own Statistics
                ours, other = f"{event.stat} ", event.other_stat
            return {
                "win": f"{ours}wins against {other}",
                "partial": f"{ours}loses to {other}, with a partial success",
                "loss": f"{ours}loses to {other}",
                "tie": f"{ours}ties with {other}: nothing is decided",
                "neither": "Both fail: nothing is decided",
            }[event.outcome]
        case rolls.CheckMarked():
            return f"{event.stat} {'was checked already' if happening.before else 'checked'}"
    return ""

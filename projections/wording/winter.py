from chronicle.engine.fold import Happening
from chronicle.names import either
from events.base import Event
from events.pendragon import winter
from projections.wording import Namer, change
from projections.wording.rolls import roll_text

STEP_NAMES = {
    "solo": "Solo",
    "experience": "Experience",
    "circumstances": "Circumstances",
    "aging": "Aging",
    "stable": "Stable",
    "training": "Training",
    "glory": "Passive Glory",
    "prestige": "Prestige",
    "family": "Family",
}


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case winter.StepTaken():
            return f"takes the Winter step of {STEP_NAMES[event.step]}"
        case winter.WinterDeferred(steps=()):
            return "owes nothing more for this Winter"
        case winter.WinterDeferred():
            return f"owes this Winter's {either((STEP_NAMES[step] for step in event.steps), 'and')}"
        case winter.SoloPlayed():
            return f"{'Madness Solo' if event.mad else 'Solo'}: {event.text}"
        case winter.ExperienceRolled():
            return f"{event.stat} {event.value}: {event.die}, {'a gain' if event.gained else 'no gain'}"
        case winter.CircumstancesTold():
            said = ["Impoverished"] if event.impoverished else []
            if event.text:
                said.append(f"The year at home: {event.text}")
            return ". ".join(said)
        case winter.Aged():
            losses = {0: "no loss", 1: "1 loss"}.get(event.losses, f"{event.losses} losses")
            return f"At {event.age}, 2D6 gives {event.total}: {losses}"
        case winter.AgingLossRolled():
            return f"D6 gives {event.die}: {event.stat or 'no loss'}"
        case winter.FrailtyRolled():
            return f"Frail at CON {event.value}: {event.die}, {'lives' if event.survived else 'dies'}"
        case winter.TrainingSkipped():
            return "No training this year"
        case winter.PrestigeSpent():
            return f"Reward spent on {event.stat or 'a sure heir'}. Rewards due{change(happening) or ' fall by 1'}"
        case winter.ChildbirthRolled():
            return f"rolls for childbirth at {roll_text(event.roll)}"
        case winter.ChildbirthDeclined():
            return "No childbirth roll this year"
        case winter.ChildBorn(sheet=sheet):
            child = f"{'blessed ' if sheet.blessed else ''}{'son' if sheet.pronouns == 'he' else 'daughter'}"
            return f"is born, a {child} of {either(map(name, event.others), 'and')}"
        case winter.ChildLost():
            return "The child dies at birth"
        case winter.MadeBarren():
            return "can bear no more children"
        case winter.SurvivalRolled():
            return f"Survival at age {event.age}: {event.die}, {'lives' if event.survived else 'dies'}"
    return ""

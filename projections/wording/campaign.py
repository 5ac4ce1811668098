from chronicle.engine.fold import Happening
from events import campaign
from events.base import Event
from projections.wording import Namer, change


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case campaign.CampaignBegan():
            return f"{event.title} begins in {event.year}"
        case campaign.SceneBegan():
            return f"Scene: {event.title}" + (f", at {event.place}" if event.place not in event.title else "")
        case campaign.TimePassed(counted=True):
            return f"{event.span} {'passes' if event.span.amount == 1 else 'pass'}"
        case campaign.WinterBegan():
            return "The Winter Phase begins"
        case campaign.YearOpened():
            return f"The year {event.year} opens"
        case campaign.Noted():
            named = ", ".join(map(name, (*event.others, *event.things)))
            about = f" about {named}" if named else ""
            return f"Note{about}: {event.text}"
        case campaign.SecretRevealed():
            return f"The secret of entry {event.cause} comes out"
        case campaign.HouseRuleChanged():
            return f"House rule {event.name}{change(happening) or f' is {event.value:,}'}, from now on"
    return ""

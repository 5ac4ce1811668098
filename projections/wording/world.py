import re

from chronicle.engine.fold import Happening
from chronicle.money import money_text
from chronicle.names import either
from events import world
from events.base import Event
from projections.wording import Namer


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case world.PlaceAdded():
            within = f", in {event.within}" if event.within else ""
            return f"Place: {event.place}{within}" + (" (hidden from the players)" if event.hidden else "")
        case world.Described():
            return f"About {name(event.subject)}: {event.text}"
        case world.Hidden():
            return f"Hidden from the players: {name(event.subject)}"
        case world.Introduced():
            return f"Now known: {name(event.subject)}"
        case world.ThreadOpened():
            return _opening(event, name)
        case world.ThreadPutOff():
            return f"Now due in {event.due}: {name(event.thing)}"
        case world.DebtRepaid():
            said = f"Repaid {money_text(event.amount)}: {name(event.thing)}"
            if happening.after is None:
                return said
            return f"{said} ({money_text(happening.after)} still owed)" if happening.after else f"{said} (paid in full)"
        case world.ThreadClosed():
            title = name(event.thing)
            return f"Thread closed: {title}{'' if re.search(r'[.?!].?$', title) else '.'} {event.outcome}"
        case world.EveningBegan():
            return f"A new evening: {event.title}" if event.title else "A new evening"
        case world.WentAway():
            return "is away"
        case world.CameBack():
            return "is back"
    return ""


def _opening(event: world.ThreadOpened, name: Namer) -> str:
    due = [f"due in {event.due}"] if event.due else []
    if debt := event.debt:
        said = f"Debt: {name(debt.debtor)} owes {name(debt.creditor)} {money_text(debt.amount)}"
        return f"{', '.join([said, *due])}: {event.title}"
    about = [name(each) for each in (*event.others, *event.things)]
    facts = [f"about {either(about, 'and')}", *due] if about else due
    return f"Thread opened: {event.title}" + (f" ({'; '.join(facts)})" if facts else "")

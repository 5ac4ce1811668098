from chronicle.engine.fold import Happening
from events.base import Event
from events.pendragon.wounds import FirstAidGiven, Healed, Rested, Wounded
from projections.wording import Namer, change


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case Wounded():
            by = f" from {event.foe}" if event.foe and not event.in_fight else ""
            points = f". Hit Points{change(happening)}" if (happening.before or 0) > 0 else ""
            return f"takes {'a Major Wound' if event.major else 'a wound'} of {event.points}{by}{points}"
        case FirstAidGiven():
            given = "tends the wound alone" if event.other == event.who else f"has First Aid from {name(event.other)}"
            if not event.points:
                return given if event.points is None else f"{given}, to no avail"
            helped = f"regains {event.points}" if event.points > 0 else f"loses {-event.points}"
            points = f". Hit Points{change(happening)}" if happening.before is not None else ""
            return f"{given}, and {helped}{points}"
        case Rested(points=0):
            return ""
        case Rested():
            points = f". Hit Points{change(happening)}" if (happening.after or 0) > 0 else ""
            return f"{'mends with rest' if event.points else 'is healed by the Winter'}{points}"
        case Healed() if happening.before == happening.after and (happening.before or 0) > 0:
            return "is unhurt"
        case Healed():
            points = f". Hit Points{change(happening)}" if (happening.after or 0) > 0 else ""
            return f"is healed {f'of {event.points}' if event.points else 'wholly'}{points}"
    return ""

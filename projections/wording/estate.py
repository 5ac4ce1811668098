from chronicle.engine.fold import Happening
from chronicle.money import money_text
from chronicle.names import words
from events.base import Event
from events.pendragon import estate
from projections.wording import Namer, change
from projections.wording.rolls import roll_text

FATES = {"lives": "lives", "dies": "dies", "well": "is cured", "ailing": "is ailing"}


def _detail(details: estate.Details, field: str) -> str:
    return {
        "breed": details.breed or "of no given kind",
        "income": f"{money_text(details.income)} a year",
        "glory": f"{details.glory:,} Glory a year",
        "steward": f"steward {details.steward}" if details.steward else "no steward",
        "improvements": f"with {', '.join(details.improvements) or 'no improvements'}",
        "damage": f"damage {details.damage or 'none'}",
        "born": f"born {details.born}",
        "ailing": "ailing" if details.ailing else "well",
        "armor": f"armor {details.armor}",
        "shield": f"shield {details.shield}",
        "worth": f"worth {money_text(details.worth)}",
    }[field]


def details_text(details: estate.Details) -> str:
    """All but its name and its kind; or nothing."""
    return ", ".join(
        _detail(details, field) for field in estate.Details.__struct_fields__[2:] if getattr(details, field)
    )


def thing_text(details: estate.Details) -> str:
    named = details.name if details.kind in ("item", *words(details.name)) else f"the {details.kind} {details.name}"
    return f"{named} ({said})" if (said := details_text(details)) else named


def money_reason(event: estate.MoneyChanged, name: Namer) -> str:
    if event.source in ("bequest", "inheritance"):
        return f"{'Left to' if event.source == 'bequest' else 'Inherited from'} {name(event.other)}"
    if not event.other:
        return event.reason
    return f"{event.reason}, {'from' if event.amount > 0 else 'to'} {name(event.other)}"


def horse_fate(event: estate.HorseWintered) -> str:
    fate = FATES[event.fate]
    if event.care:
        fate = f"falls ill, and {fate} (Horsemanship {roll_text(event.care)})"
    return f"has -{event.penalty} for ailing, and {fate}" if event.penalty else fate


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case estate.MoneyChanged():
            line = f"Purse {money_text(event.amount, signed=True)}"
            if happening.before is not None and happening.after is not None:
                line += f": {money_text(happening.before)} → {money_text(happening.after)}"
            line += f" ({money_reason(event, name)})"
            return f"{line}. That is below nothing" if (happening.after or 0) < 0 else line
        case estate.UpkeepSet(amount=0):
            return f"pays no more upkeep for {event.reason}"
        case estate.UpkeepSet():
            return f"pays an upkeep of {money_text(event.amount)} each Winter ({event.reason})"
        case estate.ThingGained(how="inheritance"):
            return f"inherits {thing_text(event.details)} from {name(event.other)}"
        case estate.ThingGained(how="gift"):
            return f"is given {thing_text(event.details)} by {name(event.other)}"
        case estate.ThingGained():
            return f"has {thing_text(event.details)}"
        case estate.ThingLost(how="inheritance"):
            return f"leaves {name(event.thing)} to {name(event.other)}"
        case estate.ThingLost(how="gift"):
            return f"gives {name(event.thing)} to {name(event.other)}"
        case estate.ThingLost(how="death"):
            return f"loses {name(event.thing)}"
        case estate.ThingLost():
            return f"loses {name(event.thing)} ({event.reason})"
        case estate.ThingChanged():
            changes = [_detail(event.to, field) for field in event.fields if field != "name"]
            if event.former_name:
                return f"renames {event.former_name}: it is now {', '.join([event.to.name, *changes])}"
            return f"has a change in {name(event.thing)}: {', '.join(changes)}"
        case estate.Inherited():
            return f"takes what {name(event.other)} left"
        case estate.HorseWintered():
            return f"Stable: {event.die} for {name(event.horse)}, who {horse_fate(event)}"
        case estate.SquireSchooled():
            return f"{event.stat} +{event.by}{change(happening)} (a year's service)"
    return ""

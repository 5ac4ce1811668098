from chronicle.engine.fold import Happening
from chronicle.names import either
from chronicle.runequest.fold import values_in
from chronicle.runequest.tables import HERO_OVER, OPPOSITE, PAIR_SUM
from events import runequest
from events.base import Event
from projections.wording import Namer, change
from projections.wording.newcomers import joining, ratings


def fame_for(event: runequest.FameChanged, name: Namer) -> str:
    """As the ledger gives it."""
    if not event.other:
        return event.reason or "Opening Fame"
    if event.source == "will":
        cause = f"Made {name(event.other)} spend Will"
    elif event.source == "criticals":
        cause = f"{'A critical' if event.amount == 1 else f'{event.amount} criticals'} against {name(event.other)}"
    else:
        cause = f"{'Beat' if event.amount > 0 else 'Lost to'} {name(event.other)}"
    return f"{cause}: {event.reason}" if event.reason else cause


def _sources(event: runequest.SourcesSet, happening: Happening) -> str:
    given = event.sources
    people = [
        f"Culture: {given.culture}" if given.culture else "",
        f"Cult: {given.cult}" if given.cult else "",
        f"Esteems {', '.join(given.esteemed)}" if given.esteemed else "",
    ]
    return ". ".join(filter(None, [ratings(values_in(given), event, happening), *people]))


def _virtue_change(event: runequest.VirtueChanged, happening: Happening) -> str:
    if not event.amount:
        return f"{event.virtue} loses nothing"
    line = f"{event.virtue} {event.amount:+}{change(happening)}"
    if happening.after is not None and event.virtue in OPPOSITE:
        line += f", {OPPOSITE[event.virtue]} {PAIR_SUM - happening.after}"
    elif happening.after == 0:
        line += ". The passion is gone"
    return f"lapses: {line}" if event.by == "lapse" else line


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case runequest.QuesterJoined():
            return joining(event.sheet, "a RuneQuest character")
        case runequest.SourcesSet():
            return _sources(event, happening)
        case runequest.VirtueChosen():
            return f"chooses {event.virtue} over {event.over}"
        case runequest.VirtueChecked():
            mark = "has a negative check" if event.negative else "is checked"
            return f"{event.virtue} {mark}{' already' if happening.before else ''}"
        case runequest.VirtueRolled():
            aim = "fall" if event.negative else "rise"
            outcome = f"it {'may fall' if event.negative else 'rises'}" if event.moved else "no change"
            return f"rolls for {event.virtue} {event.value} to {aim}: {event.die}, {outcome}"
        case runequest.VirtueChanged():
            return _virtue_change(event, happening)
        case runequest.DuelFought():
            line = f"beats {name(event.other)}" + (f": {event.contest}" if event.contest else "")
            return line if event.counted else f"{line}. With no hero and no Will spent, no Fame is at stake"
        case runequest.FameStaked():
            on = f" on {either(event.used, 'and')}" if event.used else ""
            as_hero = f", as a hero with Will over {HERO_OVER}" if event.hero else ""
            spent = ", having spent Will" if event.spent else ""
            return f"stakes {event.amount} Fame{on}{as_hero}{spent}"
        case runequest.FameChanged():
            cause = {"opening": "opening", "duel": "the stake", "will": "for the Will that was spent"}
            reason = cause.get(event.source) or (event.reason if not event.other else "for criticals")
            return f"Fame {event.amount:+,}{change(happening)} ({reason})"
        case runequest.SuccessEnsured():
            return f"ensures success with {event.stat} ({event.value}%): {event.die}, {event.result}"
        case runequest.ResultShifted():
            return f"turns a {event.rolled} with {event.stat} into a {event.result}"
        case runequest.WillSpent():
            return f"Will -{event.points}{change(happening)}"
        case runequest.FameRisked():
            return f"At risk on {event.stat}, if this is a duel: {event.amount} Fame"
        case runequest.WillRestored():
            return f"Will restored{change(happening)}"
        case runequest.PlaneCrossed():
            return "enters the hero plane, where runes give Will" if event.hero_plane else "leaves the hero plane"
    return ""

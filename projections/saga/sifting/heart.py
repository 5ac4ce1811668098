"""Passions from birth to end, Afflictions and the return from them, and the slow changes of character."""

from chronicle.engine.fold import Happening
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head, is_obsession, target
from chronicle.pendragon.tables import EXALTED, FAMOUS
from events.base import Event
from events.pendragon import afflictions, passions, statistics
from projections.saga.facts import Witness
from projections.saga.phrasebook import ENGLISH
from projections.saga.sifting import deeds

MASTERY = 20
_BORN = {"Hate": "hate-born", "Love": "love-born", "Adoration": "adoration-born", "Amor": "adoration-born"}
_BORN |= dict.fromkeys(("Loyalty", "Homage", "Fealty"), "loyalty-born")


def sift(seen: Witness, event: Event, happening: Happening) -> None:
    match event:
        case passions.PassionGained() if not happening.before:
            _passion_born(seen, event.stat)
        case passions.PassionInvoked() if not event.roll.succeeded:
            first = seen.count(f"failed {event.stat}") == 1 and seen.life.counts[f"served {event.stat}"] >= 2
            seen.add("first-failed" if first else "passion-failed", event.stat, stat=event.stat)
        case passions.Inspired():
            born = seen.life.marks.get(f"born {event.passion}")
            first = seen.count(f"served {event.passion}") == 1 and born is not None and born.year < seen.year
            seen.mark(f"served {event.passion}")
            seen.mark_first(f"served {event.passion}")
            kind = "first-served" if first else "impassioned" if event.impassioned else "inspired"
            fact = seen.add(
                kind,
                event.passion,
                stat=event.passion,
                art=event.stat * (event.stat.split()[0].lower() in ENGLISH["arms"]),
            )
            if first:
                seen.recall(fact, f"born {event.passion}")
        case passions.CrisisRolled() if not seen.facts:
            seen.add("crisis" if event.roll.succeeded else "crisis-borne", event.stat, stat=event.stat)
        case passions.AdorationConsummated() if f"won {event.stat}" not in seen.life.marks:
            seen.recall(seen.add("consummated", other=target(event.stat)), f"born {event.stat}")


def _passion_born(seen: Witness, stat: str) -> None:
    if not any(isinstance(each.event, passions.AdorationConsummated) for each in seen.happenings):
        seen.add(_BORN.get(head(stat), "passion-born") if target(stat) else "passion-born", stat, stat=stat)
    seen.mark(f"born {stat}")


def sift_affliction(seen: Witness, event: Event, happening: Happening) -> None:
    if getattr(event, "who", 0) != seen.life.who:
        if isinstance(event, afflictions.AfflictionEnded | afflictions.CureTried):
            _healer(seen, event)
        return
    match event:
        case afflictions.AfflictionLoomed() if seen.facts:
            seen.life.open[f"looming {event.kind}"] = seen.facts[-1]
        case afflictions.AfflictionBegan():
            _afflicted(seen, event)
        case afflictions.CureTried() if event.outcome in ("calmed", "violent"):
            healer = event.healer or seen.name(event.other)
            if event.outcome == "calmed":
                seen.mark("care", healer)
            else:
                _sequel(seen, event.kind, "violent", other=healer)
        case afflictions.AfflictionEnded():
            _return(seen, event)


def _afflicted(seen: Witness, event: afflictions.AfflictionBegan) -> None:
    """One that waited for the scene's end is told with what brought it on."""
    kind, nth = event.kind.lower(), seen.count(event.kind)
    seen.mark(event.kind)
    cause = seen.life.open.pop(f"looming {event.kind}", None) if event.cause else next(reversed(seen.facts), None)
    if cause and cause.year == seen.year:
        cause.follow(seen.fact(f"{kind}-followed", nth=nth * (nth > 1)))
    else:
        cause = seen.add(kind, stat=event.passion, nth=nth * (nth > 1))
        cause.scene = None if event.cause else cause.scene
    seen.life.open[event.kind] = cause
    if event.kind == "Madness":
        seen.life.marks.pop("care", None)


def _return(seen: Witness, event: afflictions.AfflictionEnded) -> None:
    healer = event.healer or seen.name(event.other)
    if event.how == "care" and (care := seen.life.marks.get("care")):
        healer = care.what
    if event.kind == "Madness":
        kind = "sane-by-care" if healer else "sane-by-miracle" if event.how == "miracle" else "sane"
    else:
        by = {"wound": "roused", "attack": "roused", "beloved": "comforted", "miracle": "lifted-by-miracle"}
        kind = "cheered" if healer else by.get(event.how, "")
    if kind:
        _sequel(seen, event.kind, kind, other=healer)
    seen.life.open.pop(event.kind, None)


def _sequel(seen: Witness, affliction: str, kind: str, other: str) -> None:
    """Within the year it is one episode with the beginning."""
    began = seen.life.open.get(affliction)
    fact = seen.recall(seen.fact(kind, other=other, affliction=affliction), affliction)
    fact.scene = None
    if began and began.year == seen.year:
        fact.kind = "sane-soon" if kind == "sane" else kind
        began.follow(fact)
    elif affliction == "Madness" or kind == "cheered":
        fact.kind, fact.needs = kind.replace("cheered", "cheered-later"), began
        seen.facts.append(fact)


def _healer(seen: Witness, event: afflictions.AfflictionEnded | afflictions.CureTried) -> None:
    if isinstance(event, afflictions.AfflictionEnded):
        seen.add("healer", seen.name(event.who), other=seen.name(event.who), affliction=event.kind)
    elif event.outcome == "calmed":
        seen.add("nurse", seen.name(event.who), other=seen.name(event.who))


def sift_statistic(seen: Witness, event: Event, happening: Happening) -> None:
    match event:
        case statistics.StatSet() | statistics.StatChanged():
            _changed(seen, event.stat, getattr(event, "why", ""), happening.before or 0, happening.after or 0)
        case statistics.DirectedTraitGained() if not event.inherited:
            seen.add("leaning", event.stat, stat=event.stat)
            seen.mark(f"born {event.stat}")
        case statistics.ObsessionGained():
            kind = "rebuffed" if event.how == "rebuff" else f"obsession-{head(event.stat).lower()}"
            seen.follow(kind, event.stat, stat=event.stat)
            seen.mark(f"born {event.stat}")
        case statistics.RedemptionTried() if event.outcome in ("halved", "eased", "worsened", "doubled"):
            if not any(isinstance(each.event, statistics.ObsessionEnded) for each in seen.moment.happenings):
                better = event.outcome in ("halved", "eased")
                seen.add("struggle-won" if better else "struggle-lost", event.stat, stat=event.stat)
        case statistics.ObsessionEnded():
            kind = "redeemed" if event.how == "redemption" else "at-peace"
            seen.recall(seen.follow(kind, stat=event.stat), f"born {event.stat}")


def _changed(seen: Witness, stat: str, why: str, before: int, after: int) -> None:
    assert isinstance(seen.person, Person)
    kind = seen.person.stats.kind(stat)
    if stat == "Honor":
        deeds.mend(seen, after)
    elif why == "wound":
        seen.follow("maimed", stat=stat)
    elif why == "aging":
        if seen.count("aging") in (1, 6, 12):
            seen.add("aging" if seen.life.counts["aging"] == 1 else "old", stat=stat)
    elif before and not after and kind is None:
        ending = "outgrown" if is_obsession(stat) else "hate-ended" if head(stat) == "Hate" else "passion-ended"
        seen.recall(seen.add(ending, stat, stat=stat), f"born {stat}")
    elif kind == "passion" and not before and after:
        _passion_born(seen, stat)
    elif kind in ("trait", "passion") and before < EXALTED <= after and seen.count(f"exalted {stat}") == 1:
        seen.add("exalted", stat, stat=stat).scene = None
    elif kind in ("trait", "passion") and before < FAMOUS <= after and seen.count(f"famous {stat}") == 1:
        seen.add("famous", stat, stat=stat).scene = None
    elif kind == "skill" and before < MASTERY <= after:
        seen.add("mastery", stat, stat=stat).scene = None
    elif kind == "skill" and after > before and why:
        seen.add("practice", stat, stat=stat, amount=after - before)

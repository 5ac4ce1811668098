"""Rolls and contests: conduct, feats, and foes."""

from chronicle.engine.fold import Happening
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head
from chronicle.pendragon.tables import FAMOUS, OPPOSITE
from events.base import Event, Result
from events.pendragon import rolls
from events.pendragon.afflictions import CureTried
from events.pendragon.honor import HonorableDeedDone, OffenceCommitted
from events.pendragon.statistics import RedemptionTried
from projections.saga.facts import Witness
from projections.saga.phrasebook import LEXICON
from projections.saga.sifting import callbacks

# A roll in the same entry as one of these is told by it.
_TELLING = {CureTried, HonorableDeedDone, OffenceCommitted, RedemptionTried}


def sift(seen: Witness, event: Event, happening: Happening) -> None:
    if isinstance(event, rolls.ContestDecided):
        _contest(seen, event)
    elif isinstance(event, rolls.Rolled) and not _told_otherwise(seen):
        _roll(seen, event)
    elif isinstance(event, rolls.CheckMarked) and len(seen.happenings) == 1:
        assert isinstance(seen.person, Person)
        if (kind := seen.person.stats.kind(event.stat)) in ("trait", "skill"):
            seen.add("conduct" if kind == "trait" else "skill", event.stat, stat=event.stat)


def _told_otherwise(seen: Witness) -> bool:
    return any(
        type(event := each.event) in _TELLING or (type(event) is rolls.ContestDecided and event.against is None)
        for each in seen.moment.happenings
    )


def _roll(seen: Witness, event: rolls.Rolled) -> None:
    result, stat = event.roll.result, event.stat
    beaten = any(getattr(each.event, "outcome", "win") != "win" for each in seen.moment.happenings)
    if beaten and event.roll.succeeded:
        return
    match event:
        case rolls.TraitRolled() if event.part != "contest":
            _conduct(seen, event)
        case rolls.SkillRolled():
            kind = {"critical": "feat", "success": "skill", "failure": "slip", "fumble": "blunder"}[result]
            seen.add(kind, stat, stat=stat)
        case rolls.PassionRolled():
            seen.add(
                "heeded" if event.roll.succeeded else "unheeded", stat, more=12 * (result is Result.CRITICAL), stat=stat
            )
        case rolls.ObsessionRolled() if event.roll.succeeded:
            seen.add(f"gripped-{head(stat).lower()}", stat, stat=stat)
        case rolls.CharacteristicRolled():
            seen.add("body" if event.roll.succeeded else "body-failed", stat, stat=stat)


def _conduct(seen: Witness, event: rolls.TraitRolled) -> None:
    assert isinstance(seen.person, Person)
    result = event.roll.result
    if result is Result.FAILURE:
        if event.part == "only":
            seen.add("wanting", event.stat, stat=event.stat)
        elif event.part == "second":
            seen.add("torn", min(event.stat, OPPOSITE[event.stat]), stat=OPPOSITE[event.stat], opposite=event.stat)
        return
    shown = OPPOSITE[event.stat] if result is Result.FUMBLE else event.stat
    seen.count(f"shown {shown}")
    seen.mark(f"shown {shown}")
    if seen.person.value(OPPOSITE[shown]) >= FAMOUS:
        kind = "out-of-character"
    else:
        kind = "conduct" if result is Result.SUCCESS else "strong-conduct"
    fact = seen.add(kind, shown, stat=shown, opposite=OPPOSITE[shown])
    fact.slots["facing" if shown in ("Valorous", "Cowardly") else "toward"] = event.toward


def _contest(seen: Witness, event: rolls.ContestDecided) -> None:
    assert isinstance(seen.person, Person)
    if event.against is not None or event.outcome == "neither":
        return
    first = event.who == seen.life.who
    won = (event.outcome == "win") == first
    if event.other == event.who:
        if event.outcome != "tie" and len(seen.facts) == 0:
            stat, beaten = (event.stat, event.other_stat) if won else (event.other_stat, event.stat)
            seen.add("inner-conflict", stat + beaten, stat=stat, opposite=beaten)
        return
    foe = event.foe or seen.name(event.other if first else event.who)
    stat = event.stat if first else event.other_stat
    if seen.person.stats.kind(stat) in ("trait", "passion", "directed"):
        if event.outcome != "tie":
            theirs = event.other_stat if first else event.stat
            seen.add("swayed" if won else "unswayed", foe, foe=foe, stat=stat, opposite=theirs * (theirs in OPPOSITE))
        return
    key = callbacks.foe_key(foe)
    outcome = "draw" if event.outcome == "tie" else "win" if won else "loss"
    last = seen.life.marks.get(key)
    if last and last.year < seen.year and "draw" not in (outcome, last.what):
        fact = seen.recall(seen.add(f"{outcome}-after-{last.what}", foe, foe=foe, stat=stat), key)
    else:
        fact = seen.add(outcome, foe, more=6 * bool(key and event.foe), foe=foe, stat=stat)
    fact.slots["contest"] = LEXICON["contests"].get(stat, "")
    if key:
        seen.mark(key, outcome)
        seen.mark_first(key)
        seen.life.counts[f"beat {foe}"] += outcome == "win"
        seen.life.counts[f"against {foe}"] += bool(
            event.foe or seen.campaign.people[event.other if first else event.who].npc
        )
        callbacks.to_parent(seen, fact, foe)

"""Glory and Honor: deeds, shames, the rise, and disgrace and its mending."""

import math
import re

from chronicle.engine.fold import Happening
from chronicle.pendragon.derived import rank
from chronicle.pendragon.person import Person
from events.base import Event
from events.pendragon import glory, honor
from projections.saga.facts import Fact, Mark, Witness
from projections.saga.lexicon import listed
from projections.saga.phrasebook import LEXICON
from projections.saga.shapes import shape_of, tokens
from projections.saga.sifting import callbacks

GREAT_DEED = 200  # Glory
GRAVE = 3  # Honor
RUINOUS = 5
_BATTLE = re.compile(r"(?:[Tt]he )?[Bb]attle of ((?:the )?[A-Z][\w'’-]*(?: [\w'’-]+){0,2})\.?")


def sift(seen: Witness, event: Event, happening: Happening) -> None:
    match event:
        case glory.GloryAwarded():
            if event.source == "deed":
                _deed(seen, event)
            if event.source != "inheritance":
                _rise(seen, happening.before or 0, happening.after or 0)
        case glory.Recalled():
            _prologue(seen, event)
        case glory.StandingGlorySet() if event.amount and not happening.before and not _is_title(seen, event.reason):
            seen.add(
                "holding" if seen.count(f"held {event.reason}") == 1 else "holding-again", event.reason, event.reason
            )
        case honor.OffenceCommitted():
            paid = any(isinstance(each.event, honor.HonorLost) for each in seen.moment.happenings)
            if not paid:
                seen.add("offence", event.text, listed(event.text, seen.person.pronouns))
                seen.count("shames")
        case honor.HonorableDeedDone():
            fact = seen.add("good-deed", event.text, listed(event.text, seen.person.pronouns), listed=1)
            if event.deed == "keep-peace":  # it has a place of its own, which need not be the scene's
                fact.scene = None
        case honor.HonorLost():
            _shame(seen, event, happening.before or 0, happening.after or 0)
        case honor.Sentenced():
            seen.mark("sentence")
            seen.follow(f"sentence-{event.sentence}")
        case honor.Pardoned():
            seen.recall(seen.add("pardoned"), "sentence").follow(seen.fact("note", words=event.reason))
        case honor.CastOut():
            seen.mark("outcast")
            seen.follow("cast-out" if seen.count("outcast") == 1 else "cast-out-again")
        case honor.Readmitted():
            seen.recall(seen.add("readmitted"), "outcast")
        case honor.IdealWon():
            if seen.entry != seen.life.began.entry:
                again = seen.count(event.ideal) > 1
                seen.recall(seen.add("ideal-regained" if again else "ideal-won", ideal=event.ideal), event.ideal)
            else:
                seen.count(event.ideal)
            seen.mark(event.ideal)
        case honor.IdealForfeited():
            seen.add("note", event.reason, event.reason)
        case honor.IdealLost():
            seen.recall(seen.follow("ideal-lost", ideal=event.ideal), event.ideal)
            seen.mark(event.ideal)
        case honor.WardRolled():
            seen.add(
                "warded" if event.roll.succeeded else "unwarded", event.against, stat=event.stat, peril=event.against
            )


def _is_title(seen: Witness, reason: str) -> bool:
    return any(callbacks.mentions(title, reason) for title in seen.campaign.get(seen.life.who, Person).titles)


def _size(amount: int) -> int:
    return round(12 * math.log10(max(amount, 10) / 10))


def _deed(seen: Witness, event: glory.GloryAwarded) -> None:
    party = [
        each.event.who
        for each in seen.moment.happenings
        if isinstance(each.event, glory.GloryAwarded) and each.event.who != event.who
    ]
    fact = seen.add("deed", event.reason, event.reason, _size(event.amount), amount=event.amount)
    for who in party:
        seen.count(f"beside {who}")
        seen.mark(f"beside {who}")
        seen.mark_first(f"beside {who}")
    if party:
        fact.slots["party"] = list(map(seen.name, party))
    if 0 < len(party) <= 2:
        fact.slots["others"] = fact.slots["party"]
    if battle := _BATTLE.fullmatch(event.reason):
        seen.life.battles.setdefault(battle[1], Mark(seen.year, seen.entry))
    best, count = seen.life.marks.get("best"), seen.count("deeds")
    if not best or event.amount > best.amount:
        seen.mark("best", event.reason, event.amount)
        if best and count > 3 and event.amount >= max(GREAT_DEED, best.amount * 3 // 2) and best.year < seen.year - 1:
            fact.follow(seen.fact("best-yet")).entries.append(best.entry)
            return
    if not callbacks.to_foe_in(seen, fact) and event.amount >= 2 * GREAT_DEED and not seen.moment.entry.note:
        fact.then += [seen.fact("great-renown")] * (shape_of(event.reason).shape == "did")


def _prologue(seen: Witness, event: glory.Recalled) -> None:
    kind = "shame" if event.honor_lost else "deed" if event.glory else "note"
    fact = seen.add(kind, event.text, event.text, _size(event.glory) + 4 * event.honor_lost, amount=event.glory)
    fact.year, fact.scene, fact.winter = event.year, None, False
    marks, mark = seen.life.marks, Mark(event.year, seen.entry, event.text, event.glory)
    if tokens(event.text)[:1] in (["knighted"], ["dubbed"]):
        marks["knighted"] = mark
    elif event.glory > (marks["best"].amount if "best" in marks else 0):
        marks["best"] = mark
    seen.life.counts["shames"] += bool(event.honor_lost)


def _rise(seen: Witness, before: int, after: int) -> None:
    if (reached := rank(seen.campaign, after)) != rank(seen.campaign, before) and reached in LEXICON["ranks"]:
        _apart(seen.add("rank", rank=reached, more=min(after // 400, 30)))
    assert isinstance(seen.person, Person)
    parents = [seen.campaign.get(who, Person) for who in seen.person.kin.parents]
    if parents and "surpassed" not in seen.life.marks:
        parent = max(parents, key=lambda one: one.glory)
        if before <= parent.glory < after and parent.glory >= 1000:
            seen.mark("surpassed", parent.name)
            _apart(seen.add("surpassed", other=parent.name, kin=f"parent {parent.pronouns}"))


def _apart(fact: Fact) -> None:
    """It is no part of the scene in which the last point fell, and is told at the year's end."""
    fact.scene, fact.winter = None, True


def _shame(seen: Witness, event: honor.HonorLost, before: int, after: int) -> None:
    if event.source != "poverty":
        kind = "grave-shame" if event.amount >= GRAVE and before else "shame"
        words = listed(event.reason, seen.person.pronouns) if event.source == "offence" else event.reason
        fact = seen.add(kind, event.reason, words, 2 * min(event.amount, 8))
        fact.slots |= {"listed": 1} if event.source == "offence" else {}
        first = seen.count("shames") == 1
        if event.amount >= RUINOUS and before:
            fact.follow(seen.fact("ruin"))
        elif first and before and seen.year - seen.life.began.year >= 5 and not seen.moment.revealed:
            fact.follow(seen.fact("first-stain", since=seen.year - seen.life.began.year))
        elif event.amount >= GRAVE and before:
            fact.then.append(seen.fact("stain"))
    fall = seen.life.marks.get("fall")
    if before > after and not fall:
        seen.mark("fall", event.reason * (event.source != "poverty"), before)
    if (fall := seen.life.marks.get("fall")) and fall.amount - after >= GRAVE:
        seen.life.counts["disgraced"] = 1


def mend(seen: Witness, now: int) -> None:
    """When Honor stands again where it stood before its fall."""
    if (fall := seen.life.marks.get("fall")) and now >= fall.amount:
        if seen.life.counts.pop("disgraced", 0):
            seen.recall(seen.add("mended"), "fall")
            seen.mark("mended")
        del seen.life.marks["fall"]

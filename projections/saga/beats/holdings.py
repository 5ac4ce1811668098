"""Lands, horses and treasures, and the threads that hang over a knight. Money is no part of a saga."""

import re

from chronicle.names import untitled, words
from chronicle.pendragon.estate.state import Possession
from chronicle.world.state import Thread
from events import world
from events.pendragon import estate
from projections.saga import gm_words
from projections.saga.beats.registry import tells
from projections.saga.english import WORDS, after, listed, titled
from projections.saga.life import ALWAYS, Mark, Witness

MOST_LISTED = 4
_NO_NOUN = WORDS["determiners"] | WORDS["prepositions"] | WORDS["speakers"]
KEPT_OR_BROKEN = {"kept": "kept", "fulfilled": "kept", "broken": "broken"}


def _called(details: estate.Details) -> str:
    """Any words may be a thing's name, so one that is not plainly a name is in quotation marks."""
    name = titled(details.name) if details.kind != "item" and details.name.islower() else details.name
    is_plain = name in (name.title(), name.upper()) and name.replace(" ", "").isalpha()
    is_plain = is_plain and details.kind not in words(name)
    if details.kind == "manor":
        return gm_words.lands_in(name) or (f"the manor of {name}" if is_plain else f"the lands called “{name}”")
    if details.kind == "horse":
        return f"the horse {name}" if is_plain else f"the horse “{name}”"
    if name.lower() in WORDS["gear"]:
        return f"the {name.lower()}"
    parts = name.split()
    if re.fullmatch(r"(?:a|an|the)(?: [^\W\d]+)+", name):
        return name
    is_a_noun = len(parts) <= 3 and parts[-1].islower() and all(part.isalpha() for part in parts)
    return f"the {name}" if is_a_noun and _NO_NOUN.isdisjoint(words(name)) else f"“{name}”"


def _gift(seen: Witness, did: str, details: estate.Details, other: int) -> None:
    """A note that names the thing and the other party has told of it."""
    signs = [*words(details.name)[-1:], *untitled(seen.campaign.name_of(other))[:1]]
    seen.did(did.format(_called(details), seen.called(other)), 26, signs=[rf"\b{sign}\b" for sign in signs])


def _recall_bearers(seen: Witness, event: estate.ThingGained) -> None:
    earlier = [who for who in seen.memory.bearers[event.thing] if who != event.who]
    if event.details.kind != "horse" and len(earlier) > 1 and not seen.beats[-1].then:
        beat, names = seen.beats[-1], listed(map(seen.called, earlier[-MOST_LISTED:]))
        beat.then = f"{names} had each held {_called(event.details)} before {seen.them}"
        beat.weight, beat.title = 50, "The Inheritance"


@tells(estate.ThingGained)
def gained(seen: Witness, event: estate.ThingGained) -> None:
    if event.who != seen.life.who:
        if event.how == "gift":
            _gift(seen, "gave {} to {}", event.details, event.who)
        return
    seen.mark(f"improvements {event.thing}", amount=len(event.details.improvements))
    if event.how == "gift":
        _gift(seen, "was given {} by {}", event.details, event.other)
    elif event.how == "inheritance":
        if not seen.beats:
            _inherit(seen, event)
    elif seen.year > seen.life.began.year and event.details.kind == "manor":
        seen.did(f"came into {_called(event.details)}", 30)
    elif gm_words.is_worth_telling(seen.moment.entry.note):
        seen.did(f"{'came by' if seen.year > seen.life.began.year else 'owned'} {_called(event.details)}", 20)
    if seen.beats:
        _recall_bearers(seen, event)


def _inherit(seen: Witness, first: estate.ThingGained) -> None:
    """All that one entry passes on is one sentence, which ends with the lands."""
    left = [each.details for each in seen.events(estate.ThingGained)]
    left = [details for details in left if details.name.lower() not in ("armor", "shield")] or left
    left.sort(key=lambda details: ("manor", "item", "horse").index(details.kind))
    things = [_called(details) for details in reversed(left[:MOST_LISTED])]
    more = ", and more besides" if left[MOST_LISTED:] else ""
    seen.did(f"inherited {listed(things)} from {seen.called(first.other)}{more}", 35)


@tells(estate.ThingChanged)
def improved(seen: Witness, event: estate.ThingChanged) -> None:
    if event.to.kind == "manor" and "improvements" in event.fields:
        manor = _called(seen.campaign.thing(event.thing, Possession).details)
        had = seen.life.marks.get(f"improvements {event.thing}", Mark(0, 0)).amount
        seen.mark(f"improvements {event.thing}", amount=len(event.to.improvements))
        words = seen.quotable(event.to.improvements[-1]) if len(event.to.improvements) > had else ""
        if gm_words.length(words) > (0 if seen.full else 2):
            seen.did(f"added to {manor}", 26, words=words)


@tells(estate.ThingLost)
def lost(seen: Witness, event: estate.ThingLost) -> None:
    if event.other or event.who != seen.life.who:
        return
    details = seen.campaign.thing(event.thing, Possession).details
    reason = event.reason if not event.how and gm_words.says_what_was_done(event.reason) else ""
    has_a_past = len(seen.memory.bearers[event.thing]) > 1
    if event.how == "death":
        if has_a_past:
            seen.line(f"{_called(details)} died", 16)
    elif details.kind == "manor" or reason or has_a_past:
        seen.did(f"lost {_called(details)}", 30 if details.kind == "manor" else 20, words=reason)


@tells(world.ThreadOpened)
def opened(seen: Witness, event: world.ThreadOpened) -> None:
    title = seen.quotable(event.title)
    title = title if not event.debt and (seen.full or gm_words.length(title) > 2) else ""
    seen.mark(f"thread {event.thing}", title)
    if title and seen.full:
        seen.line(f"a matter arose that concerned {seen.name}", 22, words=title)


@tells(world.ThreadClosed, world.DebtRepaid)
def closed(seen: Witness, event: world.ThreadClosed | world.DebtRepaid) -> None:
    thread = seen.campaign.thing(event.thing, Thread)
    began = None if thread.is_alive() else seen.life.marks.pop(f"thread {event.thing}", None)  # a part may be unpaid
    if not began or (seen.life.ended and seen.life.ended.year < seen.year):
        return
    lasted = seen.year - began.year
    if seen.life.marks.get("captive", Mark(0, 0)).entry == began.entry and not seen.life.ended:
        del seen.life.marks["captive"]
        seen.did("was ransomed" if seen.has(world.DebtRepaid) else "was set free", ALWAYS)
        return
    if isinstance(event, world.DebtRepaid):
        if lasted > 2 and thread.creditor != seen.life.who and not seen.life.ended:
            seen.did(f"paid off {seen.their} debt to {seen.called(thread.creditor)}{after(lasted)}", 20)
        return
    title, weight = began.what or seen.quotable(thread.name), 28 + 3 * min(lasted, 10)
    if not title or (thread.creditor and not gm_words.is_worth_telling(event.outcome)):
        return
    outcome = seen.quotable(event.outcome)
    is_answer = title.endswith("?") or words(title)[:1] in (("who",), ("what",), ("why",), ("where",))
    is_a_sentence = gm_words.is_closed(outcome) and gm_words.length(outcome) > 1
    if not (seen.full or is_answer or is_a_sentence or gm_words.says_what_was_done(outcome)):
        outcome = ""
    if fate := KEPT_OR_BROKEN.get(" ".join(words(event.outcome))):
        beat = seen.line(f"a promise was {fate}{after(lasted)}", weight, title=f"A Promise {fate}")
    else:
        line = f"one matter came to a close{after(lasted)}"
        beat = seen.line(line, weight, title="An Old Matter" if lasted > 4 else "")
    beat.words, beat.title = title, beat.title if len(event.others) <= 2 else ""
    beat.entries.append(began.entry)
    if outcome and not fate:
        seen.line("it ended thus", weight, words=outcome)

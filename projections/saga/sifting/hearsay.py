"""What the entries of others say of a knight: a deed or a note that names them, or an old companion's fate."""

import re
from collections.abc import Container, Iterator
from itertools import islice

from chronicle.engine.fold import Moment
from chronicle.engine.state import Campaign
from events.base import About, Event
from events.pendragon.afflictions import AfflictionBegan
from events.pendragon.glory import GloryAwarded
from events.pendragon.honor import CastOut
from events.pendragon.knights import KnightDied
from projections.saga.facts import Fact, Life, Witness
from projections.saga.lexicon import short_name
from projections.saga.shapes import has_loose_pronoun, shape_of

OLD_COMPANION = 3  # deeds shared
_FATES = {KnightDied, AfflictionBegan, CastOut}
# A name that follows "of" or "at" may be a place.
_NAME = re.compile(r"(?<!\bof )(?<!\bat )\b[^\W\da-z_]\w+\b(?!-)")


def _fact(seen: Witness, kind: str, text: str, other: str) -> Fact:
    """It has its scene only if the knight is known to have been there."""
    fact = seen.fact(kind, text or other, text, other=other)
    fact.scene = fact.scene if fact.scene and fact.scene.entry in seen.life.scenes else None
    return fact


def _fate(event: Event) -> tuple[str, str]:
    """What of a companion's life is part of a knight's own, with the Gamemaster's words for it."""
    match event:
        case KnightDied():
            return "comrade-died", event.reason * (not event.of)
        case AfflictionBegan(kind="Madness"):
            return "comrade-mad", ""
        case CastOut():
            return "comrade-cast-out", ""
    return "", ""


def _told_of(doer: str, life: Life, year: int) -> bool:
    """Whether the knight's own entries have just said what the other did for them."""
    latest = [each for fact in life.years.get(year, [])[-3:] for each in (fact, *fact.then)]
    return any(fact.slots.get("other") == doer or short_name(doer) in _NAME.findall(fact.words) for fact in latest)


class Hearsay:
    def __init__(self, lives: dict[int, Life]) -> None:
        self.lives = lives
        self._names: dict[str, int] = {}
        self._people = 0  # whose names are known

    def forget_names(self) -> None:
        """They may have changed."""
        self._names, self._people = {}, 0

    def heard(self, campaign: Campaign, moment: Moment, present: Container[int]) -> Iterator[tuple[Life, Fact]]:
        events = [each.event for each in moment.happenings]
        for event in events:
            if type(event) in _FATES and (fate := _fate(event))[0] and isinstance(event, About):
                for life in self.lives.values():
                    if (
                        life.counts[f"beside {event.who}"] >= OLD_COMPANION
                        and not life.ended
                        and life.who not in present
                    ):
                        yield life, _fact(Witness(life, campaign, moment, {}), *fate, campaign.name_of(event.who))
        deeds = [event for event in events if type(event) is GloryAwarded and event.source == "deed"]
        for life in self._named(campaign, deeds[0].reason) if len(deeds) == 1 else ():
            text, doer = deeds[0].reason, campaign.name_of(deeds[0].who)
            if life.who not in present and shape_of(text).shape == "did" and not _told_of(doer, life, campaign.year):
                yield life, _fact(Witness(life, campaign, moment, {}), "named-in-deed", text, doer)
        note = moment.entry.note
        if note and events and isinstance(events[0], About) and not has_loose_pronoun(note):
            for life in self._named(campaign, re.split(r"[.!?]\s", note)[0]):
                shape = shape_of(note, {name.lower() for name in _NAME.findall(note) if name in self._names}).shape
                if life.who not in present and shape in ("sentence", "prose"):
                    yield life, _fact(Witness(life, campaign, moment, {}), "named-in-note", note, "")

    def _named(self, campaign: Campaign, text: str) -> list[Life]:
        """A name that two people have, living or dead, is nobody's."""
        if self._people < len(campaign.people):
            for person in islice(campaign.people.values(), self._people, None):
                name = short_name(person.name)
                self._names[name] = 0 if name in self._names else person.id
            self._people = len(campaign.people)
        whos = dict.fromkeys(self._names.get(name, 0) for name in _NAME.findall(text))
        return [life for who in whos if (life := self.lives.get(who)) and not (life.ended or campaign.people[who].npc)]

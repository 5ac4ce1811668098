"""What a text or an entry names: in a note, a reason, a foe or a Passion's brackets, with no markup."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from chronicle.engine.fold import Moment
from chronicle.engine.state import Campaign, Named, Sealed, places_first
from chronicle.engine.veils import forms_for
from chronicle.mentions import NameIndex, texts_in
from chronicle.names import TITLES, may_have, place_id, untitled, words
from chronicle.world.state import outward
from events.base import Event
from events.corrections import Struck
from events.entry import Entry
from events.world import CameBack, EveningBegan, PlaceAdded, WentAway

_A_SURNAME = re.compile(r" ([^\W\d_]+)")
_NOWHERE = (EveningBegan, Struck, PlaceAdded, WentAway, CameBack)  # they are no part of the scene that is open
_MOST_REMEMBERED = 20_000


class Span(NamedTuple):
    start: int
    end: int
    id: int


class Mentions:
    """A name counts with or without its title, and so does a first name. One that could be two people's is neither's.

    Build it on the campaign as its readers know it. With `only`, it is quicker, and is sure to find only those.
    """

    def __init__(self, campaign: Campaign, *only: int) -> None:
        self._campaign = campaign
        self._only = only
        self._keys = {form[-1] for each in only for form in forms_for(campaign.named(each))}
        # An id as a whole number of a row, as in "who":20} and not in 2026 or 120.
        self._signs = [re.compile(rb"%d(?<![0-9]%d)[,\]}]" % (each, each)) for each in only]
        self._signs += [re.compile(re.escape(key.encode())) for key in self._keys]
        named: Iterable[Named] = (*campaign.people.values(), *campaign.story_things())
        if only:
            named = [one for one in named if self._may_name(" ".join([one.name, *one.former_names]))]
        self._index = NameIndex((form, one) for one in named if one.is_mentioned for form in forms_for(one))
        self._known: dict[tuple[str, int | None], list[Span]] = {}

    def spans(self, text: str, year: int | None = None) -> list[Span]:
        """Of namesakes, a text of `year` means the one who was alive then."""
        if self._only and not self._may_name(text):
            return []
        if (text, year) not in self._known:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            self._known[text, year] = self._spans(text, year)
        return self._known[text, year]

    def _may_name(self, text: str) -> bool:
        return any(may_have(key, text) for key in self._keys)

    def _spans(self, text: str, year: int | None) -> list[Span]:
        found = []
        for start, end, bearers in self._index.find(text):
            bearers = [one for one in bearers if one.name == text] or bearers  # as on their own sheet
            if len(bearers) > 1:
                bearers = places_first([one for one in bearers if one.is_alive(year)])
            if len(bearers) == 1 and not any(
                test(text, start, end, bearers[0]) for test in (_is_another, _is_any_such)
            ):
                found.append(Span(start, end, bearers[0].id))
        return found

    def in_entry(self, entry: Entry, revealed: Sealed | None = None) -> set[int]:
        """By id or in words."""
        found, texts = written_in(entry, revealed)
        if texts and (not self._only or self._may_name("\n".join(texts))):
            found.update(span.id for text in texts for span in self.spans(text, entry.year))
        return found

    def has(self, which: int, entry: Entry, revealed: Sealed | None = None) -> bool:
        for event in entry.events:
            if getattr(event, "who", 0) == which:  # as is usual, and quickly told
                return True
        return which in self.in_entry(entry, revealed)

    def may_be_in(self, row: bytes) -> bool:
        """With `only`, a quick test of a stored row, which spares most the reading."""
        if not row.isascii():
            return True
        plain = row.lower().replace(b"'", b"")
        for sign in self._signs:  # noqa: SIM110 (`any` takes half as long again)
            if sign.search(plain):
                return True
        return False

    def in_moment(self, moment: Moment) -> set[int]:
        """With the place of its scene, and those around that."""
        return self.in_entry(moment.entry, moment.revealed) | set(outward(self._campaign, place_of(moment)))


def written_in(entry: Entry, revealed: Sealed | None = None) -> tuple[set[int], list[str]]:
    """The ids that an entry names, and its texts."""
    found: set[int] = set()
    notes = [entry.note, entry.gm_note]
    events: tuple[Event, ...] = entry.events
    if revealed:
        notes, events = [*notes, revealed.note, revealed.gm_note], (*events, *revealed.events)
    texts = [note for note in notes if note]
    for event in events:
        one, several = _id_fields(type(event))
        for name in one:
            found.add(getattr(event, name))
        for name in several:
            found.update(getattr(event, name))
        texts_in(event, texts)
        if type(event) is PlaceAdded:
            found.update(place_id(name) for name in (event.place, event.within) if name)
    found.discard(0)
    return found, texts


@cache
def _id_fields(kind: type[Event]) -> tuple[set[str], set[str]]:
    """Those that hold one id, and those that hold several."""
    names = set(dir(kind))
    return names & {"who", "other", "thing"}, names & {"others", "things"}


def place_of(moment: Moment) -> int:
    """Where it happened, or 0."""
    events = moment.entry.events
    if not (moment.scene and moment.scene.place) or (events and type(events[0]) in _NOWHERE):
        return 0
    return place_id(moment.scene.place)


def _is_any_such(text: str, start: int, end: int, one: Named) -> bool:
    """Whether it is a plain word where capitals are in use: "the tempest" is not the horse Tempest."""
    said = text[start:end]
    return not (one.stand_in or one.noun == "foe") and said.islower() and " " not in said and not text.islower()


def _is_another(text: str, start: int, end: int, one: Named) -> bool:
    """Whether only a first name was found, with another surname after it: "Wat Smith" is not Wat Tyler."""
    after = _A_SURNAME.match(text, end)
    if not (one.is_person and after and after[1].istitle() and len(after[1]) > 1) or text.istitle():
        return False
    said = untitled(text[start:end])
    return len(said) == 1 and len(untitled(one.name)) > 1 and words(after[1])[0] not in TITLES

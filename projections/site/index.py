"""Which entries name whom and what. Words are kept apart from ids, as a name given today counts in old notes too."""

from array import array
from collections import defaultdict
from functools import partial

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.fold import Happening, Moment
from chronicle.engine.state import Campaign, Scene, Sealed
from chronicle.world.state import outward
from events.base import Event
from events.corrections import Settle
from events.entry import Entry
from projections.views.mentions import Mentions, place_of, written_in

# An entry; and for each happening, which of its events it is and the number before and after.
_Effects = tuple[Entry, list[tuple[int, int | None, int | None]]]
_unpack = msgspec.msgpack.Decoder(_Effects).decode


class Packed(Struct, gc=False):
    """A moment in a fifth of the memory. Few are ever looked at again."""

    effects: bytes
    scene: Scene | None
    revealed: Sealed | None


def _events_of(entry: Entry, revealed: Sealed | None) -> tuple[Event, ...]:
    return entry.events + revealed.events if revealed else entry.events


def _packed(moment: Moment) -> Packed:
    entry = replace(moment.entry, action=Settle(), dice=(), recorded="")  # pages rest on events alone
    places = {id(event): place for place, event in enumerate(_events_of(entry, moment.revealed))}
    happenings = [(places[id(each.event)], each.before, each.after) for each in moment.happenings]
    effects = bytes(memoryview(msgspec.msgpack.encode((entry, happenings))))  # without the encoder's spare room
    return Packed(effects, moment.scene, moment.revealed)


def _unpacked(packed: Packed) -> Moment:
    entry, effects = _unpack(packed.effects)
    events = _events_of(entry, packed.revealed)
    happenings = [Happening(events[place], before, after) for place, before, after in effects]
    return Moment(entry, happenings, packed.scene, packed.revealed)


class Index:
    """Give it each moment of a walk in turn. `campaign` is the walk's own."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        # Those with only the company's numbers in them are not kept.
        self._moments: dict[int, Packed] = {}
        self._by_id: dict[int, array[int]] = defaultdict(partial(array, "I"))
        self._by_place: dict[int, array[int]] = defaultdict(partial(array, "I"))
        self._by_text: dict[tuple[str, int], list[int]] = {}  # with its year
        self._names: list[object] = []  # on which the rest depends
        self._may_be_stale = True
        self._mentions = Mentions(campaign)
        self._places_in: dict[int, list[int]] = {}  # each with those within it
        self._texts_naming: dict[int, list[tuple[str, int]]] = {}
        self._unread: list[tuple[str, int]] = []

    def add(self, moment: Moment) -> None:
        entry, people = moment.entry, self._campaign.people
        ids, texts = written_in(entry, moment.revealed)
        for each in ids:
            self._by_id[each].append(entry.number)
        if place := place_of(moment):
            self._by_place[place].append(entry.number)
        for text in filter(None, texts):
            key = text, entry.year
            if key not in self._by_text:
                self._by_text[key] = []
                self._unread.append(key)
            self._by_text[key].append(entry.number)
        if any(texts) or any(each not in people or people[each].npc for each in ids):
            self._moments[entry.number] = _packed(moment)

    def names_may_have_changed(self) -> None:
        self._may_be_stale = True

    @property
    def mentions(self) -> Mentions:
        if self._may_be_stale:
            self._renew()
        return self._mentions

    def naming(self, which: int) -> set[int]:
        """The entries that name it, by id or in words."""
        mentions = self.mentions
        for key in self._unread:
            for span in mentions.spans(*key):
                self._texts_naming.setdefault(span.id, []).append(key)
        self._unread = []
        in_words = (self._by_text[key] for key in self._texts_naming.get(which, ()))
        return set(self._by_id.get(which, ())).union(*in_words)

    def concerning(self, which: int) -> set[int]:
        """Those that name it; and for a place, those of the scenes within it."""
        return self.naming(which).union(*(self._by_place.get(each, ()) for each in self.places_in(which)))

    def places_in(self, place: int) -> list[int]:
        if self._may_be_stale:
            self._renew()
        return self._places_in.get(place, [])

    def keeps(self, number: int) -> bool:
        """Every entry with words in it is kept."""
        return number in self._moments

    def moments(self, numbers: set[int]) -> list[Moment]:
        """Of those entries, all that are kept, in no order."""
        return [_unpacked(self._moments[number]) for number in numbers if number in self._moments]

    def _renew(self) -> None:
        campaign = self._campaign
        everything = [*campaign.people.values(), *campaign.story_things()]
        self._places_in = {}
        for one in everything:
            for around in outward(campaign, one.id) if one.id < 0 else ():
                self._places_in.setdefault(around, []).append(one.id)
        names: list[object] = [(one.id, one.name, one.is_alive(), *one.former_names) for one in everything]
        if names != self._names:
            self._names, self._mentions = names, Mentions(campaign)
            self._texts_naming, self._unread = {}, list(self._by_text)
        self._may_be_stale = False

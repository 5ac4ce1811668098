"""Which entries name whom and what. Words are kept apart from ids, as a name given today counts in old notes too."""

from array import array
from collections import defaultdict
from functools import partial

from chronicle.engine.fold import Moment
from chronicle.engine.state import Campaign
from chronicle.world.state import outward
from projections.views.mentions import Mentions, place_of, written_in


class Index:
    """Give it each moment of a walk in turn. `campaign` is the walk's own."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        # Those with only the company's numbers in them are not kept.
        self._moments: dict[int, Moment] = {}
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
            self._moments[entry.number] = moment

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

    def kept(self, number: int) -> Moment | None:
        """Every entry with words in it is kept."""
        return self._moments.get(number)

    def moments(self, numbers: set[int]) -> list[Moment]:
        """Of those entries, all that are kept, in no order."""
        return [self._moments[number] for number in numbers & self._moments.keys()]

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

"""The first walk through the chronicle. It learns all that a page must know of other pages, and keeps no entries."""

from array import array
from collections import Counter, defaultdict
from functools import cached_property
from itertools import islice

from msgspec import Struct

from chronicle.engine.fold import Moment
from chronicle.engine.state import Character, Scene
from chronicle.pendragon.person import Person
from events.pendragon.knights import KnightJoined
from projections.reading import Reading
from projections.render.charts import HUES
from projections.site import prose
from projections.site.milestones import JOINING, JOINS, Milestone, greatest_deed, milestones
from projections.views.annal import Names
from projections.views.history import Lives
from projections.wording import Namer

# A year with more entries than a browser lays out at once runs over several pages, parted between scenes if it can be.
FULL_LEAF, OVERFULL_LEAF = 1000, 1500


class Leaf(Struct):
    """A year's page."""

    year: int
    part: int
    count: int = 0

    @property
    def key(self) -> str:
        return f"year-{self.year}" + (f"-{self.part}" if self.part > 1 else "")

    @property
    def title(self) -> str:
        return str(self.year) + (f", part {self.part}" if self.part > 1 else "")


class Survey:
    def __init__(self, reading: Reading, causes: bool = False) -> None:
        self._lives = Lives(causes=causes)
        self.campaign, self.lives = self._lives.campaign, self._lives.of
        self.leaves: list[Leaf] = []
        self.milestones: list[Milestone] = []
        self.deeds: dict[int, tuple[int, Milestone]] = {}  # the greatest of each year
        self.scenes: dict[int, list[Scene]] = defaultdict(list)  # by year
        self.revealed: dict[int, int] = {}  # each secret's revelation
        self.entries: Counter[int] = Counter()  # by year
        self._amended: dict[int, int] = {}
        self._leaf_of = array("I", [0]) * (reading.upto + 1)  # from 1
        self._place = array("I", [0]) * (reading.upto + 1)  # within the year
        self._seen = 0
        self._names = Names(self.campaign)
        for entry in reading.entries():
            moment = self._lives.follow(entry)
            self._shelve(moment)
            self._remember(moment, prose.linking(self.campaign, self._names.at(moment)))

    def number(self, entry: int) -> int:
        """An amendment stands for its original."""
        return self._amended.get(entry, entry)

    def leaf_of(self, entry: int) -> Leaf | None:
        place = self._leaf_of[self.number(entry)]
        return self.leaves[place - 1] if place else None

    def year_of(self, entry: int) -> int:
        return self.leaves[self._leaf_of[self.number(entry)] - 1].year

    def when(self, entry: int) -> float:
        """Most Gamemasters count no days, so a year's entries are spread evenly over it."""
        year = self.year_of(entry)
        return year + self._place[self.number(entry)] / self.entries[year]

    def has_sheet(self, character: Character) -> bool:
        life = self.lives[character.id]
        return bool(life.kinds) if isinstance(character, Person) else len(life.history) > 1  # more than a name

    def is_hero(self, character: Character) -> bool:
        """Is or was played by a player."""
        return not character.npc and self.has_sheet(character)

    @cached_property
    def heroes(self) -> dict[int, int]:
        """The players' characters in order of joining, each with a place in that order, which gives their colour."""
        played = sorted(filter(self.is_hero, self.campaign.people.values()), key=lambda hero: hero.entry)
        return {hero.id: place for place, hero in enumerate(played)}

    @cached_property
    def mentions(self) -> prose.Mentions:
        return prose.Mentions(self.campaign)

    def hue(self, who: int) -> int:
        return self.heroes.get(who, -1) % len(HUES)

    def _shelve(self, moment: Moment) -> None:
        entry, leaf = moment.entry, self.leaves[-1] if self.leaves else Leaf(0, 0)
        opens_scene = moment.scene is not None and moment.scene.entry == entry.identity
        if entry.year != leaf.year:
            self.leaves.append(Leaf(entry.year, 1))
        elif leaf.count >= (FULL_LEAF if opens_scene else OVERFULL_LEAF):
            self.leaves.append(Leaf(entry.year, leaf.part + 1))
        self.leaves[-1].count += 1
        self._leaf_of[entry.number], self._place[entry.number] = len(self.leaves), self.entries[entry.year]
        self.entries[entry.year] += 1
        if entry.amends:
            self._amended[entry.amends] = entry.number
        if moment.revealed:
            self.revealed[moment.revealed.entry] = entry.number
        if moment.scene and opens_scene:
            self.scenes[entry.year].append(moment.scene)

    def _remember(self, moment: Moment, name: Namer) -> None:
        entry, people = moment.entry, self.campaign.people
        joining = [h.event.who for h in moment.happenings if type(h.event) is KnightJoined]
        if len(people) > self._seen:
            new = [c for c in islice(people.values(), self._seen, None) if not isinstance(c, Person)]
            joining += [character.id for character in new]
            self._seen = len(people)
        for who in joining:
            weight = JOINING if self.is_hero(people[who]) else 0
            self.milestones.append(Milestone(entry.year, entry.number, name(who) + JOINS, [who], weight))
        self.milestones += milestones(moment, name)
        if deed := greatest_deed(moment, name, self.deeds[entry.year][0] if entry.year in self.deeds else 0):
            self.deeds[entry.year] = deed

"""One walk through the chronicle, which can go on as entries come. It learns all that a page must know of others."""

from array import array
from collections import Counter, defaultdict
from itertools import count, islice

from msgspec import Struct

from chronicle.engine.fold import Moment
from chronicle.engine.state import Character, Named, Scene
from chronicle.names import place_id
from chronicle.pendragon.person import Person
from events.entry import Entry
from events.pendragon.glory import GloryAwarded
from events.pendragon.knights import KnightJoined, Renamed
from events.pendragon.rolls import CheckMarked, ContestDecided, Rolled
from projections.reading import Reading
from projections.render.charts import HUES
from projections.site import linked_text
from projections.site.index import Index
from projections.site.milestones import JOINING, JOINS, Milestone, greatest_deed, milestones
from projections.site.sheet_history import SheetHistory
from projections.views.annal import Names
from projections.views.history import Lives
from projections.views.ledgers.things import ThingHistories
from projections.wording import Namer

# A year with more entries than a browser lays out at once runs over several pages, parted between scenes if it can be.
FULL_PAGE, OVERFULL_PAGE = 1000, 1500
# These change nobody's name or part in the game.
ROUTINE = {Rolled, ContestDecided, CheckMarked, GloryAwarded}


class YearPage(Struct):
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
    """It keeps nothing of the Reading. `causes` keeps what `why` needs to explain each change."""

    def __init__(self, reading: Reading, causes: bool = False) -> None:
        self.players = reading.players
        self._lives = Lives(causes=causes)
        self.campaign, self.lives = self._lives.campaign, self._lives.of
        self.year_pages: list[YearPage] = []
        self.milestones: list[Milestone] = []
        self.milestones_of: dict[int, list[Milestone]] = defaultdict(list)  # by person
        self.deeds: dict[int, tuple[int, Milestone]] = {}  # the greatest of each year
        self.scenes: dict[int, list[Scene]] = defaultdict(list)  # by year
        self.scenes_at: dict[int, list[tuple[int, Scene]]] = {}  # by place, each with its year
        self.index = Index(self.campaign)
        self.possessions = ThingHistories()
        self.former_names: dict[int, dict[int, str]] = {}  # by the entry that changed them
        self.revealed: dict[int, int] = {}  # each secret's revelation
        self.entries: Counter[int] = Counter()  # by year
        self.sheets: dict[int, SheetHistory] = {}  # of those with Statistics
        self.originals: dict[int, int] = {}  # of each amendment
        self._amended: dict[int, int] = {}
        self._page_of = array("I")  # by entry, from 1
        self._place = array("I")  # within the year
        self._seen = 0
        self._names = Names(self.campaign)
        self._heroes: dict[int, int] | None = None
        self._latest_year = reading.latest.year
        for entry in reading.entries():
            self.follow(entry)

    def follow(self, entry: Entry) -> None:
        """Takes in the next entry of the effective history. For players, it must have passed their screen."""
        if entry.year > self.campaign.year:
            self._end_year()
        moment = self._lives.follow(entry)
        self._place_entry(moment)
        names = self._names.at(moment)
        self._remember(moment, linked_text.linking(self.campaign, names))
        self.index.add(moment)
        for happening in moment.happenings:
            self.possessions.add(moment, happening)
            if type(happening.event) is Renamed:
                self.former_names[entry.number] = names
        if any(type(each.event) not in ROUTINE for each in moment.happenings):
            self._heroes = None
            self.index.names_may_have_changed()

    def is_over(self, year: int) -> bool:
        return year < max(self.campaign.year, self._latest_year)

    def number(self, entry: int) -> int:
        """An amendment stands for its original."""
        return self._amended.get(entry, entry)

    def page_of(self, entry: int) -> YearPage | None:
        number = self.number(entry)
        place = self._page_of[number] if number < len(self._page_of) else 0
        return self.year_pages[place - 1] if place else None

    def year_of(self, entry: int) -> int:
        return self.year_pages[self._page_of[self.number(entry)] - 1].year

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

    @property
    def heroes(self) -> dict[int, int]:
        """The players' characters in order of joining, each with a number of their own, which gives their colour."""
        if self._heroes is None:
            played = sorted(filter(self.is_hero, self.campaign.people.values()), key=lambda hero: hero.entry)
            self._heroes = _colour_numbers(played)
        return self._heroes

    def named(self, which: int) -> Named | None:
        """Whoever or whatever has a page."""
        thing = self.campaign.things.get(which)
        return thing if thing and thing.in_story else self.campaign.people.get(which)

    def marked(self, text: str, year: int | None) -> str:
        return linked_text.with_mentions(text, self.index.mentions, year)

    def hue(self, who: int) -> int:
        return self.heroes.get(who, -1) % len(HUES)

    def _end_year(self) -> None:
        """Of the many who are not in play, only those whom the year has changed get a frame."""
        campaign = self.campaign
        for who, character in campaign.people.items():
            if who not in self.sheets and self.has_sheet(character):
                self.sheets[who] = SheetHistory(campaign, character)
            if who in self.sheets and (character.in_play or self.lives[who].last.year == campaign.year):
                self.sheets[who].end_year(campaign, character)

    def _place_entry(self, moment: Moment) -> None:
        entry, page = moment.entry, self.year_pages[-1] if self.year_pages else YearPage(0, 0)
        opens_scene = moment.scene is not None and moment.scene.entry == entry.identity
        if entry.year != page.year:
            self.year_pages.append(YearPage(entry.year, 1))
        elif page.count >= (FULL_PAGE if opens_scene else OVERFULL_PAGE):
            self.year_pages.append(YearPage(entry.year, page.part + 1))
        self.year_pages[-1].count += 1
        if (room := entry.number + 1 - len(self._page_of)) > 0:
            self._page_of.extend([0] * room)
            self._place.extend([0] * room)
        self._page_of[entry.number], self._place[entry.number] = len(self.year_pages), self.entries[entry.year]
        self.entries[entry.year] += 1
        if entry.amends:
            self._amended[entry.amends] = entry.number
            self.originals[entry.number] = entry.amends
        if moment.revealed:
            self.revealed[moment.revealed.entry] = entry.number
        if moment.scene and opens_scene:
            self.scenes[entry.year].append(moment.scene)
            if moment.scene.place:
                self.scenes_at.setdefault(place_id(moment.scene.place), []).append((entry.year, moment.scene))

    def _remember(self, moment: Moment, name: Namer) -> None:
        entry, people = moment.entry, self.campaign.people
        joining = [h.event.who for h in moment.happenings if type(h.event) is KnightJoined]
        if len(people) > self._seen:
            new = [c for c in islice(people.values(), self._seen, None) if not isinstance(c, Person)]
            joining += [character.id for character in new]
            self._seen = len(people)
        found = []
        for who in joining:
            if self.has_sheet(people[who]):
                self.sheets[who] = SheetHistory(self.campaign, people[who])
            weight = JOINING if self.is_hero(people[who]) else 0
            found.append(Milestone(entry.year, entry.number, name(who) + JOINS, [who], weight))
        for milestone in [*found, *milestones(moment, name)]:
            self.milestones.append(milestone)
            for who in dict.fromkeys(milestone.people):
                self.milestones_of[who].append(milestone)
        if deed := greatest_deed(moment, name, self.deeds[entry.year][0] if entry.year in self.deeds else 0):
            self.deeds[entry.year] = deed


def _colour_numbers(heroes: list[Character]) -> dict[int, int]:
    """Colours go round in order of joining, but those in play have the first choice, so that no two of them share."""
    numbers: dict[int, int] = {}
    taken: set[int] = set()
    free = (number for number in count() if number not in taken)
    for place, hero in sorted(enumerate(heroes), key=lambda pair: not pair[1].in_play):
        wanted = place % len(HUES)
        numbers[hero.id] = next(free) if wanted in taken else wanted
        taken.add(numbers[hero.id])
    return {hero.id: numbers[hero.id] for hero in heroes}

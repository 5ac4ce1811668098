"""What is worth remembering of a life: its facts, year by year, and what later facts can call back to."""

from collections import Counter
from copy import deepcopy
from typing import NamedTuple

from msgspec import Struct, field

from chronicle.engine.fold import Happening, Moment
from chronicle.engine.state import Campaign, Character, Scene
from chronicle.pendragon.person import Person
from projections.saga.phrasebook import ALWAYS, KINDS
from projections.saga.story import Standing

Slots = dict[str, str | int | list[str]]
NOTES = ("note", "remark", "news", "scenery", "named-in-note")  # kinds that are the Gamemaster's words and nothing else
KEPT_A_YEAR = 60  # more than a year's telling has room for


class Fact(Struct, eq=False):
    kind: str  # in data/facts.toml
    year: int
    entries: list[int]
    name: str  # as it was held then
    weight: int = 0
    key: str = ""  # facts of one kind and key are repeats
    slots: Slots = {}
    words: str = ""  # the Gamemaster's
    scene: Scene | None = None
    winter: bool = False
    then: list["Fact"] = []  # what followed from it
    lead: str = ""  # the phrases that place a consequence in time, where it needs that
    needs: "Fact | None" = None  # it makes no sense unless this was told
    times: int = 1
    happenings: list[Happening] = []

    def follow(self, other: "Fact") -> "Fact":
        self.then.append(other)
        self.weight = max(self.weight, other.weight) + 4
        return other


class Mark(NamedTuple):
    year: int
    entry: int
    what: str = ""
    amount: int = 0


class Temper(NamedTuple):
    """A knight's Traits and Passions as a year ended."""

    year: int
    entry: int
    values: dict[str, int]


class Aside(NamedTuple):
    """For the Gamemaster alone."""

    kind: str
    year: int
    entry: int
    text: str
    sealed: int = 0  # the secret's identity


class Life(Struct):
    who: int
    began: Mark
    arrival: Character  # a copy, as they stood when the telling begins
    first_year: int
    years: dict[int, list[Fact]] = {}
    asides: list[Aside] = []
    course: dict[int, Standing] = {}
    tempers: list[Temper] = []
    scenes: set[int] = set()  # of this year
    counts: Counter[str] = field(default_factory=Counter)
    marks: dict[str, Mark] = {}
    open: dict[str, Fact] = {}  # the beginnings of Afflictions and the like
    repeats: dict[tuple[str, str, int], Fact] = {}  # of this year, by scene
    ties: list[int] = []  # the entries that name kin
    wounds: dict[str, Mark] = {}  # grave ones, by who dealt them
    battles: dict[str, Mark] = {}  # by their names
    debts: dict[str, Mark] = {}  # of Errantry
    nature: list[str] = []  # the strongest Traits, in the other games
    kin: dict[int, str] = {}  # parents and spouses, by the names that they had at the time
    last_entry: int = 0
    ended: Mark | None = None

    def take_likeness(self, campaign: Campaign) -> None:
        """For the portrait."""
        self.arrival = deepcopy(campaign.people[self.who])
        if isinstance(self.arrival, Person):
            self.kin = {who: campaign.name_of(who) for who in (*self.arrival.kin.parents, *self.arrival.kin.spouses)}

    def keep(self, fact: Fact) -> None:
        if fact.key and not fact.then and fact.weight < ALWAYS and fact not in self.open.values():
            first = self.repeats.setdefault((fact.kind, fact.key, fact.scene.entry if fact.scene else -fact.year), fact)
            if first is not fact:
                first.times += 1
                first.entries += fact.entries[: len(first.entries) < 12]
                return
        self.years.setdefault(fact.year, []).append(fact)

    def thin(self, year: int, full: bool) -> None:
        """Forgets what no telling would have room for, so that a long campaign fits in memory."""
        facts = self.years.get(year, [])
        if len(facts) > KEPT_A_YEAR:
            best = set(sorted(facts, key=lambda fact: -fact.weight)[:KEPT_A_YEAR])
            self.years[year] = [
                fact
                for fact in facts
                if fact in best or fact.winter or fact.weight >= ALWAYS or (full and has_words(fact))
            ]
        self.repeats = {}


def has_words(fact: Fact) -> bool:
    return bool(fact.words) or any(map(has_words, fact.then))


class Witness:
    """One entry, as it bears on one life."""

    def __init__(self, life: Life, campaign: Campaign, moment: Moment, deaths: dict[int, Mark]) -> None:
        self.life, self.campaign, self.moment, self.deaths = life, campaign, moment, deaths
        self.person = campaign.people[life.who]
        self.year, self.entry = campaign.year, moment.entry.number
        self.happenings: list[Happening] = []
        self.facts: list[Fact] = []

    def fact(self, kind: str, key: str = "", words: str = "", more: int = 0, **slots: str | int | list[str]) -> Fact:
        """`more` adds to the weight of its kind, and never makes a turning point of it."""
        weight, ended = KINDS[kind].weight, self.life.ended
        scene = None if ended and ended.year < self.year else self.moment.scene
        weight = weight if weight >= ALWAYS else min(weight + more, ALWAYS - 10)
        fact = Fact(kind, self.year, [self.entry], self.person.name, weight, key, slots, words, scene)
        fact.winter, fact.happenings = self.moment.entry.winter, self.happenings
        return fact

    def add(self, kind: str, key: str = "", words: str = "", more: int = 0, **slots: str | int | list[str]) -> Fact:
        self.facts.append(self.fact(kind, key, words, more, **slots))
        return self.facts[-1]

    def follow(self, kind: str, key: str = "", words: str = "", more: int = 0, **slots: str | int | list[str]) -> Fact:
        """As a consequence of what this entry has told so far, if it has told anything."""
        if not self.facts or self.moment.entry.winter:
            return self.add(kind, key, words, more, **slots)
        return self.facts[-1].follow(self.fact(kind, key, words, more, **slots))

    def count(self, key: str) -> int:
        """Which time this is."""
        self.life.counts[key] += 1
        return self.life.counts[key]

    def mark(self, key: str, what: str = "", amount: int = 0) -> None:
        self.life.marks[key] = Mark(self.year, self.entry, what, amount)

    def mark_first(self, key: str, what: str = "") -> None:
        self.life.marks.setdefault(f"first {key}", Mark(self.year, self.entry, what))

    def recall(self, fact: Fact, key: str) -> Fact:
        """Lets the fact say how long ago that was."""
        if mark := self.life.marks.get(key):
            fact.slots["since"] = self.year - mark.year
            fact.entries.append(mark.entry)
        return fact

    def name(self, who: int) -> str:
        return self.campaign.name_of(who) if who else ""

"""A knight, or anyone else in a Pendragon campaign, as things stand."""

from msgspec import Struct

from chronicle.pendragon.tables import COURT_OF, OBSESSIONS, OPPOSITE, PAIRS, STATIONS, STEPS
from chronicle.state import Character
from events.base import Span
from events.pendragon.afflictions import Affliction
from events.pendragon.honor import Ideal, Sentence
from events.pendragon.knights import Station
from events.pendragon.passions import Inspired
from events.pendragon.statistics import Kind
from events.pendragon.winter import Step


def head(stat: str) -> str:
    """Of "Hate (Saxons)", "Hate"."""
    return stat.partition(" ")[0]


def target(stat: str) -> str:
    """Of "Hate (Saxons)", "Saxons"."""
    return stat.partition("(")[2].removesuffix(")")


def is_obsession(stat: str) -> bool:
    return head(stat) in OBSESSIONS


def trait_behind(directed: str) -> str:
    """The Trait that a Directed Trait or an Obsession adds to."""
    word = head(directed)
    return next((trait for kind, (trait, _, _) in OBSESSIONS.items() if kind == word), word)


class Suffering(Struct):
    cause: int
    began: int
    ends: int
    passion: str = ""
    penalty: int = 0
    cared_from: int | None = None  # the start of the month of care that is under way
    rewarded: bool = False  # for lasting a year
    tried: dict[str, int] = {}  # the day of each healer's last try


class Looming(Struct, frozen=True):
    kind: Affliction
    passion: str
    span: Span | None
    cause: int


class Knight(Character, kw_only=True, tag="pendragon"):
    system = "Pendragon"
    commands = "`chronicle roll`, `chronicle glory` and the other Pendragon commands"

    born: int | None = None
    religion: str = ""
    station: Station = "knight"
    titles: list[str] = []
    dead: bool = False
    died: int | None = None
    retired: bool = False
    wounds: int = 0

    characteristics: dict[str, int] = {}
    traits: dict[str, int] = {}  # a pair is one number: its left side
    directed: dict[str, int] = {}
    passions: dict[str, int] = {}
    courts: dict[str, str] = {}
    skills: dict[str, int] = {}
    checks: set[str] = set()
    held_checks: set[str] = set()  # of a deferred Winter
    doubled: set[str] = set()  # Obsessions, for the next try at redemption

    glory: int = 0
    opening_glory: int = 0
    prologue_glory: int = 0
    prestige_due: int = 0
    standing_glory: dict[str, int] = {}
    outcast: bool = False
    sentences: set[Sentence] = set()
    ideals: dict[Ideal, int] = {}  # with the first year that it has been held throughout
    forfeited: set[Ideal] = set()

    inspirations: list[Inspired] = []
    invoked: dict[str, int] = {}  # the day on which each Passion last was
    afflictions: dict[Affliction, Suffering] = {}
    looming: list[Looming] = []

    spouses: list[int] = []
    parents: list[int] = []
    children: list[int] = []
    squires: list[int] = []
    can_bear: bool = False
    barren: bool = False
    blessed: bool = False
    unnamed: bool = False
    sure_heirs: int = 0
    last_bore: int | None = None  # this and the next two are years of Winters
    last_childbirth_roll: int | None = None
    last_survival_roll: int | None = None

    steps: set[Step] = set()  # taken this Winter
    deferred: tuple[Step, ...] = ()
    owed: dict[int, list[Step]] = {}

    def kind(self, stat: str) -> Kind | None:
        if stat in self.skills:
            return "skill"
        if stat in OPPOSITE:
            return "trait" if self.traits else None
        if stat in self.passions:
            return "passion"
        if stat in self.characteristics:
            return "characteristic"
        return "directed" if stat in self.directed else None

    def values(self, kind: Kind) -> dict[str, int]:
        match kind:
            case "skill":
                return self.skills
            case "passion":
                return self.passions
            case "characteristic":
                return self.characteristics
            case "directed":
                return self.directed
            case "trait":
                return self.traits

    def side(self, trait: str) -> int:
        """The pair's number as seen from this side: below 0 when the other is Exalted."""
        return self.traits[trait] if trait in PAIRS else 20 - self.traits[OPPOSITE[trait]]

    def value(self, stat: str) -> int:
        """0 for a Statistic that the knight lacks."""
        kind = self.kind(stat)
        if kind == "trait":
            return max(self.side(stat), 0)
        return self.values(kind)[stat] if kind else 0

    def all_traits(self) -> dict[str, int]:
        return {trait: self.value(trait) for pair in PAIRS.items() for trait in pair} if self.traits else {}

    def stats(self) -> dict[str, int]:
        return self.characteristics | self.all_traits() | self.directed | self.passions | self.skills

    def court(self, passion: str) -> str | None:
        return self.courts.get(passion) or COURT_OF.get(head(passion))

    def court_total(self, court: str) -> int:
        return sum(min(value, 20) for passion, value in self.passions.items() if self.court(passion) == court)

    def passions_of(self, *words: str) -> list[str]:
        """The strongest first."""
        return sorted((p for p in self.passions if head(p) in words), key=lambda p: -self.passions[p])

    def age(self, year: int) -> int | None:
        return None if self.born is None else year - self.born

    @property
    def honor(self) -> int:
        return self.passions.get("Honor", 0)

    @property
    def noble(self) -> bool:
        return STATIONS[self.station] > 0

    @property
    def mad(self) -> bool:
        return "Madness" in self.afflictions

    @property
    def in_play(self) -> bool:
        return not (self.npc or self.dead or self.retired)

    @property
    def status(self) -> str:
        if self.dead or self.retired:
            return "dead" if self.dead else "retired"
        if self.mad:
            return "mad"
        return "outcast" if self.outcast or self.sentences - {"death"} else "active"

    def end_scene(self) -> None:
        self.inspirations, self.looming = [], []

    def is_running(self) -> bool:
        return bool(self.afflictions or self.inspirations or self.looming)

    def may_take(self, step: Step) -> bool:
        """Neither it nor any later step has been taken this Winter."""
        return self.steps.isdisjoint(STEPS[STEPS.index(step) :])

    def close_year(self, year: int) -> None:
        # A check may have been added, late, since the Winter was deferred.
        unrolled: tuple[Step, ...] = ("experience",) if self.deferred and self.checks and not self.mad else ()
        if owed := [step for step in STEPS if step in self.deferred + unrolled and self.may_take(step)]:
            self.owed[year] = owed
        if "experience" in owed:
            self.held_checks, self.checks = self.held_checks | self.checks, set()
        self.steps, self.deferred, self.invoked = set(), (), {}

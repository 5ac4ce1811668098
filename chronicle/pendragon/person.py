"""Anyone in a Pendragon campaign, as things stand: a knight, a lady, a king or an infant."""

from msgspec import Struct, field

from chronicle import calendar
from chronicle.engine.state import Campaign, Character
from chronicle.pendragon.estate.state import Estate
from chronicle.pendragon.fights.state import Health
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.life.state import Kin
from chronicle.pendragon.statistics.state import Statistics
from chronicle.pendragon.tables import STATIONS, STEPS
from chronicle.pendragon.winter.state import WinterSteps
from events.base import Span
from events.pendragon.afflictions import Affliction
from events.pendragon.honor import Ideal, Sentence
from events.pendragon.knights import Station
from events.pendragon.passions import Inspired
from events.pendragon.winter import Step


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


class Person(Character, kw_only=True, tag="pendragon"):
    system = "Pendragon"

    unnamed: bool = False
    born: int | None = None
    religion: str = ""
    station: Station = "knight"
    titles: list[str] = []
    dead: bool = False
    died: int | None = None
    retired: bool = False
    hermit: bool = False
    captor: int = 0  # who last took them, unless they were released; `derived.captor_of` allows for a ransom
    captured_in: int = 0  # an entry

    stats: Statistics = field(default_factory=Statistics)
    kin: Kin = field(default_factory=Kin)
    health: Health = field(default_factory=Health)
    winter: WinterSteps = field(default_factory=WinterSteps)
    estate: Estate = field(default_factory=Estate)
    counts: dict[str, int] = {}  # any other plain number, by the name under which every sheet shows it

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
    invoked: dict[str, int] = {}  # the day on which each Passion last was, this year
    impassioned_by: set[str] = set()  # those that were then rolled with a critical
    afflictions: dict[Affliction, Suffering] = {}
    looming: list[Looming] = []

    def value(self, stat: str) -> int:
        return self.stats.value(stat)

    def feelings(self) -> dict[str, int]:
        return {stat: value for stat, value in (self.stats.passions | self.stats.directed).items() if "(" in stat}

    @property
    def has_statistics(self) -> bool:
        return bool(self.stats.traits or self.stats.skills or self.stats.characteristics)

    def add_to(self, count: str, amount: int) -> None:
        self.counts[count] = self.counts.get(count, 0) + amount
        if not self.counts[count]:
            del self.counts[count]

    def age(self, year: int) -> int | None:
        return None if self.born is None else year - self.born

    @property
    def honor(self) -> int:
        return self.stats.passions.get("Honor", 0)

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

    def is_of_age(self, campaign: Campaign) -> bool:
        age = self.age(campaign.year + 1)
        return age is None or age >= number(campaign, "winter-age")

    def is_in_company(self, campaign: Campaign) -> bool:
        return self.in_play and not self.mad and self.is_of_age(campaign)

    def is_alive(self, year: int | None = None) -> bool:
        if year is None:
            return not self.dead
        return self.joined <= year and (not self.dead or year <= (self.died or 0))

    def told_apart(self) -> str:
        facts = [f"born {self.born}" if self.born else f"joined {self.joined}"]
        if self.dead:
            facts.append(f"died {self.died}" if self.died else "dead")
        if self.npc:
            facts.append("yours")
        return ", ".join(facts)

    def end_scene(self) -> None:
        self.inspirations, self.looming = [], []
        self.health.end_scene()

    def is_running(self) -> bool:
        return bool(self.afflictions or self.inspirations or self.looming or self.health.wounds or self.health.felled)

    def pass_time(self, campaign: Campaign, until: int) -> None:
        if self.health.wounds and not self.dead and campaign.rules >= 2:  # under the first, time healed nothing
            self.health.sundays += calendar.sundays(campaign.clock, until)

    def left_owed(self) -> list[Step]:
        """If the Winter were closed now."""
        deferred = self.winter.deferred
        if deferred and self.stats.checks and not self.mad:  # one may have been added, late, since then
            deferred += ("experience",)
        return [step for step in STEPS if step in deferred and self.winter.may_take(step)]

    def close_year(self, campaign: Campaign) -> None:
        stats, winter = self.stats, self.winter
        if winter.deferred and (owed := self.left_owed()):
            winter.owed[campaign.year] = owed
            if "experience" in owed:
                stats.held_checks, stats.checks = stats.held_checks | stats.checks, set()
        winter.steps, winter.deferred, self.invoked, self.impassioned_by = set(), (), {}, set()
        self.health.wintered = bool(self.health.wounds) and not self.dead and campaign.rules >= 2

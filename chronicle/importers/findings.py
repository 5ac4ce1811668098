"""What a file says, whatever its form, before any of it is set against the chronicle."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from chronicle.importers import limits
from chronicle.names import untitled, words
from chronicle.pendragon.life.starting import read_pairs
from chronicle.pendragon.tables import OPPOSITE
from chronicle.refusal import Refusal
from events.pendragon.statistics import Kind

# What a number of Glory stands for: one deed, all that was won in its year, or all that was won by then.
Measure = Literal["deed", "awards", "totals"]
Relation = Literal["parent", "spouse", "child"]
KEPT = "kept as a GM's note"


class Hints(Struct, frozen=True):
    """What the Gamemaster says about a file that it does not say itself."""

    measure: Measure | None = None
    knight: str = ""
    year: int | None = None
    npc: bool = False
    forced: bool = False
    known_as: dict[tuple[str, ...], str] = {}  # by the words of a name in the file
    skipped: frozenset[tuple[str, ...]] = frozenset()

    def skips(self, name: str) -> bool:
        return bool({words(name), untitled(name)} & self.skipped)


class Remark(NamedTuple):
    where: str
    text: str


class Said(NamedTuple):
    value: int
    kind: Kind
    where: str


class Deed(Struct, gc=False):
    where: str
    knight: str
    year: int | None  # None: this year
    text: str = ""
    glory: int = 0
    honor_lost: int = 0
    measure: Measure = "deed"
    gm_note: str = ""
    prologue: bool = False  # part of the opening Glory, whatever its year
    secret: bool = False
    captions: tuple[str, ...] = ()  # with no knight: the tab's name and the titles, which may name one


class FoundPerson(Struct):
    """Only what the file gives. `facts` are fields of a Sheet, or "age"."""

    where: str
    name: str
    facts: dict[str, Any] = {}
    stats: dict[str, Said] = {}
    courts: dict[str, str] = {}
    checks: set[str] | None = None
    notes: list[str] = []
    titles: list[str] = []
    standing_glory: dict[str, int] = {}
    wounds: int = 0
    secret_dishonor: int = 0
    partial: bool = False  # it is meant to lack Traits or Honor
    family: list[tuple[Relation, "FoundPerson"]] = []
    history: list[Deed] = []
    places: dict[str, str] = {}  # where each fact was given

    def state(self, fact: str, value: object, where: str) -> None:
        if value is not None and self.facts.setdefault(fact, value) != value:
            label = fact.replace("_", " ").capitalize()
            raise Refusal(f"{label} is {value} here, and {self.facts[fact]} at {self.places[fact]}.", "Keep one.")
        self.places.setdefault(fact, where)

    def rate(self, stat: str, kind: Kind, value: int, where: str) -> None:
        limits.within(len(self.stats), limits.MOST_STATISTICS, "Statistics on a sheet")
        first = self.stats.setdefault(stat, Said(value, kind, where))
        if first.value != value:
            raise Refusal(f"{stat} is {value} here, and {first.value} at {first.where}.", "Keep one.")
        if kind == "trait" and (other := self.stats.get(OPPOSITE[stat])):
            try:
                read_pairs({stat: value, OPPOSITE[stat]: other.value})
            except Refusal:
                del self.stats[stat]  # so that it is refused only here
                elsewhere = f" at {other.where}" if other.where != where else ""
                raise Refusal(
                    f"{OPPOSITE[stat]} {other.value}{elsewhere} and {stat} {value} do not sum to 20.",
                    "Mend one, or give one side only.",
                ) from None

    def check(self, stat: str) -> None:
        self.checks = {*(self.checks or ()), stat}

    def of_kind(self, kind: Kind) -> dict[str, int]:
        return {stat: said.value for stat, said in self.stats.items() if said.kind == kind}


class Findings(Struct):
    forms: list[str] = []  # such as "a Glory record"
    people: list[FoundPerson] = []
    deeds: list[Deed] = []
    assumed: list[Remark] = []
    unused: list[Remark] = []
    problems: list[Remark] = []

    def meet(self, person: FoundPerson) -> FoundPerson:
        limits.within(len(self.people) + 1, limits.MOST_PEOPLE, "people")
        self.people.append(person)
        return person

    def add(self, deed: Deed) -> None:
        limits.within(len(self.deeds) + 1, limits.MOST_ROWS, "rows")
        self.deeds.append(deed)

    def assume(self, where: str, text: str) -> None:
        self.assumed.append(Remark(where, text))

    def pass_over(self, where: str, text: str) -> None:
        self.unused.append(Remark(where, text))

    def keep_as_note(self, person: FoundPerson, where: str, text: str, about: str = "") -> None:
        person.notes.append(f"{about}: {text}" if about else text)
        self.pass_over(where, f"{quoted(text)}: {KEPT}")

    def object_to(self, where: str, text: str) -> None:
        self.problems.append(Remark(where, text))

    @contextmanager
    def at(self, where: str) -> Iterator[None]:
        """Notes a refusal and goes on, so that every faulty line is named at once."""
        try:
            yield
        except limits.TooMuch:
            raise
        except Refusal as refusal:
            self.object_to(where, str(refusal))

    def not_kept(self) -> list[Remark]:
        """What is not used, told for a reading that records no notes."""
        return [Remark(where, text.removesuffix(f": {KEPT}").replace(KEPT, "not used")) for where, text in self.unused]

    def copy(self) -> "Findings":
        """For one try at taking it in, which adds remarks of its own."""
        return Findings(self.forms, self.people, self.deeds, [*self.assumed], [*self.unused], [*self.problems])


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f'"{text}"' if len(text) <= 48 else f'"{text[:45].rstrip()}..."'


def gathered(remarks: Iterable[Remark]) -> list[Remark]:
    """In the file's order, with the same remark made once: "lines 3, 9"."""
    places: dict[str, dict[str, None]] = {}
    for where, text in sorted(remarks, key=lambda remark: _order(remark.where)):
        places.setdefault(text, {})[where] = None
    return [Remark(_listed([where for where in wheres if where]), text) for text, wheres in places.items()]


def _order(where: str) -> tuple[str, int]:
    found = re.fullmatch(r"(.*(?:line|row)) (\d{1,9})", where)
    return (found[1], int(found[2])) if found else ("", 0)


def _listed(wheres: list[str]) -> str:
    kinds = {_order(where)[0] for where in wheres}
    if len(wheres) < 2 or len(kinds) > 1 or "" in kinds:
        return ", ".join(wheres)
    return f"{kinds.pop()}s " + ", ".join(str(_order(where)[1]) for where in wheres)

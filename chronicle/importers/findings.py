"""What a file says, whatever its form, before any of it is set against the chronicle."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, TypeVar, cast

from msgspec import Struct

from chronicle.importers import limits
from chronicle.importers.doubts import Doubt, Need, Topic, key_for
from chronicle.names import untitled, words
from chronicle.pendragon.life.starting import read_pairs
from chronicle.pendragon.tables import OPPOSITE
from chronicle.refusal import Option, Refusal
from events.base import Span
from events.pendragon.afflictions import Affliction
from events.pendragon.estate import Details
from events.pendragon.honor import Ideal, Sentence
from events.pendragon.imports import Inspiration
from events.pendragon.knights import Birth, Station
from events.pendragon.statistics import Kind

# What a number of Glory stands for: one deed, all that was won in its year, or all that was won by then.
Measure = Literal["deed", "awards", "totals"]
Relation = Literal["parent", "spouse", "child", "sibling", "ward", "squire"]
Answer = TypeVar("Answer", bound=str)
EVERYONE = ("all", "everyone", "everybody", "party", "the party", "whole party", "all knights", "all pks", "all pcs")
KEPT = "kept as a GM's note"
SEALED = "It is kept from the players until you reveal it"
MARKED = "it is marked secret, so it is the Gamemaster's"
# A small number that ends a phrase, or any beside "Glory": "Loyalty to him 16", but not "5d6" or "3 horses in 506".
_LIKE_A_VALUE = re.compile(
    r"(?i)(?<![\w.,/(])\d{1,2}[ \t]*+(?:$|[;|)\n]|[,.](?!\d))|\dk? ?(?:glory|hp\b)|glory\W{0,3}\d"
    r"|(?:[\d+]|and)\W{0,3}shield|[a-z]/[a-z]+ \d{1,2}/\d|^status:|^£ ?\d"
)


class Hints(Struct, frozen=True):
    """What the Gamemaster says about a file that it does not say itself."""

    measure: Measure | None = None
    knight: str = ""
    year: int | None = None
    npc: bool = False
    forced: bool = False
    known_as: dict[tuple[str, ...], str] = {}  # by the words of a name in the file
    skipped: frozenset[tuple[str, ...]] = frozenset()
    answers: dict[str, str] = {}  # by the key of a doubt
    remembered: dict[str, str] = {}  # from earlier imports
    reviewing: bool = False  # every choice is listed, and not only the doubtful

    def skips(self, name: str) -> bool:
        return bool({words(name), untitled(name)} & self.skipped)


class Remark(NamedTuple):
    where: str
    text: str


class Mark(NamedTuple):
    """Something that sets a row, a line or a person apart. All of one `kind` share a question.

    A `sure` mark is a secret, and its kind says why. A `doubt` is a question. What is `odd` is one unless all have it.
    A `habit` is one if several have it, but not all. What is `lacking` is on the others, which may be the secret ones.
    """

    kind: str
    strength: Literal["sure", "doubt", "odd", "lacking", "habit"] = "doubt"
    said: str = ""


class FoundValue(NamedTuple):
    value: int
    kind: Kind
    where: str


class Deed(Struct):
    where: str
    knight: str
    year: int | None  # None: this year
    text: str = ""
    glory: int = 0
    honor_lost: int = 0
    measure: Measure = "deed"
    gm_note: str = ""
    prologue: bool = False  # part of the opening Glory, whatever its year
    marks: list[Mark] = []
    secret: bool = False
    captions: tuple[str, ...] = ()  # with no knight: the tab's name and the titles, which may name one
    table_key: str = ""  # the same for all the rows of one table
    table: str = ""  # where its table's header is
    of_sheet: bool = False  # it is a line of a sheet's history
    passive: bool = False  # it is a year's Passive Glory


class Belonging(NamedTuple):
    details: Details
    where: str
    age: int | None = None  # of a horse


class FoundAffliction(NamedTuple):
    kind: Affliction
    left: Span | None = None  # None: the file does not say
    passion: str = ""


class TwoValues(Refusal):
    """For one thing on one sheet."""


class FoundPerson(Struct):
    """Only what the file gives. `facts` are fields of a Sheet, or "age"."""

    where: str
    name: str
    facts: dict[str, Any] = {}
    stats: dict[str, FoundValue] = {}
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
    lines: list[str] = []  # the places in the file that it came from
    role: Station | None = None  # what a column or a class suggests, which a title may outrank
    marks: list[Mark] = []
    fields: dict[str, str] = {}  # labelled values that no sheet keeps, one of which may say who sees them
    secret: bool = False  # the players are not to know of them
    unnamed: bool = False  # a newborn, whom the file calls "Child"
    named_by_option: bool = False  # so the name may be only the start of one
    afflictions: list[FoundAffliction] = []
    sentences: list[Sentence] = []
    forfeited: list[Ideal] = []
    inspirations: list[Inspiration] = []
    can_bear: bool = False
    hermit: bool = False
    birth: Birth = ""  # of a relative: how the child of the two was born
    belongings: list[Belonging] = []
    protection: list[Remark] = []  # such as "Armor 10+6", which may be the sum of their belongings
    money: int = 0
    upkeep: dict[str, int] = {}

    def state(self, fact: str, value: object, where: str) -> None:
        if value is not None and self.facts.setdefault(fact, value) != value:
            label = fact.replace("_", " ").capitalize()
            raise TwoValues(f"{label} is {value} here, and {self.facts[fact]} at {self.places[fact]}.")
        self.places.setdefault(fact, where)

    def rate(self, stat: str, kind: Kind, value: int, where: str) -> None:
        limits.within(len(self.stats), limits.MOST_STATISTICS, "Statistics on a sheet")
        first = self.stats.setdefault(stat, FoundValue(value, kind, where))
        if first.value != value:
            raise TwoValues(f"{stat} is {value} here, and {first.value} at {first.where}.")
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
    """Of one file."""

    file: str  # its name; empty for pasted text
    hints: Hints
    known_by: str = ""  # its name, or the first line of pasted text: what a mark means holds only there
    marked: dict[tuple[str, str], dict[str, None]] = {}  # the places that have each kind of mark
    source: dict[str, str] = {}  # the text at each place, for a review
    doubts: dict[str, Doubt] = {}
    kept: dict[str, str] = {}  # answers to remember that follow from those given
    left: list[Remark] = []  # what looks like a value, and was not taken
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

    def take_back_sealing(self, where: str) -> None:
        """The report must not call secret what the players will see after all."""
        if said := next((each for each in self.assumed if each.where == where and each.text.startswith(SEALED)), None):
            self.assumed.remove(said)

    def pass_over(self, where: str, text: str) -> None:
        self.unused.append(Remark(where, text))

    def keep_as_note(self, person: FoundPerson, where: str, text: str, about: str = "") -> None:
        person.notes.append(f"{about}: {text}" if about else text)
        tell = self.leave if _LIKE_A_VALUE.search(text) else self.pass_over
        tell(where, f"{quoted(text)}: {KEPT}")

    def withhold(self, person: FoundPerson, where: str, text: str) -> None:
        person.notes.append(text)
        self.leave(where, f"{quoted(text)}: {MARKED}")

    def leave(self, where: str, text: str) -> None:
        self.left.append(Remark(where, text))

    def answer_to(self, topic: Topic, about: object) -> str:
        key = key_for(topic, about)
        return self.hints.answers.get(key) or self.hints.remembered.get(key, "")

    def decide(
        self,
        topic: Topic,
        about: object,
        where: str,
        question: str,
        choices: Mapping[Answer, str],
        usual: Answer,
        need: Need,
        given: str = "",
        shortcuts: tuple[Option, ...] = (),
    ) -> Answer:
        """The answer to go on with, which is the usual one until there is another. `given` is that of an option."""
        if need == "open" and not (given or self.hints.answers or self.hints.remembered or self.hints.reviewing):
            return usual
        key = key_for(topic, about)
        answer = self.hints.answers.get(key) or given or self.hints.remembered.get(key, "")
        if answer and answer not in choices:
            if key in self.hints.answers:
                self.object_to(where, f"{quoted(answer)} is no answer to {key}. Choose from: {', '.join(choices)}.")
            answer = ""
        if need != "open" or answer or self.hints.reviewing:
            listed = {str(choice): meaning for choice, meaning in choices.items()}
            self.doubts[key] = Doubt(topic, key, where, question, listed, usual, need, answer, shortcuts)
        return cast(Answer, answer or usual)

    def blocking(self) -> list[Doubt]:
        return [doubt for doubt in self.doubts.values() if doubt.is_blocking]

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


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f'"{text}"' if len(text) <= 48 else f'"{text[:45].rstrip()}..."'


def gathered(remarks: Iterable[Remark]) -> list[Remark]:
    """In the file's order, with the same remark made once: "lines 3, 9"."""
    places: dict[str, dict[str, None]] = {}
    for where, text in sorted(remarks, key=lambda remark: order_of(remark.where)):
        places.setdefault(text, {})[where] = None
    return [Remark(listed_places([where for where in wheres if where]), text) for text, wheres in places.items()]


_NUMBERED_PLACE = re.compile(r"(.*(?:line|row)) (\d{1,9})")  # "Glory, row 12"


def order_of(where: str) -> tuple[str, int]:
    found = _NUMBERED_PLACE.fullmatch(where)
    return (found[1], int(found[2])) if found else ("", 0)


def listed_places(wheres: list[str]) -> str:
    wheres = list(dict.fromkeys(wheres))
    kinds = {order_of(where)[0] for where in wheres}
    if len(wheres) < 2 or len(kinds) > 1 or "" in kinds:
        return ", ".join(wheres)
    return f"{kinds.pop()}s " + ", ".join(str(order_of(where)[1]) for where in wheres)

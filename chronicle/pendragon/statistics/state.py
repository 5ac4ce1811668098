"""The numbers on a sheet, and their names."""

from msgspec import Struct

from chronicle.pendragon.tables import COURT_OF, OBSESSIONS, OPPOSITE, PAIRS
from chronicle.refusal import Refusal
from events.pendragon.statistics import Kind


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


def require_object(directed: str) -> None:
    if "(" not in directed:
        raise Refusal(f'{directed} needs an object, as in "{directed} (Wolves)".')


def pair_number(trait: str, value: int) -> tuple[str, int]:
    """The left side's name, and the one number that stands for the pair."""
    return (trait, value) if trait in PAIRS else (OPPOSITE[trait], 20 - value)


class Statistics(Struct, omit_defaults=True):
    """A lady, a king or an infant has none until the Gamemaster gives some."""

    characteristics: dict[str, int] = {}
    traits: dict[str, int] = {}  # a pair is one number: its left side
    directed: dict[str, int] = {}
    passions: dict[str, int] = {}
    courts: dict[str, str] = {}
    skills: dict[str, int] = {}
    checks: set[str] = set()
    held_checks: set[str] = set()  # of a deferred Winter
    doubled: set[str] = set()  # Obsessions, for the next try at redemption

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
        """0 for one that is not there."""
        kind = self.kind(stat)
        if kind == "trait":
            return max(self.side(stat), 0)
        return self.values(kind)[stat] if kind else 0

    def all_traits(self) -> dict[str, int]:
        return {trait: self.value(trait) for pair in PAIRS.items() for trait in pair} if self.traits else {}

    def by_name(self) -> dict[str, int]:
        return self.characteristics | self.all_traits() | self.directed | self.passions | self.skills

    def court(self, passion: str) -> str | None:
        return self.courts.get(passion) or COURT_OF.get(head(passion))

    def court_total(self, court: str) -> int:
        return sum(min(value, 20) for passion, value in self.passions.items() if self.court(passion) == court)

    def passions_of(self, *words: str) -> list[str]:
        """The strongest first."""
        return sorted((p for p in self.passions if head(p) in words), key=lambda p: -self.passions[p])

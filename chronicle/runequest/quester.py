"""A RuneQuest character, as things stand, and the Will that comes of it."""

from typing import NamedTuple

from chronicle.engine.state import Character
from chronicle.runequest.tables import ATTRIBUTE_OVER, MASTERY, OPPOSITE, PAIR_SUM, PAIRS, RENOWNED, SKILL_STEP


class Source(NamedTuple):
    category: str  # statistics, virtues, deeds or runic
    name: str
    value: int
    will: int


class Quester(Character, kw_only=True, tag="runequest"):
    system = "RuneQuest"
    noun = "character"
    adding = "runequest add NAME"

    attributes: dict[str, int] = {}
    allies: dict[str, int] = {}
    skills: dict[str, int] = {}
    magic: int = 0
    virtues: dict[str, int] = {}  # a pair is one number: its left side. Empty until the sources are set
    passions: dict[str, int] = {}
    runes: dict[str, int] = {}
    culture: str = ""
    cult: str = ""
    esteemed: tuple[str, ...] = ()
    checks: set[tuple[str, bool]] = set()  # each virtue or passion, and whether the check is negative
    fame: int = 0
    spent: int = 0
    hero_plane: bool = False
    at_risk: dict[str, int] = {}  # what Will was spent on in this scene, with the criticals that came of it

    def virtue(self, name: str) -> int:
        """Of either side of a pair, or of a passion."""
        if name not in OPPOSITE:
            return self.passions.get(name, 0)
        return self.virtues.get(name, PAIR_SUM // 2) if name in PAIRS else PAIR_SUM - self.virtue(OPPOSITE[name])

    def rate(self, name: str, value: int) -> None:
        """A passion at 0 is gone, with its checks."""
        value = min(max(value, 0), PAIR_SUM)
        if name in OPPOSITE:
            self.virtues |= {name: value} if name in PAIRS else {OPPOSITE[name]: PAIR_SUM - value}
        elif value:
            self.passions[name] = value
        else:
            self.passions.pop(name, None)
            self.checks -= {(name, False), (name, True)}

    def has_virtue(self, name: str) -> bool:
        return name in OPPOSITE or name in self.passions

    def all_virtues(self) -> dict[str, int]:
        return {side: self.virtue(side) for side in OPPOSITE} if self.virtues else {}

    def checks_in_order(self) -> list[tuple[str, bool]]:
        return sorted(self.checks, key=lambda check: (check[0].casefold(), check[1]))

    def sources(self) -> list[Source]:
        """All that could give Will, whether it does or not."""
        statistics = [
            *((name, n, n if name == "POW" else max(n - ATTRIBUTE_OVER, 0)) for name, n in self.attributes.items()),
            *((name, n, n) for name, n in self.allies.items()),
            *((name, n, n // SKILL_STEP if n >= MASTERY else 0) for name, n in self.skills.items()),
            ("Magic", self.magic, self.magic),
        ]
        virtues = self.all_virtues() | self.passions
        return [
            *(Source("statistics", *each) for each in statistics),
            *(Source("virtues", name, n, n if n >= RENOWNED else 0) for name, n in virtues.items()),
            Source("deeds", "Fame", self.fame, self.fame),
            *(Source("runic", name, n, n if self.hero_plane else 0) for name, n in self.runes.items()),
        ]

    def stakes(self) -> dict[str, int]:
        """The Will from each thing that can be brought to a contest."""
        return {source.name: source.will for source in self.sources() if source.category != "deeds"}

    @property
    def will(self) -> int:
        return sum(source.will for source in self.sources()) - self.spent

    def end_scene(self) -> None:
        self.at_risk = {}

    def is_running(self) -> bool:
        return bool(self.at_risk)

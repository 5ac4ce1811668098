"""An Elric adventurer, as things stand."""

from chronicle.engine.state import Character

HIGHEST = 10
RULING = 7  # from this score, a Trait must be overcome before any act against it
INSTINCT = 10  # added to a Trait that POW must overcome
INSPIRATION = 5  # percentiles for each point of the Trait
GROWS_UNDER = 10
FORCES = ("Law", "Balance", "Chaos")


class Adventurer(Character, kw_only=True, tag="elric"):
    system = "Elric"
    noun = "adventurer"
    adding = "elric add NAME --pow N"

    pow: int = 0
    traits: dict[str, int] = {}
    allegiances: dict[str, int] = {}
    checks: set[tuple[str, bool]] = set()  # each Trait, and whether it may fall
    practice: dict[str, tuple[int, bool]] = {}  # the weeks so far, and whether they are against the Trait
    inspirations: dict[str, tuple[str, int]] = {}  # each Trait's skill and bonus

    def checks_in_order(self) -> list[tuple[str, bool]]:
        return sorted(self.checks, key=lambda check: (check[0].casefold(), check[1]))

    def practised(self, trait: str, down: bool) -> int:
        weeks, direction = self.practice.get(trait, (0, down))
        return weeks if direction == down else 0

    def rate(self, trait: str, score: int) -> None:
        """At 0 a Trait is gone, with its checks and practice."""
        self.traits[trait] = min(score, HIGHEST)
        if score <= 0:
            del self.traits[trait]
            self.checks -= {(trait, False), (trait, True)}
            self.practice.pop(trait, None)

    def end_scene(self) -> None:
        self.inspirations = {}

    def is_running(self) -> bool:
        return bool(self.inspirations)

"""An encounter character who has been recorded, as things stand."""

from msgspec import Struct

from chronicle.engine.state import Character
from events.errantry import Debt, Guise, Nature


class Owing(Struct, frozen=True):
    """A boon that is owed to a knight, or an obligation that is owed by one."""

    knight: int
    debt: Debt
    terms: str
    year: int


class Encounter(Character, kw_only=True, tag="errantry"):
    system = "Errantry"
    noun = "encounter character"
    adding = "errantry encounter --record"

    guise: Guise
    nature: Nature | None = None  # the players never have it
    meetings: dict[int, int] = {}  # how often each knight has met them
    owing: list[Owing] = []

    def oldest(self, knight: int, debt: Debt) -> Owing | None:
        return next((each for each in self.owing if (each.knight, each.debt) == (knight, debt)), None)

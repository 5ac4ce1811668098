"""Honor, and the Ideals."""

from typing import Literal

from events.base import About, Action, Record
from events.kinds import action, private, public, public_but
from events.pendragon.rolls import Rolled

Ideal = Literal["Chivalrous", "Religious"]
Sentence = Literal["stripped", "outlawed", "death"]


class Minimum(Record, frozen=True, array_like=True):
    """The least that these Statistics may sum to."""

    stats: tuple[str, ...]
    least: int


@action
class Dishonor(Action, frozen=True):
    may_be_secret = True
    who: int
    amount: int
    reason: str


@action
class Offend(Action, frozen=True):
    may_be_secret = True
    who: int
    offence: str
    cost: int | None = None
    mod: int = 0
    passion: str = ""


@action
class ActHonorably(Action, frozen=True):
    may_be_secret = True
    who: int
    deed: str
    mod: int = 0
    passion: str = ""


@action
class Pardon(Action, frozen=True):
    who: int
    reason: str


@action
class ForfeitIdeal(Action, frozen=True):
    who: int
    ideal: Ideal
    reason: str


@action
class AllowIdeal(Action, frozen=True):
    who: int
    ideal: Ideal


@action
class Ward(Action, frozen=True):
    who: int
    against: Literal["magic", "miracle"]
    ideal: Ideal | None = None
    mod: int = 0


@public
class OffenceCommitted(About, frozen=True):
    offence: str
    text: str


@public
class HonorableDeedDone(About, frozen=True):
    deed: str
    text: str


@public
class HonorLost(About, frozen=True):
    amount: int
    reason: str
    source: Literal["deed", "offence", "poverty"] = "deed"  # only a deed's reason is the Gamemaster's own words
    wholly: bool = False  # all that there is when it takes effect


@public
class Sentenced(About, frozen=True):
    sentence: Sentence


@public
class Pardoned(About, frozen=True):
    reason: str


@public
class IdealForfeited(About, frozen=True):
    ideal: Ideal
    reason: str


@public
class IdealAllowed(About, frozen=True):
    ideal: Ideal


@private
class WardRolled(Rolled, frozen=True):
    against: Literal["magic", "miracle"] = "magic"


class Settled(About, frozen=True):
    """Follows from how things stand after a decision. It names the numbers that it rests on, and lapses with them."""

    def is_settling(self) -> bool:
        return True


@public
class CastOut(Settled, frozen=True):
    below: int


@public_but("least")
class Readmitted(Settled, frozen=True):
    least: int = 0


@public_but("met")
class IdealWon(Settled, frozen=True):
    ideal: Ideal
    met: tuple[Minimum, ...] = ()


@public_but("missed")
class IdealLost(Settled, frozen=True):
    ideal: Ideal
    missed: Minimum | None = None

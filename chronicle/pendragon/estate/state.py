"""What a knight owns."""

from msgspec import Struct

from chronicle.engine.state import Thing
from events.pendragon.estate import Details


class Estate(Struct, omit_defaults=True):
    money: int = 0  # in denarii
    things: list[int] = []  # in the order of getting
    upkeep: dict[str, int] = {}
    schooled_in: int = 0  # the last Winter in which a Squire Skill grew


class Possession(Thing, kw_only=True, tag="possession"):
    """A manor, a horse or an item. One that is lost stays in the chronicle, with no owner."""

    details: Details
    owner: int = 0
    former_names: list[str] = []
    left_in: int = 0  # the entry in which it last left an owner
    # A thing takes each part of a Winter once, however often it changes hands. These three are years.
    paid_in: int = 0
    honored_in: int = 0
    stabled_in: int = 0
    paid: int = 0  # in the last Winter that it did
    harvested: bool = False  # that was the Gamemaster's figure, and not its usual income

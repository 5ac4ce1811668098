"""Changes to the numbers on a sheet, Directed Traits and Obsessions among them."""

from typing import Literal

from events.base import About, Action
from events.kinds import action, private

Kind = Literal["characteristic", "trait", "directed", "passion", "skill"]
Obsession = Literal["Avarice", "Fear", "Jealousy"]
Redemption = Literal["overcome", "halved", "tie", "eased", "worsened", "doubled", "unchanged"]


@action
class SetStat(Action, frozen=True):
    who: int
    stat: str
    value: int
    lower: tuple[str, ...] = ()


@action
class GainDirectedTrait(Action, frozen=True):
    who: int
    trait: str
    toward: str
    value: int | None = None


@action
class GainObsession(Action, frozen=True):
    who: int
    kind: Obsession
    toward: str
    value: int | None = None


@action
class Rebuff(Action, frozen=True):
    who: int
    adoration: str


@action
class Redeem(Action, frozen=True):
    who: int
    obsession: str


@private
class StatSet(About, frozen=True):
    stat: str
    kind: Kind
    value: int


@private
class StatChanged(About, frozen=True):
    stat: str
    by: int
    why: str  # experience, training, prestige, aging, wound, court, fumble, crisis or redemption


@private
class DirectedTraitGained(About, frozen=True):
    stat: str
    value: int
    inherited: bool = False


@private
class ObsessionGained(About, frozen=True):
    stat: str
    value: int
    how: Literal["ruling", "fumble", "rebuff"] = "ruling"


@private
class ObsessionThreatened(About, frozen=True):
    kind: Obsession


@private
class RedemptionTried(About, frozen=True):
    stat: str
    outcome: Redemption


@private
class ObsessionEnded(About, frozen=True):
    stat: str
    how: Literal["redemption", "hermitage"]

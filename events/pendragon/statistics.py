"""Changes to the numbers on a sheet, Directed Traits and Obsessions among them."""

from typing import Literal

from events.base import Action, Private

Kind = Literal["characteristic", "trait", "directed", "passion", "skill"]
Obsession = Literal["Avarice", "Fear", "Jealousy"]
Redemption = Literal["overcome", "halved", "tie", "eased", "worsened", "doubled", "unchanged"]


class SetStat(Action, frozen=True):
    who: int
    stat: str
    value: int
    lower: tuple[str, ...] = ()


class GainDirectedTrait(Action, frozen=True):
    who: int
    trait: str
    toward: str
    value: int | None = None


class GainObsession(Action, frozen=True):
    who: int
    kind: Obsession
    toward: str
    value: int | None = None


class Rebuff(Action, frozen=True):
    who: int
    adoration: str


class Redeem(Action, frozen=True):
    who: int
    obsession: str


class StatSet(Private, frozen=True):
    stat: str
    kind: Kind
    value: int


class StatChanged(Private, frozen=True):
    stat: str
    by: int
    why: str  # experience, training, prestige, aging, wound, court, fumble, crisis or redemption


class DirectedTraitGained(Private, frozen=True):
    stat: str
    value: int
    inherited: bool = False


class ObsessionGained(Private, frozen=True):
    stat: str
    value: int
    how: Literal["ruling", "fumble", "rebuff"] = "ruling"


class ObsessionThreatened(Private, frozen=True):
    kind: Obsession


class RedemptionTried(Private, frozen=True):
    stat: str
    outcome: Redemption


class ObsessionEnded(Private, frozen=True):
    stat: str
    how: Literal["redemption", "hermitage"]

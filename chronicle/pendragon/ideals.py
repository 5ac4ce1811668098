"""What each Ideal asks of a knight."""

from collections.abc import Iterator
from typing import NamedTuple

from chronicle.pendragon.house_rules import number
from chronicle.pendragon.knight import Knight, head, target
from chronicle.pendragon.tables import CHIVALROUS_TRAITS, VIRTUES
from chronicle.pendragon.vocabulary import faith_of
from chronicle.state import Campaign
from events.pendragon.honor import Ideal

IDEALS: tuple[Ideal, ...] = ("Chivalrous", "Religious")


class Requirement(NamedTuple):
    name: str
    value: int
    to_win: int
    to_keep: int


def religion_skill(knight: Knight) -> int:
    """Plain, or with the knight's own faith in brackets."""
    own = (s for s in knight.skills if head(s) == "Religion" and faith_of(target(s)) in ("", knight.religion))
    return max((knight.skills[skill] for skill in own), default=0)


def requirements(campaign: Campaign, knight: Knight, ideal: Ideal) -> Iterator[Requirement]:
    if ideal == "Chivalrous":
        for passion, to_win in ("Chivalry", 15), ("Station", 10), ("Hospitality", 10):
            yield Requirement(passion, knight.passions.get(passion, 0), to_win, 10)
        total = number(campaign, "chivalrous-total")
        yield Requirement("Chivalrous Traits", sum(map(knight.value, CHIVALROUS_TRAITS)), total, total)
    elif knight.religion in VIRTUES:
        least = number(campaign, "religious-minimum")
        for virtue in VIRTUES[knight.religion]:
            yield Requirement(virtue, knight.value(virtue), least, least)
        yield Requirement("Devotion", max(map(knight.value, knight.passions_of("Devotion")), default=0), 16, 10)
        yield Requirement("Religion", religion_skill(knight), 10, 10)
    else:
        yield Requirement("A faith with known virtues", 0, 1, 1)


def qualifies(campaign: Campaign, knight: Knight, ideal: Ideal) -> bool:
    held = ideal in knight.ideals
    for need in requirements(campaign, knight, ideal):
        if need.value < (need.to_keep if held else need.to_win):
            return False
    return ideal not in knight.forfeited

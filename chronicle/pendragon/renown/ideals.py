"""What each Ideal asks of a knight."""

from collections.abc import Iterator
from typing import NamedTuple

from chronicle.engine.state import Campaign
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head, target
from chronicle.pendragon.tables import CHIVALROUS_TRAITS, VIRTUES
from chronicle.pendragon.vocabulary import faith_of
from events.pendragon.honor import Ideal, IdealLost, IdealWon, Minimum

IDEALS: tuple[Ideal, ...] = ("Chivalrous", "Religious")


class Requirement(NamedTuple):
    name: str
    stats: tuple[str, ...]
    value: int
    to_win: int
    to_keep: int


def requirements(campaign: Campaign, knight: Person, ideal: Ideal) -> Iterator[Requirement]:
    def best(name: str, stats: list[str], to_win: int, to_keep: int) -> Requirement:
        stat = max(stats, key=knight.value, default=name)
        return Requirement(name, (stat,), knight.value(stat), to_win, to_keep)

    if ideal == "Chivalrous":
        for passion, to_win in ("Chivalry", 15), ("Station", 10), ("Hospitality", 10):
            yield Requirement(passion, (passion,), knight.stats.passions.get(passion, 0), to_win, 10)
        total, value = number(campaign, "chivalrous-total"), sum(map(knight.value, CHIVALROUS_TRAITS))
        yield Requirement("Chivalrous Traits", CHIVALROUS_TRAITS, value, total, total)
    elif knight.religion in VIRTUES:
        least = number(campaign, "religious-minimum")
        for virtue in VIRTUES[knight.religion]:
            yield Requirement(virtue, (virtue,), knight.value(virtue), least, least)
        yield best("Devotion", knight.stats.passions_of("Devotion"), 16, 10)
        # The Skill counts plain, or with the knight's own faith in brackets.
        own = [s for s in knight.stats.skills if head(s) == "Religion" and faith_of(target(s)) in ("", knight.religion)]
        yield best("Religion", own, 10, 10)
    else:
        yield Requirement("A faith with known virtues", (), 0, 1, 1)


def turn(campaign: Campaign, knight: Person, ideal: Ideal) -> IdealWon | IdealLost | None:
    """What is due, if the knight holds an Ideal no longer deserved, or deserves one not yet held."""
    held = ideal in knight.ideals
    if ideal in knight.forfeited:
        return IdealLost(knight.id, ideal) if held else None
    met = []
    for need in requirements(campaign, knight, ideal):
        if need.value < (need.to_keep if held else need.to_win):
            return IdealLost(knight.id, ideal, Minimum(need.stats, need.to_keep)) if held else None
        met.append(Minimum(need.stats, need.to_win))
    return None if held else IdealWon(knight.id, ideal, tuple(met))

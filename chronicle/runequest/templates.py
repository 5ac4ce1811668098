"""Cultures and cults. A template says which sides are held to be the virtues, and gives no numbers."""

from collections.abc import Iterable
from typing import NamedTuple

from chronicle.names import words
from chronicle.runequest.quester import Quester
from chronicle.runequest.tables import OPPOSITE
from chronicle.runequest.vocabulary import rune

NEW_PASSION = 10  # like any virtue that a sheet leaves out


class Template(NamedTuple):
    virtues: tuple[str, ...] = ()
    passions: tuple[str, ...] = ()
    runes: tuple[str, ...] = ()


CULTURES = {
    "Nobility": Template(("Brave", "Loyal", "Proud"), passions=("Hospitable",)),
    "Clergy": Template(("Loyal", "Just")),
    "Peasantry": Template(("Indulgent", "Lustful", "Generous")),
    "Orrist": Template(("Brave", "Generous", "Energetic")),
    "Pharr": Template(("Cautious", "Independent", "Suspicious")),
    "Orlanthi": Template(("Lustful",)),
    "Yelmist": Template(("Chaste",)),
}
CULTS = {
    "Arkat": Template(),
    "Dormal": Template(("Generous",)),
    "Saint Gerlant Flamesword": Template(("Just", "Loyal"), ("Hate (Urielists)",), ("Truth",)),
    "Saint Hrestol": Template(runes=("Magic", "Mastery")),
    "Saint Malkion": Template(runes=("Law", "Mastery")),
    "Orlanth": Template(("Brave", "Generous", "Honorable", "Proud")),
    "Saint Talor": Template(("Brave",), runes=("Light", "Death")),
    "Saint Waertag": Template(runes=("Ocean", "Man")),
    "Saint Xemela": Template(("Merciful",), runes=("Life",)),
}


def esteem(*layers: Iterable[str]) -> tuple[str, ...]:
    """Where two disagree about a pair, the later has its way."""
    chosen: set[str] = set()
    for layer in layers:
        for side in layer:
            chosen = chosen - {OPPOSITE[side]} | {side}
    return tuple(sorted(chosen))


def esteemed(held: Quester, culture: str, cult: str, own: list[str]) -> tuple[str, ...]:
    """The cult has its way over the culture, and the Gamemaster's own list over both."""

    def of(culture: str, cult: str) -> tuple[str, ...]:
        return esteem(CULTURES.get(culture, Template()).virtues, CULTS.get(cult, Template()).virtues)

    own_before = set(held.esteemed).difference(of(held.culture, held.cult))
    return esteem(of(culture or held.culture, cult or held.cult), own_before, own)


def brought_by(culture: str, cult: str, known: Iterable[str]) -> tuple[dict[str, int], dict[str, int]]:
    """The passions and the runes that come with them, but for those that are known already."""
    have, passions, runes = set(map(words, known)), dict[str, int](), dict[str, int]()
    for template in CULTURES.get(culture, Template()), CULTS.get(cult, Template()):
        passions |= {name: NEW_PASSION for name in template.passions if words(name) not in have}
        runes |= {rune(name): 0 for name in template.runes if words(rune(name)) not in have}
    return passions, runes

"""Cultures and cults. A template says which sides are held to be the virtues, and gives no numbers."""

from collections.abc import Iterable
from typing import NamedTuple

from chronicle.runequest.tables import OPPOSITE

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

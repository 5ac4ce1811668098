"""From what the Gamemaster types to the names on a RuneQuest sheet."""

from collections.abc import Iterable

from chronicle.names import find, matches, words
from chronicle.refusal import Command

OTHER_NAMES = {
    "Bravery": "Brave",
    "Caution": "Cautious",
    "Chastity": "Chaste",
    "Forgiveness": "Forgiving",
    "Vengeance": "Vengeful",
    "Generosity": "Generous",
    "Honesty": "Honest",
    "Deceitful": "Guileful",
    "Honourable": "Honorable",
    "Justice": "Just",
    "Loyalty": "Loyal",
    "Mercy": "Merciful",
    "Cruelty": "Cruel",
    "Modesty": "Modest",
    "Pride": "Proud",
    "Piety": "Pious",
    "Prudence": "Prudent",
    "Temperance": "Temperate",
    "Temparate": "Temperate",
    "Suspicous": "Suspicious",
    "Strength": "STR",
    "Constitution": "CON",
    "Size": "SIZ",
    "Intelligence": "INT",
    "Power": "POW",
    "Dexterity": "DEX",
    "Appearance": "APP",
    "Charisma": "CHA",
}


def find_source(text: str, names: Iterable[str], what: str, *way_on: str | Command) -> str:
    """The sheet's own names come first, so a passion called Piety is never taken for Pious."""
    names = list(names)
    if not matches(text, names):
        meant = {OTHER_NAMES[other] for other in matches(text, OTHER_NAMES)}.intersection(names)
        if len(meant) == 1:
            return meant.pop()
    return find(text, names, what, *way_on)


def rune(text: str) -> str:
    """As in "Magic Rune", so that it is told from the magic that is known."""
    return text if "rune" in words(text) else f"{text} Rune"

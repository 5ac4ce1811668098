"""From the words that a Gamemaster types to the names and values on a sheet."""

import re
from collections.abc import Iterable

from chronicle.names import capital, either, find, likely, matches, words
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head, is_obsession, target
from chronicle.pendragon.tables import (
    ALSO_CALLED,
    CHARACTERISTICS,
    OBSESSIONS,
    OPPOSITE,
    PASSION_WORDS,
    SKILLS,
    VIRTUES,
)
from chronicle.refusal import Command, Option, Refusal
from events.pendragon.statistics import Kind

HIGHEST_VALUE = 99
_UNDIRECTED = ("Honor", "Chivalry", "Hospitality", "Station")
_HEADS = {word.casefold(): word for word in (*OPPOSITE, *OBSESSIONS, *PASSION_WORDS)}
_KNOWN = (*CHARACTERISTICS, *OPPOSITE, *_UNDIRECTED, *SKILLS)
_SMALL_WORDS = ("of", "the", "and", "de", "ap")
_FAITHS = {"christ": "Christian", "pagan": "Pagan", "wod": "Wodanic", "wotan": "Wodanic", "heathen": "Heathen"}
_SLIP = 0.8


def read_value(text: str) -> int:
    """22, 20+2 or 20 (+2); and +5, as a Directed Trait is written."""
    parts = re.fullmatch(r"\s*\+?([0-9]{1,3})\s*(?:\+\s*([0-9]{1,3})|\(\s*\+\s*([0-9]{1,3})\s*\))?\s*", text)
    if not parts or (value := int(parts[1]) + int(parts[2] or parts[3] or 0)) > HIGHEST_VALUE:
        raise Refusal(f'"{text}" is not a value.', f"Write a number from 0 to {HIGHEST_VALUE}, such as 15 or 20+2.")
    return value


def value_text(value: int) -> str:
    return f"20+{value - 20}" if value > 20 else str(value)


def capitalised(text: str) -> str:
    """Text typed all in lower case gets its capitals; any other is kept."""
    text = " ".join(text.split())
    if not text.islower():
        return text
    return capital(" ".join(word if word in _SMALL_WORDS else capital(word) for word in text.split()))


def modernised(text: str) -> str:
    return re.sub(r"^\s*[^\W\d]+", lambda word: ALSO_CALLED.get(word[0].strip().casefold(), word[0]), text)


def spelled(text: str) -> str:
    """A Statistic's name as a sheet has it: from "hatred picts", "Hate (Picts)"."""
    text = " ".join(modernised(text).split())
    for known in _KNOWN:
        if words(known) == words(text):
            return known
    first, rest = (part.strip() for part in re.split(r"(?=[\s(\[]|$)", text, maxsplit=1))
    word = _HEADS.get(first.casefold())
    if word is None:
        first, bracket, rest = (part.strip() for part in text.replace("[", "(").partition("("))
        rest = bracket + rest
    rest = capitalised(rest[1:].removesuffix(")").removesuffix("]") if rest.startswith(("(", "[")) else rest)
    return (word or capitalised(first)) + (f" ({rest})" if rest else "")


def kind_of_new(stat: str) -> Kind:
    """A Passion if it begins with a Passion's word, else a Skill."""
    if stat in CHARACTERISTICS:
        return "characteristic"
    if stat in OPPOSITE:
        return "trait"
    if head(stat) in OPPOSITE or is_obsession(stat):
        return "directed"
    return "passion" if head(stat) in PASSION_WORDS else "skill"


def find_stat(knight: Person, text: str, *kinds: Kind) -> str:
    """Among the knight's Statistics; where the words fit some of these kinds, among those."""
    stats = knight.stats.by_name()
    if text in stats:
        return text
    if not stats:
        raise Refusal(f"{knight.name} has no Statistics.", "Give one with ", Command("set"), ".")
    text = text if matches(text, stats) else modernised(text)
    fitting = [stat for stat in stats if knight.stats.kind(stat) in kinds]
    what = f"Statistic on the sheet of {knight.name}"
    way_on = Command("sheet"), " shows it, and ", Command("set"), " adds to it."
    exact = any(words(stat) == words(text) for stat in stats)
    return find(text, fitting if not exact and matches(text, fitting) else stats, what, *way_on)


def known_or_new(text: str, have: Iterable[str], forced: bool = False) -> str:
    """One of the Statistics that a knight has, or else a new one that looks like no slip."""
    have = list(have)
    name = spelled(text)
    if words(name)[:1] == ("glory",):
        raise Refusal(
            "Glory is never set, as it only grows.", "Use ", Command("glory"), ", or `amend` for a wrong award."
        )
    if not words(name):
        raise Refusal(f'"{text}" cannot be a Statistic: it needs a letter.')
    for names in have, _KNOWN:
        if exact := [known for known in names if words(known) == words(name)]:
            return exact[0]
    if not forced:
        for names in have, _KNOWN:
            if matches(name, names):
                return find(name, names, "Statistic")
        refuse_slip(name, have)
    return name


def refuse_slip(name: str, have: Iterable[str]) -> None:
    if head(name) in _HEADS.values():
        alike = {target(stat): stat for stat in have if head(stat) == head(name) and target(stat)}
        close = [alike[other] for other in likely(target(name), alike, _SLIP)] if target(name) else []
    else:
        bare = name.partition(" (")[0]
        bases = {stat.partition(" (")[0] for stat in (*have, *_KNOWN, *_HEADS.values())}
        close = [] if bare in bases else likely(bare, sorted(bases), _SLIP)
    if close:
        raise Refusal(
            f'"{name}" looks like a slip for {either(close)}.',
            "Use that name, or add ",
            Option("force"),
            " if it is new.",
        )


def faith_of(text: str) -> str:
    """From "Roman Christian", "Christian". Any other faith is kept as it is."""
    for word in words(text):
        for start, faith in _FAITHS.items():
            if word.startswith(start):
                return faith
    return capitalised(text)


def find_faith(text: str, forced: bool = False) -> str:
    faith = faith_of(text)
    if faith not in VIRTUES and not forced and (close := matches(faith, VIRTUES) or likely(faith, VIRTUES, 0.7)):
        raise Refusal(
            f'"{text}" looks like a slip for {either(close)}.',
            "Use that, or add ",
            Option("force"),
            " for another faith.",
        )
    return faith


def is_value(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9 +()]+", text))

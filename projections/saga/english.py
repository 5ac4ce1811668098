"""Numbers, names and the game's terms, in our own English."""

import re
import tomllib
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from typing import Any

from chronicle.names import ARTICLES, TITLES, capital, either, words
from chronicle.pendragon.statistics.state import head, target
from events.base import Pronouns


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((files("projections.saga") / "data" / f"{name}.toml").read_text("utf-8"))


LEXICON: dict[str, dict[str, str]] = _load("lexicon")
WORDS = {name: frozenset(listed.split()) for name, listed in _load("words").items()}
NOUNS = {trait: forms[0] for trait, forms in LEXICON["traits"].items()} | LEXICON["nouns"]
ADJECTIVES = {trait: forms[1] for trait, forms in LEXICON["traits"].items()}
BYNAMES = {trait: forms[2] for trait, forms in LEXICON["traits"].items()}
_UNSTRESSED = WORDS["small"] | WORDS["particles"]

THEM = {"he": "him", "she": "her", "they": "them"}
THEIR = {"he": "his", "she": "her", "they": "their"}
_ONES, _TENS = LEXICON["numbers"]["ones"].split(), LEXICON["numbers"]["tens"].split()
ORDINALS = dict(enumerate(LEXICON["numbers"]["ordinals"].split(), 2))


def number(count: int) -> str:
    if not 0 <= count < 100:
        return f"{count:,}"
    if count < len(_ONES):
        return _ONES[count]
    tens = _TENS[count // 10 - 2]
    return f"{tens}-{_ONES[count % 10]}" if count % 10 else tens


def years(count: int) -> str:
    return "a year" if count == 1 else f"{number(count)} years"


def after(count: int) -> str:
    """The end of a sentence, if it took years."""
    return f", after {years(count)}" if count > 1 else ""


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{number(count)} times")


def listed(parts: Iterable[object]) -> str:
    return either([str(part) for part in parts], "and")


def titled(text: str) -> str:
    return capital(" ".join(word if word in _UNSTRESSED else capital(word) for word in text.split()))


def kin_word(tie: str, pronouns: Pronouns) -> str:
    if tie not in LEXICON["kin"] or pronouns == "they":
        return tie
    return LEXICON["kin"][tie][0 if pronouns == "he" else 1]


def within(name: str) -> str:
    """As it stands inside a sentence: "the Black Knight". One that was typed without capitals is given them."""
    if name.islower() and name.split()[0] not in ARTICLES:
        return titled(name)
    return re.sub(r"^(The|An?)(?= \w)", lambda article: article[0].lower(), name)


@lru_cache(1024)
def short_name(name: str) -> str:
    """Of "Sir Bors de Ganis", "Bors"; but "the Black Knight" and "Earl of Salisbury" stay whole."""
    parts = within(name).split()
    has_title = len(parts) > 1 and parts[0].lower() in TITLES
    rest = parts[1:] if has_title else parts
    if not rest or not rest[0].isalpha() or rest[0].lower() in WORDS["particles"]:
        return within(name)
    has_byname = len(rest) > 1 and rest[1].lower() in WORDS["particles"]
    return rest[0] if has_title or has_byname else within(name)


def object_of(stat: str, their: str) -> str:
    """Of "Hate (Saxons)", "the Saxons"."""
    whom = target(stat)
    parts = words(whom)
    if known := LEXICON["objects"].get(whom.lower()):
        return known.format(their=their)
    if WORDS["plain"].issuperset(parts):
        return whom.lower()
    is_people = len(parts) == 1 and parts[0] in WORDS["peoples"]
    is_office = parts[0] in ("house", "church", "order", "round", *TITLES) and parts[1:2] in (("of",), ("table",))
    return f"the {capital(whom)}" if is_people or is_office else within(whom)


def noun(stat: str) -> str:
    """Of "Valorous", "courage"."""
    return NOUNS.get(head(stat), stat.partition(" (")[0].lower())


def feeling(stat: str, their: str) -> str:
    """Of a Trait or a Passion: "her courage", "her hatred of the Saxons"."""
    if not target(stat):
        return f"{their} {noun(stat)}"
    toward = LEXICON["toward"].get(head(stat), f"{noun(stat)} toward")
    return f"{their} {toward} {object_of(stat, their)}"


def skill(stat: str) -> str:
    """Of "Sword", "with the sword"."""
    return LEXICON["skills"].get(stat.partition(" (")[0], f"in {noun(stat)}")


def listed_deed(text: str, their: str) -> str:
    """The rules' words for a deed or an offence, to follow the knight's name."""
    text = LEXICON["listed"].get(text, text).replace("{their}", their)
    return re.sub(r"\ba (liege|host)\b", rf"{their} \1", text[:1].lower() + text[1:])

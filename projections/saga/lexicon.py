"""The game's terms in plain English. Each answer is a phrase with slots, and the values for them."""

import re

from chronicle.names import TITLES
from chronicle.pendragon.statistics.state import target
from projections.saga.facts import Slots
from projections.saga.phrasebook import ENGLISH, LEXICON
from projections.saga.shapes import tokens, within

_SMALL = ENGLISH["prepositions"] | {"a", "an", "and", "the"}


def number(count: int) -> str:
    words = LEXICON["numbers"]
    if str(count) in words or not 20 < count < 100:
        return words.get(str(count), f"{count:,}")
    return f"{words[str(count - count % 10)]}-{words[str(count % 10)]}"


def ordinal(count: int) -> str:
    start, last = re.split(r"(?=\b\w+$)", number(count))
    if last.isdigit():
        return f"{count}{'th' if count % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(count % 10, 'th')}"
    return start + LEXICON["ordinals"].get(last, re.sub("y$", "ie", last) + "th")


def counted(count: int, unit: str) -> str:
    return f"a {unit}" if count == 1 else f"{number(count)} {unit}s"


def times(count: int) -> str:
    return LEXICON["times"].get(str(count), f"{number(count)} times" if count <= 12 else LEXICON["times"]["more"])


def titled(text: str) -> str:
    return " ".join(
        word if n and word in _SMALL else word[:1].upper() + word[1:] for n, word in enumerate(text.split())
    )


def short_name(name: str) -> str:
    """Of "Sir Bors de Ganis", "Bors"; but "the Black Knight" and "Earl of Salisbury" stay whole."""
    parts = name.split()
    has_title = len(parts) > 1 and parts[0].lower() in TITLES
    rest = parts[has_title:]
    if not rest or not rest[0].isalpha() or rest[0].lower() in ENGLISH["particles"] | ENGLISH["determiners"]:
        return within(name)
    byname = len(rest) > 1 and rest[1].lower() in ENGLISH["particles"]
    return rest[0] if has_title or byname else name


def object_of(stat: str) -> tuple[str, Slots]:
    """Of "Hate (Saxons)", "the Saxons"."""
    whom = target(stat) if "(" in stat else stat
    if phrase := LEXICON["objects"].get(whom.lower()):
        return phrase, {}
    words = tokens(whom)
    if words and ENGLISH["plain"].issuperset(words):
        whom = whom.lower()
    elif len(words) == 1 and words[0] in ENGLISH["peoples"]:
        whom = f"the {whom.lower() if words[0] in ('bandits', 'faeries', 'giants', 'sorcerers') else whom}"
    elif words and (words[0] in ENGLISH["bodies"] or (words[0] in TITLES and words[1:2] == ["of"])):
        whom = f"the {whom}"
    return "{whom}", {"whom": within(whom)}


def _bare(stat: str) -> str:
    return stat.partition(" (")[0]


def noun(stat: str) -> str:
    """Of "Valorous", "courage"."""
    return LEXICON["nouns"].get(_bare(stat), _bare(stat).lower())


def own(stat: str, again: bool = False, familiar: bool = False) -> tuple[str, Slots]:
    """Of any Statistic: "her hatred of the Saxons", "her courage", "her sword". Once known, just "her hatred"."""
    if familiar and target(stat) and (phrase := LEXICON["familiar"].get(_bare(stat))):
        return phrase, {}
    if again and target(stat) and _bare(stat) in LEXICON["toward"]:
        return LEXICON["toward"]["again"], {"stat": stat}
    if phrase := LEXICON["own"].get(stat):
        return phrase, {}
    if target(stat) and (phrase := LEXICON["toward"].get(_bare(stat))):
        return phrase, {"stat": stat}
    if target(stat) and _bare(stat) in LEXICON["adjectives"]:
        return LEXICON["toward"]["any"], {"stat": stat}
    return "{their} {stat:noun}", {"stat": stat}


def side(trait: str) -> tuple[str, Slots]:
    """Another game's Trait is any word at all: "her brave side", "her curiosity"."""
    forms = (form for form in ("adjective", "noun") if trait in ENGLISH[f"{form}s"])
    endings = (form for form in ("adjective", "noun") if trait.endswith(tuple(ENGLISH[f"{form}_endings"])))
    return LEXICON["sides"][next(forms, "") or next(endings, "other")], {"trait": trait}


def listed(text: str, pronouns: str) -> str:
    """The rules' words for a listed deed or offence, as they are said of one knight."""
    _, them, their, *_ = LEXICON["pronouns"][pronouns].split()
    text = LEXICON["listed"].get(text, text).replace("{them}", them).replace("{their}", their)
    return re.sub(r"\ba (liege|host)\b", rf"{their} \1", text)


def skill(stat: str) -> str:
    """Of "Sword", "with the sword"."""
    return LEXICON["skills"].get(_bare(stat), f"in {_bare(stat).lower()}")

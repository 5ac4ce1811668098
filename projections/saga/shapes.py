"""What shape the Gamemaster's words have, so that they can be framed without being changed.

At most, a first letter changes case and a last full stop goes. Words that are not surely English are quoted.
"""

import re
from collections.abc import Container
from itertools import pairwise
from typing import Literal, NamedTuple

from chronicle.names import TITLES
from projections.saga.phrasebook import ENGLISH

# A "sentence" can follow words of time, and "prose" is good English that cannot.
Shape = Literal["did", "event", "thing", "sentence", "prose", "quoted", "passage"]
PASSAGE = 60  # words, from which a text is set apart
_STOP = re.compile(r"""[.!?…]["'”’)]*$""")
_INNER_STOP = re.compile(r"""[.!?…:;]["'”’)]*\s""")
_SMALL = ENGLISH["determiners"] | ENGLISH["prepositions"] | ENGLISH["linking"] | ENGLISH["pronouns"]
_PLACES = ENGLISH["during"] | ENGLISH["at"] | ENGLISH["in"] | ENGLISH["on"]
_KNOWN = _SMALL | _PLACES | ENGLISH["common"] | ENGLISH["past"] | ENGLISH["plain"] | TITLES.keys()


class Words(NamedTuple):
    shape: Shape
    text: str  # ready for its frame
    passive: bool = False  # it needs "was"
    closed: bool = False  # nothing can follow it in the sentence

    @property
    def tells_death(self) -> bool:
        verb, *rest = tokens(self.text)
        has_object = (
            bool(rest) and rest[0] not in ENGLISH["prepositions"] | {"and", "asleep"} and not rest[0].endswith("ing")
        )
        return verb in ENGLISH["dying"] and (verb in ("died", "perished") or not has_object)


def tokens(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['’-][^\W_]+)*", text.lower())


def ends_sentence(text: str) -> bool:
    return bool(_STOP.search(text))


def lowered(text: str) -> str:
    """A word in capitals keeps them."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def shape_of(given: str, names: Container[str] = ()) -> Words:
    """`names` are the first names of the campaign, in lower case, which are never verbs."""
    text = " ".join(given.split())
    if len(text.split()) >= PASSAGE or re.search(r"\n\s*\n", given):
        return Words("passage", given)
    bare = re.sub(r"(?<=[^.])\.$", "", text)
    closed = ends_sentence(bare) or bool(_INNER_STOP.search(bare))
    first = _masked(_INNER_STOP.split(text)[0])
    unquoted = tokens(re.sub('["“].*?["”]', "", text))
    if not first or not ENGLISH["speakers"].isdisjoint(unquoted) or text.isupper():
        return Words("quoted", text)
    verb = first[1:] if first[0] in ENGLISH["adverbs"] and len(first) > 1 else first
    if text[0].isalpha() and verb[0] not in names and _is_deed(verb) and not text.endswith("?"):
        return Words("did", lowered(bare), _is_passive(verb), closed)
    if first[0] in ENGLISH["roles"] and first[1:2] in (["of"], ["at"], ["in"], ["over"]) and not _has_verb(first):
        return Words("did", lowered(bare), True, closed)
    in_past = _has_verb(first) and ENGLISH["present"].isdisjoint(first)
    common = first[0] in _SMALL | ENGLISH["common"] and first[0] not in ENGLISH["times"]
    if in_past and text[0].isalpha() and (common or first[0] in TITLES or first[0] in names) and "had" not in first:
        return Words("sentence", lowered(bare) if common else bare, closed=closed)
    has_verb = _has_verb(_masked(text)) or not ENGLISH["present"].isdisjoint(unquoted[1:])
    whole = ends_sentence(text) and _is_english(unquoted) and (closed or has_verb or not noun_phrase(bare))
    if (whole or (has_verb and (first[0] in _SMALL or in_past))) and not _is_phrase(first, closed):
        return Words("prose", text)
    if closed:
        return Words("quoted", text)
    if first[0] == "for" and len(first) > 1:
        return Words("thing", bare[4:])
    if _is_gerund(first):
        return Words("thing", lowered(bare))
    if (phrase := noun_phrase(bare)) and _head(first) in ENGLISH["happenings"]:
        return Words("event", f"{_preposition(_head(first))} {phrase}")
    if not phrase and first[0] in ENGLISH["determiners"] and _is_english(first) and noun_phrase(bare.replace(",", "")):
        return Words("thing", lowered(bare), closed=True)
    return Words("thing", phrase) if phrase else Words("quoted", text)


def is_label(text: str) -> bool:
    """A word or two that can only be quoted: "boar", "Saxons"."""
    return (
        0 < len(text.split()) <= 3 and text.isascii() and not ends_sentence(text) and shape_of(text).shape == "quoted"
    )


def matter_of(text: str) -> str:
    """Of "boar", "the boar": a foe, with no word of what was done to it."""
    if not (found := re.fullmatch(r"(?i:(an? |the )?)([A-Za-z]+)\.?", text.strip())):
        return ""
    article, foe = (found[1] or "the ").lower(), found[2].lower()
    return article + foe if foe in ENGLISH["foes"] else article + foe.title() if foe in ENGLISH["peoples"] else ""


def head_of(text: str) -> str:
    return _head(tokens(text))


def says_where(text: str) -> bool:
    """As "Led the charge at Sarum" does."""
    return bool(re.search(r"\bat (the )?[A-Z]", _INNER_STOP.split(text)[0]))


def _masked(text: str) -> list[str]:
    """Its words, with a name that looks like a verb made harmless: "Cuthred"."""
    parts = re.findall(r"[^\W_]+(?:['’-][^\W_]+)*", text)
    return [
        "name" if n and part[0].isupper() and _is_past(part.lower()) else part.lower() for n, part in enumerate(parts)
    ]


def _is_english(words: list[str]) -> bool:
    known = sum(word in _SMALL | ENGLISH["past"] | ENGLISH["present"] and len(word) > 2 for word in words)
    return len(words) > 2 and known * 8 >= len(words)


def _is_phrase(words: list[str], closed: bool) -> bool:
    """As in "For what he did" and "Holding what was left"."""
    return not closed and (words[0] == "for" or _is_gerund(words)) and len(words) < 9


def _is_deed(words: list[str]) -> bool:
    """As in "Slew the boar", but neither "Haunted chapel" nor "Wounded men came home"."""
    verb, after = words[0], "".join(words[1:2])
    listed = verb in ENGLISH["past"] | ENGLISH["participles"] | ENGLISH["passives"]
    if verb in ENGLISH["modals"]:
        return after == "not"
    if after in _SMALL or after in TITLES:
        return listed or (_is_past(verb) and after != "of")
    return listed and not (verb in ENGLISH["passives"] | ENGLISH["participles"] and _has_verb(words[1:]))


def _is_past(word: str) -> bool:
    return word in ENGLISH["past"] or (word.endswith("ed") and word.isascii() and word not in ENGLISH["not_verbs"])


def _is_passive(words: list[str]) -> bool:
    verb, after = words[0], words[1:3]
    if verb in ENGLISH["participles"] or verb in ENGLISH["honours"]:
        return True
    if ("by" in after and verb in ENGLISH["passives"]) or (after[:1] == ["by"] and verb not in ENGLISH["past"]):
        return True
    no_object = not after or (after[0] in ENGLISH["prepositions"] and after[0] not in ("down", "off", "to", "up"))
    return verb in ENGLISH["passives"] and no_object and (verb, *after[:1]) != ("shot", "at")


def _has_verb(words: list[str]) -> bool:
    """Whether a subject is followed by a verb in the past, before any "that" or "who"."""
    for place, (before, word) in enumerate(pairwise(words), 1):
        if word in ENGLISH["linking"] and word != "and":
            return False
        if before in ("and", "to") or before in ENGLISH["determiners"] or before in ENGLISH["prepositions"]:
            continue
        if word in ENGLISH["past"] | ENGLISH["modals"] or (_is_past(word) and not _SMALL.isdisjoint(words)):
            return words[place + 1 : place + 2] != ["by"] or word not in ENGLISH["passives"]
    return False


def _is_gerund(words: list[str]) -> bool:
    first = words[0]
    verbal = first.endswith("ing") and first.isascii() and len(first) > 5 and first not in ENGLISH["not_verbs"]
    return verbal and words[1:2] != ["of"]


def _head(words: list[str]) -> str:
    """Of "the great feast at Sarum", "feast"."""
    end = next((n for n, word in enumerate(words) if n and word in ENGLISH["prepositions"] | ENGLISH["linking"]), None)
    return words[:end][-1] if words else ""


def _preposition(head: str) -> str:
    if head in ENGLISH["during"]:
        return "during"
    return "in" if head in ENGLISH["in"] else "on" if head in ENGLISH["on"] else "at"


def noun_phrase(text: str) -> str:
    """As it stands within a sentence, with an article if it needs one; or nothing, if it may not be one."""
    words = tokens(text)
    if not words or not text[0].isalpha() or re.search(r"[!?:;(,]|\d$", text):
        return ""
    if words[0] in ENGLISH["determiners"]:
        # "A" is an article in other languages too.
        return lowered(text) if words[0] == "the" or not _KNOWN.isdisjoint(words[1:]) else ""
    titled = all(word[0].isupper() for word in text.split() if word.lower() not in _SMALL) and len(words) > 1
    plain = words[0] in ENGLISH["common"] or (words[0] in _PLACES and words[0] not in ENGLISH["bare"])
    head = _head(words)
    if head in _PLACES:
        proper = (titled and words[1] not in ("at", "in", "on", "to")) or not plain
        owned = re.match(r"(\S+ )?\S+['’]s ", text)
        return "the " * (head not in ENGLISH["bare"] and not owned) + (text if proper else lowered(text))
    return lowered(text) if plain and not titled and words[-1] not in ENGLISH["countable"] else ""


def at_place(place: str) -> str:
    words = tokens(place)
    if not words:
        return ""
    if words[0] in ENGLISH["where"]:
        return lowered(place)
    head = next((word for word in (_head(words), *words) if word in _PLACES), "")
    return f"{'in' if words[-1] in ENGLISH['regions'] else _preposition(head)} {within(place)}"


def within(name: str) -> str:
    """Of "A Saxon chief", "a Saxon chief"."""
    return lowered(name) if re.match("(A|An|The|Some|Two|Three) ", name) else name


class Setting(NamedTuple):
    at: str = ""  # "at the Battle of Badon"
    happening: str = ""  # "the Battle of Badon", if it is something that happens
    matter: str = ""  # a title that is no place, ready to follow "the matter of"
    called: str = ""  # a title that can only be quoted


def setting_of(title: str, place: str) -> Setting:
    """A title that does not say where or at what gives way to the place, if there is one."""
    title = title.removesuffix(".")
    words = _masked(title)
    there = at_place(place) if place.lower().removeprefix("the ") not in title.lower() else ""
    if not is_title(title):
        return Setting(at_place(place))
    if not ends_sentence(title) and not _has_verb(words):
        if words[0] in ENGLISH["where"]:
            return Setting(lowered(title))
        if _is_gerund(words) and len(words) > 1 and not title.istitle() and words[1] in _SMALL:
            return Setting(f"while {lowered(title)} {there}".strip())
        head, phrase = _head(words), noun_phrase(title)
        happens = head in ENGLISH["happenings"] | ENGLISH["during"] or (_is_gerund([head]) and "of" in words)
        if phrase and (happens or head in _PLACES):
            if there and ENGLISH["prepositions"].isdisjoint(words):
                phrase += f" {there}"
            preposition = "during" if happens and " in " in phrase else _preposition(head)
            return Setting(f"{preposition} {phrase}", phrase * happens)
        if phrase and not place:
            return Setting(matter=phrase)
    return Setting(at_place(place)) if place else Setting(called=title)


def is_title(title: str) -> bool:
    """Unlike "Session 12"."""
    words = tokens(title)
    return bool(words) and not (words[0] in ENGLISH["sessions"] and len(words) <= 2)


def names_scene(text: str, title: str, place: str = "") -> bool:
    said = f" {' '.join(tokens(text))} "
    names = (
        " ".join(word for n, word in enumerate(tokens(name)) if n or word not in ("the", "a", "an"))
        for name in (title, place)
    )
    return any(name and f" {name} " in said for name in names)


def shares_a_word(text: str, setting: str) -> bool:
    """Whether a first sentence would echo the setting, if that went before it."""
    said, where = (
        {re.sub("['’]s$", "", word) for word in tokens(each)} for each in (_INNER_STOP.split(text)[0], setting)
    )
    return bool(said & where - _SMALL - TITLES.keys())


def has_loose_pronoun(text: str) -> bool:
    """Whether a "he" or a "she" comes before any name."""
    return bool(re.match(r"(?:\w+\W+(?:[a-z]\S*\s+)*?)?(?i:he|she|him|her|his)\b", text))

"""What shape the Gamemaster's words have, so that they can be framed without being changed.

At most, a first letter changes case and a last full stop goes. Words that are not surely English are quoted.
"""

import re
from collections.abc import Container
from typing import Literal, NamedTuple

from chronicle.names import TITLES
from projections.saga.phrasebook import ENGLISH

Shape = Literal["did", "event", "thing", "sentence", "quoted", "passage"]
PASSAGE = 60  # words, from which a text is set apart
_STOP = re.compile(r"""[.!?…]["'”’)]*$""")
_INNER_STOP = re.compile(r"""[.!?…:;]["'”’)]*\s""")
_SMALL = ENGLISH["determiners"] | ENGLISH["prepositions"] | ENGLISH["linking"] | ENGLISH["pronouns"]
_PLACES = ENGLISH["at"] | ENGLISH["in"] | ENGLISH["on"]
_KNOWN = _SMALL | _PLACES | ENGLISH["common"] | ENGLISH["past"] | ENGLISH["plain"] | TITLES.keys()


class Words(NamedTuple):
    shape: Shape
    text: str  # ready for its frame
    passive: bool = False  # it needs "was"
    closed: bool = False  # nothing can follow it in the sentence
    alone: bool = False  # nothing can go before it

    @property
    def tells_death(self) -> bool:
        words = tokens(self.text)
        slew = words[0] in ENGLISH["passives"] and not self.passive
        return not slew and not ENGLISH["dying"].isdisjoint(words[:1] if self.shape == "did" else words)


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
    quoted = Words("quoted", text, closed=ends_sentence(text) or bool(_INNER_STOP.search(text)))
    bare = re.sub(r"(?<=[^.])\.$", "", text)
    first = tokens(_INNER_STOP.split(text)[0])
    if not first or not text[0].isalpha() or text[:2].isupper() and text[1].isalpha() or text.endswith("?"):
        return quoted
    if not ENGLISH["speakers"].isdisjoint(tokens(re.sub('["“].*?["”]', "", text))):
        return quoted
    closed = ends_sentence(bare) or bool(_INNER_STOP.search(bare))
    verb = first[1:] if first[0] in ENGLISH["adverbs"] and len(first) > 1 else first
    if verb[0] not in names and _is_deed(verb):
        return Words("did", lowered(bare), _is_passive(verb), closed)
    if not ENGLISH["present"].isdisjoint(first):
        return quoted
    if _has_verb(first):
        common = first[0] in _SMALL or first[0] in ENGLISH["common"]
        named = first[0] in TITLES or first[0] in names
        alone = first[0] in ENGLISH["times"] or not (common or named)
        return Words("sentence", lowered(bare) if common else bare, closed=closed, alone=alone)
    if closed:
        return quoted
    if first[0] == "for" and len(first) > 1:
        return Words("thing", bare[4:])
    if _is_gerund(first):
        return Words("thing", lowered(bare))
    if (phrase := noun_phrase(bare)) and _head(first) in ENGLISH["happenings"]:
        return Words("event", f"{_preposition(_head(first))} {phrase}")
    return Words("thing", phrase) if phrase else quoted


def _is_deed(words: list[str]) -> bool:
    """ "Slew the boar", but neither "Haunted chapel" nor "Wounded men came home"."""
    verb, after = words[0], words[1:2]
    if after and after[0] in _SMALL | TITLES.keys():
        return after != ["of"] and (_is_past(verb) or verb in ENGLISH["participles"]) or verb in ENGLISH["past"]
    return (verb in ENGLISH["past"] or verb in ENGLISH["participles"] | ENGLISH["honours"]) and not _has_verb(words)


def _is_past(word: str) -> bool:
    return word in ENGLISH["past"] or (word.endswith("ed") and word.isascii() and word not in ENGLISH["not_verbs"])


def _is_passive(words: list[str]) -> bool:
    verb, after = words[0], words[1:3]
    if verb in ENGLISH["participles"] or verb in ENGLISH["honours"]:
        return True
    if "by" in after and verb in ENGLISH["passives"] or after[:1] == ["by"] and verb not in ENGLISH["past"]:
        return True
    no_object = not after or (after[0] in ENGLISH["prepositions"] and after[0] not in ("down", "off", "to", "up"))
    return verb in ENGLISH["passives"] and no_object and (verb, *after[:1]) != ("shot", "at")


def _has_verb(words: list[str]) -> bool:
    """Whether a subject is followed by a verb in the past, before any "that" or "who"."""
    for place, (before, word) in enumerate(zip(words, words[1:], strict=False), 1):
        if word in ENGLISH["linking"] and word != "and":
            return False
        if before in ("and", "to") or before in ENGLISH["determiners"] or before in ENGLISH["prepositions"]:
            continue
        if word in ENGLISH["past"] or (_is_past(word) and not _SMALL.isdisjoint(words)):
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
    return "in" if head in ENGLISH["in"] else "on" if head in ENGLISH["on"] else "at"


def noun_phrase(text: str) -> str:
    """As it stands within a sentence, with an article if it needs one; or nothing, if it may not be one."""
    words = tokens(text)
    if not words or not text[0].isalpha() or re.search(r"[!?:;(]|\d$", text):
        return ""
    if words[0] in ENGLISH["determiners"]:
        # "A" is an article in other languages too.
        return lowered(text) if words[0] == "the" or not _KNOWN.isdisjoint(words[1:]) else ""
    titled = all(word[0].isupper() for word in text.split() if word.lower() not in _SMALL) and len(words) > 1
    plain = words[0] in ENGLISH["common"] or (words[0] in _PLACES and words[0] not in ENGLISH["bare"])
    head = _head(words)
    if head in _PLACES:
        proper = titled and words[1] not in ("at", "in", "on", "to") or not plain
        owned = re.match(r"(\S+ )?\S+['’]s ", text)
        return "the " * (head not in ENGLISH["bare"] and not owned) + (text if proper else lowered(text))
    return lowered(text) if plain and not titled else ""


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
    title = title.removesuffix(".")
    words = tokens(title)
    there = at_place(place) if place.lower() not in title.lower() else ""
    if not words or (words[0] in ENGLISH["sessions"] and len(words) <= 2):
        return Setting(there)
    if not ends_sentence(title) and not _has_verb(words):
        if words[0] in ENGLISH["where"]:
            return Setting(lowered(title))
        if _is_gerund(words) and len(words) > 1 and not title.istitle() and words[1] in _SMALL:
            return Setting(f"while {lowered(title)} {there}".strip())
        if (phrase := noun_phrase(title)) and (head := _head(words)) in _PLACES:
            if there and ENGLISH["prepositions"].isdisjoint(words):
                phrase += f" {there}"
            happens = head in ENGLISH["happenings"]
            preposition = "during" if happens and " at " in phrase and head in ENGLISH["at"] else _preposition(head)
            return Setting(f"{preposition} {phrase}", phrase * happens)
        if phrase:
            return Setting(there, matter=phrase)
    return Setting(at_place(place), called=title)

"""Finding known names in what people write. It is the one mechanism for `about`, the log, links and hiding."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import fields

from chronicle.names import ARTICLES, TITLES, words

T = TypeVar("T")
Form = tuple[str, ...]  # the words of one way to write a name

_WORD = re.compile(r"(?!(?<=\w['’])[sS]\b)[^\W_](?:[^\W_]|[\u0300-\u036f]|['’](?![sS]\b)(?=[^\W_]))*")
_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
_WITHIN_A_NAME = re.compile(r"(?:['’][sS]?)?\.?[ \n\u00a0-]+")
_NO_FIRST_NAMES = {"son", "daughter", "saint", "st"}
# "Black Hugh" is also Hugh, but "Black Knight" is not every knight.
_EPITHETS = {
    *("old", "young", "little", "big", "long", "fat", "fair", "good", "mad", "wild", "blind", "lame"),
    *("black", "white", "red", "green", "blue", "grey", "gray", "brown"),
}
_ANYONE = {"knight", "squire", "man", "woman", "boy", "girl", "maid", "maiden", "damsel", "rider", "one", *TITLES}
# Alone, such a name counts only with a capital that no sentence's start explains.
_EVERYDAY_WORDS = {
    *("will", "may", "mark", "hope", "grace", "faith", "rose", "guy", "rob", "bill", "page", "lance", "hunt"),
    *("bath", "wells", "reading", "ford", "court", "hall", "home", "castle", "forest", "camp", "road", "tower", "inn"),
}

# Fields that hold a key or a place's own name, and fields that hold a Statistic, whose brackets alone are free text.
KEYS = {"why", "offence", "deed", "religion", "court", "courts", "fields", "HouseRuleChanged.name"}
PLACES = {"place", "within"}
STATISTICS = {"stat", "other_stat", "stats", "passion", "skill", "checks"}


class Match(NamedTuple, Generic[T]):
    start: int
    end: int
    bearers: list[T]


@lru_cache(16384)
def forms_of(name: str, is_person: bool) -> tuple[Form, ...]:
    """The whole name; then without its article or title; and a person's first name, with and without the title."""
    whole = words(_POSSESSIVE.sub("", name))
    if len(whole) < 2:
        return (whole,) if whole else ()
    if whole[0] in ARTICLES:
        return whole, whole[1:]
    if not is_person:
        return (whole,)
    title = whole[:1] if whole[0] in TITLES else ()
    bare = whole[len(title) :]
    if bare[0] in ("of", "de", *ARTICLES):  # "Lady of the Lake"
        return (whole,)
    if bare[0] in _EPITHETS and len(bare) == 2 and bare[1] not in _ANYONE and not bare[1].isdigit():
        return tuple(dict.fromkeys([whole, bare, bare[1:]]))
    if bare[0] in _NO_FIRST_NAMES or bare[0] in _EPITHETS:
        return tuple(dict.fromkeys([whole, bare]))
    return tuple(dict.fromkeys([whole, bare, (*title, bare[0]), bare[:1]]))


class NameIndex(Generic[T]):
    """The cost of a search depends on the text, and not on how many names there are."""

    def __init__(self, names: Iterable[tuple[Form, T]]) -> None:
        self.bearers: dict[Form, list[T]] = {}
        self._longest: dict[str, int] = {}  # by first word
        for form, bearer in names:
            self.bearers.setdefault(form, []).append(bearer)
            self._longest[form[0]] = max(len(form), self._longest.get(form[0], 0))

    def find(self, text: str, counts: Callable[[T], bool] | None = None) -> Iterator[Match[T]]:
        """From left to right, the longest name at each place."""
        found = list(_WORD.finditer(text))
        plain = ["".join(words(word[0])) for word in found]
        at = 0
        while at < len(found):
            length = min(self._longest.get(plain[at], 0), len(found) - at)
            while length:
                bearers = self.bearers.get(tuple(plain[at : at + length]), [])
                if counts:
                    bearers = list(filter(counts, bearers))
                if bearers and _reads_as_a_name(text, found[at : at + length], plain[at : at + length]):
                    yield Match(found[at].start(), found[at + length - 1].end(), bearers)
                    break
                length -= 1
            at += length or 1


def _reads_as_a_name(text: str, found: list[re.Match[str]], plain: list[str]) -> bool:
    for place in range(1, len(found)):
        between = text[found[place - 1].end() : found[place].start()]
        if not _WITHIN_A_NAME.fullmatch(between) or ("." in between and len(plain[place - 1]) > 2):
            return False
    if len(found) > 2 or (len(found) == 2 and plain[0] not in ARTICLES):
        return True
    word = found[-1]
    before = text[: word.start()].rstrip(" \"'“‘")
    if plain[-1] in _EVERYDAY_WORDS:
        opens_a_sentence = before[-1:] in ("", ".", "!", "?", "\n") and word[0] != text
        return not word[0].islower() and not opens_a_sentence
    return not (word[0].islower() and f" {before}"[-3:].lower().endswith((" a", " an")))  # "a wren" is not Wren


def in_brackets(stat: str) -> str:
    return stat.partition("(")[2].removesuffix(")")


@cache
def written_fields(kind: type[Struct]) -> tuple[str, ...]:
    """Those of an event, or of a record within one, that may hold what someone has written."""
    named = (field for field in fields(kind) if not {field.name, f"{kind.__name__}.{field.name}"} & KEYS)
    return tuple(field.name for field in named if _holds_text(field.type))


def _holds_text(annotation: Any) -> bool:
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        return bool(written_fields(annotation))
    return annotation is str or any(map(_holds_text, getattr(annotation, "__args__", ())))


def texts_in(record: Struct, found: list[str]) -> None:
    """Adds all that is written in an event."""
    for name in written_fields(type(record)):
        if (value := getattr(record, name)) and name not in PLACES:
            _add(value, name in STATISTICS, found)


def _add(value: object, is_statistic: bool, found: list[str]) -> None:
    if isinstance(value, str):
        if not is_statistic:
            found.append(value)
        elif "(" in value:
            found.append(in_brackets(value))
    elif isinstance(value, Struct):
        texts_in(value, found)
    elif isinstance(value, tuple | dict):
        for part in value:
            _add(part, is_statistic or isinstance(value, dict), found)

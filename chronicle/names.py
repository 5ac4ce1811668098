"""Finding what the Gamemaster means by a few letters."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from chronicle.refusal import Command, Option, Refusal
from events.base import Pronouns

_HE = ("sir", "lord", "king", "earl", "count", "duke", "baron", "prince", "brother", "father", "abbot", "bishop")
_SHE = ("dame", "lady", "queen", "countess", "duchess", "baroness", "princess", "sister", "mother", "abbess", "damsel")
TITLES: dict[str, Pronouns] = {
    **dict.fromkeys(_HE, "he"),
    **dict.fromkeys(_SHE, "she"),
    "syr": "they",
    "squire": "they",
}
ARTICLES = ("the", "a", "an")


# Letters that have no plain form in Unicode, as they are typed on an English keyboard.
_TYPED_AS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "đ": "d", "þ": "th", "ł": "l", "ı": "i", "ƿ": "w"})
_ACCENTED = ("LATIN", "GREEK")  # in other scripts a mark makes another letter
_APOSTROPHE = re.compile("['’]")


@lru_cache(16384)
def words(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    text = _APOSTROPHE.sub("", text.casefold())
    if text.isascii():
        return tuple(re.findall("[a-z0-9]+", text))
    kept, letter = [], " "
    for character in unicodedata.normalize("NFKD", text).translate(_TYPED_AS):
        if not unicodedata.category(character).startswith("M"):
            letter = character if character.isalnum() else " "
            kept.append(letter)
        elif letter != " " and not unicodedata.name(letter, "").startswith(_ACCENTED):
            kept.append(character)
    return tuple(unicodedata.normalize("NFC", "".join(kept)).split())


def untitled(name: str) -> tuple[str, ...]:
    parts = words(name)
    return parts[1:] if len(parts) > 1 and parts[0] in TITLES else parts


def is_titled(name: str) -> bool:
    return untitled(name) != words(name)


def gist_of(name: str) -> tuple[str, ...]:
    """The same for "the Wolves" and "wolf", or for "Sir Tor" and "Tor"."""
    parts = untitled(re.sub(r"(?i)^\s*(the|an?)\s+(?=\S)", "", name))
    return tuple(re.sub("men$", "man", re.sub("ves$", "f", part).removesuffix("s")) for part in parts)


@lru_cache(4096)
def place_id(name: str) -> int:
    """It follows from the name, whichever scene is the first there. It is below 0, where no other id is."""
    parts = words(name)
    plain = " ".join(parts[1:] if len(parts) > 1 and parts[0] == "the" else parts) or name
    return -1 - int.from_bytes(sha256(plain.encode()).digest()[:6])


def may_have(word: str, name: str) -> bool:
    """A quick test that spares most names the work of `words`."""
    return not name.isascii() or word in name.lower().replace("'", "")


def pronouns_for(name: str) -> Pronouns:
    return TITLES.get("".join(words(name)[:1]), "they")


def begins(typed: tuple[str, ...], name: str) -> bool:
    """Whether each typed word starts one of the name's words, in order."""
    if "'" in name or "’" in name:  # d'Arcy is found by darcy, and by arcy
        return begins(typed, _APOSTROPHE.sub("", name)) or begins(typed, _APOSTROPHE.sub(" ", name))
    parts = iter(words(name))
    return bool(typed) and all(any(part.startswith(start) for part in parts) for start in typed)


def matches(text: str, names: Iterable[str]) -> list[str]:
    """The exact name, else the name but for its title, else its first words whole, else all that the words begin."""
    typed = words(text)
    longest = max(typed, key=len, default="")
    begun = [name for name in names if may_have(longest, name) and begins(typed, name)]
    exact = [n for n in begun if words(n) == typed] or [n for n in begun if untitled(n) == typed]
    if exact or len(begun) < 2:
        return exact or begun
    whole = [n for n in begun if typed in (words(n)[: len(typed)], untitled(n)[: len(typed)])]
    return whole if len(whole) == 1 else begun


def likely(text: str, names: Iterable[str], cutoff: float = 0.6) -> list[str]:
    """The names that `text` may be a slip for, likeliest first."""
    from difflib import SequenceMatcher

    typed = " ".join(untitled(text))

    def likeness(name: str) -> float:
        parts = untitled(name)
        forms = (" ".join(parts), " ".join(parts[: typed.count(" ") + 1]))
        return max(0.9 if sorted(f) == sorted(typed) else SequenceMatcher(None, typed, f).ratio() for f in forms)

    scored = sorted(((likeness(name), name) for name in names), key=lambda pair: -pair[0])
    return [name for score, name in scored[:3] if score >= cutoff]


def capital(text: str) -> str:
    """Its first letter made a capital, and the rest left as it is."""
    return text[:1].upper() + text[1:]


def either(names: Iterable[str], word: str = "or") -> str:
    *most, last = names
    return f"{', '.join(most)} {word} {last}" if most else last


def find(text: str, names: Iterable[str], what: str, *way_on: str | Command | Option) -> str:
    """The one name meant. A tie or a slip is refused with the candidates, never guessed."""
    names = list(names)
    found = matches(text, names)
    if len(found) == 1:
        return found[0]
    raise tie(text, found) if found else not_found(text, names, what, *way_on)


def tie(text: str, found: list[str]) -> Refusal:
    shown = found if len(found) <= 12 else [*found[:11], f"{len(found) - 11} more"]
    return Refusal(f'"{text}" could be {either(shown)}.', "Type more of the name.")


def not_found(text: str, names: list[str], what: str, *way_on: str | Command | Option) -> Refusal:
    if close := likely(text, dict.fromkeys(names)):
        way_on = (f"Did you mean {either(close)}?",)
    elif not any(way_on):
        way_on = (f"Choose from {either(names or ['nothing'])}.",)
    return Refusal(f'There is no {what} called "{text}".', *way_on)

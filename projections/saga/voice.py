"""The teller's voice: which phrase to use, and what to call the knight in it.

A phrase has slots, such as `{they}`, `{foe:who}` or `{since:years}`. It is used only if all of them can be filled,
but a part in square brackets is just left out. Every choice depends on an entry's number and on what has been said
so far, and never on what is still to come.
"""

import re
from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import cache
from zlib import crc32

from chronicle.names import either
from events.base import Pronouns
from projections.saga import lexicon
from projections.saga.facts import Slots
from projections.saga.phrasebook import LEXICON
from projections.saga.shapes import at_place, ends_sentence, within

_SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
_OPTIONAL = re.compile(r"\[([^][]*)\]")
_FORMS = ("they", "them", "their", "theirs", "themself")
_VERBS = {"were": "was", "are": "is", "have": "has"}
_OWN = {*_FORMS, *_VERBS, "name", "full", "was"}
_PLAIN = "{they} {words}"  # it never grows stale
_SPELLINGS: dict[str, Callable[[int], str]] = {
    "": str,
    "number": lexicon.number,
    "nth": lexicon.ordinal,
    "times": lexicon.times,
}
_FAMILIAR = ("Sir ", "Dame ", "Syr ")  # other titles are always given


@cache
def _slots(phrase: str) -> frozenset[str]:
    return frozenset(name for name, _ in _SLOT.findall(_OPTIONAL.sub("", phrase))) - _OWN


@cache
def is_stock(phrase: str) -> bool:
    """Whether it has enough words of its own to be noticed the second time."""
    return len(re.findall(r"\w+", _SLOT.sub("", _OPTIONAL.sub("", phrase)))) >= 3


@cache
def _stem(phrase: str) -> str:
    """Phrases that begin alike sound alike."""
    return " ".join(phrase.strip("^").split()[:3]).rstrip(",")


def _fits(phrase: str, slots: Slots) -> bool:
    return all(slots.get(name) for name in _slots(phrase))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice:
    def __init__(self, pronouns: Pronouns) -> None:
        self.pronouns = pronouns
        self.forms = dict(zip(_FORMS, LEXICON["pronouns"][pronouns].split(), strict=True))
        self.name = ""  # as it is held in the year being told
        self.in_saga: Counter[str] = Counter()
        self.in_chapter: Counter[str] = Counter()
        self._recent: deque[str] = deque(maxlen=20)  # how the last phrases began
        self._mentioned: dict[str, str] = {}  # the Statistics of this episode, by their plain nouns
        self._familiar: dict[str, str] = {}  # and those of this chapter
        self._introduced: set[str] = set()
        self._due = "full"  # what the next pronoun gives way to: "full", "name" or nothing
        self._unnamed = 0  # sentences since the name
        self._plural = False  # whether the last subject was "they"
        self._has_subject = False
        self._referred = False  # by a pronoun, in this sentence

    def new_chapter(self) -> None:
        self.in_chapter, self._due, self._familiar = Counter(), "full", {}

    def new_episode(self) -> None:
        self._mentioned = {}

    def name_next(self) -> None:
        self._due = self._due or "name"

    def call(self, name: str) -> None:
        """A new name or title is given in full."""
        if name and name != self.name:
            self.name, self._due = name, "full"

    def pick(self, phrases: Sequence[str], slots: Slots, entry: int, must: bool = True) -> str:
        """The freshest that fits, and of those the one that says most. Without `must`, no stock phrase twice."""
        fitting = [phrase for phrase in phrases if _fits(phrase, slots)]
        fresh = [phrase for phrase in fitting if not (self.in_chapter[phrase] and is_stock(phrase))]

        def staleness(phrase: str) -> tuple[int, int]:
            used = self.in_saga[phrase] + 2 * self.in_chapter[_stem(phrase)] + 6 * (_stem(phrase) in self._recent)
            return used * (phrase != _PLAIN) - 2 * len(_slots(phrase)), crc32(f"{entry} {phrase}".encode())

        phrase = min(fresh or fitting * must, key=staleness, default="")
        self.in_saga[phrase] += 1
        self.in_chapter.update({phrase, _stem(phrase)})
        self._recent.append(_stem(phrase))
        return phrase

    def titles(self, phrases: Sequence[str], slots: Slots) -> list[str]:
        """All that fit, in their order. They leave the voice as it was."""
        apart = Voice(self.pronouns)
        apart._due = ""
        return [lexicon.titled(apart.say(phrase, slots)) for phrase in phrases if _fits(phrase, slots)]

    def begin(self, phrase: str) -> None:
        """After "with Kay at his side", the name waits for the subject."""
        self._has_subject = phrase.startswith(("with ", "to ", "[after ")) or "{spur" in phrase

    def named(self) -> None:
        """The Gamemaster's sentence was about the knight, so a pronoun can follow it."""
        self._due, self._unnamed = "full" if self._due == "full" else "", 0

    def say(self, phrase: str, slots: Slots) -> str:
        kept = _OPTIONAL.sub(lambda part: part[1] * _fits(part[1], slots), phrase)
        return _SLOT.sub(lambda slot: self._fill(slot[1], slot[2] or "", slots), kept)

    def finish(self, text: str, others: bool = False) -> str:
        """A whole sentence. After one with `others` in it, a pronoun could be anybody's."""
        self._unnamed, self._has_subject, self._referred = self._unnamed + 1, False, False
        if others:
            self.name_next()
        return capital(text) + "." * (not ends_sentence(text))

    def _takes_name(self, slot: str) -> bool:
        if slot == "they":
            return bool(self._due) or (self._unnamed > (2 if self.pronouns == "they" else 5) and not self._referred)
        return slot in ("name", "full") or (slot in ("them", "their") and bool(self._due) and not self._has_subject)

    def _fill(self, slot: str, form: str, slots: Slots) -> str:
        if self._takes_name(slot):
            full = "full" in (slot, self._due) and (slot != "their" or len(self.name.split()) < 3)
            self._due, self._unnamed, self._plural = "", 0, False
            return (within(self.name) if full else lexicon.short_name(self.name)) + "'s" * (slot == "their")
        if slot in self.forms:
            self._referred = True
            self._plural = self.pronouns == "they" if slot == "they" else self._plural
            return self.forms[slot]
        if slot in _VERBS:
            return slot if self._plural else _VERBS[slot]
        return self._form(slots[slot], form)

    def _form(self, value: str | int | list[str], form: str) -> str:
        if isinstance(value, list):
            parts = [self._form(each, form) for each in value]
            return either(parts, "and")
        if isinstance(value, int):
            spell = _SPELLINGS.get(form)
            return spell(value) if spell else lexicon.counted(value, form.removesuffix("s"))
        match form:
            case "":
                return value
            case "who":
                return self._who(value)
            case "own":
                familiar = self._familiar.get(lexicon.noun(value)) == value
                return self.say(*lexicon.own(value, self._mention(value), familiar))
            case "whole":
                return self.say(*lexicon.own(value))
            case "object":
                return self.say(*lexicon.object_of(value))
            case "noun":
                return lexicon.noun(value)
            case "side":
                return self.say(*lexicon.side(value))
            case "skill":
                return lexicon.skill(value)
            case "at":
                return at_place(value)
            case "quote":
                return f"“{value}”"
        return self.say(LEXICON[form].get(value, "{value}"), {"value": value})

    def _mention(self, stat: str) -> bool:
        """Whether it is the last of its kind that was mentioned."""
        noun = lexicon.noun(stat)
        again, self._mentioned[noun] = self._mentioned.get(noun) == stat, stat
        self._familiar[noun] = stat
        return again

    def _who(self, name: str) -> str:
        """In full the first time, and whenever the short name is the knight's own."""
        short = lexicon.short_name(name)
        known = name in self._introduced and short != lexicon.short_name(self.name) and name.startswith(_FAMILIAR)
        self._introduced.add(name)
        return short if known else within(name)

"""Taking hidden people, places and threads out of an entry. It is the part of the players' filter that every kind of
event goes through, whatever that kind says of itself.

A hidden id in a field that has a default is taken out, and in any other field it takes the event with it. A hidden
name in a text becomes "someone" or "somewhere", and a Passion toward it is not there at all.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, fields, replace

from chronicle.mentions import PLACES, STATISTICS, NameIndex, in_brackets, written_fields
from chronicle.names import place_id
from events.base import Event, people_in, things_in
from events.entry import Entry
from events.kinds import Screen, Veil

S = TypeVar("S", bound=Struct)
_IDS = ("who", "other", "others", "thing", "things")
_WORDS_ONLY = bytes(ord(letter.lower() if letter.isalnum() else " ") for letter in map(chr, range(128))).ljust(256)


@cache
def _naming_fields(kind: type[Event]) -> tuple[tuple[str, bool], ...]:
    """Each with whether it is required."""
    return tuple((field.name, field.required) for field in fields(kind) if field.name in (*_IDS, *PLACES))


@lru_cache(8)
def _index(veils: frozenset[Veil]) -> NameIndex[Veil]:
    return NameIndex((veil.form, veil) for veil in sorted(veils))


@lru_cache(8)
def _signs(hidden: frozenset[int], veils: frozenset[Veil]) -> frozenset[bytes]:
    """An entry that hiding could change has one of these among its words."""
    words = [*(str(abs(each)) for each in hidden), *(veil.form[-1] for veil in veils if veil.stand_in), *PLACES]
    return frozenset(word.encode() for word in words)


def may_change(entry: Entry, screen: Screen) -> bool:
    """A quick test that spares most entries the rest."""
    whole = msgspec.json.encode((entry.events, entry.note))
    if not whole.isascii() or b"\\" in whole:
        return True
    if b"'" in whole:
        whole += whole.replace(b"'", b"")
    return not _signs(screen.hidden, screen.veils).isdisjoint(whole.translate(_WORDS_ONLY).split())


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Struct | tuple):
        for part in astuple(value) if isinstance(value, Struct) else value:
            yield from _texts(part)


class Hiding:
    """For one entry."""

    def __init__(self, entry: Entry, screen: Screen) -> None:
        self._entry, self._screen = entry, screen
        self._names = _index(screen.veils) if screen.veils else None
        self._typed = [text.casefold() for text in _texts((entry.action, entry.note))] if entry.by else []

    def concerns(self, event: Event) -> bool:
        """Whether it is about something hidden."""
        for name, _ in _naming_fields(type(event)):
            if self._left_of(value := getattr(event, name)) != value:
                return True
        stat = getattr(event, "stat", "")
        return self._statistic(stat) != stat

    def event(self, event: Event) -> Event | None:
        if not self.concerns(event):
            return self._record(event)
        stat = getattr(event, "stat", "")
        if self._statistic(stat) != stat:
            return None
        # A child is born even to a hidden parent, or all of the child's life would be missing.
        brings_in = getattr(event, "who", 0) in self._entry.ids
        left = {}
        for name, required in _naming_fields(type(event)):
            value = getattr(event, name)
            left[name] = self._left_of(value)
            if left[name] != value and required and not (brings_in and left[name]):
                return None
        rest = replace(event, **left)
        if (people_in(event) or things_in(event)) and not (people_in(rest) or things_in(rest)):
            return None
        return self._record(rest)

    def text(self, text: str) -> str:
        # What a player wrote is theirs to read, and masking it would let them try names.
        return text if any(text.casefold() in typed for typed in self._typed) else self._masked(text)

    def _masked(self, text: str) -> str:
        if not (self._names and text):
            return text
        for match in reversed(list(self._names.find(text, lambda veil: veil.since <= self._entry.number))):
            if all(veil.stand_in for veil in match.bearers):
                text = text[: match.start] + match.bearers[0].stand_in + text[match.end :]
        return text

    def _left_of(self, value: Any) -> Any:
        hidden = self._screen.hidden
        if isinstance(value, tuple):
            return tuple(each for each in value if each not in hidden)
        if isinstance(value, str):
            return "" if value and place_id(value) in hidden else value
        return 0 if value in hidden else value

    def _statistic(self, stat: str) -> str:
        if "(" not in stat or stat in self._screen.spoken:
            return stat
        toward = in_brackets(stat)
        return stat.replace(f"({toward}", f"({self._masked(toward)}", 1)

    def _record(self, record: S) -> S:
        if not self._names:
            return record
        changed = {}
        for name in written_fields(type(record)):
            if name not in PLACES and (value := getattr(record, name)):
                masked = self._value(value, name in STATISTICS)
                if masked != value:
                    changed[name] = masked
        return replace(record, **changed) if changed else record

    def _value(self, value: Any, is_statistic: bool) -> Any:
        if isinstance(value, str):
            return self._statistic(value) if is_statistic else self.text(value)
        if isinstance(value, Struct):
            return self._record(value)
        if isinstance(value, dict) or (isinstance(value, tuple) and is_statistic):
            kept = [stat for stat in value if self._statistic(stat) == stat]
            return {stat: value[stat] for stat in kept} if isinstance(value, dict) else tuple(kept)
        if isinstance(value, tuple):
            return tuple(self._value(part, False) for part in value)
        return value

"""Entries that name someone in words: a note, a reason, a foe, or a Passion's brackets."""

import re

from msgspec import Struct
from msgspec.structs import astuple

from chronicle.engine.fold import Moment
from chronicle.engine.state import Campaign
from chronicle.names import untitled, words

_POSSESSIVE = re.compile(r"['’]s\b")


class Mentions:
    """A name counts with or without its title, and so does a first name, unless another person could be meant."""

    def __init__(self, campaign: Campaign, who: int) -> None:
        own: set[tuple[str, ...]] = set()
        others: set[tuple[str, ...]] = set()
        for character in campaign.people.values():
            for name in character.name, *character.former_names:
                forms = {words(name), untitled(name)}
                if (first := untitled(name)[:1]) not in (("the",), ("a",), ("an",), ("son",), ("daughter",)):
                    forms.add(first)
                (own if character.id == who else others).update(forms)
        self._own = {" ".join(form) for form in own - others}
        self._longer = [" ".join(form) for form in others if any(name in " ".join(form) for name in self._own)]

    def within(self, moment: Moment) -> bool:
        entry = moment.entry
        for text in (entry.note, entry.gm_note, *(text for event in entry.events for text in _texts(event))):
            plain = f" {' '.join(words.__wrapped__(_POSSESSIVE.sub('', text)))} "
            for name in self._longer:
                plain = plain.replace(f" {name} ", " ")
            if any(f" {name} " in plain for name in self._own):
                return True
        return False


def _texts(value: object) -> list[str]:
    if isinstance(value, Struct):
        value = astuple(value)
    if isinstance(value, tuple | dict):
        return [text for part in value for text in _texts(part)]
    return [value] if isinstance(value, str) else []

"""The saga's phrases and word lists, which are data."""

import tomllib
from importlib.resources import files
from typing import Any, Literal

from msgspec import Struct, convert

ALWAYS = 100  # the weight of a turning point, which no saga leaves out
SLIGHT = 20  # what weighs less is only for a chronicle that has nothing else


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of fact, and the ways of telling it. `data/facts.toml` explains the fields."""

    weight: int = 0
    mood: int = 0
    arc: Literal["", "opens", "closes", "turns"] = ""
    anywhere: bool = False
    titles: list[str] = []
    fame: int = 0
    prose: bool = False
    recall: str = ""
    theme: str = ""
    gradual: list[str] = []
    spur: list[str] = []
    about: dict[str, list[str]] = {}
    say: list[str] = []
    often: list[str] = []
    did: list[str] = []
    dying: list[str] = []
    event: list[str] = []
    thing: list[str] = []
    sentence: list[str] = []
    matter: list[str] = []
    label: list[str] = []
    quoted: list[str] = []
    passage: list[str] = []


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text("utf-8"))


KINDS = convert(_load("facts"), dict[str, Kind])
PHRASES: dict[str, list[str]] = _load("phrases")
LEXICON: dict[str, dict[str, str]] = _load("lexicon")
ENGLISH = {name: frozenset(listed.split()) for name, listed in _load("english").items()}

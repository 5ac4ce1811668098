"""A saga as it is told, before any format. Its text is plain, and never escaped."""

from msgspec import Struct


class Sentence(Struct, frozen=True):
    text: str
    entries: tuple[int, ...]  # the numbers of those that it rests on
    secret: bool = False  # for the Gamemaster alone


class Chapter(Struct):
    title: str
    first_year: int
    last_year: int
    paragraphs: list[list[Sentence]]


class Saga(Struct):
    who: int
    title: str
    subtitle: str
    chapters: list[Chapter]

"""A saga as it is told, before any format. Its text is plain, and never escaped."""

from msgspec import Struct


class Sentence(Struct, frozen=True):
    text: str
    entries: tuple[int, ...]  # the numbers of those that it rests on
    secret: bool = False  # for the Gamemaster alone
    year: int = 0
    figures: str = ""  # the rolls and numbers behind it, for a footnote
    summary: bool = False  # it looks over many years, so a new year may change it
    passage: bool = False  # a whole paragraph by the Gamemaster


class Chapter(Struct):
    title: str
    first_year: int
    last_year: int
    paragraphs: list[list[Sentence]]

    @property
    def years(self) -> str:
        return span(self.first_year, self.last_year)


class Standing(Struct, frozen=True):
    """As a year ended. Other games have no Honor, and RuneQuest's Fame stands for Glory."""

    year: int
    glory: int | None
    honor: int | None
    lowest_honor: int | None = None


class Table(Struct, frozen=True):
    """A part of the final sheet."""

    title: str
    rows: list[tuple[str, ...]]


class Saga(Struct):
    who: int
    title: str
    subtitle: str
    chapters: list[Chapter]
    name: str = ""
    sheet: list[Table] = []
    course: list[Standing] = []
    renown: str = "Glory"  # what its game calls that

    @property
    def words(self) -> int:
        return sum(count_words(paragraph) for chapter in self.chapters for paragraph in chapter.paragraphs)


class Book(Struct):
    """What one file holds: a saga, or several behind a foreword."""

    title: str
    subtitle: str
    campaign: str
    gm: bool
    foreword: list[list[Sentence]]
    sagas: list[Saga]


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def count_words(sentences: list[Sentence]) -> int:
    return sum(len(sentence.text.split()) for sentence in sentences)

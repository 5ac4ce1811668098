"""A saga as it is told, before any format. Its text is plain, and never escaped."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from projections.views.sheet.model import Sheet

Style = Literal["", "label", "quoted"]  # our words; a run-in heading; the Gamemaster's words, to be set apart


class Sentence(Struct, frozen=True):
    text: str
    entries: tuple[int, ...]  # the numbers of those that it rests on, its own first
    year: int
    style: Style = ""
    summary: bool = False  # it looks over many years
    secret: bool = False  # for the Gamemaster alone
    figures: str = ""  # the rolls and numbers behind it, for a footnote


class Paragraph(Struct):
    """A "quoted" one is a long note. An "omitted" one has no sentences, and marks the place of what was left out."""

    sentences: list[Sentence]
    first_year: int
    last_year: int
    passage: str  # as `retell` takes it: "517", "485-487", "opening" or "ending". An aside has none
    kind: Literal["told", "quoted", "retold", "omitted", "aside"] = "told"
    retelling: int = 0  # the entry that retold it, or left it out
    by: str = ""  # the player who did that

    def __iter__(self) -> Iterator[Sentence]:
        return iter(self.sentences)

    def __len__(self) -> int:
        return len(self.sentences)

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def words(self) -> int:
        return len(self.text.split())


class Chapter(Struct):
    title: str
    first_year: int
    last_year: int
    paragraphs: list[Paragraph]

    @property
    def years(self) -> str:
        return span(self.first_year, self.last_year)


class Standing(Struct, frozen=True):
    """As a year ended. Other games have no Honor, and RuneQuest's Fame stands for Glory."""

    year: int
    glory: int | None
    honor: int | None
    lowest_honor: int | None  # if it fell below both ends of the year


class Saga(Struct):
    who: int
    title: str
    subtitle: str
    chapters: list[Chapter]
    name: str
    sheet: Sheet
    course: list[Standing]
    renown: str  # what its game calls Glory

    def paragraphs(self) -> list[Paragraph]:
        return [paragraph for chapter in self.chapters for paragraph in chapter.paragraphs]

    def told_chapters(self) -> list[Chapter]:
        """Without any whose every passage was left out."""
        return [chapter for chapter in self.chapters if any(chapter.paragraphs)]

    def text_of(self, passage: str) -> str:
        """As it stands, for someone who would retell it."""
        return "\n\n".join(each.text for each in self.paragraphs() if each and each.passage == passage)

    @property
    def words(self) -> int:
        return sum(paragraph.words for paragraph in self.paragraphs())


class Book(Struct):
    """What one file holds: a saga, or several behind a foreword."""

    title: str
    subtitle: str
    campaign: str
    gm: bool
    foreword: list[Paragraph]
    sagas: list[Saga]


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"

"""A book as Markdown."""

import re
from collections.abc import Iterator

from projections.render.markdown import escape, table
from projections.saga.formats.appendix import course_table, sheet_tables
from projections.saga.formats.footnotes import Footnotes
from projections.saga.story import Book, Paragraph, Saga

_YEAR = re.compile(r"^(\d+)\\\.")
_MARKS = {"": "", "label": "**", "quoted": "*"}


def blocks(book: Book, footnotes: bool, appendix: bool) -> Iterator[str]:
    """Paragraphs, headings and tables, to be parted by blank lines."""
    notes = Footnotes(footnotes)
    yield f"# {escape(book.title)}"
    yield f"*{escape(book.subtitle)}*"
    if book.gm:
        yield "**The Gamemaster's copy. It holds secrets: do not give it to the players.**"
    yield from (_paragraph(paragraph, notes) for paragraph in book.foreword)
    heading = "###" if book.foreword else "##"
    for saga in book.sagas:
        if book.foreword:
            yield from (f"## {escape(saga.title)}", f"*{escape(saga.subtitle)}*")
        for chapter in saga.told_chapters():
            yield f"{heading} {escape(chapter.title)} ({chapter.years})"
            yield from (_paragraph(paragraph, notes) for paragraph in chapter.paragraphs if paragraph)
            yield from (f"[^{number}]: {escape(text)}" for number, text in notes.take())
        if appendix:
            yield from _appendix(saga, heading)


def _paragraph(paragraph: Paragraph, notes: Footnotes) -> str:
    parts = []
    for sentence in paragraph:
        mark = "" if paragraph.kind == "quoted" else _MARKS[sentence.style]
        text = escape(sentence.text)
        if sentence.style == "label":
            text = _YEAR.sub(r"\1.", text)  # in bold, a year cannot be taken for the number of a list
        number = notes.add(sentence)
        parts.append(f"{mark}{text}{mark}[^{number}]" if number else f"{mark}{text}{mark}")
    text = " ".join(parts)
    if paragraph.kind == "aside":
        return f"> **GM only.** {text}"
    return f"> {text}" if paragraph.kind == "quoted" else text


def _appendix(saga: Saga, heading: str) -> Iterator[str]:
    yield f"{heading} Appendix"
    for title, rows in sheet_tables(saga):
        header = [escape(title), *[""] * (len(rows[0]) - 1)]
        yield "\n".join(table(header, ([escape(cell) for cell in row] for row in rows)))
    if course := course_table(saga):
        yield "\n".join(table(course[0], course[1:], range(1, len(course[0]))))

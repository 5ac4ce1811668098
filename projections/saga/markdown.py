"""A book as Markdown."""

from collections.abc import Iterator

from projections.render.markdown import escape, table
from projections.saga.appendix import course_table
from projections.saga.footnotes import Footnotes
from projections.saga.story import Book, Saga, Sentence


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
        for chapter in saga.chapters:
            yield f"{heading} {escape(chapter.title)} ({chapter.years})"
            yield from (_paragraph(paragraph, notes) for paragraph in chapter.paragraphs)
            yield from (f"[^{number}]: {escape(text)}" for number, text in notes.take())
        if appendix:
            yield from _appendix(saga, heading)


def _paragraph(sentences: list[Sentence], notes: Footnotes) -> str:
    text = " ".join(escape(each.text) + (f"[^{number}]" if (number := notes.add(each)) else "") for each in sentences)
    if sentences[0].secret:
        return f"> **GM only.** {text}"
    return f"> {text}" if sentences[0].passage else text


def _appendix(saga: Saga, heading: str) -> Iterator[str]:
    yield f"{heading} Appendix"
    for part in saga.sheet:
        header = [escape(part.title), *[""] * (len(part.rows[0]) - 1)]
        yield "\n".join(table(header, ([escape(cell) for cell in row] for row in part.rows)))
    if course := course_table(saga):
        yield "\n".join(table(course[0], course[1:], range(1, len(course[0]))))

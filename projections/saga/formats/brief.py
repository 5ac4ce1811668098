"""The facts in order, as plain text for someone who would write the saga."""

from collections.abc import Iterator

from projections.saga.story import Book


def lines(book: Book) -> Iterator[str]:
    for saga in book.sagas:
        if saga is not book.sagas[0]:
            yield ""
        yield f"{saga.name}: the facts, in order"
        yield "Words in quotation marks were written at the table. The numbers are those of entries."
        year = None
        for paragraph in saga.paragraphs():
            start = ""
            for sentence in paragraph:
                if sentence.year != year:
                    year = sentence.year
                    yield from ("", str(year))
                if sentence.style == "label":
                    if label := sentence.text.removeprefix(str(year)).lstrip(",. "):
                        yield f"  {label}"
                elif sentence.text.endswith(":") and sentence is not paragraph.sentences[-1]:
                    start = f"{sentence.text} "
                else:
                    text = f"“{sentence.text}”" if sentence.style == "quoted" else sentence.text
                    yield f"  - {start}{text} (#{sentence.entries[0]})"
                    start = ""

"""The log, under its dates."""

from collections.abc import Iterable, Iterator

from projections.render.entries import numbered
from projections.views.log import Line


def lines(found: Iterable[Line]) -> Iterator[str]:
    date = ""
    for line in found:
        if line.date != date:
            if date:
                yield ""
            yield f"== {line.date} =="
            date = line.date
        yield from numbered(line.moment.entry, line.text, ["struck"] if line.struck else [])
    if not date:
        yield "No entries match."

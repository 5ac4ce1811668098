"""The log's words, for a view that has already said whom it is about."""

from collections.abc import Iterable

from chronicle.fold import Happening
from projections.words import Namer, tell


def tell_of(who: int, happenings: Iterable[Happening], name: Namer) -> list[str]:
    """A line for each happening, which names anyone but `who`."""
    lines = []
    for happening in happenings:
        for line in tell([happening], name):
            if getattr(happening.event, "who", 0) == who:
                line = line.removeprefix(name(who)).removeprefix(":").lstrip()
            lines.append(line[:1].upper() + line[1:])
    return lines

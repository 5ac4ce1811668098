"""The log's words, without what a view has said already."""

from collections.abc import Iterable

from chronicle.engine.fold import Happening
from chronicle.names import capital
from events.base import Roll
from projections.wording import Namer, tell
from projections.wording.rolls import roll_text


def value_rolled(roll: Roll) -> str:
    """As in "10 (15, -5 Melancholy)", without the die."""
    return roll_text(roll).rpartition(": ")[0]


def tell_of(who: int, happenings: Iterable[Happening], name: Namer) -> list[str]:
    """A line for each happening, which names anyone but `who`."""
    lines = []
    for happening in happenings:
        for line in tell([happening], name):
            if getattr(happening.event, "who", 0) == who:
                line = line.removeprefix(name(who)).removeprefix(":").lstrip()
            lines.append(capital(line))
    return lines

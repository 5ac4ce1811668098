"""What the chronicle has already, so that nothing in a file is taken twice."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Literal

from msgspec import Struct

from chronicle.engine import history
from chronicle.engine.log import Log
from events.campaign import Noted
from events.entry import Entry
from events.pendragon.glory import GloryAwarded, Recalled
from events.pendragon.honor import HonorLost

Part = Literal["glory", "honor", "note"]


class Known(Struct, gc=False):
    """An award, a loss of Honor or a note. A line of a prologue may be both of the first two."""

    part: Part
    year: int
    amount: int
    text: str
    prologue: bool = False
    mark: str = ""  # of the row that it came from
    entry: int = 0
    batch: int = 0
    struck: bool = False  # or amended
    amendment: bool = False
    secret: bool = False  # even if revealed since


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def parts_of(glory: int, honor_lost: int) -> list[tuple[Part, int]]:
    parts: list[tuple[Part, int]] = [("glory", glory), ("honor", honor_lost)]
    return [part for part in parts if part[1]] or [("note", 0)]


class Earlier:
    """An undone import leaves no mark. A struck or amended row does, so that it does not come back."""

    def __init__(self, log: Log) -> None:
        self.marks: dict[str, tuple[int, int]] = {}  # the first entry that bears each, and its batch
        self.sources: dict[int, str] = {}  # the mark of each entry that brought someone in
        self.known: dict[int, list[Known]] = {}  # 0 has the notes about nobody
        order = history.order_of(log)
        for entry in log.entries():
            if entry.batch in order.undone:
                continue
            if entry.source:
                self.marks.setdefault(entry.source, (entry.number, entry.batch))
                if entry.ids:
                    self.sources[entry.identity] = entry.source
            for who, known in _known_in(entry):
                known.struck, known.amendment = order.is_struck(entry), bool(entry.amends)
                known.mark, known.entry, known.batch = entry.source, entry.number, entry.batch
                known.secret = entry.secret
                self.known.setdefault(who, []).append(known)


def _known_in(entry: Entry) -> Iterator[tuple[int, Known]]:
    """Sealed deeds count too, or their revelation would make them count twice."""
    for event in entry.events:
        if type(event) is GloryAwarded:
            yield event.who, Known("glory", entry.year, event.amount, event.reason)
        elif type(event) is HonorLost:
            yield event.who, Known("honor", entry.year, event.amount, event.reason)
        elif type(event) is Noted:
            yield from ((who, Known("note", entry.year, 0, event.text)) for who in event.others or (0,))
        elif type(event) is Recalled:
            for part, amount in parts_of(event.glory, event.honor_lost):
                yield event.who, Known(part, event.year, amount, event.text, prologue=True)

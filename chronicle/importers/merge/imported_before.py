"""What the chronicle has already, so that nothing in a file is taken twice.

An entry's `source` is words with spaces between: the mark of its sheet or row ("deed:3f2a...:1"), the file
("file:9c..."), and any answers to the import's questions ("knight-1b7e09aa=20").
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from chronicle.engine import history
from chronicle.engine.log import Log
from events.campaign import Noted
from events.entry import Entry
from events.pendragon.glory import GloryAwarded, Recalled
from events.pendragon.honor import HonorLost
from events.world import Hidden

Part = Literal["glory", "honor", "note"]


class RecordedDeed(Struct, gc=False):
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
    file: str = ""  # stands for the name of the file that it came from
    identity: int = 0
    passive: bool = False


def parts_of(glory: int, honor_lost: int) -> list[tuple[Part, int]]:
    parts: list[tuple[Part, int]] = [("glory", glory), ("honor", honor_lost)]
    return [part for part in parts if part[1]] or [("note", 0)]


class ImportedBefore:
    """An undone import leaves no mark. A struck or amended row does, so that it does not come back."""

    def __init__(self, log: Log) -> None:
        self.marks: dict[str, tuple[int, int]] = {}  # the first entry that bears each, and its batch
        self.people: dict[str, int] = {}  # whom each mark brought in
        self.hidden: set[int] = set()  # those who have ever been
        self.answers: dict[str, str] = {}
        self.known: dict[int, list[RecordedDeed]] = {}  # 0 has the notes about nobody
        order = history.order_of(log)
        for entry in log.entries():
            if entry.batch in order.undone:
                continue
            mark, file = self._read_source(entry) if entry.source else ("", "")
            self.hidden.update(event.other for event in entry.events if type(event) is Hidden)
            for who, known in _known_in(entry):
                known.struck, known.amendment = order.is_struck(entry), bool(entry.amends)
                known.mark, known.file, known.entry, known.batch = mark, file, entry.number, entry.batch
                known.secret, known.identity = entry.secret, entry.identity
                self.known.setdefault(who, []).append(known)

    def _read_source(self, entry: Entry) -> tuple[str, str]:
        mark = file = ""
        for word in entry.source.split():
            key, is_answer, answer = word.partition("=")
            if is_answer:
                self.answers[key] = str(entry.ids[0]) if answer == "self" and entry.ids else answer
            elif word.startswith("file:"):
                file = word
            else:
                mark = word
                self.marks.setdefault(mark, (entry.number, entry.batch))
                if entry.ids:
                    self.people[mark] = entry.ids[0]
        return mark, file


def _known_in(entry: Entry) -> Iterator[tuple[int, RecordedDeed]]:
    """Sealed deeds count too, or their revelation would make them count twice."""
    for event in entry.events:
        if type(event) is GloryAwarded:
            yield (
                event.who,
                RecordedDeed("glory", entry.year, event.amount, event.reason, passive=event.source == "passive"),
            )
        elif type(event) is HonorLost:
            yield event.who, RecordedDeed("honor", entry.year, event.amount, event.reason)
        elif type(event) is Noted:
            yield from ((who, RecordedDeed("note", entry.year, 0, event.text)) for who in event.others or (0,))
        elif type(event) is Recalled:
            for part, amount in parts_of(event.glory, event.honor_lost):
                yield event.who, RecordedDeed(part, event.year, amount, event.text, prologue=True)

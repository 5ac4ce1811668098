"""A file's rows, each with the mark by which it is known again."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from chronicle.importers.doubts import digest
from chronicle.importers.findings import Deed
from chronicle.names import words

OPENING = {("opening", "glory"), ("starting", "glory"), ("brought", "forward"), ("carried", "forward")}


class PendingRow(Struct):
    """A row, with what is still to be taken from it."""

    deed: Deed
    year: int
    mark: str
    file: str  # stands for the file's name; empty for pasted text
    prologue: bool
    glory: int
    honor_lost: int
    replaces: list[int] = []  # the entries that it amends
    settled: bool = False  # the Gamemaster has been asked whether it is new


def marked(who: int, deeds: Iterable[Deed], joined: int, today: int, file: str) -> list[PendingRow]:
    """A mark is made of what a row says, and not of where it stands. Equal rows are numbered, as they are two deeds."""
    equal: Counter[str] = Counter()
    named = f"file:{digest(file.casefold())[:8]}" if file else ""
    rows = []
    for whole in deeds:
        both = whole.measure != "deed" and whole.honor_lost
        for deed in [replace(whole, honor_lost=0), replace(whole, glory=0, measure="deed")] if both else [whole]:
            mark = f"{deed.measure}:{digest(who, deed.year, deed.glory, deed.honor_lost, words(deed.text))}"
            equal[mark] += 1
            year = deed.year or today
            prologue = deed.prologue or year < joined or words(deed.text) in OPENING
            source = "file:sheet" if deed.of_sheet else named  # a knight has one history, whatever its file is called
            rows.append(PendingRow(deed, year, f"{mark}:{equal[mark]}", source, prologue, deed.glory, deed.honor_lost))
    return sorted(rows, key=lambda row: row.year)

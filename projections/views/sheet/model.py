"""What every form of a sheet is made from."""

from typing import Literal

from msgspec import Struct

Value = int | str | None  # None: it is not on the sheet
Values = dict[str, int | str]


class Fact(Struct, frozen=True):
    name: str
    text: str  # its value, as it is written
    note: str = ""  # such as a Passion's court, or what Yearly Glory is for
    kind: str = ""  # of a Statistic, which can be rolled
    value: Value = None
    checked: bool = False
    famous: bool = False


class Section(Struct, frozen=True):
    """In one of "pairs", each Trait is followed by its opposite."""

    title: str
    style: Literal["particulars", "boxes", "pairs", "list"]
    facts: list[Fact]


class Sheet(Struct, frozen=True):
    name: str
    system: str
    date: str
    npc: bool
    conditions: list[str]  # all that is out of the ordinary just now
    sections: list[Section]  # none is empty

    def facts_of(self, title: str) -> list[Fact]:
        return next((section.facts for section in self.sections if section.title == title), [])


def figure(value: Value) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    return value or "none"

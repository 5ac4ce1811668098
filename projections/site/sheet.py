"""A sheet through the years: a frame for the joining and one for each year's end, for the slider to move through."""

from msgspec import Struct

from chronicle.engine.state import Character
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import CHARACTERISTICS, FAMOUS, PAIRS
from chronicle.pendragon.vocabulary import value_text
from projections.site.linked_text import signed
from projections.site.links import Links
from projections.site.survey import Survey
from projections.views.history import Life
from projections.views.sheet.model import Value
from projections.views.sheet.pendragon import DERIVED_NAMES

# These are shown only if they change, as the page's title has them.
IN_THE_TITLE = ("Name", "Social station", "Titles", "Faith", "Born")
IN_THE_TREE = ("Parents", "Spouses", "Children")


class Showing(Struct, array_like=True):
    """What a cell shows from one frame on."""

    frame: int
    text: str
    href: str
    change: str  # its mark in that frame
    size: int  # of its bar
    look: str


class Cell(Struct):
    name: str
    showings: list[Showing]


class SheetByYear:
    def __init__(self, survey: Survey, character: Character, links: Links) -> None:
        self._life: Life = survey.lives[character.id]
        self._links, self._who = links, character.id
        life, today = self._life, survey.campaign.year
        gone = isinstance(character, Person) and (character.dead or character.retired)
        self.years = range(life.joined.year, (life.last.year if gone else today) + 1)
        self.frames = [f"On joining, in {life.joined.year}", *(f"At the end of {year}" for year in self.years)]
        if isinstance(character, Person) and character.died == self.years[-1]:
            self.frames[-1] = f"At death, in {character.died}"
        elif self.years[-1] == today and not survey.is_over(today):
            self.frames[-1] = f"In {today}, so far"
        self.cells: list[Cell] = []
        self.is_knight = isinstance(character, Person)
        if not self.is_knight:
            self.standing = self._cells(
                [name for name in life.history if self._values(name) - {None, "", character.name}]
            )
            return
        apart = {*life.kinds, *DERIVED_NAMES, *IN_THE_TITLE, *IN_THE_TREE, "Checks", "Glory", "Rank"}
        standing = [name for name in life.history if name not in apart and any(self._values(name) - {"active"})]
        self.standing = self._cells(["Glory", "Rank", *standing])
        self.particulars = self._cells([name for name in IN_THE_TITLE if len(self._values(name)) > 1])
        self.checks = self._cells(["Checks"] if any(self._values("Checks")) else [])
        self.characteristics = self._cells([name for name in CHARACTERISTICS if name in life.kinds])
        self.derived = self._cells([name for name in DERIVED_NAMES if any(self._values(name))])
        self.pairs = [self._cells(list(pair)) for pair in PAIRS.items() if pair[0] in life.kinds]
        self.directed, self.passions, self.skills = (
            self._cells(sorted((s for s, its in life.kinds.items() if its == kind), key=_honor_first))
            for kind in ("directed", "passion", "skill")
        )

    def data(self) -> dict[str, object]:
        years = [self._links.year(year) for year in (self.years[0], *self.years)]
        return {"frames": self.frames, "years": years, "cells": [cell.showings for cell in self.cells]}

    def _values(self, name: str) -> set[Value]:
        """In any frame."""
        ends = (self._life.at(name, year) for year in self.years)
        return {self._life.opening.get(name), *(end.value if end else None for end in ends)}

    def _cells(self, names: list[str]) -> list[tuple[int, Cell]]:
        start = len(self.cells)
        self.cells += [Cell(name, self._showings(name)) for name in names]
        return list(enumerate(self.cells[start:], start))

    def _showings(self, name: str) -> list[Showing]:
        life = self._life
        value, entry = life.opening.get(name), life.joined.entry
        showings = [self._showing(name, 0, value, entry, "")]
        for frame, year in enumerate(self.years, 1):
            if (change := life.at(name, year)) and (change.value, change.entry) != (value, entry):
                mark = "" if name == "Checks" else _mark(value, change.value)
                value, entry = change.value, change.entry
                showings.append(self._showing(name, frame, value, entry, mark))
        return showings

    def _showing(self, name: str, frame: int, value: Value, entry: int, mark: str) -> Showing:
        if value is None or value == "":
            return Showing(frame, "–", self._links.entry(entry) if mark else "", mark, 0, "absent")
        href, kind = self._links.number(self._who, name) if isinstance(value, int) else "", self._life.kinds.get(name)
        href = href or self._links.entry(entry)
        if isinstance(value, str):
            return Showing(frame, value[0].upper() + value[1:], href, mark, 0, "")
        if not kind:
            return Showing(frame, f"{value:,}", href, mark, 0, "")
        famous = kind in ("trait", "passion") and value >= FAMOUS
        text = f"+{value}" if kind == "directed" else str(value) if kind == "characteristic" else value_text(value)
        return Showing(frame, text, href, mark, min(value, 20), "famous" if famous else "")


def _honor_first(stat: str) -> tuple[bool, str]:
    return stat != "Honor", stat.casefold()


def _mark(before: Value, after: Value) -> str:
    if before == after:
        return ""
    if isinstance(before, int) and isinstance(after, int):
        return signed(after - before)
    return "gone" if after in (None, "") else "new"

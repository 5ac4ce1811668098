"""A sheet through the years, for its slider. It has whatever sections and facts the sheet's model has."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from chronicle.engine.state import Character
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import OPPOSITE
from projections.site.linked_text import signed
from projections.site.links import Links
from projections.site.sheet_history import Frame
from projections.site.survey import Survey
from projections.views.history import Change
from projections.views.sheet import sheet_of
from projections.views.sheet.model import Fact, Sheet
from projections.views.sheet.pendragon import AS_SKILL

Key = TypeVar("Key")
LONG = 24  # characters: a cell with more takes a line of its own
ABSENT = "absent"


class Showing(Struct, array_like=True):
    """What a cell shows from one frame on."""

    frame: int
    text: str
    href: str
    change: str  # its mark in that frame
    size: int = 0  # of its bar
    look: str = ""
    note: str = ""


class Cell(Struct):
    index: int
    name: str
    showings: list[Showing]
    has_bar: bool
    is_long: bool


class Group(Struct):
    title: str
    style: str
    cells: list[Cell]


class SheetByYear:
    def __init__(self, survey: Survey, character: Character, links: Links) -> None:
        self._life, self._links, self._who = survey.lives[character.id], links, character.id
        self._is_knight = isinstance(character, Person)
        self._things = _things_of(survey, character.id)
        self.frames = frames = _frames(survey, character)
        self.labels = [f"On joining, in {frames[0].year}", *(_label(survey, character, f.year) for f in frames[1:])]
        self.conditions = [frame.sheet.conditions for frame in frames]
        self.groups: list[Group] = []
        self.cells: list[Cell] = []
        self._changes: list[dict[str, str]] = [{} for _ in frames]
        facts = [_facts(frame.sheet, self._things) for frame in frames]
        styles = {section.title: section.style for frame in frames for section in frame.sheet.sections}
        for title in _merged(facts):
            of_frames = [each.get(title, {}) for each in facts]
            cells = [self._cell([each.get(key) for each in of_frames]) for key in _merged(of_frames)]
            self.groups.append(Group(title, styles[title], cells))
        self.summaries = [_summary(changes) for changes in self._changes]
        self.summaries[0] = "Move the slider to go through the years."
        self.looks = {look for cell in self.cells for each in cell.showings for look in each.look.split()}

    def frame_of_each_year(self) -> dict[int, int]:
        """A year in which nothing befell them has no frame of its own."""
        ends = {frame.year: index for index, frame in enumerate(self.frames)}
        for year in range(self.frames[0].year, self.frames[-1].year):
            ends.setdefault(year + 1, ends[year])
        return ends

    def data(self) -> dict[str, object]:
        return {
            "frames": self.labels,
            "years": [self._links.year(frame.year) for frame in self.frames],
            "summaries": self.summaries,
            "conditions": self.conditions,
            "cells": [cell.showings for cell in self.cells],
        }

    def _cell(self, facts: list[Fact | None]) -> Cell:
        """From what each frame has of one fact."""
        last = next(fact for fact in reversed(facts) if fact)
        showings: list[Showing] = []
        for frame, fact in enumerate(facts):
            before = facts[frame - 1] if frame else None
            if frame and fact == before:
                continue
            cause = self._cause(last, frame)
            # Age and a court's total only follow from other things, which are marked themselves.
            is_marked = frame and (cause or self._is_thing(last) or not self._is_knight)
            mark = _mark(before, fact) if is_marked else ""
            if mark and self._is_thing(last):
                self._changes[frame][last.text] = mark
            elif mark:
                self._changes[frame][last.name] = fact.text if fact and mark in ("new", "changed") else mark
            showings.append(self._showing(frame, fact, cause, mark))
            if not fact and self._is_thing(last):
                showings[-1].note = last.text  # its label says only what kind of thing it was
        is_long = any(len(each.text) + len(each.note) > LONG for each in showings)
        self.cells.append(Cell(len(self.cells), last.name, showings, last.kind in ("trait", "passion"), is_long))
        return self.cells[-1]

    def _is_thing(self, fact: Fact) -> bool:
        return (fact.name.lower(), fact.text) in self._things

    def _cause(self, fact: Fact, frame: int) -> Change | None:
        life = self._life
        name = fact.name + AS_SKILL if fact.kind and fact.name + AS_SKILL in life.history else fact.name
        if frame:
            return life.at(name, self.frames[frame].year)
        return life.joined if name in life.opening else None

    def _showing(self, frame: int, fact: Fact | None, cause: Change | None, mark: str) -> Showing:
        href = self._links.entry(cause.entry) if cause else ""
        if fact is None:
            return Showing(frame, "–", href if mark else "", mark, look=ABSENT)
        size = 0
        if self._is_thing(fact):
            href = self._links.about(self._things[fact.name.lower(), fact.text])
        if isinstance(fact.value, int):
            href, size = self._links.number(self._who, fact.name) or href, min(fact.value, 20)
        looks = [look for look, has in (("famous", fact.famous), ("checked", fact.checked)) if has]
        return Showing(frame, fact.text, href, mark, size, " ".join(looks), fact.note)


def _frames(survey: Survey, character: Character) -> list[Frame]:
    campaign = survey.campaign
    today = Frame(campaign.year, sheet_of(campaign, character))
    if character.id not in survey.sheets:
        return [today, today] if survey.has_sheet(character) else [today]
    frames = survey.sheets[character.id].frames
    gone = isinstance(character, Person) and (character.dead or character.retired)
    last = frames[-1].sheet
    if gone and len(frames) > 1 and (last.sections, last.conditions) == (today.sheet.sections, today.sheet.conditions):
        return frames
    return [*frames, today]


def _label(survey: Survey, character: Character, year: int) -> str:
    if isinstance(character, Person) and character.died == year:
        return f"At death, in {year}"
    return f"At the end of {year}" if survey.is_over(year) else f"In {year}, so far"


def _things_of(survey: Survey, who: int) -> dict[tuple[str, str], int]:
    """All that they have had, by kind and by any name."""
    things = (survey.campaign.thing(which, Possession) for which in survey.lives[who].things)
    return {(thing.details.kind, name): thing.id for thing in things for name in (*thing.former_names, thing.name)}


def _facts(sheet: Sheet, things: dict[tuple[str, str], int]) -> dict[str, dict[tuple[str, int], Fact]]:
    """By section, and then by name and count. A horse is known by its own name, as a knight may have several."""
    found: dict[str, dict[tuple[str, int], Fact]] = {}
    for section in sheet.sections:
        facts, seen = found.setdefault(section.title, {}), dict[str, int]()
        for fact in section.facts:
            name = fact.text if things and (fact.name.lower(), fact.text) in things else fact.name
            seen[name] = seen.get(name, 0) + 1
            facts[name, seen[name]] = fact
    return found


def _merged(orders: Iterable[Iterable[Key]]) -> list[Key]:
    """The last order, with whatever only an earlier one has put in after what it followed there."""
    merged: list[Key] = []
    known: set[Key] = set()
    for order in reversed(list(map(list, orders))):
        for index, key in enumerate(order):
            if key not in known:
                known.add(key)
                merged.insert(merged.index(order[index - 1]) + 1 if index else 0, key)
    return merged


def _mark(before: Fact | None, after: Fact | None) -> str:
    if before is None or after is None:
        return "new" if after else "gone"
    if before.text == after.text:
        return ""
    if before.text.replace(",", "").isdigit() and after.text.replace(",", "").isdigit():
        return signed(int(after.text.replace(",", "")) - int(before.text.replace(",", "")))
    if before.kind and isinstance(before.value, int) and isinstance(after.value, int):
        return signed(after.value - before.value)
    return "changed"


def _summary(changes: dict[str, str]) -> str:
    """A Trait's fall goes unsaid where the rise of its opposite tells all of it."""
    said = []
    for name, change in changes.items():
        if not (change.startswith("−") and changes.get(OPPOSITE.get(name, "")) == f"+{change[1:]}"):
            said.append(f"{name} {change}")
    return " · ".join(said) or "Nothing changed in this year."

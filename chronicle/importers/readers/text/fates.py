"""Headings such as "Dead" or "Retired knights", which speak of the people below them and not of the one above."""

from itertools import pairwise, takewhile

from chronicle.importers.doubts import Need
from chronicle.importers.findings import Findings, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.text.line_items import Item
from chronicle.importers.readers.text.lines import Line
from chronicle.importers.readers.text.outline import Block
from chronicle.names import words

_FATES = dict.fromkeys((*values.DEATH.split("|"), "fallen", "memoriam", "graveyard"), "dead")
_FATES["retired"] = "retired"
_SLIGHT = ("the", "our", "in", "knights", "characters", "pcs", "pks", "people", "and", "or")


def _fates(line: Line) -> list[str]:
    """Both, for "Retired / Dead"."""
    said = [_FATES.get(word, "") for word in words(line.text) if word not in _SLIGHT]
    return list(dict.fromkeys(said)) if all(said) else []


def hand_down(blocks: list[Block], found: Findings) -> None:
    """Takes each such heading out of its block, and gives its status to the names under it."""
    over: Line | None = None
    for above, (start, lines) in pairwise(blocks):
        assert start
        tail = takewhile(lambda line: not line.facts(), reversed(above.lines))
        between = [line for line in tail if line.apart and line is not above.start and len(words(line.text)) < 5]
        for line in reversed(between):
            if _fates(line) and _is_a_heading(line, above.start, found):
                over = line
                above.lines.remove(line)
            elif over and _is_the_next_heading(line, over, above.start):
                over = None
        if over and 0 < start.level <= over.level:
            over = None
        if over and not any("status" in line.facts() for line in lines):
            fates, question = _fates(over), f"{start.name} is under {quoted(over.text)}. Which is it?"
            choices, about = {each: each for each in fates}, (words(start.name), "fate")
            need: Need = "needed" if fates[1:] else "open"
            fate = found.decide("value", about, start.where, question, choices, fates[0], need)
            year = values.year_in(start.text.removeprefix(start.name).strip(" ()")) or ""  # "Sir Amig (493)"
            start.items.append(Item("fact", over.text, "status", f"{fate} {year}"))
            found.assume(start.where, f"{quoted(over.text)} means {fate}")


def _is_the_next_heading(line: Line, over: Line, name: Line | None) -> bool:
    """A remark is not, and nor is a heading within the sheet of that `name`."""
    if 0 < line.level <= over.level:
        return True
    if line.heading or line.text.endswith(".") or (name and 0 < name.level < line.level):
        return False
    return bool(line.level) or not over.level or line.text.isupper()


def _is_a_heading(line: Line, name: Line | None, found: Findings) -> bool:
    if name is None or 0 < line.level <= (name.level or line.level):
        return True
    question = f"Is {quoted(line.text)} a heading for those below it?"
    choices = {"heading": f"they are {' or '.join(_fates(line))}", "above": f"it is said of {name.name}"}
    about = words(line.text), words(name.name)
    return found.decide("split", about, line.where, question, choices, "heading", "needed") == "heading"

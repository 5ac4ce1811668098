"""Which lines of a stat block, and which of its people, the players must not see."""

import re
from itertools import takewhile

from chronicle.importers.findings import Findings, quoted
from chronicle.importers.readers import secrecy, stat_names
from chronicle.importers.readers.tables.secret_rows import says_secret
from chronicle.importers.readers.text import headings
from chronicle.importers.readers.text.lines import Line
from chronicle.importers.readers.text.outline import Block
from chronicle.names import words
from chronicle.pendragon.statistics.state import target

# What HTML, Obsidian, Reddit and Discord hide between these. A wiki's table has "||" too, but with spaces around.
_SPANS = {"<!--": "-->", "%%": "%%", ">!": "!<", "||": "||", "/*": "*/"}
_OPENING = re.compile(rf"(?i){secrecy.HIDING_TAG}|<!--|%%|>!|(?<![^\s>*_])\|\|(?=[^\s|])|(?<!\S)/\*")
_DIVIDER = re.compile(r"(?:[-=~✂] ?){3}")  # "--- cut here ---"


def mark_spans(lines: list[Line]) -> None:
    """A span that is never closed hides all that follows. Tags of one name may lie within each other."""
    edges, depth = re.compile(""), 0
    for line in lines:
        at = 0
        while edge := (edges if depth else _OPENING).search(line.typed, at):
            at = edge.end()
            if depth:
                depth += -1 if edge[1] else 1
            elif edge[1]:
                edges, depth = re.compile(rf"(?i)[<\[](/)?{edge[1]}\b"), 1
            else:
                edges, depth = re.compile(f"({re.escape(_SPANS[edge[0]])})"), 1
        if at or depth:
            line.secret = "it is within hidden text"


class SecretLines:
    """Goes through the blocks in order, as a heading may reach from one into the next."""

    def __init__(self, found: Findings, last: Line) -> None:
        self.found, self.last = found, last
        self.heading: Line | None = None  # that is still in force
        self.over_people = False  # it stands over whole people, and not over part of a sheet

    def mark(self, block: Block) -> str:
        """Sets `secret` on its lines. Gives the reason why the person is secret, if they are."""
        start, lines = block
        why = self._of_person(start, lines) if start else ""
        paragraph = listing = ""
        for at, line in enumerate(lines):
            if line is start:
                continue
            paragraph = "" if line.apart or line.heading else paragraph
            self._end_heading_at(line)
            if self.heading and not self.over_people:
                line.secret = line.secret or f"it is under {quoted(self.heading.typed)}"
            is_hidden = bool(line.secret)
            line.secret = line.secret or paragraph
            label, colon, answer = line.text.partition(":")
            if listing and line.typed.startswith("- ") and not colon:
                label, answer = listing, line.text  # "- secret", under "tags:"
            else:
                listing = label if colon and not answer else ""
            if says_secret(label, answer.strip(" :[]")):
                why = f"{line.where} says {quoted(line.typed)}"
                self.heading, self.over_people = (self.heading, self.over_people) if start else (line, True)
                continue
            if is_hidden or _is_who_plays(line):
                continue
            kind = _kind_of_mark(line, lines[at + 1 : at + 2]) if secrecy.is_mention(line.typed) else ""
            if kind in ("", "sentence") and start and not line.secret and self._may_hide(line, lines, at):
                kind = "below" if kind else self._asked_about(line)
            if kind:
                line.secret = "it is marked secret"
            if kind == "unclear" or (kind == "below" and line is self.last and not line.typed.endswith(":")):
                kind = secrecy.reach(self.found, line.where, line.typed, "sheet")
            if kind == "all":
                why = f"{line.where} says {quoted(line.typed)}"
            if kind == "below" or (kind == "all" and start is None):
                self.heading, self.over_people = line, start is None or line is lines[-1]
            elif kind == "paragraph":
                paragraph = f"it follows {quoted(line.typed)}"
            elif at and (kind == "above" or (kind == "sentence" and _may_be_about(line, lines[at - 1]))):
                lines[at - 1].secret = f"{line.where} says {quoted(line.typed)}"
        return why

    def _may_hide(self, line: Line, lines: list[Line], at: int) -> bool:
        """It breaks into a sheet with words that we do not know, and leads in to something that has a name."""
        if line.heading or line.facts() or headings.is_heading(line.text) or line is self.last:
            return False
        is_divider = bool(_DIVIDER.search(line.typed))
        if line is lines[-1]:
            return len(words(line.text)) > 3 and (is_divider or line.text.endswith(":"))
        if not (is_divider or line.level or line.text.endswith(":")) or headings.names_statistics(line.text):
            return False
        under = takewhile(lambda other: not (other.heading or other.level), lines[at + 1 : at + 20])
        stats = (stat_names.known(item.name) for other in under for item in other.items if item.kind == "stat")
        return any(other.facts() for other in lines[:at]) and any(target(stat or "") for stat in stats)

    def _asked_about(self, line: Line) -> str:
        question = f"{quoted(line.typed)} is not understood. May the players see what is below it?"
        choices = {"secret": "keep it from them", "public": "they may see it"}
        answer = self.found.decide("reach", words(line.typed), line.where, question, choices, "secret", "needed")
        return "below" if answer == "secret" else ""

    def _end_heading_at(self, line: Line) -> None:
        if not (heading := self.heading):
            return
        outranked = line.level and heading.level and line.level <= heading.level
        next_section = heading.heading and line.heading and not self.over_people  # "Secret Passions", then "Skills"
        unquoted = heading.typed.startswith(">") and not line.typed.startswith(">") and line.apart
        if outranked or next_section or unquoted or secrecy.is_public_heading(line.text):
            self.heading = None

    def _of_person(self, start: Line, lines: list[Line]) -> str:
        self._end_heading_at(start)
        if heading := self.heading:
            # A sheet that has such a heading of its own is not under that of the sheet before.
            has_own = any(words(line.typed) == words(heading.typed) for line in lines)
            if self.over_people or (not (start.ruled or has_own) and self._reaches(heading, start)):
                self.over_people = True
                return f"they are under {quoted(heading.typed)}"
            self.heading = None
        why, start.secret = start.secret, ""
        rest = start.typed.replace(start.name, "")
        if not why and secrecy.is_hint(rest) and not _is_who_plays(start):
            return "their name is marked secret" if secrecy.is_mark(start.typed) or start.facts() else ""
        return why

    def _reaches(self, heading: Line, start: Line) -> bool:
        question = f"Does {quoted(heading.typed)}, at {heading.where}, also cover {start.name}?"
        choices = {"secret": "they, and all who follow, are kept from the players", "public": "it ends above them"}
        about = words(heading.typed), words(start.name)
        return self.found.decide("reach", about, start.where, question, choices, "secret", "needed") == "secret"


def _is_who_plays(line: Line) -> bool:
    """As in "Played by: GM"."""
    return any(item.name == "npc" and not secrecy.is_hint(line.typed.replace(item.text, "")) for item in line.items)


def _kind_of_mark(line: Line, following: list[Line]) -> str:
    """How far the mark on a line reaches; nothing, if it is only a word such as "private" in a sentence."""
    label, colon, rest = line.typed.partition(":")
    has_values = any(item.kind in ("stat", "fact") for item in line.items)
    if colon and words(rest) and len(words(label)) <= 4 and secrecy.is_mention(label):
        return "paragraph"
    if has_values:
        return "line" if secrecy.is_hint(line.typed) else ""
    is_sentence = line.typed.endswith(".") and len(words(line.typed)) > 2 and not secrecy.is_legend(line.typed)
    is_set_off = line.level or colon or secrecy.is_mark(line.typed) or headings.is_heading(line.typed)
    if secrecy.is_heading(line.typed) and not is_sentence and (is_set_off or secrecy.is_legend(line.typed)):
        trails = not line.apart and not colon and all(other.apart for other in following)
        return "unclear" if trails else "below"
    said = set(words(line.typed))
    if secrecy.is_legend(line.typed) or (secrecy.is_mark(line.typed) and (len(said) <= 4 or said & {"this", "these"})):
        return "unclear"
    if secrecy.is_hint(line.typed):
        return "sentence" if is_sentence or len(said) > 4 else "paragraph"
    return ""


def _may_be_about(sentence: Line, above: Line) -> bool:
    """As "Nobody knows of her." may be, straight after "Love (Elaine) 17"."""
    last = above.items[-1] if above.items else None
    return not sentence.apart and not sentence.heading and bool(last and last.kind == "stat" and "(" in last.name)

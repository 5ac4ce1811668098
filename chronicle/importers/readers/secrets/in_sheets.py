"""What sets some lines of a stat block apart, or some of its people."""

import re
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from chronicle.importers.findings import Findings, Mark, quoted
from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.secrets import in_tables, marks, wording
from chronicle.importers.readers.text.headings import BELONGINGS, PROSE, Section, may_be_heading
from chronicle.importers.readers.text.line_items import Item, undecorated
from chronicle.importers.readers.text.lines import TITLED, Line
from chronicle.importers.readers.text.outline import Block
from chronicle.names import words
from chronicle.pendragon.statistics.state import target
from chronicle.pendragon.vocabulary import kind_of_new

# What HTML, Obsidian, Reddit and Discord hide between these. A wiki's table has "||" too, but with spaces around.
_SPANS = {"<!--": "-->", "%%": "%%", ">!": "!<", "||": "||", "/*": "*/"}
_OPENING = re.compile(rf"(?i){wording.HIDING_TAG}|<!--|%%|>!|(?<![^\s>*_])\|\|(?=[^\s|])|(?<!\S)/\*")
# "--- cut here ---", "Under the rose:", "**Plots**"
_SET_OFF = re.compile(r"(?:[-=~✂*] ?){3}|:\W*$|^--|^[^\w\s(\"“•-]")
_DIVIDER = re.compile(r"(?i)[-=~*]{3}|\bbelow\b")
# The brackets of "Read [Latin] 2", the "#" of a heading, the "!" of "Proud! 16", and italics round a label.
_NO_SIGN = re.compile(
    r"(?<=[^\W\d]|\)) ?\[[^\[\]]*\](?=\W*\d)|^#+ |(?<=\w)!|(?<!\|)\|(?!\|)"
    r"|\[i\]\D*?\[/i\]|(?<!\*)\*\w[^*\d]*\*(?!\*)"
)
_TICK = re.compile(r"[\[(][ xX✓✔]?[\])]|[✓✔☑☒✅☐★☆]")  # a check, or a Famous value
_NOT_NOW = re.compile(r"(?i)(?:\S+ ){0,4}(?:until|later|yet)\b")  # "Hold back until Pentecost."
_OF_THE_SHEET = re.compile(r"(?i)^\W*\w+\W*$|\b(?:this|these|below|above|red|italics?)\b")  # "This NPC is hidden."


class Cover(NamedTuple):
    """A heading, and the marks that it gives to what is under it."""

    line: Line
    marks: list[Mark]

    @property
    def is_sure(self) -> bool:
        return any(mark.strength == "sure" for mark in self.marks)

    def ends_at(self, line: Line) -> bool:
        is_outranked = 0 < line.level <= self.line.level
        is_unquoted = self.line.typed.startswith(">") and not line.typed.startswith(">") and line.apart
        return is_outranked or is_unquoted or (wording.is_open(line.text) and not line.facts())


def _mark_spans(lines: list[Line]) -> None:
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
            line.is_unseen = True
            line.marks.append(marks.sure("its line has hidden text"))


def mark(blocks: list[Block], found: Findings) -> list["SheetMarks"]:
    """Sets `secret` on the lines. Gives what is known of each block's person."""
    lines = [line for block in blocks for line in block.lines]
    for start, _ in blocks:
        if start and start.aside:
            start.typed = start.typed.replace(start.aside, "")
            start.marks.append(Mark("a secret beside its name", "doubt", start.aside))
    _mark_spans(lines)
    others = " ".join(line.typed.removeprefix("* ") for line in lines if line.claim or _has_values(line))
    remarks = (line.typed for line in lines if not _has_values(line) and wording.is_guarded(line.typed))
    signs = {text: sign for text in remarks if (sign := marks.sign_explained(text, others))}
    labels = Counter(words(line.text.partition(":")[0]) for line in lines if ":" in line.text)
    shared = {label for label, count in labels.items() if count > 1}
    ruled = [block.start for block in blocks[2:] if block.start and block.start.ruled]
    sheets: list[SheetMarks] = []
    over: Cover | None = None  # whole people
    for block in blocks:
        sheet = SheetMarks(block, signs, shared, is_first=not any(each.is_sheet for each in sheets[-1:]))
        if block.start and sheets:
            over = _over(over, sheets[-1], block.start, block.lines)
            if not over and len(blocks) > 3 and len(ruled) == 1 and ruled[0] is block.start:
                over = Cover(block.start, [Mark("the file's only rule above it")])
            sheet.own += over.marks if over else []
        sheets.append(sheet)
    # Prose is the Gamemaster's anyway, so only what would be taken is asked about.
    taken = [line for sheet in sheets for line in sheet.taken]
    things = [marks.Marked(line.where, line.typed, line.marks) for line in taken]
    for line, why in zip(taken, marks.judged(found, things, "line"), strict=True):
        line.secret = why
    return sheets


def _over(over: Cover | None, before: "SheetMarks", start: Line, lines: list[Line]) -> Cover | None:
    """What stands over the person whose `lines` these are, and over those who follow."""
    if over and any(map(over.ends_at, [*before.lines[1:], start])):
        over = None
    if not before.is_sheet and (flags := [*before.own, *marks.in_fields([before.fields])[0]]):
        return Cover(before.lines[-1], flags)  # a note's front matter, or a warning at the top of the file
    cover = before.cover
    if not cover or cover.ends_at(start) or (over and over.is_sure):
        return over
    is_trailing = start.apart and not cover.line.apart  # so it may be the last line of the sheet above
    if (
        not before.is_sheet
        or (cover.line is before.lines[-1] and not is_trailing)
        or 0 < cover.line.level < start.level
    ):
        return cover
    # A sheet that has such a heading of its own is not under that of the sheet before.
    is_a_divider = wording.is_veiled(cover.line.typed) or _DIVIDER.search(cover.line.typed)
    is_own = any(words(line.typed) == words(cover.line.typed) for line in lines)
    if not is_own and ((cover.is_sure and not start.ruled) or (cover.marks and is_a_divider)):
        return Cover(cover.line, [Mark(f"{quoted(cover.line.typed)} in a sheet above it")])
    return over


class SheetMarks:
    """Goes down one block. `signs` are by the footnotes that explain them. `labels` come more than once in the file."""

    def __init__(self, block: Block, signs: dict[str, str], labels: set[tuple[str, ...]], is_first: bool) -> None:
        self.start, self.lines = block
        start = self.start
        self._is_bare = not any(map(_has_values, self.lines))
        self.signs, self.labels = signs, labels
        self.is_sheet = bool(start) or any(line.facts() for line in self.lines)
        self.own: list[Mark] = self._of_name(start) if start else []
        self.fields: dict[str, str] = {}  # "Revealed: no"
        self.taken: list[Line] = []
        self.cover: Cover | None = None
        self._paragraph: list[Mark] = []
        self._section: Section = ""
        self._has_begun = not is_first  # so that a heading now breaks into something
        listing = ""
        for at, line in enumerate(self.lines):
            label, colon, answer = (part.strip(" []") for part in line.text.replace("\t", ":", 1).partition(":"))
            answer = answer if words(label) and not line.typed.endswith(":") else ""
            if listing and line.typed.startswith("- ") and not colon:
                label, answer = listing, line.text  # "- secret", under "tags:"
            else:
                listing = label if colon and not answer else ""
            if line is not start:
                self._enter(line, self.lines[at - 1])
                self._mind(line, at, label, answer)
            self._has_begun |= bool(line.facts())

    def _enter(self, line: Line, above: Line) -> None:
        if line.apart or line.heading:
            self._paragraph = []
        if line.heading and not (line.inline and line.heading in (*PROSE, "checks")):
            self._section = line.heading
        if cover := self.cover:
            # "Secret Passions" ends at "Skills". "GM only" does not, as it may have headings of its own.
            has_run = not cover.is_sure and above is not cover.line
            if cover.ends_at(line) or (line.heading and (cover.line.heading or has_run)):
                self.cover = None

    def _mind(self, line: Line, at: int, label: str, answer: str) -> None:
        section = line.heading or self._section
        is_listed = section in BELONGINGS and (line.inline or not (line.heading or _SET_OFF.search(line.typed)))
        if answer and wording.is_secret_name(label) and not marks.is_flag(answer) and not line.is_unseen:
            self._paragraph = [marks.sure(f"it follows {quoted(label)}")]
        is_labelled = answer and len(words(label)) <= 4 and not (line.heading or line.is_unseen or line.facts())
        is_field = is_labelled and len(words(answer)) <= 3 and _is_field(label, answer, words(label) in self.labels)
        is_taken = (_has_values(line) or is_listed) and section != "others"
        is_apart = line.ruled or (line.typed[0] == ">" and self.lines[at - 1].typed[0] != ">")
        if is_apart and _is_named(line.items) and self.taken and not (line.heading or self.cover):
            self.cover = Cover(line, [Mark("a rule or a margin that sets it off")])
        line.marks += [*(self.cover.marks if self.cover else []), *self._paragraph]
        if is_field:
            self.fields[label] = answer
        if is_taken and not _is_who_plays(line):
            line.marks += of_values(line.typed, line.items, "*" in self.signs.values())
        elif not (is_field or line.is_unseen or _has_values(line) or line.typed in self.signs):
            self._mind_words(line, at, answer)
        if is_taken or any(mark.strength == "sure" for mark in line.marks):
            self.taken.append(line)

    def _of_name(self, start: Line) -> list[Mark]:
        text = _NO_SIGN.sub("", start.typed if "†" in self.signs.values() else start.typed.replace("†", ""))
        named = of_values(text, start.items) if _is_named(start.items) else []
        found = [] if _is_who_plays(start) else marks.in_text(text, asides=False) or named
        remarks = [item.text for item in start.items if item.kind == "remark" and item.text[0] == "("]
        return [*start.marks, *(found or [each for remark in remarks for each in marks.of_remark(remark)])]

    def _mind_words(self, line: Line, at: int, answer: str) -> None:
        """A line with no values may be about the line above it, about those below it, or about the person."""
        text, above, below = line.typed, self.lines[max(at - 1, 0)], self.lines[at + 1 : at + 20]
        beside = [Mark("words beside it that are not understood", "doubt", text)]
        is_set_off = bool(line.level or line.heading or line.claim or text.isupper() or _SET_OFF.search(text))
        is_trailing = not (line.apart or is_set_off) and all(each.apart for each in below[:1])
        is_heading = not answer and (is_set_off or (wording.is_secret_name(text) and not is_trailing))
        leads_in = any(map(_has_values, below[:1])) and not below[0].apart
        if (
            at == 1
            and self.start
            and not (line.heading or answer or (line.apart and (self.start.is_listed or not below)))
            and not text.endswith((".", ":"))
        ):
            # Just under the name, it is a byname or a tag.
            is_tag = not line.level and (text[0] in "#([{@" or wording.is_guarded(text))
            self.own += marks.of_remark(text) if is_tag else []
            is_heading &= bool(line.level) or wording.is_guarded(text)
        is_a_name = line.claim == TITLED or bool(line.claim and above.heading)
        if self._section == "others" and is_a_name and not (line.apart or line.level or line.heading):
            is_heading &= wording.is_guarded(text)  # under "Squire:" or "Family:", it is one of those
        if is_heading and not text.endswith(".") and not text.startswith("|"):
            self._mind_heading(line, below)
        elif _is_named(above.items) and not line.apart and wording.is_guarded(text):
            above.marks += beside
            self._paragraph = self._paragraph or beside
        elif leads_in and self._has_begun and (wording.is_hint(text) or (line.apart and _is_named(below[0].items))):
            self._paragraph = self._paragraph or beside
        elif (
            wording.is_of_the_table(answer or text)
            or _NOT_NOW.match(text)
            or (_OF_THE_SHEET.search(text) and wording.is_mention(text))
        ):
            self.own.append(Mark("words about who knows", "doubt", text))
        elif self._is_bare and wording.is_hint(text):
            self.own += beside  # with no values, a secret in the few words about them may well be who they are

    def _mind_heading(self, line: Line, below: list[Line]) -> None:
        said = undecorated(line.typed) if not wording.is_hint(line.typed) and "[i]" not in line.typed else line.typed
        said = re.sub(r"\([^()]*\b10\b[^()]*\)", "", said)  # "Traits (10 if not listed)"
        is_header = len(words(said)) > 1 and all(map(stat_names.known, words(said)))  # "SIZ DEX STR"
        given = [] if is_header else in_tables.of_heading(said)
        under = list(takewhile(lambda each: not (each.level or (each.heading and each is not below[0])), below))
        # "Knightly Prowess" over plain numbers is harmless, as is a title.
        is_plain = any(map(_has_values, under)) and not any(_is_named(each.items) for each in under)
        is_mild = is_plain and (line.heading or may_be_heading(line.text))
        if not wording.is_guarded(line.typed) and (is_mild or not self._has_begun):
            given = []
        if given or (not line.heading and not below and not (self.cover and self.cover.is_sure)):
            self.cover = self.cover if self.cover and self.cover.is_sure else Cover(line, given)


def of_values(typed: str, items: list[Item], minds_stars: bool = False) -> list[Mark]:
    """Any remark beside a name may mark it. One beside a bare number or a belonging has to sound like it."""
    text = _TICK.sub(" ", _NO_SIGN.sub("", typed))
    if not (minds_stars or _is_named(items, "passion")):
        text = text.replace("*", "").replace("_", " ")  # printed sheets star Directed Traits and virtues
    if _is_named(items):
        remarks = [item.text for item in items if item.kind == "remark"]
    else:
        remarks = list(filter(wording.is_guarded, re.findall(r"\(([^()]*)\)", text)))
    if not any(item.kind in ("stat", "fact") for item in items):  # belongings have names too
        remarks += re.findall(r"\(((?:[^()\d ]+ ){2,}[^()\d ]+)\)", text)
    return marks.in_text(text, asides=False) or [each for remark in remarks for each in marks.of_remark(remark)]


def _has_values(line: Line) -> bool:
    return any(item.kind in ("stat", "fact", "number") for item in line.items)


def _is_named(items: list[Item], *kinds: str) -> bool:
    """It would tell the players more than a number: "Love (Elaine) 17"."""
    stats = (stat_names.known(item.name) or "" for item in items if item.kind == "stat")
    return any(target(stat) and kind_of_new(stat) in (kinds or ("passion", "directed")) for stat in stats)


def _is_field(label: str, answer: str, is_shared: bool) -> bool:
    """It may say who sees the sheet: "Met: no", "Visibility: GM", or a word under a label that is shared."""
    if marks.is_flag(answer) or wording.is_secret_name(label):
        return marks.is_flag(answer)
    return marks.use_of(label) == "public" or wording.is_mention(answer) or (is_shared and not values.has_digit(answer))


def _is_who_plays(line: Line) -> bool:
    """As in "Played by: GM"."""
    return any(item.name == "npc" and not wording.is_hint(line.typed.replace(item.text, "")) for item in line.items)

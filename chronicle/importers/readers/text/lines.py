"""What each line of a stat block is by itself: a heading, a name, or values."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from chronicle.importers import limits
from chronicle.importers.findings import Mark
from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.belongings import BREED, PROTECTION
from chronicle.importers.readers.secrets import wording
from chronicle.importers.readers.text import headings
from chronicle.importers.readers.text.headings import PROSE, Section
from chronicle.importers.readers.text.line_items import Item, is_derived, items, undecorated
from chronicle.importers.readers.text.typed_lines import whole_lines
from chronicle.limits import LONGEST_TEXT
from chronicle.names import TITLES, capital, words

UNTITLED, TITLED, LABELLED = 1, 2, 3  # how strong a line's claim is to be a name

_PARTICLES = words("of the ap ab de du le la von van der mac ferch verch ap map y o fitz bin ibn al des d")
_COLUMNS = {"name", "value", "trait", "opposite", "passion", "court", "skill", "stat", "statistic", "check"}
_SHEET_LABELS = ("culture", "homeland", "liege")  # a printed sheet has no colon after them
_KIN_TITLES = ("father", "mother", "brother", "sister")
# "Sir Aled|, Glory 900", but not in "Aled (the Old)" or "Aled, the Grey Heron"
_NAME_ENDS = re.compile(
    r"(?i:,(?! the (?-i:[A-Z])[^\d,;:(]{1,40}(?:$|[,;(]))|[\[:|;\t–—]|\((?!the [^\d,]+\))| (?:--?|/) "
    r"| (?=(?:glory|born|died|killed|age|siz)\b:? ?\d|(?:player|homeland|class):? \w|[3-9]\d\d$))"
)
# "Name: Aled", "Character Sheet Name: Aled"
_NAMED = re.compile(
    r"(?i)(?:name,|name (?=(?-i:[A-Z])\w+ )(?!(?:glory|born|age)\b)"
    r"|(?:knight|character|(?:(?:character|sheet|full|n?pc|knight)(?:['’]?s)? ){0,2}name) ?[:=\t|])"
    r"[ \t|]*(?=\D)(.+)"
)
_RULE = re.compile(r"[-=_*~ ]{3,}")  # -----
_ONLY_FIGURES = re.compile(r"[\d\s|,;]+")  # | 14 | 11 |
_WORD = re.compile(r"[^\W\d_]+")
_FIGURE = re.compile(r"\d+")
_FIGURE_FIRST = re.compile(r"\W*\d")  # ": 15"
_BRACKETS = re.compile(r"\(.*?\)")
_NO_NAME = re.compile(r"[\d!?=]|\w\w\w\.$")  # a number, or the end of a sentence
_BRACKETED_FIGURES = re.compile(r"^\(([^()]*\d[^()]*)\)")  # "(2,340 Glory)", after a name
# "Money £6", "Father Sir Madoc"
_NO_COLON = re.compile(
    r"(?i)^(?:(money|wealth|purse|cash|treasure) (?=£|\d)"
    rf"|(father|mother|brother|sister|wife|husband|son|daughter)(?: -)?[ \t](?=(?:{'|'.join(TITLES)}) ))"
)
_YEAR_LAST = re.compile(r"\t(?:Winter of )?\d{1,4}$")  # after the name, on a sheet of our own
_SPAN_EDGE = re.compile(r"-->|</|<(?:div|span|section|details)|!<|^\|\|$|/\*|\*/")  # of hidden text
# "Jo - Sir Aled", "Jo plays Sir Aled, Glory 900"; but not "Hob - Sir Aled's squire"
_PLAYED = re.compile(
    r"(\w+)(?: \([a-z ]+\))?(?: [-–—=] | plays | as | \()([^\W\d](?:[^\W\d]| ){2,50}[^\W\d])\)?((?:,.*| [-–—(].*)?)"
)
_DASHED = re.compile(r"([^\W\d][\w'’ ]{1,40}?) (?:--?|[–—]) \D")  # "Hob the miller - owes a favor"
_BULLETED = re.compile(r"([A-Z][\w'’ ]{1,40}?)(?:, | \()\D")  # "Old Garr, the hunter"
_COUNT = re.compile(r"^\d+ ?[x×]? | [x×]? ?\d+$")  # "6 bandits", "Bandits x6"
_TOLD_OF = re.compile(rf"((?i:{'|'.join(TITLES)}) [A-Z][\w'’ ]{{1,40}}?) (?:is|was) ")  # "Sir Tor is the traitor"
_MOURNED = re.compile(r"(?i:r\.?i\.?p\b\.?|the late\b)[:, ]+(?=[A-Z])")  # "RIP ", before a name
_TOTAL = re.compile(r"(?i)\btotal\b(?=:? ?\d)|^(?=[\d,.]+$)")  # "Total 2655", or the bare number
# Someone who is struck through. What follows is still theirs, and not the last knight's.
_STRUCK_NAME = re.compile(rf"^(#+ |[-* ]*(?=~~(?i:{'|'.join(TITLES)}) ))~~([^~\d]{{1,80}})~~")
_HEADING_LEVEL = re.compile(r"#{1,6}(?= )")  # "## "


class Line(Struct):
    where: str
    typed: str
    text: str = ""  # without Markdown, and without a heading that begins it
    items: list[Item] = []
    heading: Section | None = None
    inline: bool = False  # the heading has its matter on the same line
    name: str = ""  # if it could be someone's name
    claim: int = 0
    apart: bool = False  # a blank line or a rule comes before it
    ruled: bool = False  # a rule does
    is_listed: bool = False  # it follows another name, and has the same shape
    level: int = 0  # of a Markdown heading
    crossed: str = ""  # how the name is marked as out of play
    aside: str = ""  # a secret beside a name, which its items leave out
    is_unseen: bool = False  # it is within markup that hides it
    marks: list[Mark] = []
    secret: str = ""  # why it is the Gamemaster's

    def facts(self) -> set[str]:
        """The names of what it gives a value for."""
        if self.heading in PROSE:
            return set()
        return {i.name for i in self.items if i.kind == "fact"} | {
            stat_names.known(i.name) or "" for i in self.items if i.kind == "stat"
        }


def lines_of(numbered: Iterable[tuple[str, str]]) -> Iterator[Line]:
    apart, ruled, above = True, False, None
    listed: list[Line] = []  # people with one line each, such as "Sir Aled - our host", since the last sheet
    is_of_glory = False  # the lines since a heading "Glory" have not yet given it
    for where, typed in whole_lines(numbered):
        limits.within(len(typed), LONGEST_TEXT, "characters in a line")
        text = undecorated(_STRUCK_NAME.sub(r"\1\2,", typed := values.tidy(typed)))
        if (not words(text) and not wording.is_mark(typed) and not _SPAN_EDGE.search(typed)) or typed.startswith("```"):
            if (
                above
                and not apart
                and typed.startswith("===")
                and (title := _YEAR_LAST.sub("", above.text)) != above.text
            ):
                above.name, above.claim, above.items = title, LABELLED, []
            apart, ruled = True, ruled or bool(_RULE.fullmatch(typed))
            continue
        if "value" in words(text) and _COLUMNS.issuperset(words(text)):
            continue
        if above and (paired := _under(above.typed, text)):
            above.items, above.name, above.claim, text = [], "", 0, paired
        if is_of_glory and not apart:
            text = _TOTAL.sub("Glory ", text, 1)
        line = _line(where, typed, text)
        if (aside := wording.secret_aside(typed)) and _may_have_aside(undecorated(typed.partition(aside)[0])):
            line = _line(where, typed, undecorated(typed.replace(aside, "")))
            line.aside = aside
        line.apart, line.ruled = apart or typed.startswith("#"), ruled
        if (
            line.apart
            and not (line.claim or line.heading or line.facts())
            and _may_name(name := _split_name(text)[0], name if _DASHED.match(text) else text)
        ):
            line.name, line.claim = name, UNTITLED
        if above and not line.apart and "SIZ" in line.facts():
            _as_head_of_a_sheet(above)
        if listed and (len(listed) > 1 or _DASHED.match(listed[0].text)) and not line.heading:
            _as_next_in_a_list(line, listed[-1])
        if above and above.claim and not (line.apart or line.heading):
            if line.claim and line.items and above.items and (above.claim == TITLED or above.is_listed):
                line.is_listed = line.claim != LABELLED
            above.is_listed |= line.is_listed and above.claim == TITLED
        if _STRUCK_NAME.match(typed):
            line.crossed = "is struck through"
        elif line.name and f"{line.name}†" in text.replace(" †", "†"):
            line.crossed = "has a dagger"
        line.level = len(level[0]) if (level := _HEADING_LEVEL.match(typed)) else 0
        is_of_glory = values.label(text) == "glory" or (is_of_glory and not (apart or line.heading or line.facts()))
        if line.claim and line.items:
            listed.append(line)
        elif line.heading or line.facts():
            listed.clear()
        apart, ruled, above = False, False, line
        yield line


def _as_head_of_a_sheet(line: Line) -> None:
    """Whatever opens a paragraph of Characteristics may name their owner: "Bandits x6"."""
    name = _COUNT.sub("", line.text).strip()
    if line.apart and not (line.claim or line.heading or line.facts()) and _may_name(capital(name), name):
        line.name, line.claim, line.items = name, UNTITLED, [Item("remark", line.text)]


def _may_have_aside(text: str) -> bool:
    """A secret after a name is about that person. After a Statistic, it may be the Statistic that is secret."""
    line = _line("", text, text)
    return bool(line.claim) and not any(item.kind in ("stat", "number") and len(item.value) < 3 for item in line.items)


def _as_next_in_a_list(line: Line, last: Line) -> None:
    """A line that opens with a name may be the next person."""
    dashed = _DASHED.match(line.text) or _TOLD_OF.match(line.text)
    if not dashed and line.typed[:2] == last.typed[:2] in ("- ", "* ", "• "):
        dashed = _BULLETED.match(line.text)
    if dashed and line.name and not line.text.startswith(line.name):
        line.is_listed = True  # their player's name comes first
    elif dashed and _may_name(dashed[1], dashed[0]) and not stat_names.known(dashed[1]):
        line.name, line.items, line.is_listed = dashed[1], items(line.text[dashed.end(1) :]), True
        line.claim = TITLED if words(line.name)[0] in TITLES and dashed.re is not _TOLD_OF else UNTITLED


def _under(names: str, figures: str) -> str:
    """A row of numbers under a row of names, as in a printed table."""
    if not _ONLY_FIGURES.fullmatch(figures) or _FIGURE.search(_BRACKETS.sub("", names)):
        return ""
    above, below = _WORD.findall(names), _FIGURE.findall(figures)
    fits = len(above) == len(below) and all(map(stat_names.known, above))
    return ", ".join(f"{name} {figure}" for name, figure in zip(above, below, strict=True)) if fits else ""


def _line(where: str, typed: str, text: str) -> Line:
    if (mourned := _MOURNED.match(text)) and (line := _plain_line(where, typed, text[mourned.end() :])).claim:
        line.items.insert(0, Item("fact", mourned[0], "status", "dead"))
        return line
    return _plain_line(where, typed, text)


def _plain_line(where: str, typed: str, text: str) -> Line:
    if {"pendragon", "sheet"} <= set(words(text[:80])) and not values.has_digit(text) and "name" not in words(text):
        return Line(where, typed, text, [Item("remark", text)])  # the title of a printed one
    if named := _NAMED.fullmatch(text):
        name, rest = _split_name(named[1])
        if name[:1] in "\"'“" and name[-1:] in "\"'”" and name.count('"') <= 2:
            name = name[1:-1]
        return Line(where, typed, text, items(rest), name=name, claim=LABELLED)
    first, colon, rest = _NO_COLON.sub(r"\1\2: ", text).partition(":")
    set_off = (typed.startswith("#") or text.isupper() or text.endswith(":")) and not values.has_digit(text)
    section = headings.section_of(first, set_off and not words(rest) and _claim(first) != TITLED)
    section = None if PROTECTION.fullmatch(text) else section  # "Armor 10/6" is no heading with a count
    if section and not ((stat_names.known(first) or is_derived(first)) and rest.strip()[:1].isdigit()):
        return Line(where, typed, rest.strip(), items(rest), section, inline=bool(words(rest)))
    if colon and wording.is_mark(first) and _claim(_split_name(rest.strip())[0]) == TITLED:
        text = rest.strip()  # "Secret: Sir Aled"
    played = _PLAYED.fullmatch(text)
    if played and _claim(played[1]) == UNTITLED and _claim(played[2]) == TITLED and not wording.is_ordinary(played[1]):
        # It is no surer than an untitled name, as "Nemesis - Sir Tor" has the same shape.
        rest = f"({played[1].title()}) {played[3].lstrip(' -–—')}"
        return Line(where, typed, text, items(rest), name=played[2], claim=UNTITLED)
    found = items(text)
    name, rest = _split_name(text)
    claim = _claim(name) if found and found[0].kind in ("remark", "number") and not is_derived(name) else 0
    if claim != TITLED and found and _names_a_horse(found[0]):
        return Line(where, typed, text, found, "horses", inline=True)
    after = items(rest) if claim else []
    has_values = bool(after) and after[0].kind in ("stat", "fact")
    if claim == TITLED or (claim and (has_values or not (colon or _FIGURE_FIRST.match(rest)))):
        return Line(where, typed, text, after, name=name, claim=claim)
    label, _, more = text.partition(":")
    if colon and headings.is_heading(label) and words(label) and found and found[0].kind == "remark":
        found = items(more)  # "Famous: Proud 16"
    return Line(where, typed, text, found)


def _may_name(name: str, text: str) -> bool:
    """As "Old Garr the huntsman" may, at the head of a paragraph."""
    is_short = 0 < len(words(name)) <= 5 and not _NO_NAME.search(name) and ":" not in text
    is_other = headings.is_heading(name) or name.lower() in TITLES or is_derived(name) or wording.is_mention(text)
    return is_short and name[0].isupper() and not is_other


def _names_a_horse(first: Item) -> bool:
    """As "Type: Courser (grey)" does, and "He lost his charger at Badon." does not."""
    breed = BREED.search(first.text)
    is_short = breed and len(words(first.text[: breed.start()])) <= 2 and not first.text.endswith(".")
    return bool(
        first.kind in ("remark", "number") and is_short and words(first.text)[0] not in ("he", "she", "lost", "owes")
    )


def _split_name(text: str) -> tuple[str, str]:
    end = _NAME_ENDS.search(text)
    if end is None:
        return wording.without_mark(text.strip()), ""
    rest = _BRACKETED_FIGURES.sub(r"\1;", text[end.start() :].strip())
    return wording.without_mark(text[: end.start()].strip()), rest.lstrip(":")


def has_capitals(name: str) -> bool:
    return all(not word[0].islower() or "".join(words(word)) in _PARTICLES or "'" in word for word in name.split())


def _claim(name: str) -> int:
    said = name.split()
    if not 0 < len(said) <= 8 or _NO_NAME.search(name) or stat_names.known(name):
        return 0
    capitals = has_capitals(name)
    title = "".join(words(name)[:1])
    if title in TITLES and title not in _KIN_TITLES and len(said) > 1 and said[1].lower() != "of":
        return TITLED if capitals or (name.islower() and len(said) <= 5) else 0
    if (
        not title
        or title in _SHEET_LABELS
        or name.lower() in TITLES
        or headings.is_heading(name)
        or wording.is_hint(name)
    ):
        return 0
    return UNTITLED if capitals or (name.islower() and len(said) == 1) else 0

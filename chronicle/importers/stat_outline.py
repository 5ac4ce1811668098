"""The shape of a file of stat blocks: its headings, and where each knight begins."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from chronicle.importers import limits, statistics, values
from chronicle.importers.stat_lines import Item, is_derived, items, undecorated
from chronicle.limits import LONGEST_TEXT
from chronicle.names import TITLES, words

# Under "notes", a line of nothing but Statistics is still the knight's. Under "gear", a Sword or a SIZ is not, and
# under "others" nothing is.
Section = Literal["", "characteristic", "trait", "passion", "skill", "checks", "notes", "gear", "others"]
PROSE = ("notes", "gear", "others")

_HEADINGS: dict[Section, str] = {
    "checks": "checks checked",
    "skill": "skill skills combat weapon weapons attacks",
    "passion": "passion passions fidelitas fidelity fervor fervour adoratio civilitas civility",
    "trait": "trait traits personality virtues obsession obsessions",
    "characteristic": "characteristics attributes statistics stats derived",
    "others": "squire squires family wife husband spouse children kin father mother history followers events ideals",
    "gear": "equipment gear horse horses charger warhorse rouncy mount mounts possessions inventory holdings wealth",
    "notes": "note notes description background story biography features appearance",
}
_SECTIONS = {word: section for section, heads in _HEADINGS.items() for word in heads.split()}
_QUALIFIERS = "and of the directed famous notable significant other courtly knightly non gm gms court distinctive "
_QUALIFIERS += "experience key main general primary melee missile personal glory"
_PARTICLES = "of the ap ab de du le la von van der mac ferch verch ap map y o fitz bin ibn al des d"
_COLUMNS = {"name", "value", "trait", "opposite", "passion", "court", "skill", "stat", "statistic", "check"}
_KIN_TITLES = ("father", "mother", "brother", "sister")
_NAME_ENDS = re.compile(r"(?i)[,\[:|;\t–—]|\((?!the [^\d,]+\))| - | (?=(?:glory|born|age|siz)\b:? ?\d)")
_NAMED = re.compile(r"(?i)(?:name,|(?:name|knight|character|(?:character|knight'?s?) name) ?[:=\t|])[ \t|]*(?=\D)(.+)")


class Line(Struct):
    where: str
    typed: str
    items: list[Item] = []
    heading: Section | None = None
    inline: bool = False  # the heading has its matter on the same line
    name: str = ""  # if it could be a knight's name
    claim: int = 0  # to be one: 3 labelled so, 2 with a title, 1 neither
    apart: bool = False  # a blank line or a rule comes before it
    ruled: bool = False  # a rule does

    def facts(self) -> set[str]:
        """The names of what it gives a value for."""
        if self.heading in PROSE:
            return set()
        return {i.name for i in self.items if i.kind == "fact"} | {
            statistics.known(i.name) or "" for i in self.items if i.kind == "stat"
        }


def lines_of(numbered: Iterable[tuple[str, str]]) -> Iterator[Line]:
    apart, ruled, above = True, False, None
    for where, typed in numbered:
        limits.within(len(typed), LONGEST_TEXT, "characters in a line")
        text = undecorated(typed := values.tidy(typed))
        if not words(text) or typed.startswith("```"):
            apart, ruled = True, ruled or bool(re.fullmatch(r"[-=_*~ ]{3,}", typed))
            continue
        if "value" in words(text) and _COLUMNS.issuperset(words(text)):
            continue
        if above and (paired := _under(above.typed, text)):
            above.items, above.name, above.claim, text = [], "", 0, paired
        line = _line(where, typed, text)
        line.apart, line.ruled = apart or typed.startswith("#"), ruled
        apart, ruled, above = False, False, line
        yield line


def _under(names: str, figures: str) -> str:
    """A row of numbers under a row of names, as in a printed table."""
    if not re.fullmatch(r"[\d\s|,;]+", figures):
        return ""
    above, below = re.findall(r"[^\W\d_]+", names), re.findall(r"\d+", figures)
    fits = len(above) == len(below) and all(map(statistics.known, above))
    return ", ".join(f"{name} {figure}" for name, figure in zip(above, below, strict=True)) if fits else ""


def _line(where: str, typed: str, text: str) -> Line:
    if named := _NAMED.fullmatch(text):
        name, rest = _split_name(named[1])
        return Line(
            where,
            typed,
            items(rest),
            name=name.strip('"“”') if name.count('"') == 2 and name[0] == '"' else name,
            claim=3,
        )
    first, colon, rest = text.partition(":")
    if (section := _section(first)) and not (statistics.known(first) and re.match(r"\s*\d", rest)):
        return Line(where, typed, items(rest), section, inline=bool(words(rest)))
    found = items(text)
    name, rest = _split_name(text)
    claim = _claim(name) if found and found[0].kind in ("remark", "number") and not is_derived(name) else 0
    if claim == 2 or (claim and not (colon or re.match(r"\W*\d", rest))):
        return Line(where, typed, items(rest), name=name, claim=claim)
    return Line(where, typed, found)


def _section(text: str) -> Section | None:
    said = words(re.sub(r"\(.*|[\d/]+\W*$" if re.search(r"\d/\d|\(", text) else "$", "", text[:80]))
    sections = [_SECTIONS[word] for word in said if word in _SECTIONS]
    if not sections or any(word not in _SECTIONS and word not in _QUALIFIERS.split() for word in said):
        return None
    return "gear" if "gear" in sections else sections[-1]


def _split_name(text: str) -> tuple[str, str]:
    end = _NAME_ENDS.search(text)
    if end is None:
        return text.strip(), ""
    rest = text[end.start() :].strip()
    bracketed = re.fullmatch(r"\((.*\d.*)\)", rest)
    return text[: end.start()].strip(), bracketed[1] if bracketed else rest.lstrip(":")


def _claim(name: str) -> int:
    said = name.split()
    if not 0 < len(said) <= 8 or re.search(r"[\d!?=]|\w\w\w\.$", name) or statistics.known(name):
        return 0
    capitals = all(not word[0].islower() or "".join(words(word)) in _PARTICLES.split() or "'" in word for word in said)
    title = "".join(words(name)[:1])
    if title in TITLES and title not in _KIN_TITLES and len(said) > 1 and said[1].lower() != "of":
        return 2 if capitals or (name.islower() and len(said) <= 5) else 0
    return int(bool(title) and (capitals or (name.islower() and len(said) == 1)))


def blocks(lines: list[Line]) -> list[tuple[Line | None, list[Line]]]:
    """Each knight's name and lines. What comes before the first name has None."""
    starts: list[int] = []
    had: set[str] = set()
    section: Section = ""
    runs = _runs(lines)
    for at, end in zip(runs, [*runs[1:], len(lines)], strict=False):
        line, gives = lines[at], set[str]().union(*(line.facts() for line in lines[at:end]))
        # The first knight may open with a list of horses, and give no value until after it.
        opens = not starts and line.claim == 2 and any(each.heading == "gear" for each in lines[at:end])
        if opens or (line.claim and _begins(line, gives, had, section, lines[starts[-1]] if starts else None)):
            starts.append(at)
            had, section = set(), ""
        had |= gives
        section = next((s.heading for s in lines[at:end][::-1] if s.heading and not s.inline), section)
    if len(starts) == 1 and lines[starts[0]].claim == 3:
        return [(lines[starts[0]], lines)]  # the one name may come anywhere
    found: list[tuple[Line | None, list[Line]]] = [(None, lines[: starts[0] if starts else None])]
    return found + [(lines[at], lines[at:end]) for at, end in zip(starts, [*starts[1:], None], strict=False)]


def _runs(lines: list[Line]) -> list[int]:
    """Of several likely names with no value between them, the likeliest: the others are titles and remarks."""
    runs: list[int] = [0] if lines else []
    open_run = True
    for at, line in enumerate(lines):
        if line.claim and not open_run:
            runs.append(at)
        elif line.claim and (line.claim, line.apart) > (lines[runs[-1]].claim, False):
            if runs[-1] == 0 and at:
                runs.append(at)
            else:
                runs[-1] = at
        open_run = (open_run or bool(line.claim)) and not line.facts() and line.heading is None
    return runs


def _begins(line: Line, gives: set[str], had: set[str], section: Section, current: Line | None) -> bool:
    if line.claim == 3 or not gives:
        return line.claim == 3
    if current is None:
        return line.claim == 2 or not had
    if section == "others":
        return line.apart and (len(gives) > 3 or (line.claim == 2 and bool(gives - values.FACTS.keys())))
    if line.claim == 2:
        return line.apart or section not in PROSE or len(gives & had) > 1
    # With no title, it could be a heading. It is a name if what follows would contradict the knight before.
    beast = section == "gear" and "APP" not in gives and len(gives) < 6
    return line.apart and not beast and len(gives & had) >= (1 if current.claim == 1 or line.ruled else 2)

"""What must be known across lines before each is read: where a page broke one, and what a star means."""

import re
from collections.abc import Iterable

from chronicle.importers.readers import stat_names
from chronicle.limits import LONGEST_TEXT

_WORD = re.compile(r"[^\W\d_]+")
_LEFT_OPEN, _CLOSES = re.compile(r"\w \([\w ]+$"), re.compile(r"[\w ]{1,30}\) \d")
_LAST_OF_A_LIST = re.compile(r"\d[,;] ([^\d,;-]+?)(-?) *$")  # "17, Temperate", "18, Horse-"
_VALUE_ALONE = re.compile(r"\d\d? *(?:$|[,;]|\.$)")  # "14, Proud 9"
# "* = has a check"
_STAR_IS_CHECK = re.compile(r"(?i)^\W{0,3}\* ?(?:=|means|is) ?(?:has |an? |experience )*(?:check|tick)")
_STAR = re.compile(r"(?<=\d) ?\*(?![*\w])")  # after a value


def whole_lines(numbered: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    lines: list[tuple[str, str]] = []
    for where, typed in numbered:
        if lines and (whole := _joined(lines[-1][1], typed)):
            lines[-1] = lines[-1][0], whole
        else:
            lines.append((where, typed))
    if any(_STAR_IS_CHECK.match(typed) for _, typed in lines):
        return [(where, _STAR.sub(" ✓", typed)) for where, typed in lines if not _STAR_IS_CHECK.match(typed)]
    return lines


def has_star(typed: str) -> bool:
    return bool(_STAR.search(typed)) and not re.search(r"\*\w", typed)


def _joined(above: str, below: str) -> str:
    """A narrow page breaks "Homage (Earl Bryn) 15" within its brackets, within a word, or before the number."""
    if _CLOSES.match(below) and _LEFT_OPEN.search(above[-40:]):
        return f"{above} {below}"
    if len(above) < LONGEST_TEXT and (last := _LAST_OF_A_LIST.search(above[-80:])):
        if last[2] and (rest := _WORD.match(below)) and stat_names.known(last[1] + rest[0]):
            return above.rstrip()[:-1] + below
        if not last[2] and _VALUE_ALONE.match(below) and stat_names.known(last[1]):
            return f"{above} {below}"
    return ""

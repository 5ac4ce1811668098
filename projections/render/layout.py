"""Plain text in 80 columns, which reads without colour."""

import math
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest

WIDTH = 80
# For a character class: control characters but for tab and newline, and those that turn the direction of writing.
CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069"


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    wide = [letter for letter in letters if unicodedata.east_asian_width(letter) in "WF"]
    return len(letters) + len(wide)


def pad(text: str, to: int, right: bool = False) -> str:
    gap = " " * (to - width(text))
    return gap + text if right else text + gap


def wrap(text: str, indent: str = "", first: str | None = None, limit: int = WIDTH) -> list[str]:
    """Keeps the text's own line breaks."""
    first = indent if first is None else first
    if len(first) + len(text) <= limit and "\n" not in text:
        return [first + text]
    lines: list[str] = []
    for part in text.split("\n"):
        start = indent if lines else first
        lines += textwrap.wrap(part, limit, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False)
    return lines or [first]


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def heading(title: str) -> list[str]:
    return ["", *wrap(f"{title} ".ljust(WIDTH, "-"))]


def under_number(number: int, text: Sequence[str], start: str = "") -> list[str]:
    """An entry's lines, set in from its number. `start` goes before the first."""
    label = f"#{number}  "
    indent = " " * len(label)
    lines = wrap(start + text[0], indent + "  ", label)
    for line in text[1:]:
        lines += wrap(line, indent + "  ", indent)
    return lines


def side_by_side(columns: Sequence[Sequence[str]], each: int) -> list[str]:
    return ["".join(pad(cell, each) for cell in row).rstrip() for row in zip_longest(*columns, fillvalue="")]


def in_columns(cells: Sequence[str], count: int) -> list[str]:
    """Down, then across."""
    height = math.ceil(len(cells) / count)
    return side_by_side([cells[start : start + height] for start in range(0, len(cells), height or 1)], WIDTH // count)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], numeric: Iterable[int] = ()) -> list[str]:
    """The last column wraps. Those named in `numeric` are set to the right."""
    body, right = [header, *rows], set(numeric)
    widths = [max(width(row[column]) for row in body) for column in range(len(header) - 1)]
    indent = " " * min(sum(widths) + 2 * len(widths), WIDTH - 12)
    lines = []
    for row in body:
        start = "".join(pad(row[column], to, column in right) + "  " for column, to in enumerate(widths))
        lines += [line.rstrip() for line in wrap(row[-1], indent, start, max(WIDTH, len(start) + 12))]
    return lines


_GLUE = "\N{NO-BREAK SPACE}"


def flowed(items: Iterable[str], between: str, first: str = "", limit: int = WIDTH) -> list[str]:
    """Lines break between the items, and within one only if it fills a line."""
    text = between.join(item.replace(" ", _GLUE) for item in items)
    return [line.replace(_GLUE, " ") for line in wrap(text, " " * len(first), first, limit)]


def spans(numbers: Iterable[int], to: str = " to ") -> list[str]:
    """Of 3, 4, 5 and 9, "3 to 5" and "9"."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return [f"{run[0]}{to}{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]

"""What sets some rows of a table apart: a heading above them, their look, or a column that has no other use."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from chronicle.importers import limits
from chronicle.importers.findings import Findings, Mark, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import marks, wording
from chronicle.importers.readers.tables.cells import COMMENTED, CellRow, Tab
from chronicle.names import untitled, words

_POINTS_BACK = re.compile(r"(?i)^\W*[\^↑]|\b(?:above|previous|last|red|italics?|marked)\b|\S ?= ?\w")
_LONGEST_HEADING = 9  # words: more may be telling how the secrets are marked
_PALE = re.compile(r"#(?:[D-F].){3}$|theme")


def under_headings(rows: list[CellRow], headings: set[str], knights: set[str]) -> dict[str, list[Mark]]:
    """For each row, by its place. `headings` are the places of the rows that are only a heading or a remark."""
    texts = " ".join(row.text() for row in rows if row.where not in headings)
    under: list[Mark] = []
    everywhere: list[Mark] = []
    ruled = [row for row in rows[1:] if row.ruled and not any(map(values.is_total, row.cells))]
    found = {}
    for above, row in pairwise([*rows[:1], *rows]):
        if row.where not in headings:
            if ruled == [row] and above.where not in headings:  # many rules are only a table's lines
                under = [*under, Mark("a rule above it")]
            found[row.where] = under
            continue
        text = row.text()
        if marks.sign_explained(text, texts) not in ("", "†"):  # a roster's "†" is otherwise the dead
            continue
        if row is rows[-1] or _POINTS_BACK.search(text):
            everywhere = everywhere or ([_remark(text)] if wording.is_guarded(text) else [])
        else:
            under = [] if text in knights else of_heading(text)
    return {where: [*own, *everywhere] for where, own in found.items()}


def of_heading(text: str) -> list[Mark]:
    if wording.is_open(text) or text == "-->" or (wording.is_ordinary(text) and re.search(r"\w\w", text)):
        return []
    if wording.is_secret_name(text) and len(words(text)) <= _LONGEST_HEADING:
        return [marks.sure(f"it is under {quoted(text)}")]
    if not wording.is_guarded(text) and re.match(r"(?i)\W*(?:(?:year|session|evening|winter|ad) ?\d|\d{3})", text):
        return []  # "508: Badon"
    return [Mark("a heading above it that is not understood", "doubt", text)]


def of_title(text: str) -> list[Mark]:
    """It stands over the whole table, so it sets nothing apart unless it says so."""
    if not wording.is_mention(text) or wording.is_ordinary(text):
        return []
    return of_heading(text) if not _POINTS_BACK.search(text) else [_remark(text)]


def _remark(text: str) -> Mark:
    return Mark(f"the remark {quoted(text)} in its table")


def of_tab(tab: Tab, names: str) -> list[Mark]:
    """A tab after the first may be there to keep things apart, unless it is called after one of the `names` in it."""
    if not wording.is_mention(tab.name) and not (tab.follows and set(words(names)).isdisjoint(untitled(tab.name))):
        return []
    if wording.is_secret_name(tab.name):
        return [marks.sure(f"its tab is called {quoted(tab.name)}")]
    return [Mark("a tab whose name is not understood", "doubt", tab.name)] if of_heading(tab.name) else []


def in_looks(rows: list[CellRow], keys: Iterable[int | None] = ()) -> list[list[Mark]]:
    """For each row, how it looks unlike most. Stripes are no mark, nor is a color for each value of a `keys` column."""
    filled = Counter(column for row in rows for column, cell in enumerate(row.cells) if cell)
    counts = Counter(look for row in rows for look in row.looks if look[1] != COMMENTED)
    looks = [frozenset(look for column, look in row.looks if 0 < counts[column, look] < filled[column]) for row in rows]
    for key in keys:
        pairs = {(row.cell(key), look) for row, look in zip(rows, looks, strict=True)}
        if len(pairs) == len({cell for cell, _ in pairs}) == len(set(looks)) and 2 < len(pairs) < len(rows) - 1:
            looks = [frozenset()] * len(rows)
    found = [[Mark(COMMENTED, "doubt", comment) for comment in row.comments] for row in rows]
    met = set()
    limits.within(len(counts), limits.MOST_COLUMNS * 20, "styles")
    for look in sorted(frozenset().union(*looks)):
        having = frozenset(at for at, own in enumerate(looks) if look in own)
        rest = frozenset(range(len(rows))) - having
        if having in met or not rest or _is_stripes(look, having, looks):
            continue
        met |= {having, rest}  # red italics are one mark
        kind, few = (look, having) if len(having) <= len(rest) else (f"no {look.removeprefix('a ')}", rest)
        for at, own in enumerate(found):
            own.append(Mark(kind, "doubt" if at in few else "lacking"))
    return found


def secret_columns(rows: list[CellRow], found: Findings) -> set[int]:
    """A column may be set apart as a row is, by the look of its heading or of all its cells."""
    header, body = rows[0], rows[1:]
    columns = [column for column, cell in enumerate(header.cells) if cell and column and not marks.use_of(cell)]
    counts = Counter(look for row in body for look in row.looks)
    turned = []
    for column in columns:
        filled = sum(bool(row.cell(column)) for row in body) if counts else 0
        looks = {look for (at, look), count in counts.items() if at == column and count == filled > 1}
        looks |= {look.replace(COMMENTED, "a comment on its heading") for at, look in header.looks if at == column}
        turned.append(
            CellRow(header.where, [header.cells[column]], looks=frozenset((0, look) for look in looks - {"bold"}))
        )
    things = [marks.Marked(row.where, row.text(), own) for row, own in zip(turned, in_looks(turned), strict=True)]
    return {column for column, why in zip(columns, marks.judged(found, things, "column"), strict=True) if why}


def _is_stripes(look: str, having: frozenset[int], looks: list[frozenset[str]]) -> bool:
    """Every other row has it, but for any that has another fill."""
    others = set(range(min(having) % 2, len(looks), 2))
    is_even = having <= others and all(any("fill" in each for each in looks[at]) for at in others)
    return "fill" in look and is_even and (len(having) > 2 or (bool(_PALE.search(look)) and len(others) > 1))


def spread(rows: list[CellRow], found: dict[str, list[Mark]], keys: list[int], amount: int | None) -> None:
    """A row with no knight, year or Glory is more of the row above, and shares its marks. `keys` are those columns."""
    for above, row in pairwise(rows):
        if not keys or any(row.cell(key) and not row.is_ditto(key) for key in keys):
            continue
        if not row.cell(amount):
            has = {mark[:2] for mark in found[above.where]}
            found[above.where] += [
                mark for mark in found[row.where] if mark.strength != "lacking" and mark[:2] not in has
            ]
            found[row.where] = found[above.where]
        elif any(mark.strength == "sure" for mark in found[above.where]):
            found[row.where].append(Mark("the knight and the year of a secret row above it"))

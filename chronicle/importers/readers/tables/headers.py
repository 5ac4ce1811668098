"""Finding a table's header, and telling from it what kind of table this is."""

from typing import Literal, NamedTuple

from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.secrets import marks
from chronicle.importers.readers.tables.cells import CellRow

Shape = Literal["rows", "grid", "turned grid", "roster", "turned roster"]
DEEPEST = 40  # how many rows of titles may stand above a header

# For each part that a column may play, its headings, the best first.
_HEADINGS = {
    "knight": "knight, knights, knight name, player knight, character, character name, name, full name, pc, pk, "
    "who, person, hero, recipient, first name, child",
    "year": "year, game year, game yr, years, yr, year ad, campaign year, ad, when, date",
    "glory": "glory, glory gained, glory earned, glory awarded, glory won, glory award, glory gain, glory points, "
    "glory each, glory amount, new glory, annual glory, passive glory, award, awarded, amount, amt, gained, earned, "
    "points, pts",
    "total": "total glory, glory total, running total, new total, total, cumulative, cumulative glory, "
    "balance, current glory",
    "deed": "deed, deeds, reason, event, events, for, what, what happened, adventure, description, text, journal, "
    "journal entry, story, history, summary, details, source, why, what for, for what, awarded for, earned for, feat, "
    "exploit, achievement",
    "entry": "entry",
    "notes": "notes, note, comment, comments, remarks",
    "lost": "honor lost, honor loss, honor losses, lost honor, dishonor, loss of honor",
    "honor": "honor change, honor",
}
_PARTS = {
    heading: (part, rank) for part, headings in _HEADINGS.items() for rank, heading in enumerate(headings.split(", "))
}
_KIN = ("father", "mother", "spouse", "wife", "husband")
_COUNTERS = ("session", "sess", "evening", "episode", "chapter", "game", "no", "nr", "id", "page")
_OF_A_VALUE = {"value", "start", "starting", "base", "bonus", "old", "new", "was", "now", "current", "final"}
_OF_PEOPLE = {"born", "died", "age", "pronouns", "status", "religion", "station", "npc"}


class Header(NamedTuple):
    at: int
    shape: Shape
    row: CellRow
    parts: dict[str, int]  # the column that plays each


def heading(cell: str) -> str:
    """Without a unit or a remark in brackets, unless that says what the numbers are."""
    label = values.label(cell).replace("honour", "honor")
    return (
        label if label in _PARTS else values.label(cell.replace("[", "(").partition("(")[0]).replace("honour", "honor")
    )


def is_counter(cell: str) -> bool:
    """It heads the numbers of the rows, or of the evenings."""
    return cell == "#" or heading(cell).removesuffix(" no").removesuffix(" number") in _COUNTERS


def parts_of(row: CellRow) -> dict[str, int]:
    ranked = sorted((*played, column) for column, cell in enumerate(row.cells) if cell and (played := _part(cell)))
    parts = {part: column for part, _, column in reversed(ranked)}
    name = next((column for column, cell in enumerate(row.cells) if cell.lower() == "name"), parts.get("knight"))
    if name is not None and name != parts.get("knight") and {"year", "glory"} <= parts.keys():
        parts.setdefault("deed", name)  # beside a column of knights, it is the deed's name
    return parts


def _part(cell: str) -> tuple[str, int] | None:
    """With its rank. "Notes (GM only)" are not the notes that may tell the deeds."""
    part, use = _PARTS.get(heading(cell)), marks.use_of(cell)
    return (use, 0) if use and (part is None or part[0] == "notes") else part


def find(rows: list[CellRow]) -> Header | None:
    for at, row in enumerate(rows[:DEEPEST]):
        parts, below = parts_of(row), rows[at + 1 : at + DEEPEST]
        told = [other.cell(parts.get("deed")) for other in below]
        if are_numbers(told):
            del parts["deed"]  # "Adventure" may head the Glory from adventures
        if shape := _shape(row, parts, below):
            # A caption such as "Name,Glory record" may stand above the true header.
            better = below and len(parts_of(below[0])) > len(parts) and _shape(below[0], parts_of(below[0]), below[1:])
            if not better:
                return Header(at, shape, row, parts)
    return None


def are_numbers(cells: list[str]) -> bool:
    count = sum(cell.replace(",", "").isdecimal() for cell in cells)
    return count > 1 and 2 * count > sum(map(bool, cells))


def _mostly_years(cells: list[str]) -> bool:
    years = [year for cell in cells if (year := values.year_in(cell)) and year > 99]
    return bool(years) and 2 * len(years) >= len([cell for cell in cells if cell and not values.is_total(cell)])


def _shape(row: CellRow, parts: dict[str, int], below: list[CellRow]) -> Shape | None:
    filled = [column for column, cell in enumerate(row.cells) if cell]
    if not filled:
        return None
    facts = {values.FACT_LABELS.get(heading(row.cells[column])) for column in filled}
    stats = sum(bool(stat_names.known(row.cells[column][:99])) for column in filled)
    first = min([*filled[:1], *(next((c for c, cell in enumerate(r.cells) if cell), 99) for r in below[:3])])
    corner = not row.cell(first) or first in (parts.get("knight"), parts.get("year"), parts.get("glory"))
    side = [other.cell(first) for other in below]
    if sum(bool(stat_names.known(cell[:99])) for cell in side) > 2:
        across = [row.cells[column].partition(" (")[0] for column in filled if column > first]
        named = len(across) > 1 and not any(values.has_digit(c) or stat_names.known(c[:99]) for c in across)
        named = named and not any(cell.endswith(":") for cell in row.cells)  # "Name:" and "Player:" are a form's
        named = named and not any(stat_names.known(cell[:99]) for other in below for cell in other.cells[first + 1 :])
        labelled = corner or heading(row.cell(first)) in ("stat", "statistic", "stats")
        return "turned roster" if named and labelled and _OF_A_VALUE.isdisjoint(map(heading, across)) else None
    if "knight" in parts:
        if "year" in parts and ("deed" in parts or not (facts & _OF_PEOPLE or stats > 2)):
            return "rows"
        if sum(bool(values.year_in(cell)) for cell in row.cells) and _mostly_years(row.cells[first + 1 :]):
            return "turned grid"
        if "deed" in parts and "glory" in parts and not facts & _OF_PEOPLE:
            return "rows" if heading(row.cells[parts["deed"]]) not in ("description", "history") else "roster"
        if "glory" in parts and sum("glory" in heading(cell) for cell in row.cells) > 2 and not facts & _OF_PEOPLE:
            return "rows"  # a column for each source
        listed = len(filled) == 1 and below and not any(values.has_digit(other.text()) for other in below)
        return "roster" if facts - {None} or stats or listed or _has_people_words(row) else None
    if "year" in parts:
        dated = not below or _mostly_years([other.cell(parts["year"]) for other in below])
        others = [column for column in filled if column not in parts.values() and not row.cells[column][0].isdigit()]
        if parts.keys() & {"glory", "lost", "honor"} or (len(parts) > 1 and not others):
            return "rows" if dated else None
        return "grid" if others and dated and (not below or below[0].cell(parts["year"])[:1].isalnum()) else None
    if parts.keys() == {"deed"} and not (stats or facts - {None}):  # each knight's share in each event
        shares = [c for c in filled if row.cells[c][0].isupper() and are_numbers([other.cell(c) for other in below])]
        return "grid" if len(shares) > 1 else None
    if corner and len(filled) > (first in filled):
        if _mostly_years(row.cells[first + 1 :]) and len(filled) > 1 and not _mostly_years(side) and below:
            return "turned grid" if not row.cell(first) else None
        if not row.cell(first) and _mostly_years(side) and values.year_in(side[0]):
            return None if any(cell[:1].isdigit() for cell in row.cells) else "grid"
    return None


def _has_people_words(row: CellRow) -> bool:
    return any(
        heading(cell) in ("role", "manor", "title", "player", "notes", "secret", "gm notes", *_KIN)
        for cell in row.cells
    )

"""A roster of relatives, in which a column or a heading says whose family each row belongs to."""

import re
from itertools import pairwise

from chronicle.importers.doubts import Need
from chronicle.importers.findings import FoundPerson, Relation, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import wording
from chronicle.importers.readers.tables import headers
from chronicle.importers.readers.tables.cells import CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable
from chronicle.importers.readers.text.lines import has_capitals
from chronicle.names import words

_RELATION = re.compile(r"(?:relation|relationship|tie|kin)(?: to .+)?")
# From what the row's person is to the knight, what the knight is to them.
_TIES: dict[str, Relation] = {
    **dict.fromkeys(("wife", "husband", "spouse"), "spouse"),
    **dict.fromkeys(("son", "daughter", "dau", "child"), "parent"),
    **dict.fromkeys(("father", "mother"), "child"),
    **dict.fromkeys(("brother", "sister"), "sibling"),
}
_AGES = ("elder", "eldest", "older", "oldest", "younger", "youngest", "first", "second", "third", "twin")


def _relation(table: HeadedTable) -> int | None:
    return next((c for c, cell in enumerate(table.header.cells) if _RELATION.fullmatch(headers.heading(cell))), None)


def head_of(table: HeadedTable) -> str | None:
    """From "Relation to Sir Aled". It is empty if the heading names nobody, and None if these are no relatives."""
    column = _relation(table)
    if column is None or 2 * sum(bool(_tie(cell)) for cell in table.column(column)) < len(table.rows):
        return None
    name = table.header.cell(column).partition(" to ")[2]
    return "" if wording.is_ordinary(name) else name


def _tie(cell: str) -> Relation | None:
    """Any other tie, such as "wife's brother", stays a note."""
    return _TIES.get(" ".join(word for word in words(cell) if word not in _AGES))


def names_in(table: HeadedTable) -> int:
    """The column that has the name of each row's person."""
    usual, relation = table.parts["knight"], _relation(table)
    repeats = any(name and name == below for name, below in pairwise(table.column(usual)))
    if headers.heading(table.header.cell(usual)).endswith("name") or not (repeats or relation is not None):
        return usual
    others = [c for c in range(table.width) if c not in (usual, relation, *table.uses) and _are_names(table.column(c))]
    choices = {str(column + 1): quoted(table.header.cell(column)) for column in (*others, usual)}
    question = "Which column has the name of the person whom each row is about?"
    need: Need = "needed" if others else "open"
    answer = table.found.decide("column", table.key, table.header.where, question, choices, next(iter(choices)), need)
    return int(answer) - 1


def _are_names(cells: list[str]) -> bool:
    return all(cell[:1].isupper() and has_capitals(cell) for cell in cells) and 2 * len(set(cells)) > len(cells)


def link(table: HeadedTable, row: CellRow, person: FoundPerson, knight: str) -> None:
    person.facts.setdefault("npc", True)
    if knight and (tie := _tie(row.cell(_relation(table)))):
        person.family.append((tie, FoundPerson(row.where, values.cased(values.name(knight)))))

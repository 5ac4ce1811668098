"""A roster in which the column of knights only says whose family each row belongs to."""

from itertools import pairwise

from chronicle.importers.doubts import Need
from chronicle.importers.findings import FoundPerson, Relation, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.tables import headers
from chronicle.importers.readers.tables.cells import CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable
from chronicle.importers.readers.text.lines import has_capitals
from chronicle.names import words

_RELATION = ("relation", "relationship", "tie", "kin")
# From what the row's person is to the knight, what the knight is to them.
_TIES: dict[str, Relation] = {
    **dict.fromkeys(("wife", "husband", "spouse"), "spouse"),
    **dict.fromkeys(("son", "daughter", "dau", "child"), "parent"),
    **dict.fromkeys(("father", "mother"), "child"),
    **dict.fromkeys(("brother", "sister"), "sibling"),
}
_AGES = ("elder", "eldest", "older", "oldest", "younger", "youngest", "first", "second", "third", "twin")


def _relation(table: HeadedTable) -> int | None:
    return next((c for c, cell in enumerate(table.header.cells) if headers.heading(cell) in _RELATION), None)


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
    """Any other tie, such as "wife's brother", stays a note."""
    person.facts.setdefault("npc", True)
    said = [word for word in words(row.cell(_relation(table))) if word not in _AGES]
    if len(said) == 1 and said[0] in _TIES and knight:
        person.family.append((_TIES[said[0]], FoundPerson(row.where, values.cased(values.name(knight)))))

"""Which rows of a table the players must not see. In doubt a deed is sealed, as a leak cannot be taken back."""

import re
from typing import Literal

from chronicle.importers import values
from chronicle.names import TITLES

# What a column holds: the GM's notes, marks on the secret rows, or marks on the rows that are not.
Use = Literal["private", "secret", "public"]

_SECRET = (
    r"(?:secret(?:s|ly)?|secrecy|hid(?:den|e)|private|sealed|concealed|confidential|spoilers?|[gd]m (?:eyes )?only)"
)
_NOTES = r"\b(?:notes?|comments?|remarks?)\b"
_PUBLIC = r"(?:is )?(?:public|visible|visibility|known|shown?|shared?|players? (?:knows?|sees?))(?: (?:\w+ )?players?)?"
_NO = {"no", "n", "false", "0", "none", "n a", "na", "nil", "not secret"}
_YES = {"yes", "y", "true", "1", "x"}
_OPEN = {"public", "open", "known", "visible", "all", "everyone", "players"}
_TICKS = {"✓", "✔", "☑", "☒", "✅"}
_EMPTY = re.compile(r"[-–— ]*|☐|\[ ?\]")
_FLAGGED = re.compile(rf"(?i)^{_SECRET}(?:[.!]*$| ?[:,;]| [-–—(]| until )|[(\[]{_SECRET}[)\]]")


def use_of(heading: str) -> Use | None:
    label = values.label(heading)
    if label.count(" ") > 5 or label.partition(" ")[0] in TITLES:
        return None
    secret = re.search(rf"\b{_SECRET}\b", label)
    if label in ("gm", "dm") or (re.search(_NOTES, label) and (secret or re.search(r"\b[gd]ms?\b", label))):
        return "private"
    if label == "not secret" or re.fullmatch(_PUBLIC, label):
        return "public"
    return "secret" if secret else None


def _is_yes(cell: str) -> bool:
    return values.label(cell) in _YES or cell.rstrip("\ufe0f") in _TICKS


def _is_bare(cell: str) -> bool:
    """A mark and nothing more, which is not worth a note."""
    label = values.label(cell)
    return not label or label in _NO | _YES | _OPEN or bool(re.fullmatch(_SECRET, label))


def _is_open(cell: str) -> bool:
    return _is_yes(cell) or values.label(cell) in _OPEN


class Secrecy:
    """For one table. `columns` are those that it reads; `own` have the knight, the deed and its Glory."""

    def __init__(
        self, header: list[str], rows: list[list[str]], captions: tuple[str, ...], own: set[int | None]
    ) -> None:
        self.columns = {column: use for column, cell in enumerate(header) if (use := use_of(cell))}
        self.own = own
        self.whole = any(
            re.fullmatch(rf"(?:[gd]m(?: ?s)? )?{_SECRET}(?: (?:deeds|glory|log|journal))?", values.label(caption))
            for caption in captions
        )
        # Where the public rows are ticked, a row with no tick is not one of them.
        self.ticked = {
            column
            for column, use in self.columns.items()
            if use == "public" and any(_is_open(row[column]) for row in rows if column < len(row))
        }

    def seals(self, cells: list[str]) -> bool:
        if self.whole or any(self._marks(column, _at(cells, column)) for column in self.columns):
            return True
        # A deed may well be called "Hidden".
        return any(_FLAGGED.search(cell) and not (at in self.own and cell.isalpha()) for at, cell in enumerate(cells))

    def _marks(self, column: int, cell: str) -> bool:
        use = self.columns[column]
        if _EMPTY.fullmatch(cell):
            return column in self.ticked
        if use == "secret":
            return values.label(cell) not in _NO | {"public", "open"}
        return _is_yes(cell) if use == "private" else not _is_open(cell)

    def notes(self, cells: list[str]) -> list[str]:
        said = (_at(cells, column) for column in self.columns if column not in self.own)
        return [cell for cell in said if not _is_bare(cell)]


def _at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""

"""Which rows of a table the players must not see."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from chronicle.importers.findings import Findings, quoted
from chronicle.importers.readers import secrecy, values
from chronicle.importers.readers.tables.cells import CellRow, Tab
from chronicle.names import TITLES

# What a column holds: the GM's notes, marks on the secret rows, or marks on the rows that are not.
Use = Literal["private", "secret", "public"]

_NOTES = re.compile(r"\b(?:notes?|comments?|remarks?)\b")  # "gm notes"
# "known to players", "revealed", "visibility"
_PUBLIC = re.compile(
    r"\b(?:public|publish(?:ed)?|visible|visibility|known|shown?|shared?|reveal(?:ed)?|told|audience|access"
    r"|player facing|for players|read out|read aloud|on (?:the )?(?:site|wiki))\b(?! (?:as|for|of))"
    r"|\b(?:players?|pcs?|party|who) (?:\w+ )?(?:knows?|sees?|aware)\b"
)
# Unlike "Known: for his temper", these can only say who may see.
_AUDIENCE = re.compile(r"\b(?:visible|visibility|audience|access|publish|public)$")
_MET = re.compile(r"(?:met|introduced|discovered|announced|seen)(?: yet| by .*)?")  # a yes or a no, or else a year
_NOT_YET = {"planned", "upcoming", "future", "draft", "unplayed", "not yet", "not played"}
_EMPTY = re.compile(r"[-–— ]*|☐|\[ ?\]")  # a dash, or a box with no tick
_NO = {"no", "n", "false", "0", "none", "n a", "na", "nil", "not secret", "not hidden"}
_YES = {"yes", "y", "true", "1", "x"}
_OPEN = {"public", "open", "known", "visible", "players", "party", "shared", "revealed"}
_TICKS = {"✓", "✔", "☑", "☒", "✅"}
_DITTO = ('"', "''", "”", "〃", "ditto", "same")


class Sign(NamedTuple):
    """Why a row is secret. It is `sure` if the file says so in as many words."""

    why: str = ""
    sure: bool = True


def use_of(heading: str) -> Use | None:
    label = values.label(heading)
    if label.partition(" ")[0] in TITLES:
        return None
    if label in ("gm", "dm") or (_NOTES.search(label) and secrecy.is_mention(label)):
        return "private"
    if label == "not secret":
        return "public"
    if label in ("draft", "whisper", "whispered") or secrecy.is_mention(heading) or secrecy.is_mention(label):
        return "secret"
    return "public" if _PUBLIC.search(label) else None


def says_secret(label: str, value: str) -> bool:
    """Whether a labelled value marks all that it is part of: "Hidden: yes", "Known to players: no", "Tags: secret"."""
    if not value or len(label) > 40:
        return False
    use = use_of(label)
    if use == "secret":
        return _is_yes(value)
    if use == "public" and _AUDIENCE.search(values.label(label)) and len(value.split()) < 3:
        return not _is_open(value)
    if use == "public" or _MET.fullmatch(values.label(label)):
        return values.label(value) in _NO | {"not yet", "gm", "dm", "nobody"} or secrecy.is_mention(value)
    is_tagged = values.label(label) in ("tag", "tags", "type", "status", "category")
    return is_tagged and (secrecy.is_mark(value) or _has_gm_tag(value))


def is_for_all(value: str) -> bool:
    """Whatever its heading or key, the other values beside it are then for fewer."""
    return values.label(value) in ("all", "everyone", "everybody", "all players", "public", "visible")


def _has_gm_tag(tags: str) -> bool:
    return any(values.label(tag) in ("gm", "dm") for tag in re.split("[,;#]", tags))


def is_ditto(cell: str) -> bool:
    return cell.lower() in _DITTO


def _is_yes(cell: str) -> bool:
    return values.label(cell) in _YES or cell.rstrip("\ufe0f") in _TICKS


def _is_open(cell: str) -> bool:
    return _is_yes(cell) or values.label(cell) in _OPEN or is_for_all(cell)


def _is_bare(cell: str) -> bool:
    """A mark and nothing more, which is not worth a note."""
    label = values.label(cell)
    return not label or label in _NO | _YES | _OPEN or (label.isalpha() and secrecy.is_mention(label))


def sections(tab: Tab, at: int, prose: set[int], found: Findings) -> tuple[dict[str, Sign], set[str]]:
    """The rows that lie under a secret tab, title or heading; and the places of those headings.

    The header is row `at`. A cell alone in one of the `prose` columns may be a row that goes on from the one above.
    """
    rows = tab.rows[at + 1 :]
    signs: dict[str, Sign] = {}
    headings = set()
    whole = f"its tab is called {quoted(tab.name)}" if is_secret_name(tab.name) else ""
    for row in tab.rows[: at + 1]:
        remarks = [*row.comments, *(row.cells if row is tab.rows[at] else ())]
        title = "" if row is tab.rows[at] else row.text()
        doubtful = next((text for text in remarks if secrecy.is_legend(text)), "")
        doubtful = doubtful or next(filter(secrecy.is_mention, row.comments), "")
        if secrecy.is_heading(title):
            whole = f"it is under {quoted(title)}"
            continue
        text = doubtful or (title if secrecy.is_mention(title) else "")
        if text and secrecy.reach(found, row.where, text, "table") in ("all", "below"):
            whole = f"it is under {quoted(text)}"
    under = ""
    for place, row in enumerate(rows):
        filled = [column for column, cell in enumerate(row.cells) if cell]
        first, alone = (row.cells[filled[0]] if filled else ""), len(filled) == 1
        text = next(filter(secrecy.is_legend, row.cells), "") if not alone else ""
        if alone and filled[0] in prose:
            text = first if secrecy.is_legend(first) or (len(first.split()) <= 3 and secrecy.is_mark(first)) else ""
        elif secrecy.is_mention(first) and (alone or (filled[0] not in prose and _is_aside(first))):
            text, alone = row.text(), True
        if alone and secrecy.is_public_heading(first) and filled[0] not in prose:
            under = ""
        elif text:
            is_heading = alone and secrecy.is_heading(first) and filled[0] not in prose and row is not rows[-1]
            reach = "below" if is_heading else secrecy.reach(found, row.where, text, "table")
            why = f"{row.where} says {quoted(text)}"
            if alone:
                headings.add(row.where)
            if reach == "all":
                whole = why
            elif reach == "below":
                under = why
            elif reach == "above" and place:
                signs[rows[place - 1].where] = Sign(why)
        if under:
            signs[row.where] = Sign(under)
    return ({row.where: Sign(whole) for row in rows} if whole else signs), headings


def is_secret_name(name: str) -> bool:
    return secrecy.is_mention(values.label(name)) or bool({"gm", "dm"} & set(values.label(name).split()))


def _is_aside(first_cell: str) -> bool:
    """Of a row that has more cells: it begins as a comment does, or with a heading where a name should be."""
    bare = secrecy.without_mark(first_cell) == first_cell and secrecy.is_mark(first_cell)
    return first_cell.startswith(("#", "//", "(")) or (bare and secrecy.is_heading(first_cell))


def _is_audience(header: CellRow, column: int, cells: set[str], found: Findings) -> bool:
    """A cell that says "All" may tell who can see its row, or who was there."""
    if not any(map(is_for_all, cells)) or all(map(_is_open, cells)):
        return False
    name = header.cell(column)
    question = f"The column {quoted(name)} gives some rows to everyone, and not others. Does it say who may see them?"
    choices = {"secret": "the other rows are secret", "public": "it makes nothing secret"}
    about = "column", values.label(name) or column
    return found.decide("reach", about, header.where, question, choices, "secret", "needed") == "secret"


class SecretColumns:
    """The columns of one table that say who may see a row."""

    def __init__(self, header: CellRow, rows: list[CellRow], known: Iterable[int], found: Findings) -> None:
        """The cells of a column that is not `known` by its heading may still show that it says who sees."""
        width = len(header.cells)
        self.uses = {column: use for column in range(width) if (use := use_of(header.covering(column)))}
        self._unknown = set(range(width)) - {*known, *self.uses}
        for column in self._unknown:
            cells = {row.cell(column) for row in rows}
            is_met = _MET.fullmatch(values.label(header.cell(column))) and all(map(_is_bare, cells))
            if is_met or _is_audience(header, column, cells, found):
                self.uses[column] = "public"
        # Where the public rows are ticked, a row with no tick is not one of them.
        self._ticked = {
            column
            for column, use in self.uses.items()
            if use == "public" and any(_is_open(row.cell(column)) for row in rows)
        }
        self._header = header

    def sign_in(self, row: CellRow, told: Iterable[int | None] = (), skipped: Iterable[int] = ()) -> Sign:
        """The `told` columns have sentences, in which "hidden" may be only a word. `skipped` ones are not looked at."""
        if row.hidden:
            return Sign("the workbook hides it", sure=False)
        for column in self.uses:
            if self._marks(column, row.covering(column)):
                return Sign(f"column {quoted(self._header.covering(column))} says so")
        told, skipped = set(told), {*skipped, *(c for c, use in self.uses.items() if use != "private")}
        # Where there is a column for marks, a word within a sentence is no mark.
        has_marks = any(use != "private" for use in self.uses.values())
        for column, cell in [*enumerate(row.cells), *((-1, comment) for comment in row.comments)]:
            if (len(cell) < 2 and cell.isascii()) or cell.isdigit() or column in skipped:
                continue
            if column in self._unknown and (values.label(cell) in _NOT_YET or _has_gm_tag(cell)):
                return Sign(f"it says {quoted(cell)}", sure=False)
            if not secrecy.is_mention(cell) or values.label(cell) in _NO:
                continue
            if secrecy.is_mark(cell):
                return Sign(f"it says {quoted(cell)}")
            if not self.is_cleared(row) and (column not in told or (secrecy.is_hint(cell) and not has_marks)):
                return Sign(f"it says {quoted(cell)}", sure=False)
        aside = next(filter(secrecy.is_aside, row.comments), "")
        return Sign(f"its comment says {quoted(aside)}", sure=False) if aside and not self.is_cleared(row) else Sign()

    def is_cleared(self, row: CellRow) -> bool:
        """It is marked as no secret."""
        return any(
            use != "private" and row.cell(column) and not self._marks(column, row.cell(column))
            for column, use in self.uses.items()
        )

    def _marks(self, column: int, cell: str) -> bool:
        use = self.uses[column]
        if _EMPTY.fullmatch(cell):
            return column in self._ticked
        if use == "secret":
            return values.label(cell) not in _NO | {"public", "open"}
        return _is_yes(cell) if use == "private" else not _is_open(cell)

    def notes(self, row: CellRow, but: Iterable[int | None] = ()) -> list[str]:
        said = (row.cell(column) for column in self.uses if column not in but)
        return [*(cell for cell in said if not _is_bare(cell)), *row.comments]


def spread(rows: list[CellRow], signs: dict[str, Sign], columns: SecretColumns, keys: list[int]) -> None:
    """A row that goes on from another shares its secret. `keys` are the columns of the knight and the year."""
    runs: list[list[CellRow]] = []
    last: dict[int, str] = {}
    for row in rows:
        own = {key: cell for key in keys if (cell := row.cell(key)) and not is_ditto(cell)}
        if runs and len(own) < len(keys) and all(last.get(key) == cell for key, cell in own.items()):
            runs[-1].append(row)
        else:
            runs.append([row])
        last |= own
    for run in runs:
        marked = next((row for row in run if signs[row.where].why), None)
        for row in run:
            if marked and not signs[row.where].why and not columns.is_cleared(row):
                signs[row.where] = Sign(f"it goes with {marked.where}, which is secret", sure=False)

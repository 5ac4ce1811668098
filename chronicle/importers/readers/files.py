"""Telling a file's form by its content."""

import re
from collections.abc import Callable

from chronicle.importers import limits
from chronicle.importers.findings import Findings, Hints
from chronicle.importers.readers import belongings, documents, who_plays
from chronicle.importers.readers.secrets import settling
from chronicle.importers.readers.tables import any_table, cells, overlaps
from chronicle.importers.readers.tables.cells import Tab
from chronicle.importers.readers.text import stat_block
from chronicle.refusal import Refusal

_OTHERS = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or has a password. Save it as xlsx, CSV or plain text",
    b"%PDF": "a PDF. Copy its text into a plain text file",
    b"{\\rtf": "rich text. Save it as plain text",
    b"SQLite format 3": "a database. If it is a campaign, open it with -c",
    b"\x89PNG": "a picture. Type the sheet as plain text",
    b"\xff\xd8\xff": "a picture. Type the sheet as plain text",
}
_UNKNOWN = (
    "Nothing in the file looks like a sheet, a Glory record or a roster. A stat block has a name and values such as "
    '"Sword 15". A table needs a header, such as "Knight, Year, Glory, Deed" or "Name, Glory, Born".'
)
_WIDE_GAP = re.compile(r" {2,}+(?=\S)")  # between the columns of a table that is lined up with spaces
_FENCE = re.compile(r"(?m)^```\w*$")  # ```yaml


def read(name: str, data: bytes, as_text: Callable[[bytes], str], hints: Hints) -> Findings:
    found = Findings(name, hints, name.casefold())
    for start, what in _OTHERS.items():
        if data.startswith(start):
            raise Refusal(f"The file is {what}.")
    if data.startswith(b"PK\x03\x04"):
        _read_workbook(data, found)
    else:
        _read_text(as_text(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), found)
    if not found.forms and not found.problems and not found.blocking():
        raise Refusal(_UNKNOWN)
    if not (found.people or found.deeds or found.problems or found.blocking()):
        raise Refusal(
            f"The file looks like {found.forms[0]}, but has no rows to take.", "Check that it is the right one."
        )
    for person in found.people:
        belongings.put_on(person, found)
    overlaps.settle(found)
    settling.settle(found)
    who_plays.settle(found)
    return found


def _read_workbook(data: bytes, found: Findings) -> None:
    from chronicle.importers.readers.tables import workbook

    tabs = [tab for tab in workbook.tabs_of(data, found) if tab.rows]
    if found.hints.reviewing:
        found.source |= {row.where: row.text() for tab in tabs for row in tab.rows}
    for tab in tabs:
        if not any_table.read(tab._replace(follows=bool(found.forms)), found):
            found.pass_over(f"tab {tab.name}", "It has no header that is known, such as Name, or Knight and Year")
    if not found.forms and not found.problems:
        _ask_about_columns(tabs, found)


def _read_text(text: str, found: Findings) -> None:
    if not text.strip():
        raise Refusal("The file is empty.", "Check that it is the right one, and that it has been saved.")
    text = _FENCE.sub("", text)
    found.known_by = found.known_by or text.strip().partition("\n")[0]
    if found.hints.reviewing:
        found.source |= {f"line {n}": line for n, line in enumerate(text.split("\n", limits.MOST_ROWS + 99), 1)}
    if documents.read(text, found):
        return
    aligned = _WIDE_GAP.sub("\t", text)
    if separator := any_table.separator_of(text):
        any_table.read(cells.from_text(text, separator), found)
        return
    if any_table.separator_of(aligned) == "\t" and any_table.is_lined_up(tab := cells.from_text(aligned, "\t")):
        any_table.read(tab, found)
        return
    # A spreadsheet saves a sheet with as many cells in each line, many of them empty.
    padded = (each for each in ",;" if f"{each}\n" in text and any_table.is_even(cells.glimpse(text, each, 99)))
    if (separator := next(padded, None)) and any_table.read(cells.from_text(text, separator), found):
        return
    limits.within(text.count("\n"), limits.MOST_ROWS, "lines")
    limits.within(-(-len(text) >> 20), limits.LARGEST_STAT_BLOCKS >> 20, "MB of stat blocks")
    if stat_block.read(((f"line {n}", line) for n, line in enumerate(text.split("\n"), 1)), found):
        found.forms.append("a stat block")
    elif even := [each for each in cells.SEPARATORS if any_table.is_even(cells.glimpse(text, each, 20))]:
        _ask_about_columns([cells.from_text(text, even[0])], found)


def _ask_about_columns(tabs: list[Tab], found: Findings) -> None:
    """Of a table none of whose headings we know."""
    if (tab := next((tab for tab in tabs if any_table.is_even(tab.rows)), None)) and len(tab.rows[0].cells) <= 12:
        any_table.read(tab, found, unknown="needed")

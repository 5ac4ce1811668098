"""Telling a file's form by its content."""

import re
from collections.abc import Callable

from chronicle.importers import cells, foundry, headers, limits, records, roster, stat_block, toml_sheet
from chronicle.importers.cells import Row, Tab
from chronicle.importers.findings import Findings, Hints
from chronicle.importers.stat_outline import lines_of
from chronicle.importers.tables import Table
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


def read(data: bytes, as_text: Callable[[bytes], str], hints: Hints) -> Findings:
    found = Findings()
    for start, what in _OTHERS.items():
        if data.startswith(start):
            raise Refusal(f"The file is {what}.")
    if data.startswith(b"PK\x03\x04"):
        for tab in cells.from_workbook(data, found):
            if tab.rows and not _read_tab(tab, found, hints):
                found.pass_over(f"tab {tab.name}", "It has no sheet, Glory record or roster")
    else:
        _read_text(as_text(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), found, hints)
    if not (found.forms or found.problems):
        raise Refusal(_UNKNOWN)
    if not (found.people or found.deeds or found.problems):
        raise Refusal(
            f"The file looks like {found.forms[0]}, but has no rows to take.", "Check that it is the right one."
        )
    return found


def _read_text(text: str, found: Findings, hints: Hints) -> None:
    if not text.strip():
        raise Refusal("The file is empty.", "Check that it is the right one, and that it has been saved.")
    text = re.sub(r"(?m)^```\w*$", "", text)
    if foundry.looks_like(text):
        found.forms.append("a Foundry VTT actor")
        foundry.read(text, found)
    elif toml_sheet.looks_like(text):
        found.forms.append("a TOML sheet")
        toml_sheet.read(text, found, hints)
    elif separator := _separator(text):
        _read_tab(cells.from_text(text, separator), found, hints)
    else:
        limits.within(text.count("\n"), limits.MOST_ROWS, "lines")
        limits.within(-(-len(text) >> 20), limits.LARGEST_STAT_BLOCKS >> 20, "MB of stat blocks")
        if stat_block.read(((f"line {n}", line) for n, line in enumerate(text.split("\n"), 1)), found, hints):
            found.forms.append("a stat block")


def _header(rows: list[Row]) -> headers.Header | None:
    """A table below Statistics is part of a stat block, and not the file's own."""
    header = headers.find(rows)
    above = lines_of((row.where, "\t".join(row.cells)[:500]) for row in rows[: header.at if header else 0])
    return header if sum(len(line.facts()) for line in above) < 3 else None


def _separator(text: str) -> str | None:
    """The one that gives the fullest header."""
    found = [
        (_header(cells.glimpse(text, separator, 2 * headers.DEEPEST)), separator) for separator in cells.SEPARATORS
    ]
    ranked = [(len(header.parts), len(header.row.cells), separator) for header, separator in found if header]
    return max(ranked, key=lambda rank: rank[:2])[2] if ranked else None


def _read_tab(tab: Tab, found: Findings, hints: Hints) -> bool:
    header = _header(tab.rows)
    if header is None:
        lines = [(row.where, "\t".join(row.cells)) for row in tab.rows]
        glimpse = lines_of((where, line[:500]) for where, line in lines[: 5 * headers.DEEPEST])
        if sum(len(line.facts()) for line in glimpse) < 3:
            return False
        found.forms.append("a stat block")
        return stat_block.read(lines, found, hints)
    table = Table(tab, header, found)
    if header.shape == "rows":
        records.read_rows(table, hints)
    elif header.shape in ("grid", "turned grid"):
        records.read_grid(table, hints, turned=header.shape == "turned grid")
    else:
        roster.read(table.turned() if header.shape == "turned roster" else table, hints)
    return True

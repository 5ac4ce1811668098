"""Letting the Gamemaster say what a column holds, which is as good as heading it so."""

from chronicle.importers.doubts import Need
from chronicle.importers.findings import Findings, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.tables import headers
from chronicle.importers.readers.tables.cells import CellRow, Tab

_HEADINGS = (
    *("Knight", "Year", "Glory", "Total Glory", "Deed", "Honor lost", "GM notes", "Secret"),
    *("Born", "Died", "Station", "Pronouns", "Religion", "Father", "Mother", "Spouse"),
)
_BY_ANSWER = {values.label(heading).replace(" ", "-"): heading for heading in _HEADINGS}
_CHOICES = {"keep": "as it is headed", "leave": "leave it out"} | _BY_ANSWER


def place(tab: Tab, header: CellRow, column: int) -> str:
    name = header.cell(column)
    within = f"{tab.name}, " if ", row" in header.where else ""
    return f"{within}column {quoted(name) if name else column + 1}"


def ask(tab: Tab, header: CellRow, column: int, found: Findings, need: Need) -> str:
    about = values.label(header.cell(column)) or column, values.label(header.cell(0))
    question = f"What does the column {quoted(header.cell(column))} hold?"
    return found.decide("column", about, place(tab, header, column), question, _CHOICES, "keep", need)


def matched(tab: Tab, at: int, found: Findings, need: Need) -> Tab:
    """With its header, which is row `at`, as the answers have it."""
    header = tab.rows[at]
    headings, left_out = list(header.cells), set()
    for column, heading in enumerate(header.cells):
        if heading or any(row.cell(column) for row in tab.rows[at : at + 20]):
            is_known = headers.parts_of(CellRow("", [heading])) or values.label(heading) in {
                *values.FACT_LABELS,
                *_BY_ANSWER,
            }
            if "deed" in headers.parts_of(CellRow("", [heading])):
                is_known = not headers.are_numbers([row.cell(column) for row in tab.rows[at + 1 : at + 20]])
            answer = ask(tab, header, column, found, "open" if is_known else need)
            is_another = answer == "glory" and "Glory" in headings[:column]
            headings[column] = f"{heading} Glory" if is_another else _BY_ANSWER.get(answer, heading)
            if answer == "leave":
                left_out.add(column)
                found.pass_over(place(tab, header, column), "You left it out")
    rows = [header._replace(cells=headings), *tab.rows[at + 1 :]]
    if left_out:
        rows = [row._replace(cells=["" if c in left_out else cell for c, cell in enumerate(row.cells)]) for row in rows]
    return tab._replace(rows=[*tab.rows[:at], *(row for row in rows if any(row.cells))])

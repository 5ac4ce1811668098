"""A roster: a row for each person, with as much of a sheet as its columns give."""

from chronicle.importers import headers, statistics, values
from chronicle.importers.cells import Row
from chronicle.importers.findings import KEPT, FoundPerson, Hints, Relation, quoted
from chronicle.importers.tables import Table, is_figure
from chronicle.pendragon.vocabulary import read_value
from chronicle.refusal import Refusal

_KIN: dict[str, Relation] = {
    **dict.fromkeys(("father", "mother", "parent"), "parent"),
    **dict.fromkeys(("spouse", "wife", "husband", "married to"), "spouse"),
}


def read(table: Table, hints: Hints) -> None:
    found, names = table.found, table.parts["knight"]
    found.forms.append("a roster")
    uses = {column: _use(table, column, hints) for column in range(table.width) if column != names}
    for column, (use, _) in uses.items():
        if use == "note" and (table.header.cell(column) or any(table.column(column))):
            found.pass_over(table.place(column), KEPT)
    figures = [column for column, use in uses.items() if use == ("fact", "glory")]
    # A column or two of Statistics does not make whole sheets.
    partial = sum(use == "stat" for use, _ in uses.values()) < 3
    for typed in table.rows:
        if values.is_blank(typed.cell(names)):
            found.pass_over(typed.where, f"{quoted(typed.text())} has no name")
        elif row := table.mended(typed, figures):
            with found.at(row.where):
                person = found.meet(
                    FoundPerson(row.where, values.cased(values.name(row.cells[names])), partial=partial)
                )
                for column, (use, name) in uses.items():
                    with found.at(row.where):
                        _take(table, person, row, column, use, name)


def _use(table: Table, column: int, hints: Hints) -> tuple[str, str]:
    """Religion and Station name both a particular and a Statistic, so the cells decide."""
    title = table.header.cell(column)
    heading, stat = headers.heading(title), statistics.known(title[:99])
    cells = [cell for cell in table.column(column) if not values.is_blank(cell)]
    numbers = 2 * sum(map(is_figure, cells)) > len(cells)
    if stat and numbers:
        return "stat", stat
    if heading in values.FACT_LABELS:
        return "fact", values.FACT_LABELS[heading]
    if numbers and not hints.forced and heading and not headers.parts_of(Row("", [title])):
        with table.found.at(table.place(column)):
            statistics.refuse_slip(title[:99])
    return ("kin", heading) if heading in _KIN else ("note", title)


def _take(table: Table, person: FoundPerson, row: Row, column: int, use: str, name: str) -> None:
    cell, title = row.cell(column), table.header.cell(column)
    if values.is_blank(cell) or (name in ("born", "died") and cell == "0"):
        if use == "fact" and name == "glory" and values.label(cell):
            table.found.assume(row.where, f"{quoted(cell)} means no Glory")
    elif use == "stat":
        person.rate(name, statistics.kind_of(name), read_value(values.plain(cell).removesuffix(".0")), row.where)
    elif use == "kin":
        person.family.append((_KIN[name], FoundPerson(row.where, values.cased(values.name(cell)))))
    elif use == "note":
        person.notes.append(f"{title}: {cell}" if title else cell)
    else:
        try:
            value = values.FACTS[name](cell)
        except Refusal as refusal:
            raise Refusal(f"{title}: {refusal}") from None
        person.state(name, value, row.where)
        if value is None:
            table.found.keep_as_note(person, row.where, f"{title}: {cell}")

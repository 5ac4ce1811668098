"""Glory records: a row a deed, or a journal."""

import re

from chronicle import progress
from chronicle.importers.doubts import Need, digest
from chronicle.importers.findings import KEPT, Deed, Measure, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import in_tables, marks, wording
from chronicle.importers.readers.tables import gaps, headers
from chronicle.importers.readers.tables.cells import CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable, is_figure

_GLORY_IN_TEXT = re.compile(r"(?i)\d ?glory|glory:? \+?\d")  # "won 40 Glory"
_UNSIGNED = re.compile(r"\d{1,3}(\.0)?")  # "2", and not "-2"
_SUMS = {"total", "running", "cumulative", "current", "previous", "before", "after", "start", "now"}
_MOST_HONOR_LOST = 10  # in a column that does not say whether it holds losses or scores


def read(table: HeadedTable) -> None:
    found, parts, hints, hidden = table.found, table.parts, table.found.hints, table.tab.hidden_columns
    _find_deeds(table)
    amount = parts.get("glory", parts.get("total"))
    measure: Measure = "totals" if hints.measure == "totals" or "glory" not in parts else "deed"
    if "glory" not in parts and amount is not None:
        measure = "deed" if hints.measure == "awards" else measure
        found.assume(table.place(amount), "It holds awards" if measure == "deed" else "It holds running totals")
    honor, signed = _honor_column(table)
    if amount is None and honor is None and "deed" not in parts:
        found.object_to(table.header.where, 'No column is headed "Glory", "Honor lost" or "Deed". Rename one.')
        table.pass_over_others(parts.values(), "needed")
        return
    if not gaps.has_years(table):
        table.pass_over_others(parts.values())
        return
    more = _more_glory(table) if measure == "deed" and amount is not None else []
    own = {amount, honor, *more, *(parts.get(part) for part in ("knight", "year", "deed"))}
    private = [c for c in range(table.width) if c == parts.get("notes") or (c in hidden and c not in own)]
    used = {*own, *private, *table.uses}
    _refuse_doubles(table, used)
    table.pass_over_others({*used, *range(len(table.header.cells), table.width if table.tab.separator else 0)})
    for column in range(table.width):
        if column in private or table.uses.get(column) == "private":
            found.pass_over(table.place(column), KEPT)
    found.forms.append("a journal" if amount is None else "a Glory record")
    rows = [row for row in table.rows if _says_something(table, row, amount, own)]
    marked = table.marks(own)
    for typed in table.rows:
        name, told = (typed.cell(parts.get(part)) for part in ("knight", "deed"))
        marked[typed.where] += [*table.in_deed(told), *marks.in_text(name, asides=False)]
        if any(typed.cell(column) for column in hidden & {amount, honor}):
            marked[typed.where].append(marks.UNSEEN)
    in_tables.spread(rows, marked, [parts[part] for part in ("knight", "year") if part in parts], amount)
    passive = amount is not None and headers.heading(table.header.cell(amount)) in ("annual glory", "passive glory")
    knights, years = gaps.Carried(table, rows, "knight", hints.knight), gaps.Carried(table, rows, "year", hints.year)
    text = above = ""
    begun: set[str] = set()  # the knights who have had a row
    for typed in progress.counted(rows, "Row", len(rows)):
        with found.at(typed.where):
            if row := table.mended(typed, [amount], parts.get("deed")):
                if text and row.is_ditto(parts.get("deed")):
                    found.assume(row.where, "The deed is that of the row above")
                    marked[row.where] += marked[above]  # the words of a secret are secret here too
                else:
                    text = row.cell(parts.get("deed"))
                figure, above = row.cell(amount), row.where
                is_undated = bool(years) and not row.cell(years.column)
                is_more = is_undated and not row.cell(knights.column)
                year = gaps.year_of(row, years, goes_on=is_more)
                knight = knights.of(row, needed=amount is not None, goes_on=is_more or (is_undated and not figure))
                deed = Deed(row.where, wording.without_mark(knight), year, "" if values.is_blank(text) else text)
                if owner := table.sections.knights[row.where]:
                    deed.captions, deed.table_key = (owner,), digest(table.key, owner)
                elif not knights:
                    deed.captions, deed.table_key = table.captions, table.key
                deed.gm_note = "\n".join(filter(None, [*map(row.cell, private), *table.notes(row, {*own, *private})]))
                deed.passive = passive and not deed.text
                deed.marks = marked[row.where]
                values.prose(max(deed.text, deed.gm_note, key=len))
                deed.honor_lost = _honor_lost(table, row, honor, signed)
                if not values.is_blank(figure):
                    deed.glory, deed.measure = values.glory(figure), measure
                elif knight not in begun and (opening := _opening_glory(table, row, amount)):
                    deed.glory = opening
                elif values.label(figure):
                    found.assume(row.where, f"{quoted(figure)} means no Glory")
                elif amount is None and _GLORY_IN_TEXT.search(text):
                    found.leave(row.where, 'Glory within the text is only text. A column "Glory" would award it')
                deed.glory += sum(values.glory(cell) for cell in map(row.cell, more) if not values.is_blank(cell))
                begun.add(knight)
                if deed.glory or deed.honor_lost or deed.text:
                    found.add(deed)
                else:
                    found.pass_over(row.where, "It has no Glory and no deed")


def _opening_glory(table: HeadedTable, row: CellRow, amount: int | None) -> int:
    """Of a knight's first row, if it has a total and no award."""
    total = row.cell(table.parts.get("total"))
    if amount == table.parts.get("total") or not is_figure(total) or not (glory := values.glory(total)):
        return 0
    question = f"It has no award, but a total of {glory:,}. Is that Glory to be taken?"
    choices = {"take": "take it, as the Glory that the record begins with", "leave": "the chronicle has it already"}
    answer = table.found.decide("value", ("opening", row.text()), row.where, question, choices, "take", "needed")
    return glory if answer == "take" else 0


def _find_deeds(table: HeadedTable) -> None:
    """With no column of deeds, the notes tell them, or the one other column of words."""
    parts, hidden = table.parts, table.tab.hidden_columns
    for part in "deed", "entry", "notes":
        if parts.get(part) in hidden:
            del parts[part]
    if "entry" in parts and "deed" not in parts and not any(map(str.isdigit, table.column(parts["entry"]))):
        parts["deed"] = parts["entry"]
    used = {*parts.values(), *table.uses, *hidden}
    others = [column for column, cell in enumerate(table.header.cells) if cell and column not in used]
    is_bare = parts.keys() - {"private", "secret", "public"} == {"knight", "year"}
    if is_bare and len(others) == 1 and not any(map(is_figure, table.column(others[0]))):
        parts["notes"] = others[0]
    if "deed" not in parts and "notes" in parts:
        parts["deed"], place = parts["notes"], table.place(parts.pop("notes"))
        table.found.assume(place, 'It tells the deeds, which players see. "GM notes" would be yours alone')


def _more_glory(table: HeadedTable) -> list[int]:
    """Some keep a column for each source: "Combat Glory", "Court Glory"."""
    more = []
    for column, cell in enumerate(table.header.cells):
        said = set(values.label(cell).split())
        if "glory" in said and column not in table.parts.values() and table.has_figures(column):
            question = f"The column {quoted(cell)} has Glory too. Is it to be added to each row's?"
            need: Need = "open" if said & _SUMS else "needed"
            choices, usual = {"add": "add it", "leave": "leave it out"}, "leave" if said & _SUMS else "add"
            about = table.key, values.label(cell)
            if table.found.decide("column", about, table.place(column), question, choices, usual, need) == "add":
                more.append(column)
    return more


def _refuse_doubles(table: HeadedTable, used: set[int | None]) -> None:
    labels = [values.label(cell) for cell in table.header.cells]
    for column, label in enumerate(labels):
        if column in used and labels.count(label) > 1:
            way_on = "If two tables stand side by side, put one below the other. If not, rename one."
            table.found.object_to(table.place(column), f"Two columns have this heading. {way_on}")


def _says_something(table: HeadedTable, row: CellRow, amount: int | None, own: set[int | None]) -> bool:
    """A sum with no label is no deed, and nor is a remark in the first cell."""
    filled = [column for column, cell in enumerate(row.cells) if cell and column in own]
    keys = [table.parts.get(part) for part in ("knight", "year", "deed")]
    alone = len(filled) == 1 and filled[0] in keys[:2] and not values.year_in(row.cells[filled[0]])
    if alone or not filled:
        table.found.pass_over(row.where, f"{quoted(row.text())} has no Glory and no deed")
    elif amount in filled and not set(filled) & set(keys) and row is table.rows[-1] and len(table.rows) > 1:
        table.found.pass_over(row.where, f"{quoted(row.text())} has no knight, year or deed, like a row of totals")
    else:
        return True
    return False


def _honor_column(table: HeadedTable) -> tuple[int | None, bool]:
    """The column of losses, and whether a loss has a minus sign there."""
    if "lost" in table.parts or "honor" not in table.parts:
        return table.parts.get("lost"), False
    column = table.parts["honor"]
    headings = [headers.heading(cell) for cell in table.header.cells]
    if "change" in headings and "total" not in table.parts:  # as in a history of Honor that we wrote
        return headings.index("change"), True
    figures = [values.plain(cell) for cell in table.column(column) if is_figure(cell)]
    if not all(_UNSIGNED.fullmatch(figure) for figure in figures) or not figures:
        return column, True
    if max(map(float, figures)) > _MOST_HONOR_LOST or "change" in headings[column]:
        table.found.leave(table.place(column), 'Its numbers look like scores of Honor. "Honor lost" heads losses')
        return None, False
    table.found.assume(table.place(column), "Its numbers are Honor lost")
    return column, False


def _honor_lost(table: HeadedTable, row: CellRow, column: int | None, signed: bool) -> int:
    if values.is_blank(cell := row.cell(column)):
        return 0
    change = values.whole(cell)
    if change > 0 and (signed or cell.startswith("+")):
        table.found.leave(row.where, "A gain of Honor: only losses are taken")
        return 0
    return values.count(str(abs(change)))

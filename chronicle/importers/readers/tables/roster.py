"""A roster: a row for each person, with as much of a sheet as its columns give."""

import re
from itertools import filterfalse

from chronicle.importers.findings import KEPT, FoundPerson, Relation, Remark, quoted
from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.belongings import PROTECTION
from chronicle.importers.readers.secrets import marks, wording
from chronicle.importers.readers.sheet_values import SheetValues, slip_mended, take_the_rest
from chronicle.importers.readers.tables import columns, families, headers
from chronicle.importers.readers.tables.cells import CellRow
from chronicle.importers.readers.tables.headed_table import HeadedTable
from chronicle.importers.readers.text.headings import section_of
from chronicle.importers.readers.text.line_items import Item
from chronicle.importers.readers.who_plays import are_the_gamemasters
from chronicle.names import words
from chronicle.pendragon.tables import OPPOSITE
from chronicle.pendragon.vocabulary import read_value
from chronicle.refusal import Refusal

_KIN: dict[str, Relation] = {
    **dict.fromkeys(("father", "mother", "parent"), "parent"),
    **dict.fromkeys(("spouse", "wife", "husband", "married to"), "spouse"),
}
_ASIDE = re.compile(r" ?\((?!the )[^()]*\)")  # "(d. 495)", "(widow)"
# "† 529", "died 529"
_DIED = re.compile(rf"(?i)(?:†|✝|\+(?= ?\d)|d\.|{values.DEATH})[ ,(]*(?:in )?([3-9]\d\d)?\)?(,? [A-Za-z ]+)?")
# "(d. 489)" or "(retired)" after a name, but not "(d. of Sir Cai)" or "(killed the boar)"
_FATE = re.compile(rf"(?i) ?\(((?:(?:d\.|[†+])(?= ?\d{{3}})|{values.FATE})[^()]*)\)")
_SORTS = ("tag", "tags", "type", "category")  # they may say PC or NPC
_ROLES = ("role", "title", "rank", "occupation", "position", "type", "job", "who")  # they may give a station


def read(table: HeadedTable) -> None:
    found, names = table.found, families.names_in(table)
    found.forms.append("a roster")
    uses = {column: _use(table, column) for column in range(table.width) if column != names}
    for column, (use, _) in uses.items():
        if use in ("fact", "stat") and list(uses.values()).count(uses[column]) > 1:
            columns.ask(table.tab, table.header, column, found, "needed")  # "Glory (start)" and "Glory (now)"
        elif use == "note" and table.has_figures(column):
            columns.ask(table.tab, table.header, column, found, "offered")
            found.leave(table.place(column), f"Its numbers are {KEPT}")
        elif use in ("note", "role", "player") and (table.header.cell(column) or any(table.column(column))):
            found.pass_over(table.place(column), KEPT)
    if any(doubt.topic == "column" for doubt in found.blocking()):
        return
    # A mark in a cell that is taken hides that cell alone.
    marked = table.marks([names, *(column for column, (use, _) in uses.items() if use not in ("note", "role"))])
    figures = [column for column, use in uses.items() if use == ("fact", "glory")]
    # A column or two of Statistics does not make whole sheets.
    partial = sum(use == "stat" for use, _ in uses.values()) < 3
    players = [column for column, (use, _) in uses.items() if use == "player" and any(table.column(column))]
    head = "" if names != table.parts["knight"] else families.head_of(table)
    knight = ""  # whose family it is, which may be written only once
    for typed in table.rows:
        knight = typed.cell(table.parts["knight"]) or knight
        if values.is_blank(typed.cell(names)):
            found.leave(typed.where, f"{quoted(typed.text())} has no name")
        elif row := table.mended(typed, figures):
            with found.at(row.where):
                surnames = (row.cell(column) for column, (use, _) in uses.items() if use == "surname")
                written = " ".join([row.cells[names].replace("†", ""), *filterfalse(values.is_blank, surnames)])
                called = values.cased(values.name(wording.without_mark(_FATE.sub("", written))))
                person = found.meet(FoundPerson(row.where, called, partial=partial, lines=[row.where]))
                if fate := _FATE.search(written):
                    _take_fact(table, person, row.where, "Status", "status", fate[1])
                if head is not None:
                    families.link(table, row, person, head or (knight if names != table.parts["knight"] else ""))
                person.marks = [*marked[row.where], *marks.in_text(written)]
                person.notes += row.comments
                for column, (use, name) in uses.items():
                    with found.at(row.where):
                        _take(table, person, row, column, use, name)
                has_no_player = partial and players and values.is_blank(row.cell(players[0]))
                if has_no_player or (not players and any(map(are_the_gamemasters, table.captions))):
                    person.facts.setdefault("npc", True)
                roles = (row.cell(column) for column, (use, name) in uses.items() if use == "role" or name == "status")
                if "†" in row.cells[names]:
                    person.facts.setdefault("status", "dead")
                    found.assume(row.where, '"†" marks the dead')
                person.role = next(filter(None, map(values.station, roles)), None)
                _mind_status(SheetValues(person, found), row, uses)


def _mind_status(sheet: SheetValues, row: CellRow, uses: dict[int, tuple[str, str]]) -> None:
    """Where no column has given one."""
    for column, (use, title) in uses.items():
        cell = row.cell(column)
        if use in ("note", "role") and section_of(title) in (None, "notes"):
            sheet.mind_fate(cell, row.where, "needed")
        elif use == "retired" and (marks.is_yes(cell) or values.year_in(cell)):
            if "died" not in sheet.person.facts:
                sheet.person.facts.setdefault("status", "retired")
        elif use == "retired" and not (values.is_blank(cell) or marks.is_flag(cell)):
            sheet.ask_status(f"has {quoted(cell)} under {quoted(title)}")
        elif (use, title) == ("fact", "status") and not values.is_blank(cell):
            sheet.ask_status(f"has the status {quoted(cell)}", "offered")
    if row.struck:
        sheet.ask_status("is struck through")
    elif any(headers.heading(title) == "active" and values.yes(row.cell(c)) is False for c, (_, title) in uses.items()):
        sheet.ask_status("is not active")


def _use(table: HeadedTable, column: int) -> tuple[str, str]:
    """Religion and Station name both a particular and a Statistic, so the cells decide."""
    title = table.header.cell(column)
    heading, stat = headers.heading(title), stat_names.known(title[:99])
    numbers = table.has_figures(column)
    if column in table.tab.hidden_columns or column in table.uses:
        return "note", title
    if heading in ("player", "player name", "owner", "played by"):
        return "player", title
    if heading in ("surname", "last name", "family name"):
        return "surname", title
    if heading in ("alive", "living", "dead", "deceased") and not numbers:
        return "life", heading
    if heading == "retired":
        return "retired", title
    if heading in _ROLES:
        return "role", title
    if numbers and heading in ("armor", "armour", "shield"):
        return "protection", heading
    if stat and numbers:
        return "stat", stat
    if heading in values.FACT_LABELS:
        return "fact", values.FACT_LABELS[heading]
    is_unknown = numbers and heading and not headers.parts_of(CellRow("", [title]))
    if is_unknown and (meant := slip_mended(title[:99], table.place(column), table.found)):
        return "stat", meant
    return ("kin", heading) if heading in _KIN else ("note", title)


def _take(table: HeadedTable, person: FoundPerson, row: CellRow, column: int, use: str, name: str) -> None:
    cell, title = row.cell(column), table.header.cell(column)
    if values.is_blank(cell) or (name in ("born", "died") and cell == "0"):
        if use == "fact" and name == "glory" and values.label(cell):
            table.found.assume(row.where, f"{quoted(cell)} means no Glory")
    elif name in ("status", "died") and _DIED.fullmatch(cell):  # its dagger marks no secret
        _take_fact(table, person, row.where, title, name, cell)
    elif use == "retired":
        person.notes += [] if marks.is_flag(cell) else [f"{title}: {cell}"]
    elif use == "life":
        flag, *rest = cell.split(maxsplit=1)  # "Y - Badon 518"
        if not marks.is_flag(flag.rstrip(",")):
            _take_fact(table, person, row.where, title, "status", cell)
        elif marks.is_yes(flag) == name.startswith("de"):
            _take_fact(table, person, row.where, title, "status", " ".join(["dead", *rest]))
        elif rest:
            table.found.keep_as_note(person, row.where, f"{title}: {cell}")
    elif use in ("note", "role", "player", "surname"):
        person.notes.append(f"{title}: {cell}" if title else cell)
        if section_of(title) in ("passion", "trait", "skill") and values.has_digit(cell):
            table.found.leave(row.where, f"{quoted(cell)}: a column holds one Statistic")
        if use in ("role", "player") and values.is_gamemaster(cell):
            person.facts.setdefault("npc", True)
        elif headers.heading(title) in _SORTS and len(tags := {"npc", "pc"} & set(words(cell))) == 1:
            person.facts.setdefault("npc", "npc" in tags)
    elif use != "kin" and name != "npc" and marks.hides(table.found, row.where, cell, marks.in_text(cell, False)):
        table.found.withhold(person, row.where, f"{title}: {cell}")
    elif use == "stat":
        figure, _, other = values.plain(cell).removesuffix(".0").rstrip("*").partition("/")
        figure += f"/{other}" if other and name not in OPPOSITE else ""
        person.rate(name, stat_names.kind_of(name), read_value(figure.strip()), row.where)
        if other.strip() and name in OPPOSITE:  # "13/7"
            person.rate(OPPOSITE[name], "trait", read_value(other.strip()), row.where)
    elif use == "protection":
        if PROTECTION.fullmatch(said := f"{name} {values.plain(cell).removesuffix('.0')}"):
            person.protection.append(Remark(row.where, said))
        else:
            table.found.keep_as_note(person, row.where, f"{title}: {cell}")
    elif use == "kin" and cell.islower() and not row.text().islower():  # "none yet"
        table.found.keep_as_note(person, row.where, f"{title}: {cell}")
    elif use == "kin":
        called = _ASIDE.sub("", cell)
        if words(called):
            relative = FoundPerson(row.where, values.cased(values.name(called)), marks=marks.in_text(cell))
            person.family.append((_KIN[name], relative))
            if fate := _FATE.search(cell):
                _take_fact(table, relative, row.where, title, "status", fate[1])
        if called != cell:
            table.found.keep_as_note(person, row.where, f"{title}: {cell}")
    else:
        _take_fact(table, person, row.where, title, name, cell)


def _take_fact(table: HeadedTable, person: FoundPerson, where: str, title: str, name: str, cell: str) -> None:
    if name in ("status", "died") and (died := _DIED.fullmatch(cell)):
        person.state("status", "dead", where)
        person.state("died", int(died[1]) if died[1] else None, where)
        person.notes += [f"{title}: {cell}"] if died[2] else []
        return
    try:
        value = values.FACTS[name](cell)
    except Refusal as refusal:
        raise Refusal(f"{title}: {refusal}") from None
    person.state(name, value, where)
    if value is None:
        person.fields[title] = cell
        person.notes.append(f"{title}: {cell}")
        table.found.leave(where, f"{quoted(person.notes[-1])}: {KEPT}")
    else:
        take_the_rest(person, table.found, Item("fact", f"{title}: {cell}", name, cell), where)

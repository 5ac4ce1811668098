"""The tabs of an xlsx or ods file, with what is merged, hidden or commented in them."""

import io
import warnings
import zipfile
import zlib
from typing import Any
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from chronicle.importers import limits
from chronicle.importers.findings import Findings
from chronicle.importers.readers import values
from chronicle.importers.readers.tables.cells import COMMENTED, WIDE_GAP, CellRow, Tab, as_cell
from chronicle.importers.readers.tables.workbook_survey import BLACK, WHITE, Layout, Survey, no_result
from chronicle.refusal import Refusal

_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError)
_MALFORMED = (ValueError, LookupError, TypeError, SyntaxError)
_THEME_COLORS = {0: WHITE, 1: BLACK}


def tabs_of(data: bytes, found: Findings) -> list[Tab]:
    try:
        return _tabs(data, found)
    except (*_DAMAGE, *_MALFORMED) as error:
        cause = f"The file cannot be read as xlsx or ods ({error})."
        raise Refusal(cause, "Save it again, or save it as CSV.") from None


def _tabs(data: bytes, found: Findings) -> list[Tab]:
    survey = Survey(data)
    layouts = survey.layouts or (_xlsx_layouts(data) if survey.has_layout else {})
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    tabs = []
    of_totals: dict[str, bool] = {}
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            found.pass_over(f"tab {about.name}", "It is hidden, or is a chart")
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
        cells = [
            [as_cell(cell.value if isinstance(cell, CellError) else cell) for cell in row]
            for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
        ]
        layout = layouts.get(about.name, Layout())
        rows = _laid_out(cells, layout, f"{about.name}, row" if len(book.sheet_names) > 1 else "row")
        tabs.append(Tab(about.name, list(rows.values()), hidden_columns=frozenset(layout.hidden_columns)))
        # The survey does not know a formula's tab, so every tab with a gap there must have totals in that row.
        for address, (number, column) in survey.unworked.items():
            if (row := rows.get(number - 1)) and not row.cell(column - 1):
                of_totals[address] = of_totals.get(address, True) and any(map(values.is_total, row.cells))
    if gap := next((address for address in survey.unworked if not of_totals.get(address)), None):
        raise no_result(gap)
    return tabs


def _laid_out(cells: list[list[str]], layout: Layout, label: str) -> dict[int, CellRow]:
    """A merged cell serves every row that it covers and that has something of its own."""
    filled = {number for number, row in enumerate(cells) if "".join(row).strip("-=_")}
    across: dict[int, list[tuple[int, int]]] = {}
    for rows, columns in layout.merged:
        if rows[0] in filled and columns[0] < len(cells[rows[0]]):
            for number in filled.intersection(rows):
                cells[number][columns[0]] = cells[rows[0]][columns[0]]
                across.setdefault(number, []).extend((c, columns[0]) for c in columns[1 : limits.MOST_COLUMNS])
    return {
        number: CellRow(
            f"{label} {number + 1}",
            cells[number],
            number in layout.hidden_rows,
            tuple(values.tidy(comment) for comment in layout.comments.get(number, ())),
            tuple(across.get(number, ())),
            number in layout.struck_rows,
            filled.isdisjoint(range(number - (1 if any(cells[number - 1]) else WIDE_GAP), number)),
            frozenset(layout.looks.get(number, ())),
        )
        for number in sorted(filled)
    }


def _xlsx_layouts(data: bytes) -> dict[str, Layout]:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # of the parts that it would not save again
        book = openpyxl.load_workbook(io.BytesIO(data), data_only=True, keep_links=False, rich_text=True)
    return {sheet.title: _xlsx_layout(sheet) for sheet in book.worksheets}


def _xlsx_layout(sheet: Any) -> Layout:
    layout = Layout()
    for number, row in sheet.row_dimensions.items():
        if row.hidden or (row.height is not None and row.height < 4):
            layout.hidden_rows.add(number - 1)
    for column in sheet.column_dimensions.values():
        if column.hidden or column.width < 1:
            layout.hidden_columns.update(range(column.min - 1, min(column.max, limits.MOST_COLUMNS)))
    for area in sheet.merged_cells.ranges:
        layout.merged.append((range(area.min_row - 1, area.max_row), range(area.min_col - 1, area.max_col)))
    # Not `iter_rows`, which would make every cell up to the farthest that has a style.
    for cell in sheet._cells.values():
        if cell.comment:
            layout.comments.setdefault(cell.row - 1, []).append(cell.comment.text)
            layout.looks.setdefault(cell.row - 1, set()).add((cell.column - 1, COMMENTED))
        runs = cell.value if isinstance(cell.value, list) else ()  # parts of its text may have fonts of their own
        fonts = [run.font for run in runs if not isinstance(run, str)]
        fonts += [cell.font] if cell.value is not None and cell.has_style else []
        for font in fonts:
            ground = _color(cell.fill.fgColor) if cell.fill.fill_type == "solid" else WHITE
            ink = ground if cell.number_format == ";;;" else _color(font.color) if font.color else BLACK
            place = cell.row - 1, cell.column - 1
            type_ = {"italics": font.i, "bold": font.b, "underlining": font.u, "small type": (font.sz or 11) < 9}
            type_["another font"] = getattr(font, "name", None) not in (None, sheet.parent._fonts[0].name)
            layout.style(*place, ink, ground, font.strike, **type_)
    return layout


def _color(color: Any) -> str:
    if color.type == "rgb":
        return f"#{color.rgb[-6:].upper()}"
    if color.type == "theme" and not color.tint and color.theme in _THEME_COLORS:
        return _THEME_COLORS[color.theme]
    if color.type == "auto" or (color.type == "indexed" and color.indexed == 64):
        return BLACK
    if color.type == "indexed" and color.indexed < 64:  # the palette of a workbook that was once .xls
        from openpyxl.styles.colors import COLOR_INDEX

        return f"#{COLOR_INDEX[color.indexed][-6:]}"
    return f"{color.type} color {color.value}" + (f" at {color.tint:+.0%}" if color.tint else "")

"""A list of deeds in YAML or JSON, and how it is told from a sheet."""

from collections import Counter
from typing import Any

from chronicle.importers import limits
from chronicle.importers.findings import Findings
from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.keyed_values import (
    Key,
    flattened,
    labelled,
    listed,
    place,
)
from chronicle.importers.readers.secrets import in_documents
from chronicle.importers.readers.tables import any_table, headers
from chronicle.importers.readers.tables.cells import CellRow, Tab
from chronicle.importers.readers.text import headings

STAT_SECTIONS = ("characteristic", "trait", "passion", "skill")


def is_sheet(data: dict[str, Any]) -> bool:
    return any(
        label in values.FACT_LABELS or stat_names.known(label) or headings.section_of(label) in STAT_SECTIONS
        for label in labelled(data)
    )


def is_record(data: Any) -> bool:
    rows = data if isinstance(data, list) else []
    is_flat = all(isinstance(row, dict) and not _has_statistics(row) for row in rows)
    return is_flat and any("year" in labelled(row) for row in rows)


def _has_statistics(data: dict[str, Any]) -> bool:
    """Itself, or someone within it."""
    for key, value in data.items():
        if isinstance(value, dict) and is_sheet({key: value}):
            return True
        if isinstance(value, dict | list) and any(
            isinstance(one, dict) and _has_statistics(one) for one in listed(value)
        ):
            return True
    return False


def _is_award(data: Any) -> bool:
    return isinstance(data, dict) and "glory" in headers.parts_of(CellRow("", list(data)))


def _unnested(row: dict[str, Any]) -> list[dict[str, Any]]:
    """An evening that lists its awards gives each of them its other values, and the name of the list."""
    lists = [key for key, value in row.items() if value and all(map(_is_award, listed(value)))]
    shared = {key: value for key, value in row.items() if key not in lists}
    nested = {key: shared.pop(key) for key in list(shared) if isinstance(shared[key], dict)}
    shared |= {key: text for key, text in in_documents.fields_of(nested).items() if key not in shared}
    return [shared | each | {"list": key} for key in lists for each in listed(row[key])] or [shared]


def read_record(rows: list[dict[str, Any]], within: str, found: Findings, knight: str = "") -> None:
    """A list of deeds is a table, with its keys for a header."""
    rows = [each for row in rows for each in _unnested(row)]
    limits.within(len(rows), limits.MOST_ROWS, "rows")
    keys = list(dict.fromkeys(key for row in rows for key in row))
    limits.within(len(keys), limits.MOST_COLUMNS, "columns")
    named = [knight] if knight else []
    # In a knight's own list, a `name` is the deed's.
    header = ["Deed" if knight and values.label(key) in ("name", "title") else key for key in keys]
    lines = [CellRow(f"{within}keys", [*(["Knight"] if knight else []), *header])]
    places: Counter[str] = Counter()
    for number, row in enumerate(filter(None, rows), 1):
        where = place(next(iter(row)), "") if isinstance(next(iter(row)), Key) else f"{within}{number}"
        places[where] += 1  # a row is known by its place, and one line may have several
        where += f" ({places[where]})" if places[where] > 1 else ""
        lines.append(CellRow(where, [*named, *(flattened(row.get(key)) for key in keys)]))
        found.source.setdefault(where, lines[-1].text())
    if not any_table.read(Tab("", lines), found):
        found.leave(lines[1].where, "This list has years, but no Glory and no deeds")

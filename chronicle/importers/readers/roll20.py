"""A Roll20 character, whose values are a flat list of names, as the keys and values of any other sheet."""

import re
from typing import Any

from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.foundry_fields import prose_at, text_at

_REPEATING = re.compile(r"repeating_([^_]*(?:passion|skill|trait)[^_]*)_([^_]+)_(.+)")  # repeating_passions_-Mx1_name
_VALUE_FIELDS = ("value", "target_value", "passion", "skill", "trait")


def as_sheet(character: dict[str, Any]) -> dict[str, Any]:
    given = {text_at(each, "name"): text_at(each, "current") for each in character["attribs"]}
    sheet: dict[str, Any] = {key: text_at(character, key) for key in ("name", "glory") if key in character}
    rows: dict[tuple[str, str], dict[str, str]] = {}
    notes = [prose_at(character, key) for key in ("bio", "gmnotes")]
    for name, value in given.items():
        label = values.label(name)
        if part := _REPEATING.fullmatch(name.lower()):
            rows.setdefault((part[1], part[2]), {})[part[3]] = value
        elif label.endswith(" check") and stat_names.known(stat := label.removesuffix(" check")):
            sheet.setdefault("checks", []).extend([stat] if _is_ticked(value) else [])
        elif label == "religion name":
            sheet["faith"] = value
        elif label in values.FACT_LABELS or (stat_names.known(label) and "(" not in (stat_names.known(label) or "")):
            sheet[label] = value
        elif value:
            notes.append(f"{name}: {value}")
    for (section, _), row in rows.items():
        value = next((row.pop(key) for key in _VALUE_FIELDS if row.get(key)), "")
        if value and row.get("name"):
            listed = sheet.setdefault("passions" if "passion" in section else "skills", [])
            listed.append(f"{row['name']} {value}" + (" ✓" if _is_ticked(row.get("check", "")) else ""))
        else:
            notes.append(f"{section}: {', '.join(filter(None, [*row.values(), value]))}")
    if "controlledby" in character:
        sheet["npc"] = "no" if character["controlledby"] else "yes"
    if "inplayerjournals" in character:
        sheet["visible"] = "yes" if character.get("controlledby") or character["inplayerjournals"] == "all" else "no"
    return sheet | {"notes": "\n".join(filter(None, notes))}


def _is_ticked(value: str) -> bool:
    return value not in ("", "0", "false", "False")

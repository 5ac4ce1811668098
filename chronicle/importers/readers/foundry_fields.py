"""Single fields of Foundry's JSON, any of which may be missing or of another type."""

from typing import Any

from chronicle.importers.readers import values
from chronicle.money import POUND
from chronicle.refusal import Refusal


def field(data: object, *path: str) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def text_at(data: object, *path: str) -> str:
    value = field(data, *path)
    return values.tidy(str(value)) if isinstance(value, str | int | float) else ""


def prose_at(data: object, *path: str) -> str:
    """Without its HTML, and with a link to another document as its label."""
    return values.without_html(text_at(data, *path))


def number_at(data: object, *path: str) -> int:
    if isinstance(field(data, *path), dict | list):
        raise Refusal(f"Its {path[-1]} is not a number.", "Export the actor again.")
    return 0 if values.is_blank(text := text_at(data, *path)) else values.whole(text)


def money_at(parts: object) -> int:
    return number_at(parts, "libra") * POUND + number_at(parts, "denarii")

"""Each system's sheet, found by the kind of character, and loaded only when it is needed."""

from importlib import import_module
from typing import Any, Protocol, cast

from chronicle.engine.state import Campaign, Character


class SheetView(Protocol):
    """What `projections/sheets/SYSTEM.py` gives."""

    def data(self, campaign: Campaign, character: Any) -> dict[str, Any]:
        """The sheet as JSON."""

    def lines(self, campaign: Campaign, character: Any) -> list[str]:
        """The sheet in 80 columns."""

    def facts(self, campaign: Campaign, character: Any) -> dict[str, int | str]:
        """Every number and condition by name, for telling what changed."""


def sheet_of(character: Character) -> SheetView:
    return cast(SheetView, import_module(f"projections.sheets.{character.system.lower()}"))

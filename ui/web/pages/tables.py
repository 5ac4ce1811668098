"""The Gamemaster's own tables, typed or pasted."""

from typing import Any

from msgspec import to_builtins
from starlette.responses import Response

from ui.web.asking import Asked


def tables(asked: Asked) -> Response:
    listed: Any = asked.view("tables").data
    shown = [asked.view("table show", table=table["name"]).data for table in to_builtins(listed)["tables"]]
    return asked.page("tables", "Your tables", tables=shown, example=asked.view("table example").data)

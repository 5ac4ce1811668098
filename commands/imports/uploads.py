"""A file that a front end has in hand, and that is on no disk."""

from typing import Any, NamedTuple

import click


class Upload(NamedTuple):
    name: str  # empty for pasted text
    data: bytes


class FileOrUpload(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value if isinstance(value, Upload) else super().convert(value, param, ctx)

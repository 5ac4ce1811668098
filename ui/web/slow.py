"""The work that `aside` gives to another process."""

import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from commands.answers import Shown
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import Refused, execute, succeeded
from commands.job import Options
from projections.reading import Reading
from projections.saga.story import Saga


def view_apart(path: Path, request: Request, options: Options) -> Shown | Refused:
    with CampaignFile(path) as file:
        shown = execute(file, request, replace(options, can_ask=False))
        if isinstance(shown, Refused):
            return shown
        assert isinstance(shown, Shown)
        data = msgspec.json.decode("".join(shown.json()))
        return Shown(data, partial(list, list(shown.lines())), shown.status, shown.content, shown.trouble)


def file_of(path: Path, command: str, values: dict[str, Any], place: str, name: str) -> bytes:
    """What the command writes, when its parameter `place` is a file of this name."""
    with tempfile.TemporaryDirectory() as folder, CampaignFile(path) as file:
        target = Path(folder, name)
        succeeded(execute(file, Request(command, {**values, place: str(target)}), Options()))
        return target.read_bytes()


def saga_of(path: Path, who: int, players: bool) -> Saga | None:
    from projections.saga.books import sagas

    with CampaignFile(path) as file:
        return next(iter(sagas(Reading(file.store, players=players), [who])), None)

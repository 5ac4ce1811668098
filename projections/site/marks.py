"""How a site's own files are known: by a name of its giving, and by a mark at their start."""

import re
from pathlib import Path

from projections.site.links import HOME, SHELF, file_of

_YEAR = r"year-\d+(-\d+)?"
_SHELVED = re.compile(rf"(families|search|person-\d+|{_YEAR})\.html|site\.css|(site|search-(people|{_YEAR}))\.js")
WITHIN = 200  # bytes of the start, before any text of the campaign's


def named_as_ours(folder: Path) -> list[Path]:
    return [
        folder / file_of(HOME),
        *sorted(path for path in folder.glob(f"{SHELF}/*") if _SHELVED.fullmatch(path.name)),
    ]


def mark(players: bool, single: bool) -> str:
    whose = "the players" if players else "the Gamemaster alone"
    return f"Pendragon Chronicle site, {'in one page' if single else 'in a folder'}, for {whose}"

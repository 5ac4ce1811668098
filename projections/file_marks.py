"""How the program's own files are known, and whose each is. It is light, as every writer of a file asks."""

import re
from html import unescape
from pathlib import Path
from zlib import crc32

HOME, SHELF = "index", "pages"  # all but a site's first page is in a subfolder, so that it is plain what to open
WITHIN = 200  # bytes of a site's file, before any text of the campaign's
_YEAR = r"year-\d+(-\d+)?"
_PAGE = rf"families|search|people|places|threads|holdings|foes|(person|thing|place)-\d+|{_YEAR}"
_SHELVED = re.compile(rf"({_PAGE})\.html|site\.css|(site|search-(people|{_YEAR}))\.js")
_TITLE = re.compile("<title>(?:GM only · )?([^<]*)</title>")
# Of an export, and of the TOML sheet of one of the Gamemaster's characters.
_SECRET_START = re.compile(rb'\{"hash":"[0-9a-f]{64}","entry":|# A Pendragon sheet, (?s:.*)\nnpc = true')
_SECRET_END = re.compile(rb"<!-- (Pendragon Chronicle saga|chronicle) gamemaster [0-9a-f]+ -->")
_NEAR = 4096


def mark(players: bool, single: bool) -> str:
    whose = "the players" if players else "the Gamemaster alone"
    return f"Pendragon Chronicle site, {'in one page' if single else 'in a folder'}, for {whose}"


def is_site(path: Path, single: bool, players: bool | None = None) -> bool:
    if not path.is_file():
        return False
    start = _start(path, WITHIN)
    return any(mark(whose, single).encode() in start for whose in (True, False) if players in (None, whose))


def own_files(folder: Path, players: bool | None = None) -> list[Path]:
    """Of the site in this folder. A copy that someone has kept under another name is theirs, and so is a link."""
    named = [folder / f"{HOME}.html", *sorted(p for p in folder.glob(f"{SHELF}/*") if _SHELVED.fullmatch(p.name))]
    return [path for path in named if not path.is_symlink() and is_site(path, False, players)]


def is_players_folder(folder: Path) -> bool:
    """The style is written first, so even a site that was cut short has it."""
    return any(is_site(folder / name, False, players=True) for name in (f"{HOME}.html", f"{SHELF}/site.css"))


def title_of(first_page: Path) -> str | None:
    found = _TITLE.search(_start(first_page, 2**16).decode(errors="replace"))
    return unescape(found[1]) if found else None


def sheet_seal(body: bytes, players: bool) -> bytes:
    """The last line of a sheet in Markdown. It holds a sum, so that one which has been edited is no longer ours."""
    return f"\n<!-- chronicle {'' if players else 'gamemaster '}{crc32(body):08x} -->\n".encode()


def is_sealed_sheet(content: bytes, players: bool) -> bool:
    length = len(sheet_seal(b"", players))
    return content[-length:] == sheet_seal(content[:-length], players)


def is_gamemasters(path: Path) -> bool:
    """An export, or a page, saga or sheet that is not for the players, even if it has been edited. A CSV cannot say."""
    with path.open("rb") as file:
        start = file.read(_NEAR)
        file.seek(max(path.stat().st_size - _NEAR, 0))
        end = file.read()
    is_page = any(mark(False, single).encode() in start[:WITHIN] for single in (True, False))
    return is_page or bool(_SECRET_START.match(start) or _SECRET_END.search(end))


def _start(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)

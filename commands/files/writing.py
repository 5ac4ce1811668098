"""Writing a file for users: whole or not at all, and never over anything that could be missed."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from chronicle.refusal import Refusal
from chronicle.storage.files import draft_beside, is_campaign, require_plain_name
from projections import file_marks

Recogniser = Callable[[Path], bool]


def write_file(
    path: Path,
    content: bytes | Iterable[bytes],
    is_ours: Recogniser | None = None,
    sync: bool = False,
    players: bool = False,
) -> None:
    """Writes `content`, which may be a stream of pieces. The file appears under its name only when it is whole.

    A file that exists is replaced only if it is empty, or `is_ours` knows it for an earlier one of the same command.
    A campaign never is, and only what is for the `players` goes into their site. The folder must exist.
    Every failure is a Refusal, and leaves what was there.
    `sync` waits for the disk, for a file that may be the only copy.
    """
    check_writable(path, is_ours, players)
    target = Path(os.path.realpath(path))  # through a link, not over it
    draft = draft_beside(target)
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.writelines([content] if isinstance(content, bytes) else content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def check_writable(path: Path, is_ours: Recogniser | None = None, players: bool = False) -> None:
    """Refuses what `write_file` would not write over. Call it before work that takes long."""
    if str(path) == "-":
        raise Refusal('"-" is not taken for standard output here.', "Give a file's name.")
    require_plain_name(path)
    if not players:
        keep_from_players(path)
    try:
        if path.name.lower().endswith(".chronicle") or is_campaign(path):
            raise Refusal(f"{path} is a campaign's name, and a campaign is never written over.", "Give another name.")
        if not path.exists():
            return
        if not path.is_file():
            what = "a folder" if path.is_dir() else "not a plain file"
            raise Refusal(f"{path} is {what}.", "Give a file's name.")
        if path.stat().st_size and not (is_ours and is_ours(path)):
            raise Refusal(
                f"{path} exists already, and holds something that would be lost.", "Give another name, or move it away."
            )
        path.open("ab").close()  # one that is read-only is meant to stay
    except OSError as error:
        raise cannot_write(path, error) from None


def keep_from_players(path: Path) -> None:
    """A folder is sent with all that is in it, so only what was read for the players may go into their site."""
    real = Path(os.path.realpath(path))
    holder = Path(os.path.realpath(path.parent))  # a link in the site is followed by whatever packs it
    for place in dict.fromkeys((real, *real.parents, holder, *holder.parents)):
        with suppress(OSError):  # a place that cannot be read is no site of ours
            if file_marks.is_players_folder(place) or file_marks.is_site(place, single=True, players=True):
                shown = next((each for each in (path, *path.parents) if each.name and each.resolve() == place), place)
                raise Refusal(
                    f"{shown} is the players' site, and your secrets are never written over it or into it.",
                    "Give a place outside it.",
                )


def cannot_write(path: Path, error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return Refusal(f"{path} cannot be written: there is no folder {path.parent}.", "Make it, or give another name.")
    return Refusal(f"{path} cannot be written: {error.strerror}.", "Choose a place with room that you can write to.")


def name_of(path: Path) -> str:
    """For JSON and pages, as a file's name can hold bytes that are not text."""
    return str(path).encode(errors="replace").decode()

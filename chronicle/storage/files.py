"""A campaign as a file: knowing one, and making one appear whole."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from chronicle.refusal import Command, Refusal, TooNew
from chronicle.storage.errors import plainly
from events.entry import FORMAT

APPLICATION_ID = b"PDCH"
LOCK_SECONDS = 15
ON_WINDOWS = os.name == "nt"
_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(1, 10))}
DRAFTS = ".chronicle-*.tmp"
# On POSIX, closing any plain handle on a file drops all this process's locks on it, another thread's too.
# So transactions and plain reads take turns.
ONE_AT_A_TIME = threading.RLock()


@contextmanager
def appearing(path: Path) -> Iterator[Path]:
    """An empty draft, which takes the name once it is done."""
    require_plain_name(path)
    taken = Refusal(f"{path} exists already, and is never overwritten.", "Give another name, or move that file away.")
    if os.path.lexists(path):
        raise taken
    if os.path.lexists(journal := f"{path}-journal"):
        # SQLite would take it for the new file's own, and write the old one's pages into that.
        raise Refusal(
            f"{journal} is left from an earlier campaign of this name.", "Move it away, or give another name."
        )
    draft = draft_beside(path)
    try:
        draft.touch(exist_ok=False)
        yield draft
        _give_name(draft, path)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise Refusal(f"{path} cannot be made: {error.strerror}.", "Choose a folder that you can write to.") from None
    except Refusal as refusal:
        refusal.cause = refusal.cause.replace(str(draft), str(path))
        raise
    finally:
        for spare in draft, Path(f"{draft}-journal"):
            with suppress(OSError):
                spare.unlink()


def _give_name(draft: Path, path: Path) -> None:
    """A link never overwrites, and is made in one step, so a kill cannot leave the name on an empty file."""
    try:
        os.link(draft, path)
    except OSError:  # the name is taken, or the disk has no links, as a memory stick may not
        path.touch(exist_ok=False)
        draft.replace(path)


def require_plain_name(path: Path) -> None:
    name = path.name.lower().rstrip(". ")
    if name.endswith(".chronicle-journal") or (name.endswith("-journal") and is_campaign(path.with_name(name[:-8]))):
        raise Refusal(
            f"{path} is the name of a campaign's journal, and would be removed with it.", "Give another name."
        )
    if ON_WINDOWS and (name.partition(".")[0].strip() in _DEVICES or not set(name).isdisjoint('<>:"|?*')):
        raise Refusal(f"Windows allows no file to be called {path.name}.", "Give another name.")


def draft_beside(path: Path) -> Path:
    return path.with_name(DRAFTS.replace("*", os.urandom(6).hex()))


def uri(path: PurePath) -> str:
    """SQLite takes no host, so a share on a network is written file:////nas/games."""
    address = (path if path.is_absolute() else Path(path).absolute()).as_uri()
    if not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)
    return f"{address}?mode=rw"


def is_campaign(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            return _is_ours(_header(path))
    return False


def _header(path: Path) -> bytes:
    with ONE_AT_A_TIME, path.open("rb") as file:
        return file.read(100)


def _is_ours(header: bytes) -> bool:
    return header.startswith(b"SQLite format 3\0") and header[68:72] == APPLICATION_ID


def check_header(path: Path) -> None:
    """Before SQLite sees the file, so that one that is not ours is left untouched."""
    try:
        if path.is_fifo():  # opening it would wait for ever
            raise Refusal(f"{path} is a pipe.", "Name the campaign's own file.")
        header = _header(path)
    except FileNotFoundError:
        raise Refusal(
            f"There is no campaign at {path}.", "Check the name, or start one with ", Command("init"), "."
        ) from None
    except OSError as error:
        raise Refusal(
            f"{path} cannot be opened: {error.strerror}.", "Name a campaign file that you can read."
        ) from None
    if not header:
        raise Refusal(f"{path} is empty.", "Put a backup in its place, or remove it and use ", Command("init"), ".")
    if header.startswith(b'{"hash":"'):
        raise Refusal(f"{path} is an export, not a campaign file.", "Make one from it with ", Command("restore"), ".")
    if not _is_ours(header):
        raise Refusal(f"{path} is not a campaign file.", "Name one with -c, or start one with ", Command("init"), ".")
    if int.from_bytes(header[60:64]) > FORMAT:
        raise TooNew(path)


def copy_into(source: Path, draft: Path) -> None:
    """The campaign as it stands between two commands."""
    with (
        ONE_AT_A_TIME,
        plainly(source),
        closing(sqlite3.connect(uri(source), timeout=LOCK_SECONDS, uri=True)) as reader,
    ):
        reader.execute("BEGIN")
        reader.execute("SELECT 1 FROM stored_events LIMIT 1").fetchall()  # writers now wait for us
        with plainly(draft), closing(sqlite3.connect(uri(draft), uri=True)) as writer:
            reader.backup(writer)


def backups_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name.removesuffix('.chronicle')}-backups")


def now() -> str:
    return time.strftime("%Y-%m-%d-%H%M%S")


def keep_old_format(campaign: Path, version: int, last_hash: str) -> None:
    """A copy that the release which wrote it can still open."""
    folder, ending = backups_of(campaign), f"-format-{version}-{last_hash[:12]}.chronicle"
    try:
        folder.mkdir(exist_ok=True)
        with appearing(folder / (now() + ending)) as draft:
            copy_into(campaign, draft)
    except (OSError, Refusal) as error:
        if not any(folder.glob(f"*{ending}")):  # another writer may have made it just now
            cause = error.cause if isinstance(error, Refusal) else f"{folder} cannot be made: {error.strerror}."
            raise Refusal(
                f"Nothing was recorded, as this campaign's older format must be backed up first. {cause}",
                "Copy the campaign to a folder with room that you can write to.",
            ) from None

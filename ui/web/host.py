"""All that one running server holds."""

import os
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from chronicle.refusal import Command, Refusal
from commands.imports.uploads import Upload
from commands.job import Options
from commands.players.locker import Locker
from commands.players.seats import new_key
from commands.user_folder import private_file
from ui.web.live import Live, Now
from ui.web.server.network import Network
from ui.web.surveys import Surveys


class NoCampaign(Refusal):
    def __init__(self) -> None:
        super().__init__("No campaign is open yet.", "Begin one on the first page.")


class Intake(Struct):
    """The files that the Gamemaster last dropped in. They are on no disk."""

    uploads: list[Upload]
    options: dict[str, str]
    answers: dict[str, str]


class Host:
    def __init__(self, named: Path | None, options: Options, network: Network) -> None:
        self.named, self.options, self.network = named, options, network
        # The key is the folder's unless a file is named, as the campaign may have yet to be made.
        locker = Locker(named or Path())
        self.key = locker.get("server", "key", str) or new_key()
        locker.put("server", {"key": self.key})
        self.cookie = f"chronicle-{locker.path.name.partition('-')[2]}"
        self.first_key: str | None = new_key()  # good once, as other users can see what a browser is started with
        self.intake: Intake | None = None
        self.writing = threading.Lock()
        self.changed: Callable[[], object] = lambda: None
        self._open: tuple[Live, Surveys] | None = None
        self._claim: sqlite3.Connection | None = None

    @property
    def is_open(self) -> bool:
        return self._open is not None

    @property
    def live(self) -> Live:
        if not self._open:
            raise NoCampaign
        return self._open[0]

    @property
    def surveys(self) -> Surveys:
        if not self._open:
            raise NoCampaign
        return self._open[1]

    def now(self) -> Now:
        now = self.live.now()
        if self.live.trouble:
            raise self.live.trouble
        return now

    def open(self, path: Path) -> None:
        live = Live(path)
        if not (
            os.access(path, os.W_OK) and path.stat().st_mode & 0o222 and os.access(path.absolute().parent, os.W_OK)
        ):
            raise Refusal(
                f"{path} is read-only, so nothing could be recorded.",
                "Serve a copy in a folder that you can write to. ",
                Command("site"),
                " makes pages that are only read.",
            )
        claim = _claim(path, live.locker)
        self.close()
        self._open, self._claim = (live, Surveys(live, self.writing)), claim
        self.note_address()
        self.changed()

    def note_address(self) -> None:
        """For `player invite`, and for a second server's message."""
        if self._open:
            self.live.locker.put("server", {"address": self.network.for_players()})

    def close(self) -> None:
        if self._open and self._claim:
            self.live.locker.put("server", {"address": None})
            self.surveys.closed.set()
            self._claim.close()
        self._open = self._claim = self.intake = None


def _claim(path: Path, locker: Locker) -> sqlite3.Connection:
    """SQLite's lock works on every system, and goes with the process however that ends."""
    claim = sqlite3.connect(private_file("server", path), timeout=0, check_same_thread=False)
    try:
        claim.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        claim.close()
        address = locker.get("server", "address", str) or "another address"
        raise Refusal(
            f"{path} is being served already, at {address}.", "Use that one, or stop it with Ctrl-C in its terminal."
        ) from None
    return claim

"""The site's survey of the whole history, for each side of the screen. It is kept warm, and goes on as entries come."""

import gc
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from chronicle.engine import year_starts
from chronicle.engine.log import Log
from chronicle.engine.screen import for_players
from chronicle.refusal import Refusal
from chronicle.storage.store import Store
from events.entry import Entry
from projections.reading import Reading
from projections.site.survey import Survey
from ui.web.live import Live, Now

REST = 1.0  # seconds between looks, so that a run of undos costs one walk


class Surveyed:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.era, self.head = -1, 0
        self.survey: Survey | None = None
        self.kept: dict[str, Any] = {}  # what has been made from it, and holds for the whole era


class _Patient(Reading):
    """A long walk stands aside while anything is being recorded."""

    writing: threading.Lock

    def entries(self) -> Iterator[Entry]:
        for entry in super().entries():
            while self.writing.locked():
                time.sleep(0.005)
            yield entry


class Surveys:
    def __init__(self, live: Live, writing: threading.Lock) -> None:
        self._live, self._writing = live, writing
        self._sides = {False: Surveyed(), True: Surveyed()}
        self.closed = threading.Event()
        threading.Thread(target=self._keep_warm, daemon=True).start()

    @contextmanager
    def of(self, log: Log, now: Now, players: bool) -> Iterator[tuple[Survey, dict[str, Any]]]:
        """It is at least as far on as `now`, and is this thread's alone meanwhile."""
        side = self._sides[players]
        with side.lock:
            if side.survey is None or side.era < now.era:
                side.survey, side.kept = None, {}  # first, or there would be two in memory
                gc.unfreeze()
                gc.collect()
                reading = _Patient(log, entry=now.head, players=players)
                reading.writing = self._writing
                side.survey = Survey(reading, causes=True)
                side.era, side.head = now.era, now.head
                gc.freeze()  # or looking through it for garbage would hold up a roll
            elif side.era == now.era and side.head < now.head:
                entries, campaign = iter(list(log.entries(side.head, now.head))), now.gm.campaign
                for entry in for_players(entries, campaign.secrets, campaign.screen()) if players else entries:
                    side.survey.follow(entry)
                side.head = now.head
            yield side.survey, side.kept

    def _keep_warm(self) -> None:
        while not self.closed.wait(REST):
            now = self._live.now()
            for players in (False, True) if now.keys else (False,):
                if self._sides[players].era < now.era:
                    with suppress(Refusal), closing(Store(self._live.path)) as store:
                        if not players and now.era:  # a correction may have spoilt them
                            year_starts.refresh(store, now.gm.campaign.year, now.gm.campaign.screen())
                        with self.of(store, now, players):
                            pass

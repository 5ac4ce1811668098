"""The campaign as it stands, for the Gamemaster and for the players, kept up with whoever writes to it."""

import re
import threading
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from chronicle.corrections import undo
from chronicle.engine import snapshot
from chronicle.engine.fold import Moment, watch
from chronicle.engine.log import Log
from chronicle.engine.screen import for_players
from chronicle.engine.state import Campaign
from chronicle.players.fold import Player
from chronicle.refusal import Refusal
from chronicle.storage.store import Store
from commands.players.locker import Locker
from commands.players.waiting import Call, waiting
from events.campaign import SecretRevealed
from events.entry import Entry
from projections.reading import Reading
from projections.views.annal import Item, Names
from projections.wording import as_recorded, describe
from ui.web.viewer import Viewer

RECENT = 50  # entries on the table
_REQUEST = re.compile(rb'"request":"([0-9a-f]+)"')


class Sight(NamedTuple):
    """What one side of the screen sees. Nothing in it is ever changed."""

    campaign: Campaign
    recent: tuple[Item, ...] = ()

    def after(self, entries: Iterable[Entry]) -> "Sight":
        campaign = snapshot.copy(self.campaign)
        names, recent = Names(campaign), list(self.recent)
        for entry in entries:
            moment = watch(campaign, entry)
            recent.append(Item(moment, names.at(moment)))
        return Sight(campaign, tuple(item for item in recent[-RECENT:] if item.moment.entry.year >= campaign.year - 1))


class Now(NamedTuple):
    head: int
    last_hash: str
    era: int  # it rises whenever the past has changed, for anyone
    gm: Sight
    players: Sight
    to_undo: str  # in words, or nothing
    to_redo: str
    calls: dict[str, Call]
    keys: dict[str, str]  # by player
    program_dice_only: bool

    def sight(self, viewer: Viewer) -> Sight:
        return self.gm if viewer.is_gm else self.players

    def viewer(self, player: int) -> Viewer | None:
        seated = self.gm.campaign.things.get(player)
        if not isinstance(seated, Player):
            return None
        people = self.players.campaign.people
        knights = tuple(who for who in seated.knights if who in people and not self.gm.campaign.people[who].npc)
        return Viewer(seated.id, seated.name, knights)

    def calls_for(self, viewer: Viewer) -> dict[str, Call]:
        return {name: call for name, call in self.calls.items() if viewer.is_gm or call.who in viewer.knights}


class Live:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Refusal | None = None  # why the file could not be read, the last time
        self._lock = threading.Lock()
        self._stamp: object = None
        self._requests: dict[str, int] = {}
        self._searched = 0, ""  # for requests: up to this entry, which had this hash
        with closing(Store(path)) as store:
            self.locker = Locker.of(path, store)
            self._now = self._read(store, None)

    def now(self, look: bool = False) -> Now:
        """Some disks keep a file's time too coarsely to show a change, so `look` reads it whatever that says."""
        with self._lock:
            stamp = _stamp(self.path), _stamp(self.locker.path)
            if look or stamp != self._stamp:
                try:
                    with closing(Store(self.path)) as store:
                        self._now = self._read(store, self._now)
                    self._stamp, self.trouble = stamp, None
                except Refusal as refusal:
                    self.trouble = refusal
            return self._now

    def touch(self) -> None:
        """After a write of our own."""
        self._stamp = None

    def batch_of(self, request: str, log: Log) -> int | None:
        """The first entry that this request wrote, if it has come before. It is for one thread at a time."""
        after, last_hash = self._searched
        if after and log.hash_at(after) != last_hash:
            after, self._requests = 0, {}
        for number, row in log.rows(after, log.head):
            if found := _REQUEST.search(row):
                self._requests.setdefault(found[1].decode(), number)
        self._searched = log.head, log.hash_at(log.head)
        return self._requests.get(request)

    def _read(self, store: Store, was: Now | None) -> Now:
        continues = was is not None and store.hash_at(was.head) == was.last_hash
        if not continues:
            self.locker = Locker.of(self.path, store)
        if was and continues and store.head == was.head:
            era, gm, players, turns = was.era, was.gm, was.players, (was.to_undo, was.to_redo)
        else:
            sights = _followed(was, list(store.entries(was.head))) if was and continues else None
            era = was.era if was else 0
            if was and not sights:
                era += 1
            gm, players = sights or (_afresh(store, players=False), _afresh(store, players=True))
            turns = _turns(store, gm.campaign)
        calls = waiting(self.locker.all("calls", Call), store, gm.campaign)
        keys, only = self.locker.all("keys", str), bool(self.locker.get("server", "program dice only", bool))
        if was and was.gm is gm and (was.calls, was.keys, was.program_dice_only) == (calls, keys, only):
            return was
        return Now(store.head, store.hash_at(store.head), era, gm, players, *turns, calls, keys, only)


def _stamp(path: Path) -> object:
    try:
        facts = path.stat()
    except OSError:
        return object()  # opening it says what is wrong
    return facts.st_ino, facts.st_size, facts.st_mtime_ns


def _followed(was: Now, entries: list[Entry]) -> tuple[Sight, Sight] | None:
    """None if the entries change what anyone saw of the past."""
    for entry in entries:
        if entry.is_correction or any(type(event) is SecretRevealed for event in entry.events):
            return None
    gm, before = was.gm.after(entries), was.gm.campaign
    old, screen = before.screen(), gm.campaign.screen()
    if old._replace(npcs=screen.npcs) != screen or not (old.npcs ^ screen.npcs).isdisjoint(before.people):
        return None
    seen = list(for_players(entries, gm.campaign.secrets, screen))
    return gm, was.players.after(seen) if seen else was.players


def _afresh(log: Log, players: bool) -> Sight:
    reading = Reading(log, players=players)
    campaign, entries = reading.since(reading.latest.year - 1)
    return Sight(campaign).after(entries)


def _turns(log: Log, campaign: Campaign) -> tuple[str, str]:
    def gist(first: int, last: int) -> str:
        entry = log.entry(first)
        line = describe(Moment(entry, as_recorded(entry.events)), campaign.name_of)[0].partition("\n")[0]
        if entry.moved or entry.amends:
            return f"{'the move' if entry.moved else 'the amendment'} of entry {entry.moved or entry.amends}: {line}"
        return f"{line}, and {last - first:,} more" if last > first else line

    batch, redo = next(undo.standing_batches(log), None), undo.to_redo(log)
    return gist(batch[0], batch[-1]) if batch else "", gist(redo.first, redo.last) if redo else ""

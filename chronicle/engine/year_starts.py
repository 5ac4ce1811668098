"""The state as some years began, the Gamemaster's and the players', so that looking back need not fold from entry 1.

They are a cache, which whoever opens a year brings up to date. One is used only if all that led to it still stands.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby
from typing import NamedTuple

import msgspec

from chronicle.engine import history, snapshot
from chronicle.engine.fold import fold
from chronicle.engine.history import Order
from chronicle.engine.log import Log, StoredLog
from chronicle.engine.screen import for_players
from chronicle.engine.state import Campaign
from chronicle.refusal import Refusal
from events.entry import Entry
from events.kinds import Screen

APART = 300  # entries, at the least


class Kept(NamedTuple):
    known: list[int]  # the ids of all people and things by then
    screened: str  # as much of the screen as bore on the players' state when it was folded
    gamemasters: bytes
    players: bytes


class Start(NamedTuple):
    gamemasters: bytes  # a frozen Campaign, or nothing at the very beginning
    players: bytes
    opening: int  # the entry that comes next
    entries: Iterator[Entry]  # the effective history from there on


def latest_by(log: Log, upto: int, year: int, screen: Screen | None) -> Start:
    """At the opening of that year or of an earlier one. With a screen, one that serves for the players too."""
    order = history.order_of(log, upto)
    for opening, its_year, sealed in log.year_starts(year):
        if opening <= upto and (data := snapshot.unseal(sealed, _fingerprint(log, order, opening, its_year))):
            kept = msgspec.msgpack.decode(zlib.decompress(data), type=Kept)
            if screen is None or kept.screened == _screened(kept.known, screen, _last_of(order, opening, its_year)):
                order.late = [entry for entry in order.late if entry.year >= its_year]
                return Start(kept.gamemasters, kept.players, opening, order.arrange(log.entries(opening - 1, upto)))
    return Start(b"", b"", 1, order.arrange(log.entries(0, upto)))


def thawed(frozen: bytes) -> Campaign:
    return snapshot.thaw(frozen) if frozen else Campaign()


def refresh(store: StoredLog, year: int, screen: Screen) -> None:
    """Keeps those that are missing, up to this year."""
    start, order = latest_by(store, store.head, year, screen), history.order_of(store)
    gamemasters, players = thawed(start.gamemasters), thawed(start.players)
    fresh, last = [], start.opening
    with suppress(Refusal):  # damage is for the audit to report, and no reason to fail a command that is stored
        for its_year, of_year in groupby(start.entries, lambda entry: entry.year):
            entries = list(of_year)
            if its_year > gamemasters.year and entries[0].identity - last >= APART:
                known = [*gamemasters.people, *gamemasters.things]
                last = entries[0].identity
                screened = _screened(known, screen, _last_of(order, last, its_year))
                kept = Kept(known, screened, snapshot.freeze(gamemasters), snapshot.freeze(players))
                data = zlib.compress(msgspec.msgpack.encode(kept))
                fresh.append((last, its_year, snapshot.seal(data, _fingerprint(store, order, last, its_year))))
            fold(gamemasters, entries)
            fold(players, for_players(entries, (), screen))
    if fresh:
        store.keep_year_starts(start.opening, fresh)


def _screened(known: list[int], screen: Screen, last: int) -> str:
    """`last` is the highest number of any entry that went into the state."""
    ids = [[each for each in known if each in ids] for ids in (screen.npcs, screen.hidden)]
    veils = sorted(veil for veil in screen.veils if veil.since <= last)
    if not any(veil.stand_in for veil in veils):
        veils = []
    return repr([ids, veils, sorted(screen.spoken) if veils else []])


def _placed(order: Order, year: int) -> set[int]:
    """The corrections that stand before this year."""
    corrections = chain(order.late, order.amended.values(), *order.followers.values())
    return {entry.number for entry in corrections if entry.year < year}


def _last_of(order: Order, opening: int, year: int) -> int:
    return max([opening, *_placed(order, year)])


def _fingerprint(log: Log, order: Order, opening: int, year: int) -> str:
    """Of the entries before this year, and of all that corrections do to them."""
    placed = _placed(order, year)
    struck = [number for number in order.struck if number <= opening or number in placed]
    undone = [batch for batch in order.undone if batch <= opening]
    taken_back = [number for its_year, number in order.thawed.items() if its_year < year]
    effects = repr([sorted(numbers) for numbers in (placed, struck, undone, taken_back)])
    return f"{log.hash_at(_last_of(order, opening, year))} {zlib.crc32(effects.encode()):08x}"

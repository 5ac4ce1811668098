"""Writes one command's entries: decided one by one, and stored all together or not at all."""

import time
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from chronicle import calendar
from chronicle.engine import history, snapshot
from chronicle.engine.dice import Dice
from chronicle.engine.draft import Draft
from chronicle.engine.fold import Moment, leave, scene_of
from chronicle.engine.log import StoredLog
from chronicle.engine.state import Campaign
from chronicle.engine.table import REVISION, Table, play
from chronicle.refusal import Refusal
from events.base import Action
from events.campaign import Reveal
from events.corrections import Settle
from events.entry import FORMAT, Entry

SNAPSHOT_EVERY = 100


class Declaration(Struct, frozen=True):
    """What is said at the table. The action may wait for the state in which it is to stand."""

    action: Action | Callable[[Campaign], Action]
    # For the notes, None is none; but in an amendment it is the original's.
    note: str | None = None
    gm_note: str | None = None
    secret: bool = False
    forced: bool = False
    why: str = ""
    source: str = ""

    @classmethod
    def of(cls, entry: Entry, why: str) -> "Declaration":
        """The same again."""
        return cls(entry.action, entry.note, entry.gm_note, entry.secret, entry.forced, why, entry.source)


class Scribe:
    """After a Refusal, its state is half changed: drop it and make another."""

    def __init__(self, store: StoredLog, by: str = "", request: str = "") -> None:
        self.store, self.by, self._request = store, by, request
        self.log = Draft(store)
        self.campaign, self.folded_from = history.load(store)
        self._remembered, self._year = store.head, self.campaign.year
        self._is_uncached = not self.folded_from and store.head > 10 * SNAPSHOT_EVERY  # as after an upgrade
        self._free_id = max([0, *self.campaign.people, *self.campaign.things]) + 1

    def record(self, declaration: Declaration, dice: Dice | None = None) -> Moment:
        """Adds an entry at the end of the history."""
        moment = self.enact(self.campaign, self.blank(self.log.head + 1), declaration, dice or Dice())
        self.log.add(moment.entry)
        self.remember(every=5 * SNAPSHOT_EVERY)
        return moment

    def remember(self, every: int) -> None:
        if self.log.head - self._remembered >= every:
            self.log.remember(self.campaign)
            self._remembered = self.log.head

    def blank(self, number: int) -> Entry:
        """An entry for today, with nothing in it yet."""
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        today, batch = self.campaign, self.log.base + 1
        blank = Entry(FORMAT, REVISION, number, batch, today.year, 0, now, Settle(), (), today.winter, by=self.by)
        return replace(blank, request=self._request) if self._request and number == batch else blank

    def enact(self, campaign: Campaign, blank: Entry, declaration: Declaration, dice: Dice) -> Moment:
        """Decides the declaration on `campaign`, which it changes, and fills in the blank."""
        action = declaration.action if isinstance(declaration.action, Action) else declaration.action(campaign)
        if declaration.secret and not action.may_be_secret:
            raise Refusal(
                "Only notes and deeds can be secret, and this amends a secret.", "Strike that, and record anew."
            )
        campaign.entry, campaign.rules, clock = blank.identity, REVISION, campaign.clock
        revealed = campaign.secrets.get(action.cause) if isinstance(action, Reveal) else None
        # Ids rise with the entry's number, so that those of undone characters are not given out again.
        table = Table(campaign, dice, declaration.forced, blank.ids, max(blank.number * 10, self._free_id))
        events, happenings = play(table, action, declaration.secret)
        self._free_id = max([self._free_id - 1, *table.ids]) + 1
        rolled, rollers = dice.take()
        entry = replace(
            blank,
            year=campaign.year,
            winter=campaign.winter,
            day=calendar.day_of_year(campaign.clock, campaign.year),
            action=action,
            events=tuple(events),
            dice=rolled,
            rollers=rollers,
            ids=tuple(table.ids),
            note=declaration.note or "",
            gm_note=declaration.gm_note or "",
            secret=declaration.secret,
            forced=declaration.forced,
            why=declaration.why,
            source=declaration.source,
        )
        leave(campaign, entry, clock)
        return Moment(entry, happenings, scene_of(campaign, entry), revealed)

    def commit(self) -> None:
        """Raises Overtaken if another writer got there first."""
        if self.log.head == self.log.base:
            return
        self.store.append(self.log.pending(), self.log.base, self.log.base_hash)
        if self.log.head - self.folded_from >= SNAPSHOT_EVERY:
            self.store.keep_snapshot(self.log.head, snapshot.take(self.campaign, self.log.last_hash))
        if self.campaign.year > self._year or self._is_uncached:
            from chronicle.engine import year_starts

            year_starts.refresh(self.store, self.campaign.year, self.campaign.screen())

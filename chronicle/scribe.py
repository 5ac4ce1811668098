"""Writes one command's entries: decided one by one, and stored all together or not at all."""

import time
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from chronicle import calendar, history, snapshot
from chronicle.dice import Dice
from chronicle.draft import Draft
from chronicle.fold import Happening, Moment, leave, secret_of, witness
from chronicle.pendragon.rules.settling import settle
from chronicle.refusal import Refusal
from chronicle.state import Campaign
from chronicle.store import Store
from chronicle.table import REVISION, Table, decide
from events.base import Action, Event
from events.corrections import Settle
from events.entry import FORMAT, Entry

SNAPSHOT_EVERY = 100


class Declaration(Struct, frozen=True):
    """What the Gamemaster says. The action may wait for the state in which it is to stand."""

    action: Action | Callable[[Campaign], Action]
    note: str = ""
    gm_note: str = ""
    secret: bool = False
    forced: bool = False
    why: str = ""
    source: str = ""


class Scribe:
    """After a Refusal, its state is half changed: drop it and make another."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.log = Draft(store)
        self.campaign, self.folded_from = history.load(store)
        self._remembered = store.head

    def record(self, declaration: Declaration, dice: Dice | None = None) -> Moment:
        """Adds an entry at the end of the history."""
        moment = self.enact(self.campaign, self.blank(self.log.head + 1), declaration, dice or Dice())
        self.log.add(moment.entry)
        if self.log.head - self._remembered >= 5 * SNAPSHOT_EVERY:
            self.log.remember(self.campaign)
            self._remembered = self.log.head
        return moment

    def blank(self, number: int) -> Entry:
        """An entry for today, with nothing in it yet."""
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        today = self.campaign
        return Entry(FORMAT, REVISION, number, self.log.base + 1, today.year, 0, now, Settle(), (), today.winter)

    def enact(self, campaign: Campaign, blank: Entry, declaration: Declaration, dice: Dice) -> Moment:
        """Decides the declaration on `campaign`, which it changes, and fills in the blank."""
        action = declaration.action if isinstance(declaration.action, Action) else declaration.action(campaign)
        if declaration.secret and not action.may_be_secret:
            raise Refusal("Only notes and deeds can be secret, and this amends a secret. Strike that, and record anew.")
        campaign.entry, clock = blank.identity, campaign.clock
        # Ids rise with the entry's number, so that those of undone characters are not given out again.
        free_id = max(blank.number * 10, max(self.campaign.people, default=0) + 1)
        table = Table(campaign, dice, declaration.forced, blank.ids, free_id)
        events: list[Event] = []
        happenings: list[Happening] = []
        revealed = None
        for event in decide(table, action):
            events.append(event)
            if not declaration.secret:
                revealed = revealed or secret_of(campaign, (event,))
                witness(campaign, event, happenings)
        if not declaration.secret:
            for event in settle(campaign, tuple(events)):
                events.append(event)
                witness(campaign, event, happenings)
        entry = replace(
            blank,
            year=campaign.year,
            winter=campaign.winter,
            day=calendar.day_of_year(campaign.clock, campaign.year),
            action=action,
            events=tuple(events),
            dice=dice.take(),
            ids=tuple(table.ids),
            note=declaration.note,
            gm_note=declaration.gm_note,
            secret=declaration.secret,
            forced=declaration.forced,
            why=declaration.why,
            source=declaration.source,
        )
        leave(campaign, entry, clock)
        return Moment(entry, happenings, None if entry.late else campaign.scene, revealed)

    def commit(self) -> None:
        """Raises Overtaken if another writer got there first."""
        if self.log.head == self.log.base:
            return
        self.store.append(self.log.pending())
        if self.log.head - self.folded_from >= SNAPSHOT_EVERY:
            self.store.keep_snapshot(self.log.head, snapshot.take(self.campaign, self.log.last_hash))

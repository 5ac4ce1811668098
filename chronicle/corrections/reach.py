"""How far a correction reaches, so that no more is judged again, or reported, than need be."""

from collections.abc import Iterator
from itertools import dropwhile, islice

from chronicle.corrections.judge import Verdict, judge, outcome
from chronicle.engine import history, snapshot
from chronicle.engine.fold import fold
from chronicle.engine.log import Log
from chronicle.engine.state import Campaign
from events.base import About, people_in
from events.campaign import Noted
from events.entry import Entry


class Reach:
    """Whom a correction has touched so far, so that the others' everyday entries need not be judged again."""

    def __init__(self) -> None:
        self.begun = self.everyone = False
        self.people: set[int] = set()

    def add(self, entry: Entry) -> None:
        self.begun = True
        if not entry.action.is_everyday():
            self.everyone |= not all(isinstance(event, About | Noted) for event in entry.events)
        self.people.update(entry.ids, *map(people_in, entry.events))

    def touches(self, entry: Entry) -> bool:
        if self.everyone or not entry.action.is_everyday():
            return self.begun
        return self.names(entry)

    def names(self, entry: Entry) -> bool:
        return any(not self.people.isdisjoint(people_in(event)) for event in entry.events)


class Parting:
    """Where the corrected history leaves the old one, so that the old can be followed on from there."""

    def __init__(self, start: int) -> None:
        self.campaign: Campaign | None = None
        self._start = self._read_from = start
        self._last = 0  # the last entry that the two have in common

    def note(self, campaign: Campaign, entry: Entry, is_new: bool) -> None:
        if self.campaign:
            return
        if is_new:
            self.campaign = snapshot.copy(campaign)
        else:
            self._last = entry.number
            if not (entry.late or entry.after or entry.amends):
                self._read_from = entry.number - 1

    def old_history(self, log: Log) -> Iterator[Entry]:
        order = history.Order(log.corrections(self._start, log.head))
        entries = order.arrange(log.entries(self._read_from), struck_too=True)
        if self._last:
            entries = islice(dropwhile(lambda entry: entry.number != self._last, entries), 1, None)
        return (entry for entry in entries if entry.identity not in order.struck)


def newly_in_doubt(log: Log, parting: Parting, changed: list[tuple[Entry, Verdict]]) -> list[tuple[Entry, Verdict]]:
    """Leaves out the entries that an earlier correction had already put in the same doubt."""
    waiting = {entry.number: verdict for entry, verdict in changed}
    if not waiting:
        return []
    known = set()
    campaign = parting.campaign
    assert campaign
    for entry in parting.old_history(log):
        if now := waiting.pop(entry.number, None):
            was = judge(campaign, entry)
            if was and (outcome(was.instead), was.stopped) == (outcome(now.instead), now.stopped) and was.otherwise:
                known.add(entry.number)
            if not waiting:
                break
        else:
            fold(campaign, [entry])
    return [(entry, verdict) for entry, verdict in changed if entry.number not in known]

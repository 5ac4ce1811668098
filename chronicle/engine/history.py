"""The effective history: the entries not struck, in order of year, phase and number."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from chronicle.engine import snapshot
from chronicle.engine.fold import fold
from chronicle.engine.log import Log
from chronicle.engine.state import Campaign
from events.corrections import Redo, Strike, Undo
from events.entry import Entry


def _place(entry: Entry) -> tuple[int, bool, int]:
    return entry.year, entry.winter, entry.number


class Order:
    """What some corrections, given in order of number, do to the entries around them."""

    def __init__(self, corrections: list[Entry]) -> None:
        self.reach: list[int] = []  # the numbers of the entries that are disturbed
        self.undone: set[int] = set()  # batches
        for entry in corrections:
            if isinstance(entry.action, Undo):
                self.undone.update(entry.action.batches())
            if isinstance(entry.action, Redo):
                self.undone.difference_update(entry.action.batches())
            if isinstance(entry.action, Undo | Redo):
                self.reach.append(entry.action.first)
        corrections = [entry for entry in corrections if entry.batch not in self.undone]
        # Years whose Winter was taken back, each with the entry that did that.
        self.thawed = {e.year: e.number for e in corrections if isinstance(e.action, Strike) and e.action.ends_winter}
        self.struck: dict[int, int] = {}  # by which entry
        self.amended: dict[int, Entry] = {}
        self.followers: dict[int, list[Entry]] = {}
        self.late: list[Entry] = []
        for entry in map(self.in_phase, corrections):
            if isinstance(entry.action, Strike):
                self.struck.update(dict.fromkeys(entry.action.entries, entry.number))
            elif entry.amends:
                self.amended[entry.amends] = entry
            elif entry.after:
                self.followers.setdefault(entry.after, []).append(entry)
            elif entry.late:
                self.late.append(entry)
        self.late.sort(key=_place)
        self.reach += [*self.struck, *self.amended, *self.followers]

    def in_phase(self, entry: Entry) -> Entry:
        """What was recorded in a Winter that was taken back belongs to the year's play."""
        if entry.winter and entry.batch <= self.thawed.get(entry.year, 0):
            return replace(entry, winter=False)
        return entry

    def is_struck(self, entry: Entry) -> bool:
        """Undone, struck or amended."""
        standing = self.amended.get(entry.identity, entry)
        return entry.batch in self.undone or entry.identity in self.struck or standing.number != entry.number

    def arrange(self, entries: Iterable[Entry], struck_too: bool = False) -> Iterator[Entry]:
        """From all entries in order of number. It streams, as a long campaign does not fit in memory."""
        late, done = self.late, 0
        undone, special = self.undone, {*self.struck, *self.amended, *self.followers}
        for entry in map(self.in_phase, entries) if self.thawed else entries:
            if entry.batch in undone or entry.late or entry.after or entry.amends:
                continue
            if type(entry.action) is Undo or type(entry.action) is Redo:
                continue
            if done < len(late) and entry.year >= late[done].year:
                due = bisect_right(late, _place(entry), done, key=_place)
                yield from self._standing(late[done:due], struck_too)
                done = due
            if entry.number in special:
                yield from self._standing([entry], struck_too)
            else:
                yield entry
        yield from self._standing(late[done:], struck_too)

    def _standing(self, entries: list[Entry], struck_too: bool) -> Iterator[Entry]:
        """Each is followed by those that were placed after it, and they by theirs."""
        waiting = entries[::-1]
        while waiting:
            entry = waiting.pop()
            if struck_too or entry.number not in self.struck:
                yield self.amended.get(entry.number, entry)
            waiting += reversed(self.followers.get(entry.number, ()))

    def leaves(self, number: int, campaign: Campaign) -> bool:
        """Whether these corrections, all later than entry `number`, leave the state at that entry as it was."""
        if min(self.reach, default=number + 1) <= number or (campaign.winter and campaign.year in self.thawed):
            return False
        return not (self.late and _place(self.late[0])[:2] < (campaign.year, campaign.winter))


def order_of(log: Log, upto: int | None = None) -> Order:
    return Order(log.corrections(0, log.head if upto is None else upto))


def effective(log: Log, upto: int | None = None) -> Iterator[Entry]:
    """As the chronicle had it at entry `upto`."""
    return order_of(log, upto).arrange(log.entries(0, upto))


def sifted(log: Log, upto: int, may_matter: Callable[[bytes], bool]) -> Iterator[Entry]:
    """Part of the effective history, which has at least the entries whose stored rows pass that test."""
    order = order_of(log, upto)
    disturbed = set(order.reach)  # other entries are placed by these
    return order.arrange(log.entries(0, upto, lambda number, row: number in disturbed or may_matter(row)))


def starting_point(
    log: Log, upto: int, proposed: Iterable[Entry] = (), before: int | None = None
) -> tuple[int, Campaign, Order]:
    """The last snapshot, earlier than entry `before`, that later corrections leave valid; and the order from there."""
    corrections, read = list(proposed), upto
    earliest = min(Order(corrections).reach, default=upto + 1)
    for number, data in log.snapshots(min(earliest, before or earliest) - 1):
        if number >= earliest:
            continue
        corrections[:0], read = log.corrections(number, read), number
        order = Order(corrections)
        if (earliest := min(order.reach, default=upto + 1)) <= number:
            continue
        campaign = snapshot.restore(data, log.hash_at(number))
        if campaign and order.leaves(number, campaign):
            return number, campaign, order
    return 0, Campaign(), Order(log.corrections(0, read) + corrections)


def load(log: Log, upto: int | None = None) -> tuple[Campaign, int]:
    """The state at entry `upto`, and the number of the snapshot that it was folded from."""
    upto = log.head if upto is None else upto
    start, campaign, order = starting_point(log, upto)
    return fold(campaign, order.arrange(log.entries(start, upto))), start

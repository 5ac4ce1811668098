"""Saving the sound entries of a damaged campaign into a new one."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from chronicle.corrections.judge import absurdity, judge
from chronicle.engine import history, snapshot
from chronicle.engine.fold import fold
from chronicle.engine.log import Row
from chronicle.engine.state import Campaign
from chronicle.pendragon.life.starting import with_statistics
from chronicle.refusal import Refusal, TooNew
from chronicle.storage.copies import Copy, new_campaign
from chronicle.storage.damaged_log import DamagedLog
from chronicle.storage.fork import rechain
from chronicle.storage.store import Store
from events.base import Action, Event, people_in
from events.campaign import Begin, CampaignBegan, OpenYear, SceneEnded, YearOpened
from events.entry import Entry
from events.pendragon.knights import AddKnight, KnightJoined, Sheet

WHY = "Stands in for an entry that was lost from a damaged file"
_CHECKPOINT_EVERY = 200
_ROWS_IN_A_PAGE = 25  # at most. A page fills from its end, so a cut through one leaves its later rows


class Losses(Struct):
    """By the numbers of the damaged file."""

    damaged: list[int] = []  # missing, unreadable or edited
    dropped: list[int] = []  # sound, but nonsense without those, or else past the damage
    unproven: list[int] = []
    moved: list[int] = []
    stand_ins: list[str] = []
    cut: bool = False  # so there may have been more
    last_recorded: str = ""
    renumbered: bool = False


def salvage(source: Path, path: Path, until_damage: bool | None = None) -> tuple[Copy, Losses]:
    """An unbroken start is saved byte for byte. With entries from past the damage, it takes a new chain."""
    try:
        Store(source).close()  # takes back a write that was interrupted, if it can
    except TooNew:
        raise
    except Refusal:
        pass
    try:
        if source.is_fifo():
            raise Refusal(f"{source} is a pipe.", "Name the damaged campaign with -c.")
        file = source.open("rb")
    except OSError as error:
        raise Refusal(f"{source} cannot be read: {error.strerror}.", "Name the damaged campaign with -c.") from None
    with file:
        damaged = DamagedLog(file, source)
        losses = Losses(damaged.missing(), moved=damaged.moved, cut=damaged.is_cut)
        whole = losses.damaged[0] - 1 if losses.damaged else damaged.head
        later = [number for number, _ in damaged.rows(whole, damaged.head)]
        if until_damage is None:
            # Past a cut there are only scraps of later years, which would pass for a history.
            until_damage = losses.cut and whole > 0 and len(later) < len(losses.damaged) + _ROWS_IN_A_PAGE
        last = whole if until_damage or not later else later[-1]
        if not last:
            where = f"at the start of {source}" if later else f"in {source}"
            raise Refusal(f"No sound entry was found {where}.", "Check the name, or put a backup in its place.")
        losses.last_recorded = damaged.entry(last).recorded
        if last == whole:
            losses.dropped = later
            corrections = {entry.number for entry in damaged.corrections(0, whole)}
            rows = (Row(number, number in corrections, row) for number, row in damaged.rows(0, whole))
            return new_campaign(path, rows), losses
        losses.unproven, losses.renumbered = damaged.unproven, True
        return rechain(path, lambda: _mended(damaged, losses), damaged), losses


def _mended(damaged: DamagedLog, losses: Losses) -> Iterator[Entry]:
    """The effective history, with stand-ins for what later entries need, and without those that are still nonsense."""
    losses.dropped, losses.stand_ins = [], []
    campaign, checkpoint, since = Campaign(), Campaign(), list[Entry]()
    order = history.order_of(damaged)
    for entry in order.arrange(_with_places(damaged, order)):
        if not entry.format:
            continue
        stand_ins = list(_stand_ins(campaign, entry))
        fold(campaign, (stand_in for stand_in, _ in stand_ins))
        if fits := _fits(campaign, entry):
            since += (kept := [*(stand_in for stand_in, _ in stand_ins), entry])
            losses.stand_ins += [what for _, what in stand_ins]
            yield from kept
        else:
            losses.dropped.append(entry.number)
            campaign = fold(checkpoint, since)
        if not fits or len(since) > _CHECKPOINT_EVERY:
            checkpoint, since = snapshot.copy(campaign), []
    losses.dropped.sort()


def _with_places(damaged: DamagedLog, order: history.Order) -> Iterable[Entry]:
    """A lost entry that was amended, or has others after it, keeps its place: as a blank of format 0."""
    heirs = {**{number: after[0] for number, after in order.followers.items()}, **order.amended}
    last = 0
    for entry in damaged.entries():
        for number in range(last + 1, entry.number):
            if heir := heirs.get(number):
                yield replace(heir, format=0, number=number, batch=number, after=0, amends=0, late=False)
        last = entry.number
        yield entry


def _fits(campaign: Campaign, entry: Entry) -> bool:
    """Folds it in, if only in part."""
    if type(entry.action) is OpenYear and entry.year <= campaign.year:
        return False
    verdict = judge(campaign, entry)
    return not (verdict and verdict.nonsense) and not absurdity(campaign, entry)


def _stand_ins(campaign: Campaign, entry: Entry) -> Iterator[tuple[Entry, str]]:
    """The campaign's start, the turns of the years and the knights that the entry takes for granted."""

    def stand_in(action: Action, events: tuple[Event, ...], year: int, winter: bool = False, who: int = 0) -> Entry:
        ids = (who,) if who else ()
        return Entry(
            entry.format, entry.rules, -1, -1, year, 0, entry.recorded, action, events, winter, (), ids, why=WHY
        )

    if type(entry.action) is Begin:
        return
    due = entry.year - (type(entry.action) is OpenYear)
    if not campaign.year:
        yield stand_in(Begin("Salvaged", due), (CampaignBegan("Salvaged", due),), due), "the start of the campaign"
    for year in range((campaign.year or due) + 1, due + 1):
        yield stand_in(OpenYear(), (SceneEnded(), YearOpened(year)), year), f"the opening of {year}"
    knights = (who for event in entry.events if ".pendragon." in type(event).__module__ for who in people_in(event))
    for who in sorted(set(knights).difference(campaign.people, entry.ids)):
        sheet = with_statistics(Sheet(f"Lost Knight {who}"), ())
        winter = campaign.winter and campaign.year == due
        yield stand_in(AddKnight(sheet), (KnightJoined(who, sheet),), due, winter, who), sheet.name

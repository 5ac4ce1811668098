"""Which entries are the last evening's: by the Gamemaster's marks, or else by when they were recorded."""

from datetime import datetime, timedelta
from typing import NamedTuple

from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.refusal import Command, Refusal
from events import players, saga, world
from events.campaign import CampaignBegan, HouseRuleChanged, Noted, SceneBegan, WinterBegan, YearOpened
from events.corrections import Struck
from events.entry import Entry
from events.pendragon import estate, fights, knights, rolls, statistics, tables
from events.pendragon.glory import Recalled, StandingGlorySet
from events.pendragon.winter import StepTaken, WinterDeferred
from projections.reading import Reading

BREAK = timedelta(hours=8)
BREAK_AFTER_A_MARK = timedelta(days=2)  # so that the next morning's typing-up belongs to it
YEARS_BACK = 1, 4  # how far its start is looked for, first and then

_NOTHING = (CampaignBegan, Struck, world.EveningBegan, world.WentAway, world.CameBack)
_DICE = (rolls.Rolled, rolls.CheckMarked, tables.DiceRolled)
# What a Gamemaster does between evenings. It joins the last one, and is no evening by itself.
_PREPARING = (
    *(Noted, Recalled, StandingGlorySet, HouseRuleChanged, statistics.StatSet, estate.ThingChanged, estate.UpkeepSet),
    *(knights.KnightJoined, knights.KnightEdited, knights.KinLinked, knights.SiblingLinked, knights.Renamed),
    *(world.PlaceAdded, world.Described, world.Hidden, world.ThreadOpened, world.ThreadPutOff),
    *(fights.FoeAdded, fights.FoeEdited, tables.TableAdded, tables.TableRemoved),
    *(saga.Retold, saga.TellingRestored, players.PlayerSeated, players.PlayerRemoved),
)


class Evening(NamedTuple):
    title: str
    campaign: Campaign  # as it stood before
    entries: list[Entry]
    later: list[Entry]
    recorded: str  # when it began
    has_earlier: bool


def last_evening(reading: Reading, before: int = 0) -> Evening:
    """Or the one that is so many `before` the last.

    It reads a few years for each. An evening with no start to be found is taken from the last year's opening.
    """
    first_year, year = reading.latest.first_year, reading.year or reading.latest.year
    for back in (each * (before + 1) for each in YEARS_BACK):
        campaign, stream = reading.since(max(year - back, first_year))
        entries = list(stream)
        times = _times(reading, entries)
        starts = _starts(entries, times)
        spans = [span for span in zip(starts, [*starts[1:], len(entries)], strict=True) if _has_entries(entries, span)]
        start, end = spans[-1 - before] if len(spans) > before else (0, len(entries))
        if start or year - back <= first_year:
            break
    else:
        start = max((at for at in range(end - 1) if YearOpened in map(type, entries[at].events)), default=-1) + 1
    if before and len(spans) <= before:
        raise Refusal("No evening is to be found so far back.", Command("year"), " tells any year, scene by scene.")
    fold(campaign, entries[:start])
    own = entries[start:end]
    mark = _mark(own[0]) if own else None
    recorded = next((times[entry.number] for entry in own if entry.number in times), "")
    return Evening(mark.title if mark else "", campaign, own, entries[end:], recorded, len(spans) > before + 1)


def _mark(entry: Entry) -> world.EveningBegan | None:
    return entry.events[0] if entry.events and isinstance(entry.events[0], world.EveningBegan) else None


def _has_entries(entries: list[Entry], span: tuple[int, int]) -> bool:
    """More than plain rolls, so that tonight's first few do not take the place of last time."""
    for entry in entries[span[0] : span[1]]:
        is_only_dice = not entry.note and all(isinstance(event, _DICE) for event in entry.events)
        if not (is_only_dice or (entry.events and isinstance(entry.events[0], _NOTHING))):
            return True
    return False


def _is_play(entry: Entry) -> bool:
    if entry.secret or entry.is_correction or not entry.events:
        return False
    kinds = set(map(type, entry.events))
    if SceneBegan not in kinds and not kinds.isdisjoint((WinterBegan, StepTaken, WinterDeferred, YearOpened)):
        return False  # a Winter may be played at home, a step at a time
    return not isinstance(entry.events[0], (*_NOTHING, *_PREPARING))


def _times(reading: Reading, entries: list[Entry]) -> dict[int, str]:
    """Of those that stand where they were recorded. The players' entries carry no time, so it is looked up."""
    in_place = {entry.number: entry.recorded for entry in entries if not entry.is_correction}
    if not (reading.players and in_place):
        return in_place
    stored = reading.log.entries(min(in_place) - 1, reading.upto)
    return {entry.number: entry.recorded for entry in stored if entry.number in in_place}


def _starts(entries: list[Entry], times: dict[int, str]) -> list[int]:
    """Where in the list each evening begins."""
    starts, sitting = [0], 0  # where the entries since the last break begin
    last: datetime | None = None
    played: datetime | None = None  # the last play of this evening
    longest = BREAK
    for place, entry in enumerate(entries):
        if _mark(entry):
            starts.append(place)
            played, longest = None, BREAK_AFTER_A_MARK
        if not times.get(entry.number):
            continue
        now = datetime.fromisoformat(times[entry.number])
        if last and now - last >= BREAK:
            sitting = place
        last = now
        if _is_play(entry):
            if played and now - played >= longest:
                starts.append(sitting if sitting > starts[-1] else place)
                longest = BREAK
            played = now
    return starts

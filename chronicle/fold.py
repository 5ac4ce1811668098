"""The one fold. It applies recorded changes, and never rolls or judges."""

from collections.abc import Iterable

from msgspec import Struct

import chronicle.systems  # noqa: F401
from chronicle import calendar
from chronicle.appliers import APPLIERS, GAUGES, applies, gauges
from chronicle.pendragon.house_rules import number
from chronicle.state import Campaign, Scene, Sealed
from events.base import Event
from events.campaign import (
    CampaignBegan,
    HouseRuleChanged,
    SceneBegan,
    SceneEnded,
    SecretRevealed,
    TimePassed,
    WinterBegan,
    YearOpened,
)
from events.entry import Entry

VERSION = 1  # raise it whenever the state or an applier changes, so that older snapshots are passed over


class Happening(Struct, frozen=True, gc=False):
    """An event that took effect, with the number that it moved."""

    event: Event
    before: int | None = None
    after: int | None = None


class Moment(Struct, frozen=True, gc=False):
    """An entry with its effects. A sealed one has none; a revelation has those of its secret."""

    entry: Entry
    happenings: list[Happening]
    scene: Scene | None = None
    revealed: Sealed | None = None


def fold(campaign: Campaign, entries: Iterable[Entry]) -> Campaign:
    for entry in entries:
        clock = enter(campaign, entry)
        if not entry.secret:
            for event in entry.events:
                if applier := APPLIERS.get(type(event)):
                    applier(campaign, event)
        leave(campaign, entry, clock)
    return campaign


def watch(campaign: Campaign, entry: Entry) -> Moment:
    """Folds one entry in, and tells what it did."""
    clock = enter(campaign, entry)
    revealed = secret_of(campaign, entry.events)
    happenings: list[Happening] = []
    if not entry.secret:
        for event in entry.events:
            witness(campaign, event, happenings)
    leave(campaign, entry, clock)
    return Moment(entry, happenings, None if entry.late else campaign.scene, revealed)


def secret_of(campaign: Campaign, events: tuple[Event, ...]) -> Sealed | None:
    return campaign.secrets.get(events[0].cause) if events and type(events[0]) is SecretRevealed else None


def enter(campaign: Campaign, entry: Entry) -> int:
    """Returns the clock as the entry found it."""
    clock = campaign.clock
    campaign.entry = entry.amends or entry.number
    if entry.winter and not campaign.winter and WinterBegan() not in entry.events:
        # The step that began this Winter has been struck.
        _end_scene(campaign, SceneEnded())
        _begin_winter(campaign, WinterBegan())
    return clock


def leave(campaign: Campaign, entry: Entry, clock: int) -> None:
    if entry.secret:
        campaign.secrets[entry.identity] = Sealed(entry.identity, entry.year, entry.note, entry.gm_note, entry.events)
    if campaign.clock != clock:
        campaign.watched = {who for who in campaign.watched if campaign.people[who].is_running()}


def apply(campaign: Campaign, event: Event) -> bool:
    applier = APPLIERS.get(type(event))
    return applier is None or applier(campaign, event) is not False


def witness(campaign: Campaign, event: Event, happenings: list[Happening]) -> None:
    if gauge := GAUGES.get(type(event)):
        before = gauge(campaign, event)
        if apply(campaign, event):
            happenings.append(Happening(event, before, gauge(campaign, event)))
    elif type(event) is SecretRevealed:
        if sealed := campaign.secrets.pop(event.cause, None):
            happenings.append(Happening(event))
            for waiting in sealed.events:
                witness(campaign, waiting, happenings)
    elif apply(campaign, event):
        happenings.append(Happening(event))


@applies
def _begin(campaign: Campaign, event: CampaignBegan) -> None:
    campaign.title = event.title
    campaign.first_year = campaign.year = event.year
    campaign.clock = calendar.spring(event.year)


@applies
def _begin_scene(campaign: Campaign, event: SceneBegan) -> None:
    campaign.scene = Scene(campaign.entry, event.title, event.place)


@applies
def _end_scene(campaign: Campaign, event: SceneEnded) -> None:
    campaign.scene = None
    for who in campaign.watched:
        campaign.people[who].end_scene()


@applies
def _pass_time(campaign: Campaign, event: TimePassed) -> None:
    campaign.clock = min(calendar.later(campaign.clock, event.span), calendar.last_hour(campaign.year))
    campaign.counts_days |= event.counted


@applies
def _begin_winter(campaign: Campaign, event: WinterBegan) -> bool:
    already, campaign.winter = campaign.winter, True
    campaign.clock = max(campaign.clock, calendar.midwinter(campaign.year))
    return not already


@applies
def _open_year(campaign: Campaign, event: YearOpened) -> None:
    for character in campaign.people.values():
        character.close_year(campaign.year)
    campaign.year = event.year
    campaign.clock = calendar.spring(event.year)
    campaign.winter = campaign.counts_days = False


@applies
def _reveal(campaign: Campaign, event: SecretRevealed) -> None:
    witness(campaign, event, [])


@applies
def _change_house_rule(campaign: Campaign, event: HouseRuleChanged) -> None:
    campaign.house_rules[event.name] = event.value


@gauges
def _house_rule(campaign: Campaign, event: HouseRuleChanged) -> int:
    return number(campaign, event.name)

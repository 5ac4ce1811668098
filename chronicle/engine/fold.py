"""The one fold. It applies recorded changes, and never rolls or judges."""

from collections.abc import Iterable

from msgspec import Struct

from chronicle.engine.registry import APPLIERS, GAUGES
from chronicle.engine.state import Campaign, Scene, Sealed
from chronicle.refusal import Nonsense
from events.base import Event
from events.campaign import (
    SceneEnded,
    SecretRevealed,
    WinterBegan,
)
from events.corrections import Withheld
from events.entry import Entry

VERSION = 4  # raise it whenever an applier changes, so that older snapshots are passed over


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
                if applier := APPLIERS[type(event)]:
                    try:
                        applier(campaign, event)
                    except Nonsense:
                        if not _is_screened(entry):
                            raise
        leave(campaign, entry, clock)
    return campaign


def watch(campaign: Campaign, entry: Entry) -> Moment:
    """Folds one entry in, and tells what it did."""
    clock = enter(campaign, entry)
    revealed = secret_of(campaign, entry.events)
    happenings: list[Happening] = []
    if not entry.secret:
        for event in entry.events:
            try:
                witness(campaign, event, happenings)
            except Nonsense:
                if not _is_screened(entry):
                    raise
    leave(campaign, entry, clock)
    return Moment(entry, happenings, scene_of(campaign, entry), revealed)


def _is_screened(entry: Entry) -> bool:
    """For the players, an event lapses if it rests on one that is hidden from them."""
    return type(entry.action) is Withheld


def scene_of(campaign: Campaign, entry: Entry) -> Scene | None:
    """A late entry belongs to no scene, unless it was moved together with one."""
    scene = campaign.scene
    if entry.late and not (entry.moved and scene and scene.entry >= entry.batch):
        return None
    return scene


def secret_of(campaign: Campaign, events: tuple[Event, ...]) -> Sealed | None:
    return campaign.secrets.get(events[0].cause) if events and type(events[0]) is SecretRevealed else None


def enter(campaign: Campaign, entry: Entry) -> int:
    """Returns the clock as the entry found it."""
    clock = campaign.clock
    campaign.entry = entry.amends or entry.number
    campaign.rules = entry.rules
    if entry.winter and not campaign.winter and WinterBegan() not in entry.events:
        # The step that began this Winter has been struck.
        apply(campaign, SceneEnded())
        apply(campaign, WinterBegan())
        campaign.winter_implied = campaign.entry
    return clock


def leave(campaign: Campaign, entry: Entry, clock: int) -> None:
    if entry.secret:
        campaign.secrets[entry.identity] = Sealed(entry.identity, entry.year, entry.note, entry.gm_note, entry.events)
    if entry.late or entry.after:
        for event in entry.events:
            if "(" in (stat := getattr(event, "stat", "")) and hasattr(event, "value"):
                campaign.felt_late[stat] = entry.number
    if campaign.clock != clock:
        campaign.watched = {who for who in campaign.watched if campaign.people[who].is_running()}


def apply(campaign: Campaign, event: Event) -> bool:
    applier = APPLIERS[type(event)]
    return applier is None or applier(campaign, event) is not False


def witness(campaign: Campaign, event: Event, happenings: list[Happening]) -> None:
    APPLIERS[type(event)]  # which loads its gauge too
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

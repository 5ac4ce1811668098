"""Notes, secrets, and the passing of scenes and years."""

from typing import Protocol

from chronicle import calendar
from chronicle.engine import registry
from chronicle.engine.state import Campaign, Character
from chronicle.engine.table import Events, Table, rule
from chronicle.refusal import Command, Nonsense, Refusal
from chronicle.world.company import meant
from events.base import Span
from events.campaign import (
    Begin,
    BeginScene,
    BeginWinter,
    CampaignBegan,
    Note,
    Noted,
    OpenYear,
    PassTime,
    Reveal,
    SceneBegan,
    SceneEnded,
    SecretRevealed,
    TimePassed,
    WinterBegan,
    YearOpened,
)


class Passing(Protocol):
    """What the end of a scene and the passing of time bring on in a game."""

    def scene_ends(self, table: Table) -> Events: ...

    def time_passes(self, campaign: Campaign) -> Events:
        """What needs no dice, however the clock has moved."""

    def days_pass(self, table: Table, since: int) -> Events:
        """In the year's play, and not for the skip to Winter or to spring. It includes `time_passes`."""


def _games() -> list[Passing]:
    return registry.hooks("passing")


@rule(Begin)
def begin(table: Table, action: Begin) -> Events:
    yield CampaignBegan(action.title, action.year)


@rule(Note)
def note(table: Table, action: Note) -> Events:
    about = tuple(table.campaign.get(who, Character).id for who in meant(table, action, action.about))
    yield Noted(action.text, about, tuple(table.campaign.named(each).id for each in action.things))


@rule(Reveal)
def reveal(table: Table, action: Reveal) -> Events:
    if action.cause not in table.campaign.secrets:
        raise Nonsense(f"Entry {action.cause} is not a sealed secret.", Command("secrets"), " lists those that are.")
    yield SecretRevealed(action.cause)


@rule(BeginScene)
def begin_scene(table: Table, action: BeginScene) -> Events:
    """A new scene is the next day, unless the Gamemaster says otherwise or the year has no more days."""
    yield from end_scene(table)
    if action.later and action.later.amount:
        yield from move_on(table, action.later, counted=True)
    elif not action.later and table.campaign.clock < calendar.midwinter(table.campaign.year):
        yield from move_on(table, Span(1, "days"), counted=False)
    yield SceneBegan(action.title, action.place)


@rule(PassTime)
def pass_time(table: Table, action: PassTime) -> Events:
    yield from end_scene(table)
    yield from move_on(table, action.span, counted=True)


@rule(BeginWinter)
def begin_winter(table: Table, action: BeginWinter) -> Events:
    if not table.campaign.winter:
        yield from end_scene(table)
        yield WinterBegan()
        for game in _games():
            yield from game.time_passes(table.campaign)


@rule(OpenYear)
def open_year(table: Table, action: OpenYear) -> Events:
    yield from end_scene(table)
    yield YearOpened(table.campaign.year + 1)
    for game in _games():
        yield from game.time_passes(table.campaign)


def end_scene(table: Table) -> Events:
    for game in _games():
        yield from game.scene_ends(table)
    yield SceneEnded()


def move_on(table: Table, span: Span, counted: bool) -> Events:
    campaign = table.campaign
    then = campaign.clock
    if calendar.later(then, span) > calendar.last_hour(campaign.year):
        left = Span((calendar.last_hour(campaign.year) - then) // calendar.DAY, "days")
        raise Refusal(
            f"Time cannot pass 31 December until the Winter is closed, and {campaign.year} has {left} left.",
            "Pass less time, or use ",
            Command("winter"),
            ".",
        )
    yield TimePassed(span, counted)
    for game in _games():
        yield from game.days_pass(table, then)

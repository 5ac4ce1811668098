"""Notes, secrets, house rules, and the passing of scenes and years."""

from chronicle import calendar
from chronicle.pendragon.house_rules import HOUSE_RULES
from chronicle.pendragon.rules import passing
from chronicle.refusal import Nonsense, Refusal
from chronicle.state import Character
from chronicle.table import Events, Table, rule
from events.base import Span
from events.campaign import (
    Begin,
    BeginScene,
    BeginWinter,
    CampaignBegan,
    ChangeHouseRule,
    HouseRuleChanged,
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


@rule
def begin(table: Table, action: Begin) -> Events:
    yield CampaignBegan(action.title, action.year)


@rule
def note(table: Table, action: Note) -> Events:
    for who in action.about:
        table.campaign.get(who, Character)
    yield Noted(action.text, action.about)


@rule
def reveal(table: Table, action: Reveal) -> Events:
    if action.cause not in table.campaign.secrets:
        raise Nonsense(f"Entry {action.cause} is not a sealed secret. `chronicle secrets` lists those that are.")
    yield SecretRevealed(action.cause)


@rule
def change_house_rule(table: Table, action: ChangeHouseRule) -> Events:
    number = HOUSE_RULES[action.name]
    if not number.least <= action.value <= number.most:
        raise Refusal(f"{action.name} cannot be {action.value}. Give a number from {number.least} to {number.most:,}.")
    yield HouseRuleChanged(action.name, action.value)


@rule
def begin_scene(table: Table, action: BeginScene) -> Events:
    """A new scene is the next day, unless the Gamemaster says otherwise or the year has no more days."""
    yield from end_scene(table)
    if action.later and action.later.amount:
        yield from move_on(table, action.later, counted=True)
    elif not action.later and table.campaign.clock < calendar.midwinter(table.campaign.year):
        yield from move_on(table, Span(1, "days"), counted=False)
    yield SceneBegan(action.title, action.place)


@rule
def pass_time(table: Table, action: PassTime) -> Events:
    yield from end_scene(table)
    yield from move_on(table, action.span, counted=True)


@rule
def begin_winter(table: Table, action: BeginWinter) -> Events:
    if not table.campaign.winter:
        yield from end_scene(table)
        yield WinterBegan()
        yield from passing.time_passes(table.campaign)


@rule
def open_year(table: Table, action: OpenYear) -> Events:
    yield from end_scene(table)
    yield YearOpened(table.campaign.year + 1)
    yield from passing.time_passes(table.campaign)


def end_scene(table: Table) -> Events:
    yield from passing.scene_ends(table)
    yield SceneEnded()


def move_on(table: Table, span: Span, counted: bool) -> Events:
    campaign = table.campaign
    then = campaign.clock
    if calendar.later(then, span) > calendar.last_hour(campaign.year):
        left = Span((calendar.last_hour(campaign.year) - then) // calendar.DAY, "days")
        raise Refusal(
            f"Time cannot pass 31 December until the Winter is closed, and {campaign.year} has {left} left. "
            "Pass less time, or use `chronicle winter`."
        )
    yield TimePassed(span, counted)
    yield from passing.time_passes(campaign)
    if campaign.clock // calendar.DAY > then // calendar.DAY:
        yield from passing.day_dawns(table)

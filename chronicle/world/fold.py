"""The clock, scenes, secrets and house rules."""

from chronicle import calendar
from chronicle.engine.fold import witness
from chronicle.engine.registry import applies, change_nothing
from chronicle.engine.state import Campaign, Scene
from chronicle.names import words
from chronicle.world.state import make_place
from events.campaign import (
    CampaignBegan,
    HouseRuleChanged,
    Noted,
    SceneBegan,
    SceneEnded,
    SecretRevealed,
    TimePassed,
    WinterBegan,
    YearOpened,
)
from events.corrections import Redone, Struck, Undone

change_nothing(Noted, Struck, Undone, Redone)


@applies(CampaignBegan)
def begin(campaign: Campaign, event: CampaignBegan) -> None:
    campaign.title = event.title
    campaign.first_year = campaign.year = event.year
    campaign.clock = calendar.spring(event.year)


@applies(SceneBegan)
def begin_scene(campaign: Campaign, event: SceneBegan) -> None:
    campaign.scene = Scene(campaign.entry, event.title, event.place)
    if words(event.place):
        make_place(campaign, event.place)


@applies(SceneEnded)
def end_scene(campaign: Campaign, event: SceneEnded) -> None:
    campaign.scene = None
    for who in campaign.watched:
        campaign.people[who].end_scene()


@applies(TimePassed)
def pass_time(campaign: Campaign, event: TimePassed) -> None:
    _move_clock(campaign, min(calendar.later(campaign.clock, event.span), calendar.last_hour(campaign.year)))
    campaign.counts_days |= event.counted


@applies(WinterBegan)
def begin_winter(campaign: Campaign, event: WinterBegan) -> bool:
    already, campaign.winter = campaign.winter, True
    campaign.winter_implied = 0
    _move_clock(campaign, max(campaign.clock, calendar.midwinter(campaign.year)))
    return not already


@applies(YearOpened)
def open_year(campaign: Campaign, event: YearOpened) -> None:
    for character in campaign.people.values():
        character.close_year(campaign)
    campaign.year = event.year
    campaign.clock = calendar.spring(event.year)
    campaign.winter = campaign.counts_days = False
    campaign.winter_implied = 0


@applies(SecretRevealed)
def reveal(campaign: Campaign, event: SecretRevealed) -> None:
    witness(campaign, event, [])


@applies(HouseRuleChanged)
def change_house_rule(campaign: Campaign, event: HouseRuleChanged) -> None:
    campaign.house_rules[event.name] = event.value


def _move_clock(campaign: Campaign, clock: int) -> None:
    for who in campaign.watched:
        campaign.people[who].pass_time(campaign, clock)
    campaign.clock = clock

"""What RuneQuest's events do."""

from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign
from chronicle.runequest.quester import Quester
from chronicle.runequest.tables import PAIR_SUM, PAIRS
from chronicle.world.newcomers import arrival
from events import runequest
from events.runequest import Sources


def values_in(sources: Sources) -> dict[str, int]:
    magic = {} if sources.magic is None else {"Magic": sources.magic}
    statistics = sources.attributes | sources.allies | sources.skills | magic
    return statistics | sources.virtues | sources.passions | sources.runes


change_nothing(runequest.VirtueChosen, runequest.DuelFought, runequest.SuccessEnsured, runequest.ResultShifted)


@applies(runequest.QuesterJoined)
def join(campaign: Campaign, event: runequest.QuesterJoined) -> None:
    campaign.people[event.who] = arrival(Quester, campaign, event.who, event.sheet)


@applies(runequest.SourcesSet)
def set_sources(campaign: Campaign, event: runequest.SourcesSet) -> None:
    quester, given = campaign.get(event.who, Quester), event.sources
    quester.attributes |= given.attributes
    quester.skills |= given.skills
    quester.allies = {name: power for name, power in (quester.allies | given.allies).items() if power}
    quester.runes |= given.runes
    quester.magic = quester.magic if given.magic is None else given.magic
    quester.virtues = dict.fromkeys(PAIRS, PAIR_SUM // 2) | quester.virtues
    for name, value in (given.virtues | given.passions).items():
        quester.rate(name, value)
    quester.culture, quester.cult = given.culture or quester.culture, given.cult or quester.cult
    if given.culture or given.cult or given.esteemed:
        quester.esteemed = given.esteemed


@gauges(runequest.SourcesSet)
def value_set(campaign: Campaign, event: runequest.SourcesSet) -> int:
    """After the opening one, each such event names one value at most."""
    named = values_in(event.sources)
    return next((source.value for source in campaign.get(event.who, Quester).sources() if source.name in named), 0)


@applies(runequest.VirtueChecked)
def check(campaign: Campaign, event: runequest.VirtueChecked) -> bool:
    quester = campaign.get(event.who, Quester)
    if held := quester.has_virtue(event.virtue):
        quester.checks.add((event.virtue, event.negative))
    return held


@gauges(runequest.VirtueChecked)
def checked(campaign: Campaign, event: runequest.VirtueChecked) -> int:
    return int((event.virtue, event.negative) in campaign.get(event.who, Quester).checks)


@applies(runequest.VirtueRolled)
def use_up(campaign: Campaign, event: runequest.VirtueRolled) -> None:
    campaign.get(event.who, Quester).checks.discard((event.virtue, event.negative))


@applies(runequest.VirtueChanged)
def change_virtue(campaign: Campaign, event: runequest.VirtueChanged) -> bool:
    quester = campaign.get(event.who, Quester)
    if held := quester.has_virtue(event.virtue):
        quester.rate(event.virtue, quester.virtue(event.virtue) + event.amount)
    return held


@gauges(runequest.VirtueChanged)
def virtue(campaign: Campaign, event: runequest.VirtueChanged) -> int:
    return campaign.get(event.who, Quester).virtue(event.virtue)


@applies(runequest.FameChanged)
def change_fame(campaign: Campaign, event: runequest.FameChanged) -> None:
    campaign.get(event.who, Quester).fame += event.amount


@gauges(runequest.FameChanged)
def fame(campaign: Campaign, event: runequest.FameChanged) -> int:
    return campaign.get(event.who, Quester).fame


@applies(runequest.FameRisked)
def risk(campaign: Campaign, event: runequest.FameRisked) -> None:
    at_risk = campaign.get(event.who, Quester).at_risk
    at_risk.setdefault(event.stat, 0)
    if event.critical:
        at_risk[event.stat] += 1
    campaign.watched.add(event.who)


@applies(runequest.FameStaked)
def stake(campaign: Campaign, event: runequest.FameStaked) -> None:
    for stat in event.used:
        campaign.get(event.who, Quester).at_risk.pop(stat, None)


@applies(runequest.WillSpent)
def spend(campaign: Campaign, event: runequest.WillSpent) -> None:
    campaign.get(event.who, Quester).spent += event.points


@applies(runequest.WillRestored)
def restore(campaign: Campaign, event: runequest.WillRestored) -> None:
    quester = campaign.get(event.who, Quester)
    quester.spent = 0 if event.points is None else max(quester.spent - event.points, 0)


@gauges(runequest.WillSpent, runequest.WillRestored)
def will(campaign: Campaign, event: runequest.WillSpent | runequest.WillRestored) -> int:
    return campaign.get(event.who, Quester).will


@applies(runequest.PlaneCrossed)
def cross(campaign: Campaign, event: runequest.PlaneCrossed) -> None:
    campaign.get(event.who, Quester).hero_plane = event.hero_plane

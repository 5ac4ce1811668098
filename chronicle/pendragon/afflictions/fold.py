"""Inspiration and Afflictions: all that runs by the scene or the clock."""

from chronicle import calendar
from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Looming, Person, Suffering
from events.base import Result, Span
from events.pendragon import afflictions
from events.pendragon.passions import CrisisRolled, InspirationEnded, Inspired, PassionInvoked

change_nothing(CrisisRolled)


@applies(PassionInvoked)
def invoke(campaign: Campaign, event: PassionInvoked) -> None:
    knight = campaign.get(event.who, Person)
    knight.invoked[event.stat] = campaign.clock // calendar.DAY
    knight.impassioned_by.discard(event.stat)
    if event.roll.result is Result.CRITICAL:
        knight.impassioned_by.add(event.stat)


@applies(Inspired)
def inspire(campaign: Campaign, event: Inspired) -> None:
    campaign.get(event.who, Person).inspirations.append(event)
    campaign.watched.add(event.who)


@applies(InspirationEnded)
def end_inspiration(campaign: Campaign, event: InspirationEnded) -> bool:
    knight = campaign.get(event.who, Person)
    had, knight.inspirations = knight.inspirations, []
    return bool(had)


@applies(afflictions.AfflictionLoomed)
def loom(campaign: Campaign, event: afflictions.AfflictionLoomed) -> None:
    campaign.get(event.who, Person).looming.append(Looming(event.kind, event.passion, event.span, campaign.entry))
    campaign.watched.add(event.who)


@applies(afflictions.AfflictionBegan, afflictions.AfflictionProlonged)
def begin(campaign: Campaign, event: afflictions.AfflictionBegan | afflictions.AfflictionProlonged) -> bool:
    knight = campaign.get(event.who, Person)
    loomed = any(each.cause == event.cause and each.kind == event.kind for each in knight.looming)
    if event.cause and not loomed:
        return False
    ends = calendar.later(campaign.clock, event.span)
    if running := knight.afflictions.get(event.kind):
        running.ends = max(ends, running.ends)
    else:
        cause = event.cause or campaign.entry
        knight.afflictions[event.kind] = Suffering(cause, campaign.clock, ends, event.passion, event.penalty)
        campaign.watched.add(event.who)
    return True


@applies(afflictions.CureTried)
def try_cure(campaign: Campaign, event: afflictions.CureTried) -> None:
    if suffering := campaign.get(event.who, Person).afflictions.get(event.kind):
        suffering.tried[event.healer.casefold() or str(event.other)] = campaign.clock // calendar.DAY
        if event.outcome == "eased":
            suffering.ends -= calendar.DAY
        elif event.outcome == "calmed":
            suffering.cared_from = campaign.clock


@applies(afflictions.CareGiven)
def give_care(campaign: Campaign, event: afflictions.CareGiven) -> bool:
    madness = campaign.get(event.who, Person).afflictions.get("Madness")
    if not madness or madness.cause != event.cause or madness.cared_from is None:
        return False
    madness.cared_from = calendar.later(madness.cared_from, Span(1, "months"))
    madness.ends = max(calendar.later(madness.ends, Span(-1, "years")), madness.cared_from)
    return True


@applies(afflictions.CareStopped)
def stop_care(campaign: Campaign, event: afflictions.CareStopped) -> None:
    if madness := campaign.get(event.who, Person).afflictions.get("Madness"):
        madness.cared_from = None


@applies(afflictions.AfflictionEnded)
def end(campaign: Campaign, event: afflictions.AfflictionEnded) -> bool:
    knight = campaign.get(event.who, Person)
    suffering = knight.afflictions.get(event.kind)
    if not suffering or (event.cause and (event.cause != suffering.cause or suffering.ends > campaign.clock)):
        return False
    del knight.afflictions[event.kind]
    return True


@gauges(afflictions.CureTried, afflictions.AfflictionProlonged)
def days_left(campaign: Campaign, event: afflictions.CureTried | afflictions.AfflictionProlonged) -> int:
    suffering = campaign.get(event.who, Person).afflictions.get(event.kind)
    return calendar.days_until(campaign.clock, suffering.ends) if suffering else 0

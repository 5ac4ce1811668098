"""The step that ends every decision: what follows from how things now stand. It needs no dice."""

from collections.abc import Iterator, Sequence

from chronicle import calendar
from chronicle.engine.state import Campaign
from chronicle.pendragon.derived import derived
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.ideals import IDEALS, turn
from events.base import About, Event, Span
from events.campaign import HouseRuleChanged, SecretRevealed
from events.corrections import Struck
from events.pendragon.afflictions import AfflictionEnded, CareGiven
from events.pendragon.glory import GloryAwarded
from events.pendragon.honor import CastOut, Readmitted
from events.pendragon.wounds import Rested

_TOUCH_ANYONE = {HouseRuleChanged, SecretRevealed, Struck}


def settle(campaign: Campaign, decided: Sequence[Event]) -> Iterator[Event]:
    """For those whom the decision touched; with no events, for everyone."""
    if not decided or type(decided[0]) in _TOUCH_ANYONE:
        touched = list(campaign.people)
    else:
        touched = [event.who for event in decided if isinstance(event, About)]
    for who in dict.fromkeys(touched):
        knight = campaign.people[who]
        if not isinstance(knight, Person) or knight.dead:
            continue
        if knight.afflictions or knight.health.sundays or knight.health.wintered:
            yield from run_out(campaign, knight)
        for ideal in IDEALS:
            if due := turn(campaign, knight, ideal):
                yield due
        least = number(campaign, "outcast-below")
        shamed = knight.stats.passions.get("Honor", least) < least and knight.noble
        if shamed and not knight.outcast:
            yield CastOut(who, least)
        elif knight.outcast and not shamed:
            yield Readmitted(who, min(least, knight.honor))


def run_out(campaign: Campaign, knight: Person) -> Iterator[Event]:
    """Care does its work, a year of Madness earns its Glory, what is over ends, and wounds mend."""
    health = knight.health
    if health.wintered:
        yield Rested(knight.id, health.sundays)
    elif health.sundays:
        values = derived(knight)
        yield Rested(knight.id, health.sundays, health.sundays * values.healing_rate if values else 0)
    if madness := knight.afflictions.get("Madness"):
        while madness.cared_from is not None and madness.cared_from < madness.ends:
            if calendar.later(madness.cared_from, Span(1, "months")) > min(campaign.clock, madness.ends):
                break
            yield CareGiven(knight.id, madness.cause)
        lasted = calendar.later(madness.began, Span(1, "years")) <= min(campaign.clock, madness.ends)
        if lasted and not madness.rewarded and knight.noble and (glory := number(campaign, "long-madness-glory")):
            yield GloryAwarded(knight.id, glory, "A year of Madness", "long madness", madness.cause)
    for kind, suffering in list(knight.afflictions.items()):
        if suffering.ends <= campaign.clock:
            yield AfflictionEnded(knight.id, kind, "time" if suffering.cared_from is None else "care", suffering.cause)

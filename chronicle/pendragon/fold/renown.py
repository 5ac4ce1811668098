"""Glory, Honor and the Ideals."""

from chronicle import calendar
from chronicle.appliers import applies, gauges
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.tables import GLORY_PER_REWARD
from chronicle.state import Campaign
from events.base import Span
from events.pendragon.glory import GloryAwarded, Recalled, StandingGlorySet
from events.pendragon.honor import (
    CastOut,
    HonorLost,
    IdealAllowed,
    IdealForfeited,
    IdealLost,
    IdealWon,
    Minimum,
    Pardoned,
    Readmitted,
    Sentenced,
)


@applies
def award_glory(campaign: Campaign, event: GloryAwarded) -> bool:
    knight = campaign.get(event.who, Knight)
    if event.cause:
        suffering = next((s for s in knight.afflictions.values() if s.cause == event.cause), None)
        if suffering is None:
            return False
        if event.source == "long madness":
            if suffering.rewarded or suffering.ends < calendar.later(suffering.began, Span(1, "years")):
                return False
            suffering.rewarded = True
    before = knight.glory
    knight.glory += event.amount
    if event.source != "inheritance":
        knight.prestige_due += knight.glory // GLORY_PER_REWARD - before // GLORY_PER_REWARD
    return True


@applies
def recall(campaign: Campaign, event: Recalled) -> None:
    """The prologue itemises the opening Glory. Only what it has beyond that is added."""
    knight = campaign.get(event.who, Knight)
    unexplained = max(knight.opening_glory - knight.prologue_glory, 0)
    knight.prologue_glory += event.glory
    knight.glory += max(event.glory - unexplained, 0)


@gauges
def glory(campaign: Campaign, event: GloryAwarded | Recalled) -> int:
    return campaign.get(event.who, Knight).glory


@applies
def set_standing_glory(campaign: Campaign, event: StandingGlorySet) -> None:
    standing = campaign.get(event.who, Knight).standing_glory
    standing[event.reason] = event.amount
    if not event.amount:
        del standing[event.reason]


@gauges
def standing_glory(campaign: Campaign, event: StandingGlorySet) -> int:
    return campaign.get(event.who, Knight).standing_glory.get(event.reason, 0)


@applies
def lose_honor(campaign: Campaign, event: HonorLost) -> None:
    knight = campaign.get(event.who, Knight)
    if "Honor" in knight.passions:
        knight.passions["Honor"] = 0 if event.wholly else max(knight.honor - event.amount, 0)


@gauges
def honor(campaign: Campaign, event: HonorLost) -> int:
    return campaign.get(event.who, Knight).honor


@applies
def cast_out(campaign: Campaign, event: CastOut) -> bool:
    knight = campaign.get(event.who, Knight)
    if knight.outcast or knight.honor >= event.below:
        return False
    knight.outcast = True
    return True


@applies
def readmit(campaign: Campaign, event: Readmitted) -> bool:
    knight = campaign.get(event.who, Knight)
    if not knight.outcast or knight.honor < event.least:
        return False
    knight.outcast = False
    return True


@applies
def sentence(campaign: Campaign, event: Sentenced) -> None:
    campaign.get(event.who, Knight).sentences.add(event.sentence)


@applies
def pardon(campaign: Campaign, event: Pardoned) -> None:
    campaign.get(event.who, Knight).sentences.clear()


@applies
def win_ideal(campaign: Campaign, event: IdealWon) -> bool:
    knight = campaign.get(event.who, Knight)
    if event.ideal in knight.ideals or not all(_meets(knight, minimum) for minimum in event.met):
        return False
    knight.ideals[event.ideal] = campaign.year + (knight.entry != campaign.entry)
    return True


@applies
def lose_ideal(campaign: Campaign, event: IdealLost) -> bool:
    knight = campaign.get(event.who, Knight)
    return not (event.missed and _meets(knight, event.missed)) and knight.ideals.pop(event.ideal, None) is not None


def _meets(knight: Knight, minimum: Minimum) -> bool:
    return sum(map(knight.value, minimum.stats)) >= minimum.least


@applies
def forfeit_ideal(campaign: Campaign, event: IdealForfeited) -> None:
    campaign.get(event.who, Knight).forfeited.add(event.ideal)


@applies
def allow_ideal(campaign: Campaign, event: IdealAllowed) -> None:
    campaign.get(event.who, Knight).forfeited.discard(event.ideal)

"""Glory, Honor and the Ideals."""

from chronicle import calendar
from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.derived import rewards_earned
from chronicle.pendragon.estate.owned import held
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import STATIONS
from events.base import Span
from events.pendragon import honor
from events.pendragon.glory import GloryAwarded, Recalled, StandingGlorySet

change_nothing(honor.OffenceCommitted, honor.HonorableDeedDone, honor.WardRolled)


@applies(GloryAwarded)
def award_glory(campaign: Campaign, event: GloryAwarded) -> bool:
    knight = campaign.get(event.who, Person)
    if event.cause:
        suffering = next((s for s in knight.afflictions.values() if s.cause == event.cause), None)
        if suffering is None:
            return False
        if event.source == "long madness":
            if suffering.rewarded or suffering.ends < calendar.later(suffering.began, Span(1, "years")):
                return False
            suffering.rewarded = True
    if event.manor:
        if not (manor := held(campaign, event.who, event.manor)):
            return False
        manor.honored_in = campaign.year
    knight.prestige_due += rewards_earned(event, knight.glory, knight.glory + event.amount)
    knight.glory += event.amount
    return True


@applies(Recalled)
def recall(campaign: Campaign, event: Recalled) -> None:
    """The prologue itemises the opening Glory. Only what it has beyond that is added."""
    knight = campaign.get(event.who, Person)
    unexplained = max(knight.opening_glory - knight.prologue_glory, 0)
    knight.prologue_glory += event.glory
    knight.glory += max(event.glory - unexplained, 0)


@gauges(GloryAwarded, Recalled)
def glory(campaign: Campaign, event: GloryAwarded | Recalled) -> int:
    return campaign.get(event.who, Person).glory


@applies(StandingGlorySet)
def set_standing_glory(campaign: Campaign, event: StandingGlorySet) -> None:
    standing = campaign.get(event.who, Person).standing_glory
    standing[event.reason] = event.amount
    if not event.amount:
        del standing[event.reason]


@gauges(StandingGlorySet)
def standing_glory(campaign: Campaign, event: StandingGlorySet) -> int:
    return campaign.get(event.who, Person).standing_glory.get(event.reason, 0)


@applies(honor.HonorLost)
def lose_honor(campaign: Campaign, event: honor.HonorLost) -> None:
    knight = campaign.get(event.who, Person)
    if "Honor" in knight.stats.passions:
        knight.stats.passions["Honor"] = 0 if event.wholly else max(knight.honor - event.amount, 0)


@gauges(honor.HonorLost)
def honor_now(campaign: Campaign, event: honor.HonorLost) -> int:
    return campaign.get(event.who, Person).honor


def _died_first(campaign: Campaign, knight: Person) -> bool:
    """If a death is entered late, the knight is not cast out after it, and wins or loses no Ideal."""
    return knight.dead and campaign.rules >= 2


@applies(honor.CastOut)
def cast_out(campaign: Campaign, event: honor.CastOut) -> bool:
    knight = campaign.get(event.who, Person)
    if _died_first(campaign, knight) or knight.outcast or knight.honor >= event.below:
        return False
    knight.outcast = True
    if campaign.rules >= 2:  # the first rules left a knight their titles
        knight.titles = []
        if STATIONS[knight.station] > STATIONS["knight"]:
            knight.station = "knight"
    return True


@gauges(honor.CastOut)
def dignities(campaign: Campaign, event: honor.CastOut) -> int:
    knight = campaign.get(event.who, Person)
    return len(knight.titles) + int(STATIONS[knight.station] > STATIONS["knight"])


@applies(honor.Readmitted)
def readmit(campaign: Campaign, event: honor.Readmitted) -> bool:
    knight = campaign.get(event.who, Person)
    if _died_first(campaign, knight) or not knight.outcast or knight.honor < event.least:
        return False
    knight.outcast = False
    return True


@applies(honor.Sentenced)
def sentence(campaign: Campaign, event: honor.Sentenced) -> None:
    campaign.get(event.who, Person).sentences.add(event.sentence)


@applies(honor.Pardoned)
def pardon(campaign: Campaign, event: honor.Pardoned) -> None:
    campaign.get(event.who, Person).sentences.clear()


@applies(honor.IdealWon)
def win_ideal(campaign: Campaign, event: honor.IdealWon) -> bool:
    knight = campaign.get(event.who, Person)
    if _died_first(campaign, knight):
        return False
    if event.ideal in knight.ideals or not all(_meets(knight, minimum) for minimum in event.met):
        return False
    came_with_it = knight.entry == campaign.entry
    knight.ideals[event.ideal] = campaign.year if came_with_it else campaign.year + 1
    return True


@applies(honor.IdealLost)
def lose_ideal(campaign: Campaign, event: honor.IdealLost) -> bool:
    knight = campaign.get(event.who, Person)
    if _died_first(campaign, knight) or (event.missed and _meets(knight, event.missed)):
        return False
    return knight.ideals.pop(event.ideal, None) is not None


def _meets(knight: Person, minimum: honor.Minimum) -> bool:
    return sum(map(knight.value, minimum.stats)) >= minimum.least


@applies(honor.IdealForfeited)
def forfeit_ideal(campaign: Campaign, event: honor.IdealForfeited) -> None:
    campaign.get(event.who, Person).forfeited.add(event.ideal)


@applies(honor.IdealAllowed)
def allow_ideal(campaign: Campaign, event: honor.IdealAllowed) -> None:
    campaign.get(event.who, Person).forfeited.discard(event.ideal)

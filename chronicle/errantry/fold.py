"""What Errantry's events do."""

from chronicle.engine.registry import applies
from chronicle.engine.state import Campaign
from chronicle.errantry.encounter import Encounter, Owing
from events import errantry


@applies(errantry.EncounterAppeared)
def appear(campaign: Campaign, event: errantry.EncounterAppeared) -> None:
    guise = event.sheet
    campaign.people[event.who] = Encounter(
        id=event.who,
        name=guise.name,
        joined=campaign.year,
        entry=campaign.entry,
        pronouns=guise.pronouns,
        npc=True,
        guise=guise,
    )


@applies(errantry.EncounterDealt)
def deal(campaign: Campaign, event: errantry.EncounterDealt) -> None:
    campaign.get(event.who, Encounter).nature = event.nature


@applies(errantry.EncounterMet)
def meet(campaign: Campaign, event: errantry.EncounterMet) -> None:
    meetings = campaign.get(event.who, Encounter).meetings
    for knight in event.others:
        meetings[knight] = meetings.get(knight, 0) + 1


@applies(errantry.EncounterWon)
def win(campaign: Campaign, event: errantry.EncounterWon) -> None:
    owed = (Owing(knight, "boon", event.boon, campaign.year) for knight in event.others)
    campaign.get(event.who, Encounter).owing.extend(owed)


@applies(errantry.EncounterLost)
def lose(campaign: Campaign, event: errantry.EncounterLost) -> None:
    owed = (Owing(knight, "obligation", event.obligation, campaign.year) for knight in event.others)
    campaign.get(event.who, Encounter).owing.extend(owed)


@applies(errantry.DebtSettled)
def settle(campaign: Campaign, event: errantry.DebtSettled) -> bool:
    encounter = campaign.get(event.who, Encounter)
    if owing := encounter.oldest(event.other, event.debt):
        encounter.owing.remove(owing)
    return owing is not None

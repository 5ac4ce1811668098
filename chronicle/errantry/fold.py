"""What Errantry's events do."""

from chronicle.appliers import applies
from chronicle.errantry.encounter import Encounter, Owing
from chronicle.state import Campaign
from events import errantry


@applies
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


@applies
def deal(campaign: Campaign, event: errantry.EncounterDealt) -> None:
    campaign.get(event.who, Encounter).nature = event.nature


@applies
def meet(campaign: Campaign, event: errantry.EncounterMet) -> None:
    meetings = campaign.get(event.who, Encounter).meetings
    for knight in event.others:
        meetings[knight] = meetings.get(knight, 0) + 1


@applies
def win(campaign: Campaign, event: errantry.EncounterWon) -> None:
    owed = (Owing(knight, "boon", event.boon, campaign.year) for knight in event.others)
    campaign.get(event.who, Encounter).owing.extend(owed)


@applies
def lose(campaign: Campaign, event: errantry.EncounterLost) -> None:
    owed = (Owing(knight, "obligation", event.obligation, campaign.year) for knight in event.others)
    campaign.get(event.who, Encounter).owing.extend(owed)


@applies
def settle(campaign: Campaign, event: errantry.DebtSettled) -> bool:
    encounter = campaign.get(event.who, Encounter)
    if owing := encounter.oldest(event.other, event.debt):
        encounter.owing.remove(owing)
    return owing is not None

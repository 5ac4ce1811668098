"""Meeting an encounter character, and what is owed when the encounter is won or lost. These need no charts."""

from chronicle.engine.state import Character
from chronicle.engine.table import Events, Table, rule
from chronicle.errantry.encounter import Encounter
from chronicle.refusal import Command, Nonsense, Option, Refusal
from chronicle.world.company import meant
from events import errantry
from events.errantry import Nature


def facing(table: Table, who: int, knights: tuple[int, ...]) -> tuple[Encounter, Nature]:
    encounter = table.campaign.get(who, Encounter)
    require_questing(table, knights)
    assert encounter.nature
    return encounter, encounter.nature


def require_questing(table: Table, knights: tuple[int, ...]) -> None:
    for who in knights:
        knight = table.campaign.get(who, Character)
        if isinstance(knight, Encounter):
            raise Nonsense(f"{knight.name} is an encounter character too.", "Name the knights who are on the quest.")
        if getattr(knight, "dead", False):
            table.unless_forced(f"{knight.name} is dead, and meets nobody.", Nonsense)


@rule(errantry.RecordEncounter)
def record_encounter(table: Table, action: errantry.RecordEncounter) -> Events:
    table.campaign.require_free(action.sheet.name)
    knights = tuple(meant(table, action, action.knights))
    require_questing(table, knights)
    who = table.new_id()
    yield errantry.EncounterAppeared(who, action.sheet)
    yield errantry.EncounterDealt(who, action.nature)
    if knights:
        yield errantry.EncounterMet(who, knights, action.nature.attitude[0])


@rule(errantry.MeetAgain)
def meet_again(table: Table, action: errantry.MeetAgain) -> Events:
    """Each meeting moves on to the next attitude, as far as the knight who knows them best has come."""
    knights = tuple(meant(table, action, action.knights))
    encounter, nature = facing(table, action.who, knights)
    known = max(encounter.meetings.get(knight, 0) for knight in knights)
    stage = min(known, 2) if action.stage is None else action.stage
    yield errantry.EncounterMet(encounter.id, knights, nature.attitude[stage], again=known > 0)


@rule(errantry.DecideEncounter)
def decide_encounter(table: Table, action: errantry.DecideEncounter) -> Events:
    knights = tuple(meant(table, action, action.knights))
    encounter, nature = facing(table, action.who, knights)
    terms = action.terms or (nature.boon if action.won else nature.obligation)
    if not terms:
        debt = "boon" if action.won else "obligation"
        raise Refusal(
            f"{encounter.name} is a minor character, and has no {debt}.", "To give one, add ", Option(debt, "TEXT"), "."
        )
    if strangers := tuple(knight for knight in knights if knight not in encounter.meetings):
        yield errantry.EncounterMet(encounter.id, strangers, nature.attitude[0])
    if action.won:
        yield errantry.EncounterWon(encounter.id, knights, terms)
    else:
        yield errantry.EncounterLost(encounter.id, knights, terms)


@rule(errantry.SettleDebt)
def settle_debt(table: Table, action: errantry.SettleDebt) -> Events:
    """The oldest first."""
    encounter = table.campaign.get(action.who, Encounter)
    for knight in action.knights:
        if not (owing := encounter.oldest(knight, action.debt)):
            raise Nonsense(
                f"There is no {action.debt} between {table.campaign.name_of(knight)} and {encounter.name}.",
                Command("errantry debts"),
                " lists what is owed.",
            )
        yield errantry.DebtSettled(encounter.id, knight, action.debt, owing.terms)

"""Joining the chronicle, names, and leaving it."""

from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import living
from chronicle.pendragon.statistics.courts import refuse_love_and_hate
from chronicle.pendragon.statistics.state import is_obsession, require_object
from chronicle.pendragon.tables import STATIONS
from chronicle.refusal import Command, Nonsense, Refusal
from events.pendragon import knights
from events.pendragon.statistics import ObsessionEnded
from events.world import Hidden


def _require_born(table: Table, born: int | None) -> None:
    # A child of this Winter is born into the coming year.
    latest = table.campaign.year + 1 if table.campaign.winter else table.campaign.year
    if born is not None and born > latest:
        raise Refusal(f"It is {table.campaign.year}, so nobody has been born in {born} yet.", "Give an earlier year.")


def require_name(table: Table, name: str, born: int | None, who: int = 0) -> None:
    """Two people may share a name. One who is alive and of the same age is more likely being entered twice."""
    table.campaign.require_name(name)
    for other in table.campaign.namesakes(name):
        if other.id != who:
            if not isinstance(other, Person):
                table.campaign.require_free(name, but=who)
            elif not other.dead and other.born == born:
                table.unless_forced(f"{other.name} ({other.told_apart()}) is in the chronicle already.", Nonsense)


def joining(table: Table, sheet: knights.Sheet, who: int = 0) -> knights.KnightJoined:
    require_name(table, sheet.name, sheet.born, who)
    _require_born(table, sheet.born)
    if sheet.glory and not STATIONS[sheet.station]:
        raise Refusal(f"Only nobles have Glory, and {sheet.name} is a {sheet.station}.", "Leave out one or the other.")
    for passion in sheet.passions:
        refuse_love_and_hate(sheet.name, sheet.passions, passion)
    for stat in sheet.directed:
        require_object(stat)
    return knights.KnightJoined(who or table.new_id(), sheet)


def renaming(table: Table, knight: Person, name: str) -> Events:
    if name and name != knight.name:
        require_name(table, name, knight.born, knight.id)
        yield knights.Renamed(knight.id, name)


@rule(knights.AddKnight)
def add_knight(table: Table, action: knights.AddKnight) -> Events:
    joined = joining(table, action.sheet)
    yield joined
    if action.hidden:
        yield Hidden(joined.who)


@rule(knights.Rename)
def rename(table: Table, action: knights.Rename) -> Events:
    knight = table.campaign.get(action.who, Person)
    if action.name == knight.name:
        raise Refusal(f"{knight.name} has that name already.", "Give the new one.")
    yield from renaming(table, knight, action.name)


@rule(knights.EditKnight)
def edit_knight(table: Table, action: knights.EditKnight) -> Events:
    _require_born(table, action.particulars.born)
    yield knights.KnightEdited(table.campaign.get(action.who, Person).id, action.particulars)


@rule(knights.DeclareDead)
def declare_dead(table: Table, action: knights.DeclareDead) -> Events:
    knight = table.campaign.get(action.who, Person)
    if knight.dead:
        raise Refusal(f"{knight.name} is dead already.", Command("amend"), " changes the entry that says so.")
    yield knights.KnightDied(knight.id, action.reason)


@rule(knights.Retire)
def retire(table: Table, action: knights.Retire) -> Events:
    """In a hermitage, the obsessed find peace."""
    knight = living(table, action.who)
    if knight.retired:
        raise Refusal(f"{knight.name} has retired already.", Command("amend"), " changes the entry that says so.")
    yield knights.KnightRetired(knight.id, action.reason, action.hermitage)
    for stat in list(knight.stats.directed):
        if action.hermitage and is_obsession(stat):
            yield ObsessionEnded(knight.id, stat, "hermitage")

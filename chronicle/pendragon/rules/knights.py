"""Joining the chronicle, names, wounds, and leaving it."""

from chronicle.pendragon.knight import Knight, is_obsession
from chronicle.pendragon.rules.courts import refuse_love_and_hate
from chronicle.pendragon.rules.rating import kind_of, living
from chronicle.pendragon.tables import STATIONS
from chronicle.refusal import Refusal
from chronicle.table import Events, Table, rule
from events.pendragon.afflictions import AfflictionEnded
from events.pendragon.knights import (
    AddKnight,
    DeclareDead,
    EditKnight,
    Heal,
    Healed,
    KnightDied,
    KnightEdited,
    KnightJoined,
    KnightRetired,
    Rename,
    Renamed,
    Retire,
    Sheet,
    Wound,
    Wounded,
)
from events.pendragon.statistics import ObsessionEnded, StatChanged


def _require_born(table: Table, born: int | None) -> None:
    # A child of this Winter is born into the coming year.
    if born is not None and born > table.campaign.year + table.campaign.winter:
        raise Refusal(f"It is {table.campaign.year}, so nobody has been born in {born} yet. Give an earlier year.")


def joining(table: Table, sheet: Sheet, who: int = 0) -> KnightJoined:
    table.campaign.require_free(sheet.name, but=who)
    _require_born(table, sheet.born)
    if sheet.glory and not STATIONS[sheet.station]:
        raise Refusal(f"Only nobles have Glory, and {sheet.name} is a {sheet.station}. Leave out one or the other.")
    for passion in sheet.passions:
        refuse_love_and_hate(sheet.name, sheet.passions, passion)
    if bare := next((stat for stat in sheet.directed if "(" not in stat), None):
        raise Refusal(f'{bare} needs an object, as in "{bare} (Wolves)".')
    return KnightJoined(who or table.new_id(), sheet)


def renaming(table: Table, knight: Knight, name: str) -> Events:
    if name and name != knight.name:
        table.campaign.require_free(name, but=knight.id)
        yield Renamed(knight.id, name)


@rule
def add_knight(table: Table, action: AddKnight) -> Events:
    yield joining(table, action.sheet)


@rule
def rename(table: Table, action: Rename) -> Events:
    knight = table.campaign.get(action.who, Knight)
    if action.name == knight.name:
        raise Refusal(f"{knight.name} has that name already. Give the new one.")
    yield from renaming(table, knight, action.name)


@rule
def edit_knight(table: Table, action: EditKnight) -> Events:
    _require_born(table, action.particulars.born)
    yield KnightEdited(table.campaign.get(action.who, Knight).id, action.particulars)


@rule
def declare_dead(table: Table, action: DeclareDead) -> Events:
    knight = table.campaign.get(action.who, Knight)
    if knight.dead:
        raise Refusal(f"{knight.name} is dead already. `chronicle amend` changes the entry that says so.")
    yield KnightDied(knight.id, action.reason)


@rule
def retire(table: Table, action: Retire) -> Events:
    """In a hermitage, the obsessed find peace."""
    knight = living(table, action.who)
    if knight.retired:
        raise Refusal(f"{knight.name} has retired already. `chronicle amend` changes the entry that says so.")
    yield KnightRetired(knight.id, action.reason, action.hermitage)
    for stat in [stat for stat in knight.directed if action.hermitage and is_obsession(stat)]:
        yield ObsessionEnded(knight.id, stat, "hermitage")


@rule
def wound(table: Table, action: Wound) -> Events:
    """A blow of CON or more is a Major Wound. Any damage ends a Melancholy."""
    knight = living(table, action.who)
    major = "CON" in knight.characteristics and action.points >= knight.characteristics["CON"]
    if action.lose:
        kind_of(knight, action.lose, "characteristic")
        if not major:
            table.unless_forced(f"Only a Major Wound, of CON {knight.value('CON')} or more, costs a Characteristic.")
    yield Wounded(knight.id, action.points, major, action.foe)
    if action.lose:
        yield StatChanged(knight.id, action.lose, -1, "wound")
    if "Melancholy" in knight.afflictions:
        yield AfflictionEnded(knight.id, "Melancholy", "wound")


@rule
def heal(table: Table, action: Heal) -> Events:
    knight = living(table, action.who)
    if not knight.wounds:
        raise Refusal(f"{knight.name} has lost no Hit Points. `chronicle wound` records a loss.")
    yield Healed(knight.id, action.points)

"""Changing a number on the sheet, with what must follow."""

from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import living
from chronicle.pendragon.statistics.courts import make_room, refuse_love_and_hate, require_one_beloved
from chronicle.pendragon.statistics.state import require_object
from chronicle.pendragon.tables import EXALTED
from chronicle.pendragon.vocabulary import kind_of_new
from events.pendragon.statistics import ObsessionThreatened, SetStat, StatChanged, StatSet


@rule(SetStat)
def set_stat(table: Table, action: SetStat) -> Events:
    knight = living(table, action.who)
    kind = knight.stats.kind(action.stat) or kind_of_new(action.stat)
    if kind == "directed":
        require_object(action.stat)
    if kind == "passion" and action.value:
        refuse_love_and_hate(knight.name, knight.stats.passions, action.stat)
        require_one_beloved(table, knight, action.stat)
        yield from make_room(table, knight, {action.stat: action.value}, action.lower)
    selfish = knight.value("Selfish")
    yield StatSet(knight.id, action.stat, kind, action.value)
    yield from watch_selfish(knight, selfish)


def change(table: Table, knight: Person, stat: str, by: int, why: str, lower: tuple[str, ...] = ()) -> Events:
    if by > 0 and stat in knight.stats.passions:
        yield from make_room(table, knight, {stat: knight.stats.passions[stat] + by}, lower)
    selfish = knight.value("Selfish")
    yield StatChanged(knight.id, stat, by, why)
    yield from watch_selfish(knight, selfish)


def watch_selfish(knight: Person, before: int) -> Events:
    if before < EXALTED <= knight.value("Selfish"):
        yield ObsessionThreatened(knight.id, "Avarice")

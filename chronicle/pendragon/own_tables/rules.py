"""Rolling on the Gamemaster's own tables, and plain dice."""

from chronicle.engine.table import Events, Table, rule
from chronicle.money import POUND
from chronicle.names import matches, words
from chronicle.pendragon.own_tables.state import OwnTable
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import in_the_world
from chronicle.pendragon.statistics.state import is_obsession
from chronicle.refusal import Refusal
from chronicle.world.company import meant
from events.base import Formula
from events.pendragon import tables
from events.pendragon.estate import MoneyChanged
from events.pendragon.glory import GloryAwarded
from events.pendragon.honor import HonorLost
from events.pendragon.rolls import CheckMarked


@rule(tables.AddTable)
def add_table(table: Table, action: tables.AddTable) -> Events:
    """One with the name of another takes its place from now on."""
    name = words(action.table.name)
    if not name:
        raise Refusal(f'"{action.table.name}" cannot be a name, as it has no letter.', "Give some words.")
    earlier = next((own.id for own in table.campaign.every(OwnTable) if words(own.name) == name), 0)
    yield tables.TableAdded(earlier or table.new_id(), action.table, bool(earlier))


@rule(tables.RemoveTable)
def remove_table(table: Table, action: tables.RemoveTable) -> Events:
    yield tables.TableRemoved(action.thing, table.campaign.thing(action.thing, OwnTable).name)


@rule(tables.RollOnTable)
def roll_on_table(table: Table, action: tables.RollOnTable) -> Events:
    own = table.campaign.thing(action.thing, OwnTable)
    for who in table.dice.in_turn(meant(table, action, action.knights), action.everyone):
        yield from roll_on(table, own, in_the_world(table, who), action.mod)


def roll_on(table: Table, own: OwnTable, knight: Person, mod: int = 0) -> Events:
    """The dice are the table's, and then those of the row's Glory, money and Honor."""
    content, has_honor = own.content, "Honor" in knight.stats.passions
    rolled = table.dice.total(content.dice, own.name)
    row = next((row for row in content.rows if rolled + mod <= row.highest), content.rows[-1])
    checks = {wanted: _checked_as(knight, wanted) for wanted in row.checks}
    passed_over = [f"a check in {wanted}" for wanted, stat in checks.items() if not stat]
    if row.glory and not knight.noble:
        passed_over.append("Glory")
    if row.honor and not has_honor:
        passed_over.append("a loss of Honor")
    yield tables.TableRolled(knight.id, own.name, rolled, row.text, mod, tuple(passed_over))

    def amount(given: int | Formula, what: str, unit: int = 1) -> int:
        if isinstance(given, Formula):
            return max(table.dice.total(given, f"the {what} from {own.name}"), 0) * unit
        return given

    reason = row.text or own.name
    if knight.noble and (glory := amount(row.glory, "Glory")):
        yield GloryAwarded(knight.id, glory, reason)
    if money := amount(row.money, "money", POUND):
        yield MoneyChanged(knight.id, -money if row.costs else money, reason, "table")
    if has_honor and (honor := amount(row.honor, "loss of Honor")):
        yield HonorLost(knight.id, honor, reason)
    yield from (CheckMarked(knight.id, stat) for stat in checks.values() if stat)


def _checked_as(knight: Person, wanted: str) -> str:
    """The knight's Statistic that a row means: Homage is Homage (Lord), or the highest of several. Or nothing."""
    stats = knight.stats.by_name()
    found = [stat for stat in matches(wanted, stats) if words(stat)[: len(words(wanted))] == words(wanted)]
    found = [stat for stat in found if knight.stats.kind(stat) != "characteristic" and not is_obsession(stat)]
    return max(found, key=stats.__getitem__, default="")


@rule(tables.RollDice)
def roll_dice(table: Table, action: tables.RollDice) -> Events:
    total = sum(table.dice.total(formula, "the roll") for formula in action.dice)
    yield tables.DiceRolled(action.dice, total, action.reason)

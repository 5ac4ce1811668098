"""The rules of getting and spending."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from chronicle.arithmetic import divide
from chronicle.engine.table import Events, Table, rule
from chronicle.money import POUND
from chronicle.names import find, words
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import living
from chronicle.refusal import Command, Nonsense, Refusal
from chronicle.world.company import meant
from chronicle.world.state import open_debts
from events.pendragon import estate


def _shares(table: Table, action: estate.Earn | estate.Spend, knights: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each has the amount, or their own roll of it. A split gives each the same rounded share of one amount."""

    def amount() -> int:
        return max(table.dice.total(action.dice, "the money"), 0) * POUND if action.dice else action.amount

    if not action.dice and (divide(action.amount, len(knights)) if action.split else action.amount) < 1:
        raise Refusal("That is less than 1d for each knight.", "Give more.")
    if action.split:
        share = divide(amount(), len(knights))
        yield from ((who, share) for who in knights)
    else:
        yield from ((who, amount()) for who in table.dice.in_turn(knights, action.everyone))


@rule(estate.Earn)
def earn(table: Table, action: estate.Earn) -> Events:
    for who, amount in _shares(table, action, meant(table, action, action.knights)):
        yield estate.MoneyChanged(living(table, who).id, amount, action.reason)


@rule(estate.Spend)
def spend(table: Table, action: estate.Spend) -> Events:
    """A purse may go below nothing. What the dead left can be spent or given."""
    payers = [who for who in meant(table, action, action.knights) if who != action.to]
    if not payers:
        raise Refusal(f"That names {table.campaign.name_of(action.to)} twice.", "Name another to be paid.")
    for who, amount in _shares(table, action, payers):
        table.campaign.get(who, Person)
        if action.to:
            payee = living(table, action.to)
            yield estate.MoneyChanged(who, -amount, action.reason, "gift", payee.id)
            yield estate.MoneyChanged(payee.id, amount, action.reason, "gift", who)
        else:
            yield estate.MoneyChanged(who, -amount, action.reason)


@rule(estate.SetUpkeep)
def set_upkeep(table: Table, action: estate.SetUpkeep) -> Events:
    knight = living(table, action.who)
    upkeep = knight.estate.upkeep
    reason = next((held for held in upkeep if words(held) == words(action.reason)), action.reason)
    if not action.amount and not upkeep:
        raise Refusal(f"{knight.name} pays no upkeep, so there is none to end.", "Give an amount to begin one.")
    if not action.amount and reason not in upkeep:
        reason = find(reason, upkeep, f"upkeep of {knight.name}")
    yield estate.UpkeepSet(knight.id, action.amount, reason)


@rule(estate.AddThing)
def add_thing(table: Table, action: estate.AddThing) -> Events:
    """The dead may be given what they left, so that an heir can take it."""
    knight = table.campaign.get(action.who, Person)
    _require_name(table, action.details.name, action.details.kind)
    _require_born(table, action.details.born)
    yield estate.ThingGained(knight.id, table.new_id(), action.details)


def _require_name(table: Table, name: str, kind: str, but: int = 0) -> None:
    """Two knights may each have Mail, but a manor entered twice would pay twice."""
    if not words(name):
        raise Refusal(f'"{name}" cannot be a name, as it has no letter.', "Give some words.")
    if kind != "manor":
        return
    for thing in table.campaign.every(Possession):
        if thing.owner and thing.id != but and thing.details.kind == kind and words(thing.name) == words(name):
            table.unless_forced(f"{table.campaign.name_of(thing.owner)} holds a manor called {thing.name} already.")


def _require_born(table: Table, born: int | None) -> None:
    if born and born > table.campaign.year + 1:
        raise Refusal(f"It is {table.campaign.year}, so no horse was born in {born}.", "Give an earlier year.")


def _held(table: Table, who: int, which: int) -> Possession:
    knight, thing = table.campaign.get(who, Person), table.campaign.thing(which, Possession)
    if thing.owner != knight.id:
        raise Nonsense(f"{knight.name} does not have {thing.name}.", Command("sheet"), " shows what a knight owns.")
    return thing


@rule(estate.ChangeThing)
def change_thing(table: Table, action: estate.ChangeThing) -> Events:
    thing = _held(table, action.who, action.thing)
    to, fields = action.to, action.fields
    if "name" in fields:
        _require_name(table, to.name, thing.details.kind, thing.id)
    _require_born(table, to.born)
    if action.improve or action.ruin:
        standing = list(thing.details.improvements)
        for text in action.ruin:
            standing.remove(find(text, dict.fromkeys(standing), f"improvement at {thing.name}"))
        to, fields = replace(to, improvements=(*standing, *action.improve)), (*fields, "improvements")
    yield estate.ThingChanged(action.who, thing.id, to, fields, thing.name if "name" in fields else "")


def hand_over(thing: Possession, to: int, how: estate.Passing) -> Events:
    giver = thing.owner
    yield estate.ThingLost(giver, thing.id, how=how, other=to)
    yield estate.ThingGained(to, thing.id, thing.details, how, giver)


@rule(estate.GiveThing)
def give_thing(table: Table, action: estate.GiveThing) -> Events:
    thing, receiver = _held(table, action.who, action.thing), living(table, action.other)
    if receiver.id == action.who:
        raise Refusal(f"{receiver.name} has {thing.name} already.", "Name another to be given it.")
    yield from hand_over(thing, receiver.id, "gift")


@rule(estate.LoseThing)
def lose_thing(table: Table, action: estate.LoseThing) -> Events:
    yield estate.ThingLost(action.who, _held(table, action.who, action.thing).id, action.reason)


@rule(estate.Inherit)
def inherit(table: Table, action: estate.Inherit) -> Events:
    """The things, and the purse even if it is below nothing. An upkeep does not pass."""
    heir, elder = living(table, action.who), table.campaign.get(action.other, Person)
    if heir is elder:
        raise Refusal(f"That names {heir.name} twice.", "Name the heir, and then the one who left it.")
    if not (elder.dead or elder.retired):
        raise Nonsense(
            f"{elder.name} is neither dead nor retired, so has left nothing.",
            *("Name the heir first. The living can ", Command("give"), " a thing, or ", Command("spend --to"), "."),
        )
    things, money = owned(table.campaign, elder), elder.estate.money
    if not (things or money or open_debts(table.campaign, elder.id)):
        raise Refusal(f"{elder.name} has nothing to leave.", Command("sheet"), " shows what a knight owns.")
    yield estate.Inherited(heir.id, elder.id)
    for thing in things:
        yield from hand_over(thing, heir.id, "inheritance")
    if money:
        yield estate.MoneyChanged(elder.id, -money, "", "bequest", heir.id)
        yield estate.MoneyChanged(heir.id, money, "", "inheritance", elder.id)

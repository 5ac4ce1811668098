"""A knight arrives as their sheet left them."""

from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.afflictions.rules import penalty_of
from chronicle.pendragon.person import Person
from events.pendragon.afflictions import AfflictionBegan
from events.pendragon.estate import MoneyChanged
from events.pendragon.honor import IdealForfeited, Sentenced
from events.pendragon.imports import AnswersKept, CarryOver, KeepAnswers
from events.pendragon.knights import KnightRetired
from events.pendragon.passions import Inspired
from events.pendragon.wounds import Wounded


@rule(CarryOver)
def carry_over(table: Table, action: CarryOver) -> Events:
    who = table.campaign.get(action.who, Person).id
    if action.money:
        yield MoneyChanged(who, action.money, "Brought forward")
    if action.wounds:
        yield Wounded(who, action.wounds)
    for each in action.afflictions:
        yield AfflictionBegan(who, each.kind, each.left, each.passion, penalty_of(table, each.kind))
    for inspiration in action.inspirations:
        yield Inspired(who, inspiration.passion, inspiration.stat, inspiration.bonus, inspiration.impassioned)
    for sentence in action.sentences:
        yield Sentenced(who, sentence)
    for ideal in action.forfeited:
        yield IdealForfeited(who, ideal, "Before joining the chronicle")
    if action.hermit:
        yield KnightRetired(who, "Before joining the chronicle", hermitage=True)


@rule(KeepAnswers)
def keep_answers(table: Table, action: KeepAnswers) -> Events:
    yield AnswersKept()

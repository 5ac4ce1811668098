"""How Madness, Melancholy and Misery begin, and how long they last."""

from chronicle import calendar
from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import kind_of, living
from chronicle.pendragon.statistics.state import head
from chronicle.refusal import Option, Refusal
from events.base import Span, Unit
from events.pendragon.afflictions import Afflict, Affliction, AfflictionBegan, AfflictionLoomed, AfflictionProlonged
from events.pendragon.glory import GloryAwarded
from events.pendragon.rolls import Rolled

# From the least value of the Passion: whether a D6 is rolled, and the unit.
DURATIONS: dict[str, dict[int, tuple[bool, Unit]]] = {
    "Melancholy": {20: (True, "weeks"), 16: (True, "days"), 5: (False, "days"), 0: (True, "hours")},
    "Madness": {20: (True, "years"), 16: (True, "months"), 5: (True, "weeks"), 0: (False, "weeks")},
}


def crisis_span(table: Table, kind: Affliction, value: int) -> Span:
    rolled, unit = next(row for least, row in DURATIONS[kind].items() if value >= least)
    return Span(table.dice.die(6, f"the length of the {kind}") if rolled else 1, unit)


def usual_span(table: Table, kind: Affliction) -> Span:
    """Misery ends as the seventh day after next Sunday begins."""
    if kind == "Melancholy":
        return Span(table.dice.die(6, "the length of the Melancholy") + 1, "days")
    clock = table.campaign.clock
    days, hour = calendar.until_next_sunday(clock) + 7, clock % calendar.DAY
    return Span(days * calendar.DAY - hour, "hours") if hour else Span(days, "days")


def penalty_of(table: Table, kind: Affliction) -> int:
    return 0 if kind == "Madness" else number(table.campaign, f"{kind.lower()}-penalty")


@rule(Afflict)
def afflict(table: Table, action: Afflict) -> Events:
    knight, span = living(table, action.who), action.span
    if action.passion:
        kind_of(knight, action.passion, "passion")
    if action.kind == "Madness" and not span:
        if not action.passion:
            raise Refusal(
                "A Madness needs a length.",
                "Add ",
                Option("for"),
                ' "3 months", or ',
                Option("passion"),
                " with the Passion behind it.",
            )
        span = crisis_span(table, "Madness", knight.value(action.passion))
    yield from suffer(table, knight, action.kind, action.passion, span, action.in_action)


def after_adoration(table: Table, knight: Person, rolled: Rolled) -> Events:
    """Any failed roll of an Adoration brings Misery."""
    if head(rolled.stat) == "Adoration" and not rolled.roll.succeeded:
        yield from suffer(table, knight, "Misery", rolled.stat)


def suffer(
    table: Table,
    knight: Person,
    kind: Affliction,
    passion: str = "",
    span: Span | None = None,
    in_action: bool = False,
    cause: int = 0,
) -> Events:
    """Melancholy waits until the action is over. What a knight has already does not begin again."""
    span = span or usual_span(table, kind)
    penalty = penalty_of(table, kind)
    if in_action and kind == "Melancholy":
        yield AfflictionLoomed(knight.id, kind, passion, span)
    elif kind in knight.afflictions:
        yield AfflictionProlonged(knight.id, kind, span, passion, penalty, cause)
    else:
        yield AfflictionBegan(knight.id, kind, span, passion, penalty, cause)
        if knight.noble and (glory := number(table.campaign, f"{kind.lower()}-glory")):
            yield GloryAwarded(knight.id, glory, kind, "affliction", cause)

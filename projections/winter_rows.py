"""One Winter step as rows: the value before, the die, the value after, and the rule."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct

from chronicle.engine.fold import Happening
from events.base import Die, Event
from events.pendragon import winter
from events.pendragon.glory import GloryAwarded
from events.pendragon.honor import HonorLost, IdealLost, IdealWon
from events.pendragon.statistics import StatChanged
from projections.retelling import tell_of, value_rolled
from projections.words import Namer
from projections.words.glory import rewards_earned
from projections.words.statistics import CAUSES


class Row(Struct, frozen=True):
    what: str = ""
    before: int | None = None
    die: str = ""  # as "15", or "3+4"
    after: int | None = None
    rule: str = ""


def by_step(happenings: Sequence[Happening]) -> list[tuple[winter.StepTaken | None, list[Happening]]]:
    """An entry may hold several steps. What comes before the first belongs to none."""
    parts: list[tuple[winter.StepTaken | None, list[Happening]]] = [(None, [])]
    for happening in happenings:
        if type(happening.event) is winter.StepTaken:
            parts.append((happening.event, []))
        else:
            parts[-1][1].append(happening)
    return parts


def rows(
    who: int, step: winter.Step | None, happenings: Sequence[Happening], dice: Sequence[Die], name: Namer
) -> list[Row]:
    """A roll and the change that it brings are one row."""
    found = list(_rows(who, happenings, dice, name))
    if step == "family":
        # These dice have no event of their own.
        rolled = any(type(happening.event) is winter.ChildbirthRolled for happening in happenings)
        births = [die for die in dice if "birth" in die.purpose][rolled:]
        found[rolled:rolled] = [
            Row("Birth", die=str(die.value), rule=f"The d{die.sides} for {die.purpose if rolled else 'a sure heir'}")
            for die in births
        ]
    if step == "glory":
        awards = [row for row in found if row.what == "Glory"]
        before, after = (awards[0].before, awards[-1].after) if awards else (None, None)
        total = (after or 0) - (before or 0)
        found.append(Row("In all", before, "", after, f"+{total:,}" if awards else "No Glory is due"))
    return found


def _rows(who: int, happenings: Sequence[Happening], dice: Sequence[Die], name: Namer) -> Iterator[Row]:
    gains = {h.event.stat: h for h in happenings if type(h.event) is StatChanged and h.event.why == "experience"}
    for happening, following in zip_longest(happenings, happenings[1:]):
        event: Event = happening.event
        before, after = happening.before, happening.after
        match event:
            case winter.ExperienceRolled(stat=stat, die=die, value=value):
                gain = gains.get(stat, Happening(event, value, value))
                rule = f"Over {value}: +1" if die > value else "A 20 always gains: +1"
                yield Row(stat, gain.before, str(die), gain.after, rule if event.gained else f"Not over {value}")
            case winter.Aged():
                faces = "+".join(str(die.value) for die in dice if die.purpose == "aging")
                losses = f"{event.losses} roll{'s' * (event.losses > 1)} for loss" if event.losses else "no loss"
                yield Row(f"Age {event.age}", die=faces, rule=f"A 2D6 of {event.total}: {losses}")
            case winter.AgingLossRolled():
                if following and type(lost := following.event) is StatChanged:
                    spared = f"{event.stat} can fall no further, so " * (lost.stat != event.stat)
                    yield Row(lost.stat, following.before, str(event.die), following.after, f"{spared}-1 to age")
                else:
                    yield Row("No loss", die=str(event.die), rule=f"A {event.die} takes nothing")
            case winter.FrailtyRolled():
                rule = f"Not over CON {event.value}: lives" if event.survived else f"Over CON {event.value}: dies"
                yield Row("Frailty", die=str(event.die), rule=rule)
            case StatChanged() if event.who == who:
                if event.why not in ("experience", "aging"):
                    yield Row(event.stat, before, "", after, f"{event.by:+} {CAUSES[event.why]}")
            case GloryAwarded() if event.who == who:
                earned = rewards_earned(event, before or 0, after or 0)
                rule = f"+{event.amount:,} {event.reason}" + f". Prestige Rewards +{earned}" * bool(earned)
                yield Row("Glory", before, "", after, rule)
            case HonorLost() if event.who == who:
                yield Row("Honor", before, "", after, f"-{event.amount} {event.reason}")
            case winter.PrestigeSpent():
                yield Row("Rewards due", before, "", after, f"Spent on {event.stat or 'a sure heir'}")
            case winter.ChildbirthRolled(roll=roll):
                against = value_rolled(roll)
                yield Row("Childbirth", die=str(roll.die), rule=f"{name(event.who)} at {against}: {roll.result}")
            case winter.ChildBorn(sheet=sheet):
                child = f"{'blessed ' * sheet.blessed}{'son' if sheet.pronouns == 'he' else 'daughter'}"
                yield Row("Child", rule=f"A {child}{f', {sheet.name}' * event.named}")
            case winter.SurvivalRolled():
                fate = f"{name(event.who)} {'lives' if event.survived else 'dies'}"
                rule = f"At {event.age}, {'1 to 4' if event.age == 1 else 'a 1'} is death: {fate}"
                yield Row("Survival", die=str(event.die), rule=rule)
            case _:
                what = "Ideal" * isinstance(event, IdealWon | IdealLost)
                yield from (Row(what, rule=line) for line in tell_of(who, [happening], name))

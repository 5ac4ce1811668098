"""One Winter step as rows: the value before, the die, the value after, and the rule."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct

from chronicle.engine.fold import Happening
from chronicle.pendragon.derived import rewards_earned
from chronicle.pendragon.winter.family import deadly_roll
from events.base import Die, Event
from events.pendragon import estate, tables, winter
from events.pendragon.glory import GloryAwarded
from events.pendragon.honor import HonorLost, IdealLost, IdealWon
from events.pendragon.statistics import StatChanged
from projections.wording import Namer
from projections.wording.briefly import tell_of, value_rolled
from projections.wording.estate import horse_fate
from projections.wording.statistics import CAUSES


class StepRow(Struct, frozen=True):
    what: str = ""
    before: int | None = None
    die: str = ""  # as "15", or "3+4"
    after: int | None = None
    rule: str = ""


def rows(
    who: int, step: winter.Step | None, happenings: Sequence[Happening], dice: Sequence[Die], name: Namer
) -> list[StepRow]:
    """A roll and the change that it brings are one row."""
    found = list(_rows(who, happenings, dice, name))
    if step == "family":
        # These dice have no event of their own.
        rolled = any(type(happening.event) is winter.ChildbirthRolled for happening in happenings)
        births = [die for die in dice if "birth" in die.purpose][rolled:]
        found[rolled:rolled] = [
            StepRow(
                "Birth", die=str(die.value), rule=f"The d{die.sides} for {die.purpose if rolled else 'a sure heir'}"
            )
            for die in births
        ]
    if step == "glory":
        awards = [row for row in found if row.what == "Glory"]
        before, after = (awards[0].before, awards[-1].after) if awards else (None, None)
        total = (after or 0) - (before or 0)
        found.append(StepRow("In all", before, "", after, f"+{total:,}" if awards else "No Glory is due"))
    return found


def _rows(who: int, happenings: Sequence[Happening], dice: Sequence[Die], name: Namer) -> Iterator[StepRow]:
    gains = {h.event.stat: h for h in happenings if type(h.event) is StatChanged and h.event.why == "experience"}
    for happening, following in zip_longest(happenings, happenings[1:]):
        event: Event = happening.event
        before, after = happening.before, happening.after
        match event:
            case winter.ExperienceRolled(stat=stat, die=die, value=value):
                gain = gains.get(stat, Happening(event, value, value))
                rule = f"Over {value}: +1" if die > value else "A 20 always gains: +1"
                yield StepRow(stat, gain.before, str(die), gain.after, rule if event.gained else f"Not over {value}")
            case winter.Aged():
                faces = "+".join(str(die.value) for die in dice if die.purpose == "aging")
                losses = f"{event.losses} roll{'s' if event.losses > 1 else ''} for loss" if event.losses else "no loss"
                yield StepRow(f"Age {event.age}", die=faces, rule=f"A 2D6 of {event.total}: {losses}")
            case winter.AgingLossRolled():
                if following and type(lost := following.event) is StatChanged:
                    spared = f"{event.stat} can fall no further, so " if lost.stat != event.stat else ""
                    yield StepRow(lost.stat, following.before, str(event.die), following.after, f"{spared}-1 to age")
                else:
                    yield StepRow("No loss", die=str(event.die), rule=f"A {event.die} takes nothing")
            case winter.FrailtyRolled():
                rule = f"Not over CON {event.value}: lives" if event.survived else f"Over CON {event.value}: dies"
                yield StepRow("Frailty", die=str(event.die), rule=rule)
            case StatChanged() if event.who == who:
                if event.why not in ("experience", "aging"):
                    yield StepRow(event.stat, before, "", after, f"{event.by:+} {CAUSES[event.why]}")
            case GloryAwarded() if event.who == who:
                earned = rewards_earned(event, before or 0, after or 0)
                rule = f"+{event.amount:,} {event.reason}" + (f". Prestige Rewards +{earned}" if earned else "")
                yield StepRow("Glory", before, "", after, rule)
            case HonorLost() if event.who == who:
                yield StepRow("Honor", before, "", after, f"-{event.amount} {event.reason}")
            case winter.PrestigeSpent():
                yield StepRow("Rewards due", before, "", after, f"Spent on {event.stat or 'a sure heir'}")
            case winter.ChildbirthRolled(roll=roll):
                against = value_rolled(roll)
                yield StepRow("Childbirth", die=str(roll.die), rule=f"{name(event.who)} at {against}: {roll.result}")
            case winter.ChildBorn(sheet=sheet):
                child = f"{'blessed ' if sheet.blessed else ''}{'son' if sheet.pronouns == 'he' else 'daughter'}"
                yield StepRow("Child", rule=f"A {child}{f', {sheet.name}' if event.named else ''}")
            case winter.SurvivalRolled():
                fate = f"{name(event.who)} {'lives' if event.survived else 'dies'}"
                deadly = deadly_roll(event.age)
                rule = f"At {event.age}, {f'1 to {deadly}' if deadly > 1 else 'a 1'} is death: {fate}"
                yield StepRow("Survival", die=str(event.die), rule=rule)
            case estate.MoneyChanged() if event.who == who:
                yield StepRow("Purse", rule=tell_of(who, [happening], name)[0].removeprefix("Purse "))
            case estate.HorseWintered():
                yield StepRow(name(event.horse), die=str(event.die), rule=f"It {horse_fate(event)}")
            case estate.ThingLost(how="death"):
                pass
            case tables.TableRolled():
                yield StepRow(event.table, die=str(event.rolled), rule=event.text)
            case _:
                what = "Ideal" if isinstance(event, IdealWon | IdealLost) else ""
                yield from (StepRow(what, rule=line) for line in tell_of(who, [happening], name))

"""The exact chances of an action, from running the real rules over every fall of the dice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from chronicle import snapshot
from chronicle.dice import Dice
from chronicle.fold import apply
from chronicle.pendragon.rules.settling import settle
from chronicle.state import Campaign
from chronicle.table import Table, decide
from events.base import Action, Die, Event
from events.pendragon.rolls import MakeRoll
from projections.layout import table, wrap
from projections.prospects import Prospect, Wording


class Chance(Struct):
    text: str
    fraction: str  # exact
    percent: float
    parts: list["Chance"] = []  # an Affliction's lengths, or an Obsession's values


class Odds(Struct):
    rolls: list[str]  # each that may be made, with its value
    ends: list[Chance]  # just one comes about
    effects: list[Chance]  # what may come of it, by whichever end


def separately(action: Action) -> list[Action]:
    """Knights who make the same roll have each their own odds."""
    return [replace(action, picks=(pick,)) for pick in action.picks] if isinstance(action, MakeRoll) else [action]


def falls(
    campaign: Campaign, action: Action, forced: bool = False, given: Sequence[int] = ()
) -> Iterator[tuple[Fraction, list[Event]]]:
    """Each way that the dice after those given can fall, with its chance and what happens. `campaign` is untouched."""
    named = set(_numbers(msgspec.to_builtins(action))) & campaign.people.keys()
    few = replace(campaign, people={who: campaign.people[who] for who in named}, watched=set(), secrets={})
    faces: list[int] = []  # counts up like an odometer, whose wheels are whatever dice the rules call for
    sides: list[int] = []

    def next_face(purpose: str, count: int) -> Die:
        if len(sides) == len(faces):
            faces.append(1)
        sides.append(count)
        return Die(purpose, count, faces[len(sides) - 1], "table")

    while True:
        trial = snapshot.copy(few)
        trial.people = campaign.people | trial.people  # the others are only read, as kin
        dice, events = Dice(given, next_face), []
        for event in decide(Table(trial, dice, forced), action):
            apply(trial, event)
            events.append(event)
        for event in settle(trial, tuple(events)):
            apply(trial, event)
            events.append(event)
        dice.finish()
        yield Fraction(1, prod(sides)), events
        while faces and faces[-1] == sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            return
        faces[-1] += 1
        sides.clear()


def _numbers(data: object) -> Iterator[int]:
    """All in an action, so that every id is among them."""
    if isinstance(data, int):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _numbers(part)


def odds(campaign: Campaign, action: Action, forced: bool = False, given: Sequence[int] = ()) -> Odds:
    wording = Wording(campaign.name_of, action)
    prospects: dict[Prospect, Fraction] = defaultdict(Fraction)
    for chance, events in falls(campaign, action, forced, given):
        prospects[wording.prospect(events)] += chance
    ends: dict[str, Fraction] = defaultdict(Fraction)
    effects: dict[str, dict[str, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for prospect in sorted(prospects, key=lambda prospect: prospect.rank):
        ends[prospect.end] += prospects[prospect]
        for text, detail in dict(prospect.effects).items():
            effects[text][detail] += prospects[prospect]
    return Odds(
        list(wording.rolls),
        [_chance(text, chance) for text, chance in ends.items()],
        [
            _chance(text, sum(details.values(), Fraction()), sorted(details.items(), key=lambda d: (len(d[0]), d[0])))
            for text, details in effects.items()
        ],
    )


def _chance(text: str, chance: Fraction, details: Sequence[tuple[str, Fraction]] = ()) -> Chance:
    parts = [_chance(detail, share) for detail, share in details if detail]
    return Chance(text, str(chance), float(chance * 100), parts)


def lines(found: Odds) -> Iterator[str]:
    def cells(chances: list[Chance], indent: str = "") -> Iterator[tuple[str, str, str]]:
        for chance in chances:
            alone = f" {chance.parts[0].text}" if len(chance.parts) == 1 else ""
            yield _percent(chance.percent), chance.fraction, indent + chance.text + alone
            yield from () if alone else cells(chance.parts, "  ")

    for roll in found.rolls:
        yield from wrap(roll, "  ", "")
    yield from [""] * bool(found.rolls)
    effects = [("", "", ""), ("", "", "What may come of it"), *cells(found.effects)] if found.effects else []
    yield from table(("Chance", "Exactly", "How it ends"), [*cells(found.ends), *effects], numeric=(0, 1))


def _percent(percent: float) -> str:
    """What may happen never reads as 0%, nor what may not as 100%."""
    if 0 < percent < 0.01 or 99.99 < percent < 100:
        return "<0.01%" if percent < 1 else ">99.99%"
    return f"{percent:.2f}%"

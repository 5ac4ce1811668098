"""The exact chances of an action, from running the real rules over every fall of the dice."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import prod

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.dice import Dice, Faces
from chronicle.engine.state import Campaign
from chronicle.engine.table import Table, play
from chronicle.pendragon.fights.combat import attacks_of
from chronicle.pendragon.person import Person
from events.base import Action, Die, Event
from events.entry import ForEach
from events.pendragon.fights import Fight
from events.pendragon.rolls import MakeRoll
from events.pendragon.wounds import GiveFirstAid
from projections.views.fights import odds as fight_odds
from projections.views.trial import copier
from projections.wording.outcomes import Prospect, Wording


class Chance(Struct):
    text: str
    fraction: str  # exact
    percent: float
    parts: list["Chance"] = []  # an Affliction's lengths, or an Obsession's values


class Odds(Struct):
    rolls: list[Chance]  # each with its value, and the chance that it is made
    ends: list[Chance]  # just one comes about
    effects: list[Chance]  # what may come of it, by whichever end


def separately(campaign: Campaign, action: Action) -> list[Action]:
    """Knights who make the same roll have each their own odds."""
    if isinstance(action, MakeRoll):
        return [replace(action, picks=(pick,), everyone=False) for pick in action.picks]
    if isinstance(action, Fight):
        attacks = attacks_of(Table(campaign, Dice()), action) if action.everyone else action.attacks
        return [replace(action, attacks=(attack,), everyone=False) for attack in attacks]
    if isinstance(action, GiveFirstAid):
        hurt = [who for who in action.patients if campaign.get(who, Person).health.untreated or not action.everyone]
        return [replace(action, patients=(who,), everyone=False) for who in hurt or action.patients]
    return list(action.actions) if isinstance(action, ForEach) else [action]


def falls(
    campaign: Campaign, action: Action, forced: bool = False, given: Faces = ()
) -> Iterator[tuple[Fraction, list[Event]]]:
    """Each way that the dice after those given can fall, with its chance and what happens. `campaign` is untouched."""
    copy = copier(campaign, _numbers(msgspec.to_builtins(action)))
    faces: list[int] = []  # counts up like an odometer, whose wheels are whatever dice the rules call for
    sides: list[int] = []

    def next_face(purpose: str, count: int) -> Die:
        if len(sides) == len(faces):
            faces.append(1)
        sides.append(count)
        return Die(purpose, count, faces[len(sides) - 1], "table")

    while True:
        dice = Dice(given, next_face)
        events, _ = play(Table(copy(), dice, forced), action)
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


def odds(campaign: Campaign, action: Action, forced: bool = False, given: Faces = ()) -> Odds:
    if isinstance(action, Fight):
        rolls_made, fight_ends, fight_effects = fight_odds.chances(campaign, action, forced, given)
        return Odds(
            [_chance(text, Fraction(1)) for text in rolls_made],
            [_chance(*end) for end in fight_ends.items()],
            [_chance(*effect) for effect in fight_effects.items()],
        )
    wording = Wording(campaign.name_of, action)
    prospects: dict[Prospect, Fraction] = defaultdict(Fraction)
    for chance, events in falls(campaign, action, forced, given):
        prospects[wording.prospect(events)] += chance
    rolls, ends, extremes = (defaultdict[str, Fraction](Fraction) for _ in range(3))
    effects: dict[str, dict[str, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for prospect in sorted(prospects, key=lambda prospect: prospect.rank):
        chance = prospects[prospect]
        for tally, texts in (rolls, prospect.rolls), (ends, [prospect.end]), (extremes, prospect.extremes):
            for text in dict.fromkeys(texts):
                tally[text] += chance
        for text, detail in dict(prospect.effects).items():
            effects[text][detail] += chance
    return Odds(
        [_chance(*roll) for roll in rolls.items()],
        [_chance(*end) for end in ends.items()],
        [
            *(_chance(text, sum(details.values(), Fraction()), details.items()) for text, details in effects.items()),
            *(_chance(*extreme) for extreme in sorted(extremes.items())),
        ],
    )


def _chance(text: str, chance: Fraction, details: Iterable[tuple[str, Fraction]] = ()) -> Chance:
    in_order = sorted(details, key=lambda detail: (len(detail[0]), detail[0]))
    return Chance(text, str(chance), float(chance * 100), [_chance(*detail) for detail in in_order if detail[0]])

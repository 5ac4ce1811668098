"""Damage as a player says it: one total, given with the command or asked for."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import click
from msgspec.structs import replace

from chronicle.pendragon.fights.purposes import DamageMissing, is_foes_die
from chronicle.refusal import Refusal
from commands import options
from commands.answers import Recorded
from commands.job import Asking, Job
from commands.lookup import Lookup
from commands.params import Number
from events.base import Action, Formula
from events.pendragon.fights import Attack, BeginRound, Fight, FightBout

TOTAL = Number(0, 999)

damages = options.stacked(
    click.option("--damage", type=TOTAL, metavar="N", help="The knight's damage as it was rolled, critical and all."),
    click.option("--other-damage", type=TOTAL, metavar="N", help="The same for the other side."),
)
for_love = click.option("--for-love", is_flag=True, help="Both sides' damage is halved.")


def _read(text: str, dice: Formula) -> int:
    """The total, or each die."""
    if not re.fullmatch(r"\s*[0-9]{1,3}([\s,+/]+[0-9]{1,3}){0,60}\s*", text):
        raise Refusal(f'"{text[:40]}" is no total.', "Give one number, or each die.")
    numbers = [int(number) for number in re.findall("[0-9]+", text)]
    if len(numbers) == dice.count > 1 and all(1 <= number <= dice.sides for number in numbers):
        return sum(numbers) + dice.plus
    least, most = dice.count + dice.plus, dice.count * dice.sides + dice.plus
    if len(numbers) > 1 or not least <= numbers[0] <= most:
        raise Refusal(f"{dice} cannot show {text.strip()}.", f"Give a total from {least} to {most}, or each die.")
    return numbers[0]


def _with_total(action: Any, knight: int, **total: int) -> Any:
    match action:
        case BeginRound():
            return replace(action, fight=_with_total(action.fight, knight, **total))
        case Fight():
            return replace(action, attacks=tuple(_with_total(each, knight, **total) for each in action.attacks))
        case Attack() if action.who != knight:
            return action
        case Attack() | FightBout():
            return replace(action, **total)
    return action


def declare(job: Job, build: Callable[[Lookup], Action]) -> Recorded:
    """As `job.declare`, but asks for a blow's total where it would ask for each of its dice.

    The question's key says which blow it is. It begins with the dice's purpose, so `is_foes_die` tells whose.
    """

    def with_answers(lookup: Lookup) -> Action:
        action = build(lookup)
        for key, text in job.options.answers.items():
            if blow := re.fullmatch(r".*damage:([0-9]+):([0-9]+):(-?[0-9]+)", key):
                knight, count, plus = map(int, blow.groups())
                field = "other_damage" if is_foes_die(key) else "damage"
                with suppress(Refusal):  # it is then asked for again
                    action = _with_total(action, knight, **{field: _read(text, Formula(count, 6, plus))})
        return action

    try:
        return job.declare(with_answers)
    except DamageMissing as missing:
        dice = missing.dice
        question = Asking(f"{missing.purpose}:{missing.knight}:{dice.count}:{dice.plus}", missing.question)
        job.ask(question, lambda text: _read(text, dice))
        raise

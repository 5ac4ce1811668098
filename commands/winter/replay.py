"""Replaying a Winter, as it was or as it might have been."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import click
from msgspec.structs import asdict

from chronicle.engine.state import Campaign
from chronicle.names import matches, words
from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.otherwise import Choice, Otherwise, dice_names
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown
from commands.definition import shows
from commands.dice_source import DiceSource
from commands.job import Job
from commands.lookup import is_all, listed
from commands.params import FACES, NAME, YEAR, Number
from projections.reading import Reading
from projections.render.text import what_if as what_if_text
from projections.render.text import winter as winter_text
from projections.views.winter import replay as winter
from projections.views.winter import what_if

SHARE = r"([^=,0-9][^=]*)=\s*([+-]?[0-9]{1,3})[\s,]*"


def read_dice(texts: Sequence[str]) -> dict[str, tuple[int, ...]]:
    dice: dict[str, tuple[int, ...]] = {}
    for text in texts:
        name, _, faces = text.rpartition("=")
        if not words(name) or name in dice:
            raise Refusal(
                f'"{text}" needs a step or a check, named once.',
                *("Write ", Option("dice", "aging=3,4"), " or ", Option("dice", "Sword=18"), "."),
            )
        dice[name] = tuple(face for group in FACES.convert(faces, None, None) for face in group)
    return dice


def read_choices(texts: Sequence[str]) -> tuple[Choice, ...] | None:
    """From "Valorous", "Hate (Saxons)=-1" or "Hunting=4 First Aid=2"; or "none"."""
    if len(texts) == 1 and words(texts[0]) in (("none",), ("skip",), ("save",)):
        return ()
    choices = []
    for text in texts:
        if "=" not in text:
            choices.append(Choice(text))
        elif re.fullmatch(rf"(?:{SHARE})+", text):
            choices += [Choice(stat.strip(), int(amount)) for stat, amount in re.findall(SHARE, text)]
        else:
            raise Refusal(f'"{text}" is not a choice.', 'Write Valorous, Hunting=4 or "Hate (Saxons)=-1".')
    return tuple(choices) or None


class Sorter:
    """Finds whose each die and choice is: that of the knight before its colon, or else of those who were named."""

    def __init__(self, reading: Reading, named: list[int], is_clear: bool) -> None:
        self.reading, self.named, self.is_clear = reading, named, is_clear

    def everyone(self) -> list[int]:
        if not self.is_clear:
            raise Refusal(
                "There are several knights, so say whose the other dice or choices are.",
                *("Add ", Option("knight"), " with a name or all, or write ", Option("dice", "kay:aging=3,4"), "."),
            )
        return self.named

    def sort(self, texts: Sequence[str], fits: Callable[[int, str], bool] | None = None) -> dict[int, list[str]]:
        """What is given for several goes to those whom it fits."""
        found: dict[int, list[str]] = {}
        for text in texts:
            if named := re.fullmatch(r"([^:=()]+):(.+)", text):
                knights, text = [self.reading.find(named[1], Person).id], named[2].strip()
            else:
                knights = [who for who in self.everyone() if not fits or fits(who, text)] or self.everyone()
            for who in knights:
                found.setdefault(who, []).append(text)
        return found


def _rolled_for(past: winter.Winter, ended: Campaign, who: int, text: str) -> bool:
    names = dice_names(past.entries, ended, who)
    steps = {names[name] for name in matches(text.rpartition("=")[0], names)}
    return not steps.isdisjoint(ended.get(who, Person).winter.steps)


@shows(
    "winter replay 508",
    "winter replay 508 --knight bors --dice Sword=18 --train valorous",
    "winter replay 508 --knight bors --dice aging=3,4 --prestige heir",
    "winter replay 508 --dice bors:Sword=18 --dice kay:stable=1",
    "winter replay 508 --reroll 1",
)
@click.argument("year", type=YEAR)
@click.option("--knight", metavar="KNIGHTS", help="Only these knights' steps: one, several with commas, or all.")
@click.option(
    "--dice",
    multiple=True,
    metavar="STEP=N,N",
    help="What if these were a step's dice; or the die of one check or horse, as in Sword=18.",
)
@click.option(
    "--train",
    multiple=True,
    type=NAME,
    metavar="CHOICE",
    help="What if this were the training: STAT, STAT=-1, SKILL=POINTS for each Skill, or none.",
)
@click.option(
    "--prestige",
    multiple=True,
    type=NAME,
    metavar="CHOICE",
    help="What if the rewards went on this: STAT, STAT=-1 or heir, once for each reward; or none.",
)
@click.option("--skip-family", is_flag=True, help="What if the childbirth roll were declined.")
@click.option(
    "--reroll",
    type=Number(1, 10**9),
    metavar="N",
    help="What if all the other dice were rolled anew. The same number gives the same dice.",
)
@options.lower
@options.at_entry
def replay(
    job: Job,
    year: int,
    knight: str | None,
    dice: tuple[str, ...],
    train: tuple[str, ...],
    prestige: tuple[str, ...],
    skip_family: bool,
    reroll: int | None,
    lower: tuple[str, ...],
    entry: int | None,
) -> Shown:
    """Go through a Winter again, or ask "what if".

    It shows each step's values, dice and rules, and judges the Winter again from the recorded dice. With other dice
    or choices, it shows what would have differed. Put a knight and a colon before one that is only that knight's. It
    records nothing.
    """
    reading = job.read(year, entry)
    named = [] if not knight or is_all(knight) else [reading.find(name, Person).id for name in listed(knight)]
    past = winter.winter_of(reading)
    record, ended = winter.replay(past, named)
    if not (dice or train or prestige or skip_family or reroll or lower):
        return Shown(record, lambda: winter_text.lines(record))
    company = [each.id for each in record.knights]
    sorter = Sorter(reading, company, bool(knight or reroll) or len(company) == 1)
    supposed: dict[int, Otherwise] = defaultdict(Otherwise)
    if knight or reroll:
        supposed.update({who: Otherwise() for who in company})
    for who, texts in sorter.sort(dice, partial(_rolled_for, past, ended)).items():
        supposed[who].dice = read_dice(texts)
    for who, texts in sorter.sort(train).items():
        supposed[who].training = read_choices(texts)
    for who, texts in sorter.sort(prestige).items():
        supposed[who].prestige = read_choices(texts)
    if skip_family:
        for who in sorter.everyone():
            supposed[who].skip_family = True
    sorter.named, sorter.is_clear = list(supposed) or company, True
    for who, texts in sorter.sort(lower).items():
        supposed[who].lower = tuple(texts)
    if not supposed:
        raise Refusal(f"Nobody took steps in the Winter of {year}, so it could not have gone otherwise.")
    fresh = DiceSource((), f"replay {reroll}", lambda: year, lambda _: True) if reroll else None
    found = what_if.what_if(past, ended, dict(supposed), fresh)
    data = {**asdict(record), "what_if": found}
    return Shown(
        data, lambda: what_if_text.lines(record, found), status=int(bool(found.stopped)), trouble=found.stopped
    )

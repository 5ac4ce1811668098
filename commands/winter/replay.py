"""Replaying a Winter, as it was or as it might have been."""

import re

import click
from msgspec.structs import asdict

from chronicle.names import words
from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown
from commands.definition import shows
from commands.job import Job
from commands.params import FACES, NAME, YEAR
from projections.render.text import what_if as what_if_text
from projections.render.text import winter as winter_text
from projections.views.winter import replay as winter
from projections.views.winter import what_if
from projections.views.winter.other_play import Choice, Otherwise

SHARE = r"([^=,0-9][^=]*)=\s*([+-]?[0-9]{1,3})[\s,]*"


def read_dice(texts: tuple[str, ...]) -> dict[str, tuple[int, ...]]:
    dice: dict[str, tuple[int, ...]] = {}
    for text in texts:
        name, _, faces = text.rpartition("=")
        if not words(name) or name in dice:
            raise Refusal(f'--dice "{text}" needs a step or a check, named once: --dice aging=3,4 or --dice Sword=18.')
        dice[name] = tuple(face for group in FACES.convert(faces, None, None) for face in group)
    return dice


def read_choices(texts: tuple[str, ...]) -> tuple[Choice, ...] | None:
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


@shows(
    "winter replay 508",
    "winter replay 508 --knight bors --dice Sword=18 --train valorous",
    "winter replay 508 --knight bors --dice aging=3,4 --prestige heir",
)
@click.argument("year", type=YEAR)
@click.option("--knight", metavar="K", help="Only this knight's steps.")
@click.option(
    "--dice",
    multiple=True,
    metavar="STEP=N,N",
    help="What if these were the dice of experience, aging or family; or the die of one check, as in Sword=18.",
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
    lower: tuple[str, ...],
    entry: int | None,
) -> Shown:
    """Go through a Winter again, or ask "what if".

    It shows each step's values, dice and rules, and judges the Winter again from the recorded dice. With other dice
    or choices for one knight, it shows what would have differed. It never rolls, and records nothing.
    """
    supposition = Otherwise(read_dice(dice), read_choices(train), read_choices(prestige), lower, skip_family)
    reading = job.read(year, entry)
    who = reading.find(knight, Person).id if knight else 0
    past = winter.winter_of(reading)
    record, ended = winter.replay(past, who)
    if supposition == Otherwise():
        return Shown(record, lambda: winter_text.lines(record))
    if len(record.knights) != 1:
        raise Refusal("Other dice or choices are one knight's.", "Add ", Option("knight"), " and the name.")
    found = what_if.what_if(past, ended, record.knights[0].id, supposition)
    data = {**asdict(record), "what_if": found}
    return Shown(
        data, lambda: what_if_text.lines(record, found), status=int(bool(found.stopped)), trouble=found.stopped
    )

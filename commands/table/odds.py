"""The odds of a roll. Each command here builds the real one's action, which is weighed in place of being recorded."""

from collections.abc import Iterator
from copy import copy
from typing import Any

import click

from chronicle.engine.dice import Faces
from chronicle.refusal import Refusal
from commands import catalogue, options
from commands.answers import Shown
from commands.definition import Definition, shows
from commands.fights.combat import fight_action
from commands.job import Job
from commands.lookup import Lookup
from commands.options import example
from projections.render.text.odds import lines
from projections.views import odds as view

# What is weighed, and an example's words.
WEIGHED = {
    "roll": ("a roll", "bors valorous --mod -5"),
    "oppose": ("an opposed roll", 'bors sword "A Saxon chief" 14'),
    "fight": ("an exchange of blows, with its wounds and falls", "bors sword saxon"),
    "first-aid": ("First Aid", "bors --by kay"),
    "invoke": ("invoking a Passion, Madness included", 'bors "hate saxons" sword'),
    "crisis": ("a Passion Crisis", 'bors "love family" --own-fault'),
    "redeem": ("a try at redemption", "bors fear"),
    "cure": ("a cure", 'bors melancholy --by kay --with "loyalty companions"'),
    "offend": ("losing Honor by an offence", "kay lie"),
    "honorable": ("a check for an honorable deed", "bors mercy"),
    "ward": ("warding off magic or a miracle", "bors magic"),
}
LEFT_OUT = ("year", "after", "why", "as_json")
UNUSED = ("note", "gm_note", "secret", "dry_run")  # taken all the same, so that `odds` can be put before any line


def _weighing(name: str, what: str, words: str) -> Definition:
    real = catalogue.definition_of(name)
    build = fight_action if name == "fight" else real.callback

    def weigh(job: Job, year: int | None, entry: int | None, dice: Faces | None, force: bool, **given: Any) -> Shown:
        reading = job.read(year, entry)
        assert build
        own = {key: value for key, value in given.items() if key not in UNUSED}
        actions = view.separately(reading.state, build(Lookup(reading.known, reading.state, force), **own))
        if dice and len(actions) > 1:
            raise Refusal("With dice that have fallen, the odds are those of one knight's roll.", "Name one knight.")
        found = [view.odds(reading.state, action, force, dice or ()) for action in actions]
        return Shown({"odds": found}, lambda: _lines(found))

    definition = shows(f"odds {name} {words}", name=name)(options.as_of(weigh))
    definition.help = f"The chances of {what}."
    definition.params[:0] = [copy(param) for param in real.params if param.name not in LEFT_OUT]
    for param in definition.params:
        if isinstance(param, click.Option):
            param.hidden = param.name in UNUSED
            if param.name == "dice":
                param.help = "Dice that have fallen already, for the chances from there on."
    return definition


def _lines(found: list[view.Odds]) -> Iterator[str]:
    for each in found:
        if each is not found[0]:
            yield ""
        yield from lines(each)


odds = click.Group(
    "odds",
    [_weighing(name, *particulars) for name, particulars in WEIGHED.items()],
    help="""Show the exact chances of a roll before it is risked.

    Put `odds` before the command, with the same words and options. Nothing is rolled or recorded.
    """,
    epilog=example('odds invoke bors "hate saxons" sword', "odds oppose bors modest kay proud"),
)

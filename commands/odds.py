"""The odds of a roll. Each command here is the real one, whose action is weighed in place of being recorded."""

from copy import copy
from importlib import import_module
from typing import Any

import click

from chronicle.refusal import Refusal
from commands import options
from commands.console import page, say_json
from commands.desk import desk
from commands.lookup import Lookup
from commands.options import How, example
from commands.recording import Build
from commands.viewing import read
from projections import odds as view

# Each command's module, what is weighed, and an example's words.
WEIGHED = {
    "roll": ("rolls", "a roll", "bors valorous --mod -5"),
    "oppose": ("rolls", "an opposed roll", 'bors sword "A Saxon chief" 14'),
    "invoke": ("passions", "invoking a Passion, Madness included", 'bors "hate saxons" sword'),
    "crisis": ("passions", "a Passion Crisis", 'bors "love family" --own-fault'),
    "redeem": ("statistics", "a try at redemption", "bors fear"),
    "cure": ("afflictions", "a cure", 'bors melancholy --by kay --with "loyalty companions"'),
    "offend": ("honor", "losing Honor by an offence", "kay lie"),
    "honorable": ("honor", "a check for an honorable deed", "bors mercy"),
    "ward": ("honor", "warding off magic or a miracle", "bors magic"),
}
LATE = ("year", "after", "why")
UNUSED = ("note", "gm_note", "secret", "dry_run")  # taken all the same, so that `odds` can be put before any line


@click.group(epilog=example('odds invoke bors "hate saxons" sword', "odds oppose bors modest kay proud"))
def odds() -> None:
    """Show the exact chances of a roll before it is risked.

    Put `odds` before the command, with the same words and options. Nothing is rolled or recorded.
    """


def weighing(name: str, module: str, what: str, words: str) -> click.Command:
    real: click.Command = getattr(import_module(f"commands.{module}"), name)

    @click.command(name, help=f"The chances of {what}.", epilog=example(f"odds {name} {words}"))
    @options.at_year
    @options.at_entry
    def command(year: int | None, entry: int | None, **given: Any) -> None:
        office = desk()
        office.weigh = lambda how, build: show(how, build, year, entry)
        try:
            assert real.callback
            real.callback(**given)
        finally:
            office.weigh = None

    command.params[:0] = [copy(param) for param in real.params if param.name not in LATE]
    for param in command.params:
        if isinstance(param, click.Option):
            param.hidden = param.name in UNUSED
            if param.name == "dice":
                param.help = "Dice that have fallen already, for the chances from there on."
    return command


def show(how: How, build: Build, year: int | None, entry: int | None) -> None:
    reading = read(year, entry)
    actions = view.separately(build(Lookup(reading.latest, reading.state)))
    if how.dice and len(actions) > 1:
        raise Refusal("With --dice, the odds are those of one knight's roll. Name one knight.")
    found = [view.odds(reading.state, action, how.force, how.dice or ()) for action in actions]
    if how.as_json:
        say_json({"odds": found})
    else:
        page(line for place, each in enumerate(found) for line in [""] * bool(place) + list(view.lines(each)))


for _name, _particulars in WEIGHED.items():
    odds.add_command(weighing(_name, *_particulars))

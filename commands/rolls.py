"""Rolls and checks."""

import re
from typing import Any

import click

from chronicle.pendragon.vocabulary import find_stat
from commands import options
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.params import MODIFIER, NAME, Value, Word
from commands.recording import record
from events.pendragon.rolls import Foe, MakeRoll, Manner, MarkCheck, Oppose, Pick


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9 +()]+", text))


@click.command(epilog=example("roll bors valorous --mod -5 --dice 12", "roll all awareness"))
@click.argument("knights")
@click.argument("stat")
@options.mod
@click.option("--toward", type=NAME, default="", metavar="OBJECT", help="Brings in Directed Traits and Obsessions.")
@click.option("--check", is_flag=True, help="A plain success earns a check.")
@click.option("--test", is_flag=True, help="A test of this Trait alone, with no second roll.")
@click.option("--hint", is_flag=True, help="A hint: whichever side succeeds is checked.")
@click.option("--against", type=Value(), metavar="N", help="A fixed number to beat.")
@recording(late=True)
def roll(
    knights: str, stat: str, mod: int, toward: str, check: bool, test: bool, hint: bool, against: int | None, how: How
) -> None:
    """Roll a Skill, Trait, Passion or Characteristic.

    KNIGHTS is one, several with commas, or all. A Trait's Famous side is rolled first, and a failure passes to the
    other side. A Passion rolled here only decides conduct: `invoke` seeks Inspiration.
    """
    if test and hint:
        raise click.UsageError("Give --test or --hint, not both.")
    manner: Manner = "test" if test else "hint" if hint else "decision"
    record(how, lambda lookup: MakeRoll(lookup.picks(knights, stat), mod, toward, check, manner, against))


@click.command(epilog=example("oppose bors modest kay proud --dice 12,9", 'oppose bors sword "A Saxon chief" 14'))
@click.argument("knight")
@click.argument("stat")
@click.argument("other", type=NAME)
@click.argument("other_stat", metavar="STAT|NUMBER")
@options.mod
@click.option("--other-mod", type=MODIFIER, default=0, metavar="N", help="A modifier to the other side's value.")
@click.option(
    "--as", "kind", type=Word("kind", ("skill", "trait", "passion")), default="skill", help="What a foe's number is."
)
@recording(late=True)
def oppose(knight: str, stat: str, other: str, other_stat: str, mod: int, other_mod: int, kind: Any, how: How) -> None:
    """Make an opposed roll.

    OTHER is another knight; the same one, for an inner conflict; or any name, with a number for a foe who has no
    sheet. With Trait against Trait, the first-named is influencing. The first-named side's die comes first.
    """

    def build(lookup: Lookup) -> Oppose:
        def pick(name: str, text: str) -> Pick:
            return Pick((found := lookup.knight(name)).id, find_stat(found, text))

        second = (
            Foe(other, Value().convert(other_stat, None, None), kind)
            if is_number(other_stat)
            else pick(other, other_stat)
        )
        return Oppose(pick(knight, stat), second, mod, other_mod)

    record(how, build)


@click.command(epilog=example("check bors,kay honest"))
@click.argument("knights")
@click.argument("stat")
@recording(late=True)
def check(knights: str, stat: str, how: How) -> None:
    """Mark an experience check, to be rolled in Winter."""
    record(how, lambda lookup: MarkCheck(lookup.picks(knights, stat)))

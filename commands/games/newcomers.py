"""What the commands of Elric, RuneQuest and Errantry share."""

from collections.abc import Callable, Iterable
from typing import Any

import click

from chronicle.names import either, find, likely, matches, pronouns_for, words
from chronicle.pendragon.vocabulary import capitalised
from chronicle.refusal import Option, Refusal
from commands.options import Decorator
from commands.params import NAME, Number, as_typed
from events.base import Pronouns
from events.newcomer import Newcomer

Ratings = tuple[tuple[str, int], ...]
MOST_RATINGS = 200

npc = click.option("--npc", is_flag=True, help="You play them, and the players see none of their Statistics.")


class Rating(click.ParamType[tuple[str, int]]):
    name = "name=n"

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, int]:
        stat, _, number = (part.strip() for part in as_typed(value).removesuffix("%").rpartition("="))
        if not words(stat) or not (number.isascii() and number.isdigit() and len(number) < 10):
            raise Refusal(f'"{value}" needs a name and a whole number, as in Brave=7 or "Hate (Chaos)=7".')
        if not self.least <= int(number) <= self.most:
            raise Refusal(f"{stat} cannot be {number}.", f"Give a number from {self.least} to {self.most}.")
        return NAME.convert(stat, param, ctx), int(number)


def rated(flag: str, least: int, most: int, what: str) -> Decorator:
    return click.option(flag, type=Rating(least, most), multiple=True, help=f"{what} Repeat for more.")


def count(flag: str, least: int, most: int, what: str, **more: Any) -> Decorator:
    return click.option(flag, type=Number(least, most), metavar="N", help=what, **more)


def newcomer(name: str, given: Pronouns | None, is_npc: bool) -> Newcomer:
    return Newcomer(name, given or pronouns_for(name), is_npc)


def new_name(text: str) -> str:
    if not words(text):
        raise Refusal(f'"{text}" cannot be a name: it needs a letter.')
    return capitalised(text)


def known_or_new(text: str, known: Iterable[str], forced: bool) -> str:
    """A name on the sheet, by any start of it. One that only looks like such a name is new if it is forced."""
    known = list(known)
    if found := matches(text, known):
        if not forced or words(found[0]) == words(text):
            return find(text, known, "name")
    elif not forced and (close := likely(text, known, cutoff=0.8)):
        raise Refusal(
            f'"{text}" is not on the sheet.', f"Did you mean {either(close)}? If it is new, add ", Option("force"), "."
        )
    return new_name(text)


def by_name(given: Ratings, resolve: Callable[[str], str] = new_name) -> dict[str, int]:
    if len(given) > MOST_RATINGS:
        raise Refusal(f"That is {len(given):,} values of one kind, and the limit is {MOST_RATINGS}.", "Give fewer.")
    found: dict[tuple[str, ...], tuple[str, int]] = {}
    for text, value in given:
        if words(name := resolve(text)) in found:
            raise Refusal(f"{name} is given twice.", "Give it once.")
        found[words(name)] = name, value
    return dict(found.values())

"""The kinds of word that commands take, and their limits."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, get_args

import click

from chronicle.engine.dice import Faces
from chronicle.formulas import read_formula
from chronicle.limits import LONGEST_NAME, LONGEST_TEXT, MOST_GLORY
from chronicle.money import is_money, read_money
from chronicle.names import find
from chronicle.pendragon.vocabulary import read_value
from chronicle.refusal import Command, Option, Refusal
from events.base import Formula, Span, Unit


class Text(click.ParamType[str]):
    def __init__(self, name: str, limit: int, one_line: bool) -> None:
        self.name, self.limit, self.one_line = name, limit, one_line

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        text = " ".join(str(value).split()) if self.one_line else str(value).replace("\r\n", "\n").strip()
        label = param.human_readable_name.upper() if param else "The text"
        if not text and (param is None or param.required):
            raise Refusal(f"{label} is empty.", "Give some words.")
        if len(text) > self.limit:
            raise Refusal(f"{label} has {len(text):,} characters, and the limit is {self.limit:,}.", "Shorten it.")
        if re.search("[\ud800-\udfff]", text):
            raise Refusal(f"{label} has bytes that are not text.", "Set the terminal to UTF-8, and type it again.")
        return text


class Value(click.ParamType[int]):
    name = "value"

    def __init__(self, least: int = 0) -> None:
        self.least = least

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        if (number := read_value(str(value))) < self.least:
            raise Refusal(f"The value must be {self.least} or more.", "Leave it out to have it rolled.")
        return number


class Number(click.ParamType[int]):
    """A whole number, with or without thousands marks."""

    name = "number"

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = str(value).strip()
        if not re.fullmatch(r"[+-]?([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3})", text):
            self.fail(f"{text!r} is not a whole number.", param, ctx)
        if not self.least <= (number := int(text.replace(",", ""))) <= self.most:
            label = param.human_readable_name.upper() if param else "It"
            raise Refusal(f"{label} cannot be {text}.", f"Give a number from {self.least:,} to {self.most:,}.")
        return number


class Word(click.ParamType[str]):
    """One of a list, by any unambiguous start."""

    def __init__(self, name: str, choices: Iterable[str], *way_on: str | Command) -> None:
        self.name, self.choices, self.way_on = name, list(choices), way_on

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str | None:
        return "|".join(self.choices).lower() if len(self.choices) <= 5 else None

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return find(str(value), self.choices, self.name, *self.way_on)


class DiceFaces(click.ParamType[Faces]):
    name = "n,n"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Faces:
        text = ",".join("/".join(map(str, group)) for group in value) if isinstance(value, tuple) else str(value)
        text = re.sub(r"\s*/\s*", "/", text)
        if len(text) > LONGEST_TEXT or not re.fullmatch(r"\s*[0-9]{1,6}(([,\s]+|/)[0-9]{1,6})*[,\s]*", text):
            raise Refusal(
                f'"{text[:80]}" is not a list of dice.', "Write one number a die, as in ", Option("dice", "17,3"), "."
            )
        return tuple(tuple(map(int, group.split("/"))) for group in text.replace(",", " ").split())


class Amount(click.ParamType[int | Formula]):
    """A number, or dice such as 2d6+1."""

    name = "amount"

    def __init__(self, number: Number) -> None:
        self.number = number

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int | Formula:
        return read_formula(str(value)) or self.number.convert(value, param, ctx)


class Damage(click.ParamType[Formula]):
    """Dice, of which a bare number is so many D6."""

    name = "dice"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Formula:
        text = str(value).strip()
        if formula := read_formula(f"{text}d6" if text.isdecimal() else text):
            return formula
        raise Refusal(f'"{text[:80]}" is not dice.', "Write it as in 6 or 6d6.")


class DiceSum(click.ParamType[tuple[Formula, ...]]):
    """Dice of one kind or several, as in 3d6+2 or d20+2d6."""

    name = "expression"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[Formula, ...]:
        text = "+".join(map(str, value)) if isinstance(value, tuple) else "".join(str(value).split())
        terms = re.split(r"\+(?=[0-9]*[dD])", text[:200])
        found = tuple(formula for term in terms if (formula := read_formula(term)))
        if len(found) < len(terms) or len(terms) > 10:
            raise Refusal(f'"{text[:80]}" is not dice.', "Write it as in d20, 3d6+2 or d20+2d6, with up to 10 kinds.")
        return found


class Money(click.ParamType[int | Formula]):
    """In denarii. Text is read as pounds unless it says otherwise, and an int is denarii that were read already."""

    name = "money"

    def __init__(self, dice: bool = False) -> None:
        self.dice = dice  # whether it may be dice, of pounds

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int | Formula:
        text = f"{value}d" if isinstance(value, int) else str(value)
        if self.dice and (formula := read_formula(text.strip().strip("£"))):
            return formula
        return read_money(text)

    @staticmethod
    def extent(words: Sequence[str]) -> int:
        """How many of a line's words are the amount, as two are in £2 60d."""
        for count in range(min(len(words), 6), 1, -1):
            if is_money(" ".join(words[:count])):
                return count
        return 1


class Duration(click.ParamType[Span]):
    name = "span"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Span:
        parts = re.fullmatch(r"\s*([0-9]{1,4}|an?\b)\s*([a-z]+)\s*", str(value).lower())
        if not parts or not parts[1].strip("0"):
            raise Refusal(f'"{value}" is not a span of time.', 'Write a number from 1 and a unit, as in "3 weeks".')
        unit: Any = find(parts[2], get_args(Unit), "unit of time")
        return Span(1 if parts[1] in ("a", "an") else int(parts[1]), unit)


def as_typed(setting: object) -> str:
    """A name and its value, which may have been read already."""
    return "=".join(map(str, setting)) if isinstance(setting, tuple) else str(setting)


class Setting(click.ParamType[tuple[str, int]]):
    name = "stat=n"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, int]:
        stat, _, number = as_typed(value).rpartition("=")
        if not stat.strip():
            raise Refusal(f'"{value}" needs a name and a value, as in Sword=15 or "Hate (Saxons)=12".')
        return NAME.convert(stat, param, ctx), read_value(number)


class MoneySetting(click.ParamType[tuple[str, int]]):
    """A name and an amount, as in Wylye=£3. The name may be left out."""

    name = "name=money"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, int]:
        name, _, money = (f"{value[0]}={value[1]}d" if isinstance(value, tuple) else str(value)).rpartition("=")
        return name.strip(), read_money(money)


def yes_or_no(text: str) -> bool:
    if text.strip().lower() not in ("y", "yes", "n", "no"):
        raise Refusal(f'"{text}" is no answer to that.', "Answer yes or no.")
    return text.strip().lower().startswith("y")


NAME = Text("name", LONGEST_NAME, one_line=True)
TEXT = Text("text", LONGEST_TEXT, one_line=False)
YEAR = Number(1, 9999)
GLORY = Number(0, MOST_GLORY)
MODIFIER = Number(-99, 99)
POINTS = Amount(Number(1, 999))
FACES = DiceFaces()
MONEY = Money()
MONEY_OR_DICE = Money(dice=True)
DAMAGE = Damage()

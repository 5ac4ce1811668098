"""What each cell of a table's row may say."""

import re
from collections.abc import Collection

from chronicle.formulas import read_formula
from chronicle.limits import MOST_GLORY
from chronicle.money import read_money
from chronicle.names import words
from chronicle.pendragon.tables import SKILLS
from chronicle.pendragon.vocabulary import HIGHEST_VALUE, kind_of_new, known_or_new
from chronicle.refusal import Refusal
from events.base import Formula

_DASHES = str.maketrans("‐‑‒–—−", "------")
_ROLL = r"(-?[0-9]{1,5})"
_BETWEEN = re.compile(rf"{_ROLL}(?:\s*(?:-|to|\.\.)\s*{_ROLL})?")  # 3, 4-7
_OR_MORE = re.compile(rf"{_ROLL}\s*(?:\+|(?:or|and) (?:more|higher|over|up|above))|(?:>=|≥)\s*{_ROLL}")  # 19+
_OR_LESS = re.compile(rf"{_ROLL}\s*(?:or|and) (?:less|lower|under|below)|(?:<=|≤)\s*{_ROLL}")  # 2 or less
_DATE = re.compile(r"[0-9]+[-/.][0-9]+[-/.][0-9]+.*|[0-9]+[-. ]+[a-z]{3}|[a-z]{3}[-. ]+[0-9]+")  # 1-2, as it is saved


def is_blank(text: str) -> bool:
    return text.translate(_DASHES).strip("- ").lower() in ("", "none", "n/a")


def reach(dice: Formula) -> tuple[int, int]:
    """The least and the most that they can give."""
    return dice.count + dice.plus, dice.count * dice.sides + dice.plus


def span(text: str, dice: Formula) -> tuple[int, int]:
    """The lowest and the highest roll of a row."""

    def roll(digits: str) -> int:
        return 100 if digits == "00" and dice.sides == 100 else int(digits)

    said = text.translate(_DASHES).lower().lstrip("'")
    least, most = reach(dice)
    if found := _OR_MORE.fullmatch(said):
        lowest = roll(found[1] or found[2])
        return lowest, max(lowest, most)
    if found := _OR_LESS.fullmatch(said):
        highest = roll(found[1] or found[2])
        return min(highest, least), highest
    if found := _BETWEEN.fullmatch(said):
        lowest, highest = roll(found[1]), roll(found[2] or found[1])
        if lowest > highest:
            raise Refusal(f'"{text}" runs backwards.', "Write the lower roll first.")
        return lowest, highest
    if _DATE.fullmatch(said):
        raise Refusal(f'The spreadsheet has turned the rolls into a date, "{text[:40]}".', 'Write them as "4 to 7".')
    raise Refusal(f'"{text[:40]}" is not a roll.' if text else "It has no roll.", "Write 3, 4-7 or 19+.")


def _signed(text: str) -> tuple[str, str]:
    """The sign, which may follow a £ or be brackets as in accounts, and the rest."""
    text = text.translate(_DASHES).strip()
    if text.startswith("(") and text.endswith(")"):
        return "-", text[1:-1]
    found = re.match(r"(£?)\s*([+-])\s*", text)
    return (found[2], found[1] + text[found.end() :]) if found else ("", text)


def _points(text: str, what: str, most: int) -> int | Formula:
    if formula := read_formula(text):
        return formula
    whole = re.fullmatch(r"([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:[.,]00?)?", text or "0")
    if not whole or (points := int(whole[1].replace(",", ""))) > most:
        raise Refusal(f'The {what} cannot be "{text[:40]}".', f"Write a whole number up to {most:,}, or dice.")
    return points


def glory(text: str) -> int | Formula:
    sign, rest = _signed(text)
    if sign == "-":
        raise Refusal(f'The Glory cannot be "{text[:40]}", as Glory only grows.')
    return _points(rest, "Glory", MOST_GLORY)


def honor(text: str) -> int | Formula:
    sign, rest = _signed(text)
    if sign == "+":
        raise Refusal(f'The Honor cannot be "{text[:40]}", as that column is a loss.', "Put Honor under Check instead.")
    return _points(rest, "Honor", HIGHEST_VALUE)


def money(text: str) -> tuple[int | Formula, bool]:
    """With whether it is lost."""
    sign, rest = _signed(text)
    return read_formula(rest.strip("£ ")) or read_money(rest or "0"), sign == "-"


def checks(text: str, statistics: Collection[str]) -> tuple[str, ...]:
    found = []
    for part in filter(str.strip, re.split(r"(?:[,;&]|\band\b)(?![^(]*\))", text)):
        stat = next((held for held in statistics if words(held) == words(part)), "") or known_or_new(part[:200], ())
        kind = kind_of_new(stat)
        if kind == "characteristic":
            raise Refusal(f"{stat} is a Characteristic, which is never checked.")
        if kind == "skill" and stat not in (*SKILLS, *statistics):
            raise Refusal(f'Nobody has a Statistic called "{stat}" to check.', "Name a Trait, a Passion or a Skill.")
        found.append(stat)
    return tuple(dict.fromkeys(found))

"""A foe's numbers, from a stat block as it was pasted. All else in it is passed over."""

import re
import unicodedata
from typing import NamedTuple

from chronicle.arithmetic import divide
from chronicle.refusal import Refusal


class Block(NamedTuple):
    name: str
    numbers: dict[str, str]  # by the option of `foe add` that would give each, as it would be typed there


_BETWEEN = r"[ \t:=@.|]*+(?:[-–—] )?"  # a label and its value: the ": " of "HP: 24"
_NUMBER = r"(\d{1,3}(?:,\d{3})+|\d+)(?![\d,]*\d| ?d\d|\.\d)"  # 24 or 1,000, but not the 4 of 4d6
_DICE = r"(?<![\w+])(\d+ ?d ?\d+(?: ?[+-] ?\d+(?!\d| ?d\d))?)"  # 4d6 or 4d6+2
_ATTACK = (
    r"(?:(?:great|broad|long|short|war|battle)[ -]?)?(?:sword|spear|axe?|mace|hammer)|lance|charge|hafted|club|flail"
    r"|dagger|seax|halberd|brawling|grapple|bite|claws?|tusks?|gore|slash|hoo(?:f|ves)|horns?|paws?|talons?|stomp"
)
_SKILL = r"(\d+(?: ?\+ ?\d+(?!\d| ?d\d))?)(?!\d| ?d\d)"  # 15 or 20+2
_LABELS = {
    "hp": r"(?<!current )(?:hp|hit ?points)",
    "armor": r"(?:armou?r(?: points| protection)?|protection)(?:[ \t:=]*+[^\W\d][^\d\n,;|]{0,30}?(?<!shield )\()?",
    "shield": r"shield(?: ?\(\+?)?",
}


def _found(label: str, value: str, text: str) -> list[str]:
    found = re.findall(rf"\b(?:{label}){_BETWEEN}{value}", text)
    return list(dict.fromkeys(each.replace(" ", "") for each in found))


def _only(what: str, values: list[str]) -> str:
    if len(values) > 1:
        raise Refusal(f"The stat block gives {what} as {values[0]} and as {values[1]}.", "Paste one foe at a time.")
    return values[0] if values else ""


def _plain_lines(block: str) -> list[str]:
    """Without Markdown, and with a row of figures set beside the row of labels above it."""
    text = re.sub(r"[*_`#>\ufeff\u200b]", "", unicodedata.normalize("NFKC", block)).replace("\u2212", "-")
    lines = [line.strip() for line in text.splitlines() if re.search(r"\w", line)]
    for place in range(len(lines) - 1):
        labels, figures = ([cell.strip() for cell in re.split(r"[|\t]", row.strip("|"))] for row in lines[place:][:2])
        if 1 < len(labels) == len(figures) and not re.search(r"\d", lines[place]) and figures[-1][:1].isdigit():
            lines[place : place + 2] = ", ".join(map(" ".join, zip(labels, figures, strict=True))), ""
    return lines


def read(block: str) -> Block:
    """The Skill is the first attack's. Hit Points and damage follow from the Characteristics, if they are not given."""
    lines = _plain_lines(block)
    text = "\n".join(lines).casefold()
    numbers = {
        key: _only(key.replace("hp", "Hit Points"), _found(label, _NUMBER, text)) for key, label in _LABELS.items()
    }
    # As in "Armor 10 (mail) + 6".
    with_shield = re.search(rf"\b{_LABELS['armor']}{_BETWEEN}\d+[^\d\n;|]{{0,30}}?\+ ?(\d+)(?!\d| ?d\d)", text)
    if with_shield and not numbers["shield"]:
        numbers["shield"] = with_shield[1]
    numbers["skill"] = next(iter(_found("skill|attacks?", _SKILL, text) or _found(_ATTACK, _SKILL, text)), "")
    of_attack = re.findall(rf"\b(?:{_ATTACK}|attacks?)\b[^\n]{{0,40}}?{_DICE}", text)
    numbers["damage"] = next(iter(_found("damage|dmg", _DICE, text) or of_attack), "")
    # A foe's own Glory is no prize, so a plain "Glory" counts only if it could be one.
    plain = [glory for glory in _found("glory", _NUMBER, text) if int(glory.replace(",", "")) <= 1000]
    numbers["glory"] = _only(
        "Glory", _found(r"glory (?:won|award|to (?:kill|defeat)|for defeating)", _NUMBER, text) or plain
    )
    siz, strength, con = (_only(name.upper(), _found(name, r"(\d{1,3})\b", text)) for name in ("siz", "str", "con"))
    if siz and con and not numbers["hp"]:
        numbers["hp"] = str(int(siz) + int(con))
    if siz and strength and not numbers["damage"]:
        numbers["damage"] = str(divide(int(siz) + int(strength), 6))
    return Block(_name(lines[0]) if lines else "", {key: value for key, value in numbers.items() if value})


def _name(line: str) -> str:
    name = re.split(r"[:,;|(\t]| [-–—] ", re.sub(r"(?i)^(?:[-•] )?name[ \t:=]+", "", line))[0].strip()
    if re.search(r"\d", name) or re.match(r"[ \t]*:[ \t]*\d", line.removeprefix(name)):
        return ""
    return name.title() if name.isupper() else name

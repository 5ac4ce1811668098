"""What may stand in each place of a command. It goes by the names that --help gives the places."""

import re

import click

from chronicle.names import matches
from chronicle.pendragon.deeds import DEEDS, OFFENCES
from chronicle.pendragon.house_rules import HOUSE_RULES
from chronicle.pendragon.knight import Knight, head, is_obsession
from chronicle.pendragon.vocabulary import value_text
from chronicle.state import Campaign, Character
from commands.params import Setting, Word
from projections.sheets import sheet_of

_PEOPLE = {"KNIGHT", "KNIGHTS", "K", "OTHER", "PARENT", "CHILD", "SPOUSE", "SQUIRE", "HEALER", "LORD"}
_PEOPLE |= {"CHARACTER", "HERO", "WINNER", "LOSER"}
_KINDS = {"STAT": "", "SKILL": "skill", "TRAIT": "trait", "PASSION": "passion", "VIRTUE": ""}
_KINDS |= {"OBSESSION": "directed", "ADORATION": "passion"}
_MEANINGS = {key: item.text for listed in (OFFENCES, DEEDS) for key, item in listed.items()}

Given = list[tuple[click.Parameter, str]]


def labels(param: click.Parameter) -> set[str]:
    """Of SKILL_OR_TRAIT, SKILL and TRAIT."""
    return set(re.findall("[A-Z]+", (param.metavar or param.name or "").upper()))


def takes_people(path: list[str], param: click.Parameter) -> bool:
    # The other games call a character NAME, as all do a new one.
    other_game = path[0] in ("elric", "runequest") and path[-1] != "add"
    return bool(labels(param) & _PEOPLE) or (other_game and labels(param) == {"NAME"})


def candidates(campaign: Campaign, path: list[str], param: click.Parameter, given: Given) -> dict[str, str]:
    """Each with a word on it. `given` is the line so far, which says whose Statistics are meant."""
    if isinstance(param.type, Word | click.Choice):
        return {str(choice): _MEANINGS.get(choice, "") for choice in param.type.choices}
    if path == ["house-rule"] and param.name == "name":
        return {name: rule.meaning for name, rule in HOUSE_RULES.items()}
    if takes_people(path, param):
        people = sorted(campaign.people.values(), key=lambda c: (isinstance(c, Knight) and c.dead, c.npc))
        return {c.name: _about(c) for c in people} | (
            {"all": "the players' knights"} if "KNIGHTS" in labels(param) else {}
        )
    kinds = {_KINDS[label] for label in labels(param) if label in _KINDS}
    named = [text for earlier, text in given if takes_people(path, earlier)]
    if not (kinds and named) or (isinstance(param.type, Setting) and path[0] == "knight"):
        return {}
    found: dict[str, str] = {}
    for character in _meant(campaign, named[-1] if param.name != "lower" else named[0]):
        for stat, value in _statistics(campaign, character).items():
            if not isinstance(character, Knight) or _fits(character, stat, kinds, labels(param)):
                found[stat] = "" if stat in found else value_text(value)
    return found


def _about(character: Character) -> str:
    if not isinstance(character, Knight):
        return character.system
    return character.status if character.status != "active" else "GM's" * character.npc


def _meant(campaign: Campaign, text: str) -> list[Character]:
    if text.casefold() == "all":
        return [knight for knight in campaign.everyone(Knight) if knight.in_play]
    people = {character.name: character for character in campaign.people.values()}
    return [people[name] for part in text.split(",") for name in matches(part, people)]


def _statistics(campaign: Campaign, character: Character) -> dict[str, int]:
    if isinstance(character, Knight):
        return character.stats()
    facts = sheet_of(character).facts(campaign, character)
    return {name: value for name, value in facts.items() if isinstance(value, int)}


def _fits(knight: Knight, stat: str, kinds: set[str], wanted: set[str]) -> bool:
    if "OBSESSION" in wanted:
        return is_obsession(stat)
    if "ADORATION" in wanted:
        return head(stat) == "Adoration"
    return "" in kinds or knight.kind(stat) in kinds

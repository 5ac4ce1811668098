"""What may stand in each place of a command. It goes by the names that --help gives the places."""

import re
from collections import Counter

import click

from chronicle.elric.adventurer import Adventurer
from chronicle.engine.state import Campaign, Character
from chronicle.names import matches
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.house_rules import HOUSE_RULES
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.deeds import DEEDS, OFFENCES
from chronicle.pendragon.statistics.state import head, is_obsession
from chronicle.pendragon.vocabulary import value_text
from chronicle.runequest.quester import Quester
from chronicle.runequest.tables import OPPOSITE as VIRTUES
from chronicle.world.state import Thread
from commands.params import Word

_PEOPLE = {"KNIGHT", "KNIGHTS", "K", "OTHER", "PARENT", "CHILD", "SPOUSE", "SQUIRE", "HEALER", "LORD"}
_PEOPLE |= {"WINNER", "LOSER", "HEIR", "FROM", "DEBTOR", "CREDITOR", "PERSON", "FOE"}
_OWNED = {"THING", "MANOR", "HORSE", "ITEM"}
_KINDS = {"STAT", "SKILL", "TRAIT", "PASSION", "VIRTUE", "OBSESSION", "ADORATION"}
_OTHER_SYSTEMS: dict[str, type[Character]] = {"elric": Adventurer, "runequest": Quester}
_MEANINGS = {key: item.text for listed in (OFFENCES, DEEDS) for key, item in listed.items()}

Given = list[tuple[click.Parameter, str]]


def labels(param: click.Parameter) -> set[str]:
    """Of SKILL_OR_TRAIT, SKILL and TRAIT."""
    return set(re.findall("[A-Z]+", (param.metavar or param.name or "").upper()))


def takes_people(path: list[str], param: click.Parameter) -> bool:
    # The other games call a character NAME, as all do a new one.
    if path[0] in (*_OTHER_SYSTEMS, "errantry") and labels(param) & {"NAME", "NAMES"}:
        return path[-1] != "add"
    if path[0] == "foe":
        return False
    return bool(labels(param) & _PEOPLE) and not labels(param) & _KINDS


def candidates(campaign: Campaign, path: list[str], param: click.Parameter, given: Given) -> dict[str, str]:
    """Each with a word on it. `given` is the line so far, which says whose Statistics are meant."""
    if isinstance(param.type, Word | click.Choice):
        return {str(choice): _MEANINGS.get(choice, "") for choice in param.type.choices}
    if path == ["house-rule"] and param.name == "name":
        return {name: rule.meaning for name, rule in HOUSE_RULES.items()}
    things = _things(campaign, path, param)
    if takes_people(path, param):
        people = campaign.everyone(_OTHER_SYSTEMS.get(path[0], Character))
        people.sort(key=lambda person: (isinstance(person, Person) and person.dead, person.npc))
        everyone = {"all": "the players' knights"} if "KNIGHTS" in labels(param) else {}
        shared = Counter(person.name for person in people)
        names = {p.name if shared[p.name] == 1 else campaign.handle(p.id): _about(p) for p in people}
        return names | everyone | things
    named = {str(earlier.name): text for earlier, text in given if takes_people(path, earlier)}
    if named and labels(param) & _OWNED:
        return _possessions(campaign, next(iter(named.values())), labels(param))
    if not (named and labels(param) & _KINDS):
        return things
    # --winner-used is the winner's; any other is that of whoever was named last.
    owner = named.get(str(param.name).partition("_")[0]) or [*named.values()][-1]
    found: dict[str, str] = {}
    for character in _meant(campaign, owner):
        for stat, value in _statistics(character, labels(param)).items():
            found[stat] = "" if stat in found else value
    return found


def _things(campaign: Campaign, path: list[str], param: click.Parameter) -> dict[str, str]:
    """A THREAD, PLACE, FOE or TABLE is a thing of that noun. Beside PLACE, a THING is any other in the story."""
    wanted = labels(param)
    if path[0] == "tournament" and wanted & _PEOPLE:  # foes enter too
        wanted.add("FOE")
    found = [thing for thing in campaign.things.values() if thing.noun.upper() in wanted]
    if wanted >= {"PLACE", "THING"}:
        found += [thing for thing in campaign.story_things() if not isinstance(thing, Thread)]
    return {thing.name: thing.noun for thing in found if not isinstance(thing, Thread) or thing.closed is None}


def _possessions(campaign: Campaign, owner: str, wanted: set[str]) -> dict[str, str]:
    knights = (knight for knight in _meant(campaign, owner) if isinstance(knight, Person))
    kinds = {thing.name: thing.details.kind for knight in knights for thing in owned(campaign, knight)}
    return {name: kind for name, kind in kinds.items() if wanted & {"THING", kind.upper()}}


def _about(character: Character) -> str:
    if not isinstance(character, Person):
        return character.system
    if character.status != "active":
        return character.status
    return "GM's" if character.npc else ""


def _meant(campaign: Campaign, text: str) -> list[Character]:
    if text.casefold() == "all":
        return [knight for knight in campaign.everyone(Person) if knight.in_play]
    people = {character.name: character for character in campaign.people.values()}
    return [people[name] for part in text.split(",") for name in matches(part, people)]


def _statistics(character: Character, wanted: set[str]) -> dict[str, str]:
    values: dict[str, int] = {}
    if isinstance(character, Person):
        return {
            stat: value_text(value)
            for stat, value in character.stats.by_name().items()
            if _fits(character, stat, wanted)
        }
    if isinstance(character, Adventurer) and "TRAIT" in wanted:
        values = character.traits
    elif isinstance(character, Quester):
        if "SKILL" in wanted:
            values = character.skills
        elif "STAT" in wanted:
            values = {source.name: source.value for source in character.sources()}
        else:
            values = {name: character.virtue(name) for name in (*VIRTUES, *character.passions)}
    return {stat: str(value) for stat, value in values.items()}


def _fits(knight: Person, stat: str, wanted: set[str]) -> bool:
    if "OBSESSION" in wanted:
        return is_obsession(stat)
    if "ADORATION" in wanted:
        return head(stat) == "Adoration"
    return "STAT" in wanted or str(knight.stats.kind(stat)).upper() in wanted

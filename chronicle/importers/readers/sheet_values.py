"""Putting a value on a sheet: taking what is sure, and asking about the rest."""

import re
from typing import cast

from msgspec.structs import replace

from chronicle.importers.doubts import Need
from chronicle.importers.findings import KEPT, Findings, FoundPerson, Remark, TwoValues, quoted
from chronicle.importers.readers import belongings, stat_names, values
from chronicle.importers.readers.text.line_items import Item
from chronicle.names import either, words
from chronicle.pendragon.statistics.state import is_obsession, target
from chronicle.pendragon.vocabulary import HIGHEST_VALUE, kind_of_new, read_value, spelled
from chronicle.refusal import Option, Refusal
from events.pendragon.statistics import Kind

# A number after one of these words is no Skill.
_COUNTED = words(
    "value glory year years son sons daughter daughters children brothers sisters siblings squires manor manors horse "
    "horses libra librum denarii money income page session chapter total bonus wounds prestige number height weight "
    "age armor armour mail chainmail knighted squired married squire joust jousts points rank level player version "
    "fidelity fidelitas fervor fervour adoratio civility civilitas of the a an in on at by for from to and "
    "with has had owes owns is was he she they id xp"
)
_HIGHEST_UNKNOWN = 40
_NO_STATISTIC = "it is no Statistic that a sheet has"
_HURT = re.compile(r"(?i)(?:hp|hit ?points)\W*(\d\d?)(?: ?/ ?| of )(\d\d)")  # "HP 19/27"
# A clause with no other subject, such as "Retired to Amesbury in 511" or "he was slain by Aelle".
_OWN_FATE = re.compile(
    rf"(?i)(?:^\W*|[.;:,(!–—] ?| - | and | but )(?:(?:s?he|they|who|was|is|has|now|later|then|sadly) ){{0,3}}"
    rf"({values.FATE}(?:[^.;()]|\([^()]*\)){{0,200}})"
)
_YEAR = re.compile(r"[3-9]\d\d")
_ZERO_DECIMALS = re.compile(r"[.,]0+$")  # the end of "15.0"


class SheetValues:
    """`section` is the kind of Statistic that a value's heading promises, if any."""

    def __init__(self, person: FoundPerson, found: Findings, is_keyed: bool = False) -> None:
        self.person, self.found = person, found
        self._is_keyed = is_keyed  # then a number under no heading is more often an id or a count than a Skill

    def has(self, item: Item) -> bool:
        return item.name in self.person.facts or (stat_names.known(item.name) or item.name) in self.person.stats

    def differs(self, item: Item) -> bool:
        has = self.person.stats.get(stat_names.known(item.name) or "") if item.kind == "stat" else None
        return has is not None and item.value.isdecimal() and item.value != str(has.value)

    def take(self, item: Item, where: str, section: str = "") -> bool:
        """Says whether it has been dealt with. If not, it is only words."""
        if item.kind == "fact":
            value = values.FACTS[item.name](item.value)
            try:
                self.person.state(item.name, value, where)
            except TwoValues as two:
                if self._prefers_second(two, item, where):
                    self.person.facts[item.name] = value
            if value is None and item.name == "status":
                self.person.fields["Status"] = item.value
                self.ask_status(f"has the status {quoted(item.value)}", "offered")
            elif value is not None:
                take_the_rest(self.person, self.found, item, where)
            return value is not None
        stat, kind = self._which(item, section, where)
        if kind is None or (kind != "directed" and item.value.startswith("+")):
            why = "it is a change, and no value" if kind else _NO_STATISTIC
            self.person.notes.append(item.text)
            self.found.leave(where, f"{quoted(item.text)}: {why}")
            return True
        try:
            self.person.rate(stat, kind, _value(stat, item.value), where)
        except TwoValues as two:
            if self._prefers_second(two, item, where):
                del self.person.stats[stat]
                self.person.rate(stat, kind, _value(stat, item.value), where)
        if item.checked:
            self.person.check(stat)
        return True

    def pass_derived(self, found: list[Item], where: str) -> None:
        derived = [item.text for item in found if item.kind == "derived"]
        worn = [text for text in derived if belongings.PROTECTION.fullmatch(text)]
        self.person.protection += [Remark(where, text) for text in worn]
        others = []
        for text in derived:
            if (hurt := _HURT.fullmatch(text)) and (lost := int(hurt[2]) - int(hurt[1])) > 0:
                if self.is_wanted(text, where, f"it would be {lost} Hit Points lost to wounds", "offered"):
                    self.person.wounds = lost
            elif text not in worn:
                others.append(text)
        if others:
            self.found.pass_over(where, f"{', '.join(others)}: not kept, as the rules work such values out")

    def offer(self, item: Item, where: str, why: str, need: Need, section: str = "") -> bool:
        """Takes it only on the Gamemaster's word."""
        if item.kind == "number" and not _may_be_a_statistic(item):
            self.found.leave(where, f"{quoted(item.text)}: {_NO_STATISTIC}")
            return False
        return self.is_wanted(item.text, where, why, need) and self.take(item, where, section)

    def mind_fate(self, prose: str, where: str, need: Need) -> None:
        """A death or a retirement that is told in words may be someone else's, so it takes the Gamemaster's word."""
        if self.person.facts.keys().isdisjoint(("status", "died")) and (said := _OWN_FATE.search(prose)):
            name, fate = self.person.name, values.status(said[1])
            choices = {"leave": "no: it is only a note", "take": f"{name} is {fate}"}
            question, about = f"Does {quoted(said[1])} mean that {name} is {fate}?", (words(name), words(said[1]))
            if self.found.decide("value", about, where, question, choices, "leave", need) == "take":
                self.take(Item("fact", said[1], "status", said[1]), where)
            else:
                self.found.leave(where, f"{quoted(said[1])}: it is within prose, so {name} is not taken to be {fate}")

    def ask_status(self, sign: str, need: Need = "needed") -> None:
        """Of someone who may be out of play, where the file does not plainly say why."""
        person, found = self.person, self.found
        if person.facts.keys().isdisjoint(("status", "died")):
            question, about = f"{person.name} {sign}. What does that mean?", (words(person.name), sign)
            choices = {"dead": "they are dead", "retired": "they are out of play", "active": "they are in play"}
            choices["leave"] = "leave them out"
            answer = found.decide("value", about, person.where, question, choices, "active", need)
            if answer == "leave":
                found.hints = replace(found.hints, skipped=found.hints.skipped | {words(person.name)})
            elif answer != "active":
                person.state("status", answer, person.where)

    def is_wanted(self, text: str, where: str, why: str, need: Need) -> bool:
        choices = {"leave": "leave it", "take": f"put it on the sheet of {self.person.name}"}
        question = f"{quoted(text)} looks like a value, but {why}. Is it to be taken?"
        about = words(self.person.name), words(text), why
        if self.found.decide("value", about, where, question, choices, "leave", need) == "take":
            return True
        self.found.leave(where, f"{quoted(text)}: {why}")
        return False

    def choose(self, item: Item, other: str, where: str) -> Item:
        """Between two numbers after one name."""
        if other == item.value:
            return item
        question = f"{item.name} has two numbers, {item.value} and {other}. Which is its value?"
        about, choices = (words(self.person.name), words(item.text), other), {"first": item.value, "second": other}
        answer = self.found.decide("value", about, where, question, choices, "first", "needed")
        return item._replace(value=choices[answer])

    def _prefers_second(self, two: TwoValues, item: Item, where: str) -> bool:
        question = (
            f"{two} Which is right for {self.person.name}? "
            'If this line is someone else\'s, put "Name:" and their name above it.'
        )
        about, choices = (words(self.person.name), words(item.text)), {"first": "the earlier", "second": "this one"}
        return self.found.decide("value", about, where, question, choices, "first", "needed") == "second"

    def _which(self, item: Item, section: str, where: str) -> tuple[str, Kind | None]:
        """A name of the game's is known under any heading. For another, the heading decides."""
        stat = stat_names.known(item.name)
        if stat is None:
            if not _may_be_a_statistic(item):
                return "", None
            stat = stat_names.cut_short(item.name, "skill" if section == "skill" else None)
            stat = stat or slip_mended(item.name, where, self.found)
        if stat:
            if stat_names.renamed(item.name, stat):
                self.found.assume(where, f'"{item.name}" is {stat}')
            elif kind_of_new(stat) == "directed" and not is_obsession(stat) and "(" not in item.name:
                self.found.assume(where, f'"{item.name}" is the Directed Trait {stat}')
            if is_obsession(stat) and section == "passion":
                self.found.assume(where, f"{stat} is an Obsession, as in the 6th edition, and not a Passion")
            return stat, stat_names.kind_of(stat)
        stat = spelled(values.cased(item.name))
        if section not in ("", "skill", "passion") or kind_of_new(stat) != "skill":
            return stat, None
        kinds = {"skill": "a Skill", "passion": "a Passion", "leave": "no Statistic"}
        usual = section or ("leave" if self._is_keyed else "skill")
        need: Need = "open" if section else "offered"
        if inner := _statistic_within(stat) or stat_names.cut_short(stat, "skill") or "":
            kinds, usual, need = {"same": inner} | kinds, "same", "needed"
        question = f"The game has no {quoted(stat)}. What is it?"
        kind = self.found.decide("value", words(stat), where, question, kinds, usual, need)
        if kind == "same":
            return inner, stat_names.kind_of(inner)
        if kind == "leave":
            return stat, None
        self.found.assume(where, f"{stat} is {kinds[kind]} of your own")
        return stat, cast(Kind, kind)


def take_the_rest(person: FoundPerson, found: Findings, fact: Item, where: str) -> None:
    """A status or a station is read from one word, and the others must not be lost: "dead (488, Bayeux)"."""
    said = list(words(fact.value))
    years = [word for word in said if _YEAR.fullmatch(word)]
    if fact.name == "status" and values.status(fact.value) == "dead" and len(years) == 1:
        person.state("died", int(years[0]), where)
        said = [word for word in said if word not in (years[0], "in")]
    is_worded = fact.name in ("born", "died") and not values.year_in(fact.value)
    if is_worded or (fact.name == "status" and said[1:]) or (fact.name == "station" and (years or said[2:])):
        person.notes.append(fact.text)
        found.pass_over(where, f"The rest of {quoted(fact.text)}: {KEPT}")


def slip_mended(name: str, where: str, found: Findings) -> str | None:
    """The Statistic that it is a slip for."""
    if not (close := stat_names.slip_for(name)):
        return None
    meant = {"-".join(words(stat)): stat for stat in close}
    question = f'"{name}" looks like a slip for {either(close)}. Which is it?'
    choices, given = meant | {"keep": "it is as meant"}, "keep" if found.hints.forced else ""
    about, force = ("slip", words(name)), (Option("force"),)
    answer = found.decide("value", about, where, question, choices, next(iter(meant)), "needed", given, force)
    if answer == "keep":
        return None
    toward = target(name) or (name.partition(" ")[2] if stat_names.needs_object(meant[answer]) else "")
    return f"{meant[answer]} ({toward})" if toward else meant[answer]


def _may_be_a_statistic(item: Item) -> bool:
    """Of one that the game lacks. "Lore of Wales" may be a Skill, so a word within a name does not count."""
    is_small = item.value.isdecimal() and len(item.value) < 3 and int(item.value) <= _HIGHEST_UNKNOWN
    said = words(item.name.partition("(")[0])
    return is_small and set(said[:1] + said[-1:]).isdisjoint(_COUNTED)


def _statistic_within(name: str) -> str:
    """Of "Famous Valorous" or "Best - Sword". "Boar Spear" may well be a Skill of its own."""
    parts = name.split()
    for start in range(1, len(parts)):
        inner = stat_names.known(" ".join(parts[start:]))
        if inner and (kind_of_new(inner) != "skill" or not parts[start - 1].isalpha()):
            return inner
    return ""


def _value(stat: str, text: str) -> int:
    try:
        return read_value(_ZERO_DECIMALS.sub("", text))
    except Refusal:
        raise Refusal(f"{stat} cannot be {quoted(text)}.", f"Write a number from 0 to {HIGHEST_VALUE}.") from None

"""Stat blocks typed as free text."""

import re
from collections.abc import Iterable

from chronicle.importers import statistics, values
from chronicle.importers.findings import Findings, FoundPerson, Hints, quoted
from chronicle.importers.stat_lines import Item
from chronicle.importers.stat_outline import PROSE, Line, Section, blocks, lines_of
from chronicle.names import words
from chronicle.pendragon.statistics.state import is_obsession
from chronicle.pendragon.vocabulary import HIGHEST_VALUE, kind_of_new, read_value, spelled
from chronicle.refusal import Refusal
from events.pendragon.statistics import Kind

# A number after one of these words is no Skill.
_COUNTED = """glory year son daughter children manor manors horse horses charger rouncy sumpter courser palfrey libra
    librum denarii money income page session chapter total bonus wounds prestige number height weight age armor armour
    mail chainmail knighted squired married squire joust jousts points rank level player version fidelity fidelitas
    fervor fervour adoratio civility civilitas of the a an in at for to and with has had owes owns is was he she they"""
_HIGHEST_UNKNOWN = 40
_HORSES = re.compile(r"(?i)^\W*(?:(?:war)?horse|charger|rouncy|mount)s?\W*$")


def read(numbered: Iterable[tuple[str, str]], found: Findings, hints: Hints) -> bool:
    """Says whether the lines have a stat block at all."""
    lines = list(lines_of(numbered))
    if not any(line.facts() - {"pronouns", "religion", "npc"} for line in lines):
        return False
    met: dict[tuple[str, ...], FoundPerson] = {}
    parts = blocks(lines)
    for start, block in parts:
        if start is None and not any(line.facts() for line in block):
            for line in block:
                found.pass_over(line.where, f"{quoted(line.typed)} comes before the first knight")
        elif start is None and not (hints.knight and len(parts) == 1):
            where = next(line.where for line in block if line.facts())
            found.object_to(where, "No name comes before this. Put the knight's name above it, or add --knight NAME.")
        else:
            where = (start or block[0]).where
            with found.at(where):
                name = values.cased(values.name(start.name)) if start else hints.knight
                if words(name) not in met:
                    met[words(name)] = found.meet(FoundPerson(where, name))
                _Reader(met[words(name)], found, hints.forced).read(block, start)
    return True


class _Reader:
    def __init__(self, person: FoundPerson, found: Findings, forced: bool) -> None:
        self.person, self.found, self.forced = person, found, forced

    def read(self, block: list[Line], start: Line | None) -> None:
        section: Section = ""
        checked: list[tuple[str, str]] = []
        stable = resumed = False
        for line in block:
            under = section if line.heading is None else line.heading
            if not (line.inline and under in (*PROSE, "checks")):
                section = under
                stable = bool(_HORSES.search(line.typed)) if line.heading else stable
            # No horse has Skills, so a paragraph that begins with them is the knight's again.
            resumed = stable and not line.heading and (_is_skills(line) if line.apart else resumed)
            under = "notes" if resumed else under
            if under == "checks" and not line.facts():
                names = re.split("[,;]", line.typed.rpartition(":")[2]) if line.inline or not line.heading else []
                checked += [(line.where, name.strip(" -*.")) for name in names if not values.is_blank(name)]
                self.person.checks = self.person.checks or set()
            elif (line.name and line is not start and line.claim < 3 and not line.facts()) or self._is_prose(
                line, under
            ):
                self.found.keep_as_note(self.person, line.where, line.typed)
            else:
                self._take(line, under, whole=line is not start)
        for where, name in checked:
            self.person.check(statistics.known(name) or spelled(name))
            self.person.places.setdefault("checks", where)

    def _is_prose(self, line: Line, section: Section) -> bool:
        if section not in PROSE:
            return False
        if section == "others" or line.heading or not line.facts():
            return True
        kinds = {kind_of_new(statistics.known(item.name) or "") for item in line.items if item.kind == "stat"}
        if section == "gear" and kinds & {"skill", "characteristic"}:
            return True
        return any(item.kind == "remark" for item in line.items)

    def _take(self, line: Line, section: Section, whole: bool) -> None:
        left = []
        for item in line.items:
            with self.found.at(line.where):
                if not self._took(item, section, line.where):
                    left.append(item)
        if derived := [item.text for item in line.items if item.kind == "derived"]:
            self.found.pass_over(line.where, f"{', '.join(derived)}: not kept, as the rules work such values out")
        if left and whole and len(left) == len(line.items):
            self.found.keep_as_note(self.person, line.where, line.typed)
        elif left:
            text = ", ".join(item.text.strip() for item in left)
            before = line.items[: line.items.index(left[0])]
            about = before[-1].name if before and before[-1].kind in ("stat", "number") else ""
            self.found.keep_as_note(self.person, line.where, text, about)

    def _took(self, item: Item, section: Section, where: str) -> bool:
        if item.kind == "fact":
            value = values.FACTS[item.name](item.value)
            self.person.state(item.name, value, where)
            return value is not None
        if item.kind in ("remark", "derived"):
            return item.kind == "derived"
        stat, kind = self._which(item, section, where)
        if kind is None or (kind == "trait" and item.value.startswith("+")):
            return False
        self.person.rate(stat, kind, _value(stat, item.value), where)
        if item.checked:
            self.person.check(stat)
        return True

    def _which(self, item: Item, section: Section, where: str) -> tuple[str, Kind | None]:
        """A name of the game's is known under any heading. For another, the heading decides."""
        stat = statistics.known(item.name)
        if stat is None:
            figure = item.value.isdecimal() and len(item.value) < 3 and int(item.value) <= _HIGHEST_UNKNOWN
            said = words(item.name.partition("(")[0])
            # "Lore of Wales" may be a Skill, so a word within a name does not count.
            if not figure or set(said[:1] + said[-1:]) & set(_COUNTED.split()):
                return "", None
            stat = statistics.cut_short(item.name, "skill" if section == "skill" else None)
        if stat:
            if statistics.renamed(item.name, stat):
                self.found.assume(where, f'"{item.name}" is {stat}')
            if is_obsession(stat) and section == "passion":
                self.found.assume(where, f"{stat} is an Obsession, as in the 6th edition, and not a Passion")
            return stat, statistics.kind_of(stat)
        if not self.forced:
            statistics.refuse_slip(item.name)
        stat = spelled(values.cased(item.name))
        if section not in ("", "skill", "passion") or kind_of_new(stat) != "skill":
            return stat, None
        kind: Kind = "passion" if section == "passion" else "skill"
        self.found.assume(where, f"{stat} is a {kind.capitalize()} of your own")
        return stat, kind


def _is_skills(line: Line) -> bool:
    return bool(line.items) and all(
        item.kind == "stat" and kind_of_new(statistics.known(item.name) or "") == "skill" for item in line.items
    )


def _value(stat: str, text: str) -> int:
    try:
        return read_value(re.sub(r"[.,]0+$", "", text))
    except Refusal:
        raise Refusal(f"{stat} cannot be {quoted(text)}.", f"Write a number from 0 to {HIGHEST_VALUE}.") from None

"""Actors of Foundry VTT's Pendragon system. They store no totals: each value is the sum of its parts."""

import html
import re
from collections import Counter
from typing import Any

import msgspec

from chronicle.importers import limits, statistics, values
from chronicle.importers.findings import Deed, Findings, FoundPerson, Relation, quoted
from chronicle.importers.stat_lines import items
from chronicle.names import words
from chronicle.pendragon.statistics.state import head, target
from chronicle.pendragon.tables import CHARACTERISTICS, COURT_OF, GLORY_PER_REWARD, OPPOSITE, PAIRS, PASSION_WORDS
from chronicle.pendragon.vocabulary import HIGHEST_VALUE, kind_of_new, read_value, spelled
from chronicle.refusal import Command, Refusal

_PARTS = {
    "characteristic": ("value", "culture", "create", "poison", "disease", "sol", "age", "major", "winter"),
    "trait": ("value", "religious", "winter"),
    "passion": ("value", "inherit", "sol", "homeland", "winter"),
    "skill": ("value", "culture", "family", "create", "winter"),
}
_COURTS = {"fidelitas": "Fidelity", "fervor": "Fervor", "adoratio": "Adoration", "civilitas": "Civility"}
_TIES: dict[str, Relation] = {
    **dict.fromkeys(("parent", "father", "mother"), "parent"),
    **dict.fromkeys(("spouse", "wife", "husband"), "spouse"),
    **dict.fromkeys(("child", "son", "daughter"), "child"),
}
_PROSE = ("homeland", "culture", "lord", "motto", "family", "features", "background", "description", "notes")
Data = dict[str, Any]


def looks_like(text: str) -> bool:
    return bool(re.match(r"\s*+(?:(?://|#).*+\s*+)?(?:\{|\[\s*+[\[\]{\"\d])", text))


def read(text: str, found: Findings) -> None:
    if re.match(r'\s*\{"(?:hash|format|chronicle)"', text):
        raise Refusal("The file is an export of a whole campaign.", Command("restore"), " makes a campaign from it.")
    limits.within(text.count("{") + text.count("[") + text.count(","), 2 * limits.MOST_CELLS, "values")
    try:
        one_a_line = re.search(r"\}[ \t]*+\n\{", text)  # as Foundry's own .db files have them
        data = msgspec.json.Decoder().decode_lines(text) if one_a_line else msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise Refusal(f"The file looks like JSON, but cannot be read: {cause}.", "Export the actor again.") from None
    for number, actor in enumerate((data if isinstance(data, list) else [data]) or [None], 1):
        if not (_text(actor, "name") and isinstance(_get(actor, "items"), list) and _get(actor, "system", "stats")):
            raise Refusal(
                f"The JSON{f' of actor {number}' if number > 1 else ''} is not an actor of "
                "Foundry VTT's Pendragon system: "
                "that has a name, items and system.stats.",
                "In Foundry, right-click the actor and choose Export Data.",
            )
        _Actor(actor, found).read()


def _get(data: object, *path: str) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _text(data: object, *path: str) -> str:
    value = _get(data, *path)
    return values.tidy(str(value)) if isinstance(value, str | int | float) else ""


def _words(data: object, *path: str) -> str:
    """Without its HTML, and with a link to another document as its label."""
    text = re.sub(r"(?i)</(?:p|li|div|h\d)>|<br ?/?>", "\n", _text(data, *path))
    text = html.unescape(re.sub(r"</?[A-Za-z][^<>]*+>|@\w++\[[^\[\]]*+\]\{([^{}]*+)\}", r"\1", text))
    return "\n".join(" ".join(line.split()) for line in values.tidy(text).splitlines() if line.strip())


def _number(data: object, *path: str) -> int:
    if isinstance(_get(data, *path), dict | list):
        raise Refusal(f"Its {path[-1]} is not a number.", "Export the actor again.")
    return 0 if values.is_blank(text := _text(data, *path)) else values.whole(text)


class _Actor:
    def __init__(self, data: Data, found: Findings) -> None:
        self.data, self.system, self.found = data, data["system"], found
        self.name = values.name(_text(data, "name"))
        self.person = found.meet(FoundPerson(self.name, self.name, checks=set()))

    def read(self) -> None:
        limits.within(len(self.data["items"]), limits.MOST_ROWS, "items")
        others: dict[str, Counter[str]] = {}
        for item in self.data["items"]:
            kind, name = _text(item, "type").lower(), _text(item, "name")
            with self.found.at(where := f"{kind} {quoted(name)} of {self.name}"):
                if not self._took(kind, name, item, where):
                    others.setdefault(kind or "other", Counter())[name] += 1
        for kind, names in others.items():
            self.found.keep_as_note(self.person, f"{kind} items of {self.name}", ", ".join(names), kind.capitalize())
        for stat in CHARACTERISTICS:
            with self.found.at(where := f"{stat} of {self.name}"):
                if parts := _get(self.system, "stats", stat.lower()):
                    self.person.rate(stat, "characteristic", max(self._sum("characteristic", parts), 0), where)
        with self.found.at(self.name):
            self._particulars()
            self._glory()

    def _sum(self, kind: str, parts: object) -> int:
        if kind in ("characteristic", "trait") and values.is_blank(_text(parts, "value")):
            raise Refusal("It has no value.", "Give it one in Foundry, and export the actor again.")
        if abs(total := sum(_number(parts, part) for part in _PARTS[kind])) > HIGHEST_VALUE:
            raise Refusal(f"It comes to {total}, and the limit is {HIGHEST_VALUE}.", "Mend it in Foundry.")
        return total

    def _took(self, kind: str, name: str, item: Data, where: str) -> bool:
        parts = _get(item, "system")
        # Names are translated and misspelt, and this id is not.
        pid = _text(item, "flags", "Pendragon", "pidFlag", "id").rpartition(".")[2].lower()
        if kind == "trait":
            return self._trait(statistics.known(pid) or statistics.known(name[:99]), parts, where)
        if kind == "passion" and words(name):
            self._passion(values.name(name), pid, parts, where)
        elif kind == "skill" and words(name):
            self._skill(values.name(name), pid, parts, where)
        elif kind == "history":
            self._history(name, parts, where)
        elif kind == "family" and (tie := _TIES.get(_text(parts, "relation").lower())) and words(name):
            relative = FoundPerson(where, values.name(name))
            self._life(relative, parts, where)
            relative.state("glory", values.glory(str(_number(parts, "glory"))), where)
            relative.state("blessed", values.yes(_text(parts, "blessed")) or None, where)
            self.person.family.append((tie, relative))
        elif kind == "religion":
            self.person.facts.setdefault("religion", values.FACTS["religion"](name))
        elif kind == "class" and (station := values.station(name)):
            self.person.facts.setdefault("station", station)
        else:
            return False
        return True

    def _trait(self, trait: str | None, parts: object, where: str) -> bool:
        if trait not in OPPOSITE:
            return False
        value = self._sum("trait", parts)
        side, value = (trait, value) if value >= 0 else (OPPOSITE[trait], 20 - value)
        self.person.rate(side, "trait", value, where)
        self._check(trait, parts)
        self._check(OPPOSITE[trait], parts, "oppXP")
        for item in items(values.plain(values.prose(_words(parts, "directed").replace("\n", "; ")))):
            stat = statistics.known(item.name) if item.kind == "stat" else None
            if stat and kind_of_new(stat) == "directed" and target(stat) and re.fullmatch(r"\+?\d\d?", item.value):
                self.person.rate(stat, "directed", read_value(item.value), where)
            else:
                self.found.keep_as_note(self.person, where, item.text, f"Directed, {trait}/{PAIRS.get(trait, '')}")
        return True

    def _passion(self, name: str, pid: str, parts: object, where: str) -> None:
        stat = statistics.known(name) or spelled(name)
        word = statistics.known(pid.partition("-")[0])
        if head(stat) not in PASSION_WORDS and word in PASSION_WORDS:
            stat = f"{word} ({target(stat)})" if target(stat) and word != "Honor" else word
        value = max(self._sum("passion", parts), 0)
        if not value and stat != "Honor":
            self.found.pass_over(self.name, "Passions at 0, which are Foundry's placeholders")
            return
        self.person.rate(stat, "directed" if kind_of_new(stat) == "directed" else "passion", value, where)
        self._check(stat, parts)
        if head(stat) not in COURT_OF and (court := _COURTS.get(_text(parts, "court").lower())):
            self.person.courts[stat] = court
        if lost := abs(_number(parts, "dishonour")):
            if stat == "Honor":
                self.person.secret_dishonor = lost
            else:
                self.found.keep_as_note(self.person, where, f"dishonour {lost}", stat)

    def _skill(self, name: str, pid: str, parts: object, where: str) -> None:
        stat = statistics.known(name) or (not target(name) and statistics.known(pid)) or spelled(name)
        value = max(self._sum("skill", parts), 0)
        if not value and target(stat) == "Specify":
            self.found.pass_over(self.name, 'Skills at 0 marked "Specify", which are Foundry\'s placeholders')
        elif kind_of_new(stat) != "skill":
            self.found.keep_as_note(self.person, where, f"{name} {value}", "Skill")
        else:
            self.person.rate(stat, "skill", value, where)
            self._check(stat, parts)

    def _check(self, stat: str, parts: object, key: str = "XP") -> None:
        if values.yes(_text(parts, key)):
            self.person.check(stat)

    def _history(self, name: str, parts: object, where: str) -> None:
        told = _words(parts, "description")
        headed = words(name) not in ((), ("history",)) and words(name) != words(told)[: len(words(name))]
        text = values.prose(": ".join(filter(None, [name if headed else "", told])))
        year = values.year(_text(parts, "year")) if _number(parts, "year") else None
        glory = values.glory(str(_number(parts, "glory")))
        note = values.prose(_words(parts, "GMdescription"))
        birth = words(text)[:1] in (("born",), ("birth",)) and words(text)[1:2] != ("of",)
        born = values.year_in(_text(self.system, "born"))
        if birth and born and not glory and year in (None, born):
            self.found.pass_over(where, "The sheet has the birth already")
            if more := "\n".join(filter(None, [text if words(text)[1:] else "", note])):
                self.found.keep_as_note(self.person, where, more)
        elif text or glory:
            self.person.history.append(Deed(where, self.name, year, text, glory, gm_note=note))

    def _life(self, person: FoundPerson, parts: object, where: str) -> None:
        person.state("pronouns", values.pronouns(_text(parts, "gender")), where)
        for fact in "born", "died":
            if not values.is_blank(text := _text(parts, fact)) and text not in ("0", "0.0"):
                person.state(fact, values.year(text), where)

    def _particulars(self) -> None:
        person, system = self.person, self.system
        self._life(person, system, self.name)
        person.facts["npc"] = _text(self.data, "type").lower() != "character"
        if "religion" not in person.facts and not values.is_blank(faith := _text(system, "religion")):
            person.facts["religion"] = values.FACTS["religion"](faith)
        if values.yes(_text(system, "status", "barren")):
            person.facts["barren"] = True
        for key in _PROSE:
            if text := _words(system, key):
                self.found.keep_as_note(person, f"{key} of {self.name}", text, key.capitalize())
        for affliction in "madness", "melancholy", "misery":
            if values.yes(_text(system, "status", affliction)):
                way_on = f"Its {affliction} has no length in the file. `chronicle afflict` records it"
                self.found.pass_over(self.name, way_on)

    def _glory(self) -> None:
        person, system = self.person, self.system
        glory = sum(deed.glory for deed in person.history)
        if _text(self.data, "type").lower() == "npc":
            glory = _number(system, "gloryTotal") or glory
        elif not person.facts["npc"]:
            person.facts["prestige_due"] = max(glory // GLORY_PER_REWARD - _number(system, "prestige"), 0)
        person.facts["glory"] = values.glory(str(glory))
        if manual := _number(system, "manualGlory"):
            self.found.pass_over(
                self.name,
                f"manualGlory {manual:,}: whether it counts is a setting of Foundry's that the file lacks. "
                "If it does, award it with `chronicle glory`",
            )
        for key, reason in ("estate", "Estate"), ("other", "Other yearly Glory"):
            if amount := _number(system, "passglory", key):
                person.standing_glory[reason] = values.glory(str(amount))
        if amount := _number(system, "passglory", "inyear"):
            self.found.pass_over(self.name, f"{amount:,} Glory that waits for Foundry's next Winter")

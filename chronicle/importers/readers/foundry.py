"""Actors of Foundry VTT's Pendragon system. They store no totals: each value is the sum of its parts."""

import re
from collections import Counter
from typing import Any

from chronicle.importers import limits
from chronicle.importers.doubts import Need
from chronicle.importers.findings import Deed, Findings, FoundAffliction, FoundPerson, Mark, Relation, TwoValues, quoted
from chronicle.importers.readers import belongings, stat_names, values
from chronicle.importers.readers.foundry_fields import field, money_at, number_at, prose_at, text_at
from chronicle.importers.readers.secrets import in_documents, marks, wording
from chronicle.importers.readers.text.line_items import items, undecorated
from chronicle.names import words
from chronicle.pendragon.statistics.state import head, target
from chronicle.pendragon.tables import CHARACTERISTICS, COURT_OF, GLORY_PER_REWARD, OPPOSITE, PAIRS, PASSION_WORDS
from chronicle.pendragon.vocabulary import HIGHEST_VALUE, kind_of_new, read_value, spelled
from chronicle.refusal import Refusal
from events.pendragon.afflictions import Affliction
from events.pendragon.estate import Details
from events.pendragon.statistics import Kind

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
_AFFLICTIONS: dict[str, Affliction] = {
    **dict.fromkeys(("madness", "maddened"), "Madness"),
    **dict.fromkeys(("melancholy", "melancholic"), "Melancholy"),
    **dict.fromkeys(("misery", "miserable"), "Misery"),
}
_HIGHEST_CHARACTERISTIC = 18  # before a culture's bonus
# <section class="secret">, and whatever else HTML does not show
_UNSHOWN = re.compile(rf"(?i)<!--|{wording.HIDING_TAG}")
_DIRECTED_VALUE = re.compile(r"\+?\d\d?")  # +4
Data = dict[str, Any]


def has_stats(data: object) -> bool:
    return bool(field(data, "system", "stats"))


def not_an_actor(number: int) -> Refusal:
    return Refusal(
        f"The JSON{f' of actor {number}' if number > 1 else ''} is not an actor of Foundry VTT's "
        "Pendragon system: that has a name, items and system.stats.",
        "In Foundry, right-click the actor and choose Export Data.",
    )


def read(actors: list[Any], found: Findings) -> None:
    for number, actor in enumerate(actors, 1):
        if not (has_stats(actor) and text_at(actor, "name") and isinstance(field(actor, "items"), list)):
            raise not_an_actor(number)
        _Actor(actor, found).read()


def _switches(data: object) -> dict[str, str]:
    """Such as a module's flag "hidden". Foundry has many switches of its own, so only those named so count."""
    parts = {key: field(data, key) for key in ("system", "flags")}
    return {key: said for key, said in in_documents.fields_of(parts).items() if marks.use_of(key)}


def _marks_of(text: str, item: Data) -> list[Mark]:
    """An item's notes are never shown, so they cover the item only if they are a bare mark, or say who knows."""
    found = marks.in_text(text, asides=False)
    found += marks.in_fields([_switches(item)])[0]
    for note in (prose_at(item, "system", key) for key in ("description", "GMdescription")):
        if wording.is_mark(note) and len(words(note)) <= 5:
            found.append(marks.sure("it is marked secret"))
        elif wording.is_of_the_table(note) and len(words(note)) <= 20 and note not in text:
            found.append(Mark("a note about who knows", "doubt", note))
    return found


class _Actor:
    def __init__(self, data: Data, found: Findings) -> None:
        self.data, self.system, self.found = data, data["system"], found
        self.name = values.name(text_at(data, "name"))
        self.person = found.meet(FoundPerson(self.name, self.name, checks=set(), lines=[self.name]))
        self.person.fields = _switches(data)
        self.type = text_at(data, "type").lower()

    def read(self) -> None:
        limits.within(len(self.data["items"]), limits.MOST_ROWS, "items")
        others: dict[str, Counter[str]] = {}
        for item in self.data["items"]:
            kind, name = text_at(item, "type").lower(), text_at(item, "name")
            with self.found.at(where := f"{kind} {quoted(name)} of {self.name}"):
                self.person.lines.append(where)
                self.found.source[where] = name
                if kind != "history" and marks.hides(self.found, where, name, _marks_of(name, item)):
                    said = f"{kind.capitalize()}: {name} {text_at(item, 'system', 'value')}"
                    self.found.withhold(self.person, where, said.strip())
                elif not self._took(kind, name, item, where):
                    others.setdefault(kind or "other", Counter())[name] += 1
        for kind, names in others.items():
            self.found.keep_as_note(self.person, f"{kind} items of {self.name}", ", ".join(names), kind.capitalize())
        for stat in CHARACTERISTICS:
            with self.found.at(where := f"{stat} of {self.name}"):
                if parts := field(self.system, "stats", stat.lower()):
                    self.person.rate(stat, "characteristic", self._characteristic(stat, parts, where), where)
        with self.found.at(self.name):
            self._particulars()
            self._glory()

    def _characteristic(self, stat: str, parts: object, where: str) -> int:
        """Foundry caps a player's knight at the most that their culture allows."""
        total = max(self._sum("characteristic", parts), 0)
        culture = next((item for item in self.data["items"] if text_at(item, "type") == "culture"), None)
        most = number_at(culture, "system", "stats", stat.lower(), "max") or _HIGHEST_CHARACTERISTIC
        most = most if culture else most + number_at(parts, "culture")
        if self.type != "character" or total <= most:
            return total
        self.found.assume(where, f"Its parts come to {total}, and Foundry caps it at {most}")
        return most

    def _rate(self, stat: str, kind: Kind, value: int, where: str) -> None:
        """Many actors have a second copy of a Skill, at 0."""
        try:
            self.person.rate(stat, kind, value, where)
        except TwoValues:
            first = self.person.stats[stat].value
            choices = {str(each): f"it is {each}" for each in (max(first, value), min(first, value))}
            question = f"{self.name} has {stat} twice, at {first} and {value}. Which is right?"
            usual = str(max(first, value))
            need: Need = "needed" if first and value else "open"
            chosen = self.found.decide("value", (self.name, stat, *choices), where, question, choices, usual, need)
            self.person.stats[stat] = self.person.stats[stat]._replace(value=int(chosen))

    def _sum(self, kind: str, parts: object) -> int:
        if kind in ("characteristic", "trait") and values.is_blank(text_at(parts, "value")):
            raise Refusal("It has no value.", "Give it one in Foundry, and export the actor again.")
        summed = ("value",) if self.type in ("npc", "follower") and kind != "characteristic" else _PARTS[kind]
        if abs(total := sum(number_at(parts, part) for part in summed)) > HIGHEST_VALUE:
            raise Refusal(f"It comes to {total}, and the limit is {HIGHEST_VALUE}.", "Mend it in Foundry.")
        return total

    def _took(self, kind: str, name: str, item: Data, where: str) -> bool:
        parts = field(item, "system")
        # Names are translated and misspelt, and this id is not.
        pid = text_at(item, "flags", "Pendragon", "pidFlag", "id").rpartition(".")[2].lower()
        if kind == "trait":
            return self._trait(stat_names.known(pid) or stat_names.known(name[:99]), parts, where)
        if kind == "passion" and words(name):
            self._passion(values.name(name), pid, parts, where)
        elif kind == "skill" and words(name):
            self._skill(values.name(name), pid, parts, where)
        elif kind == "history":
            self._history(name, item, where)
        elif kind == "family" and (tie := _TIES.get(text_at(parts, "relation").lower())) and words(name):
            relative = FoundPerson(where, values.name(name))
            self._life(relative, parts, where)
            relative.state("glory", values.glory(str(number_at(parts, "glory"))), where)
            relative.state("blessed", values.yes(text_at(parts, "blessed")) or None, where)
            relative.unnamed = " ".join(words(name)) in (*_TIES, "baby")
            if values.yes(text_at(parts, "barrenMarriage")):
                relative.state("barren", True, where)
            self.person.family.append((tie, relative))
        elif kind == "squire" and words(name) and text_at(parts, "category").lower() in ("", "squire"):
            squire = FoundPerson(where, values.name(name), {"station": "squire"}, partial=True)
            squire.unnamed = words(name) == ("squire",)
            squire.state("age", number_at(parts, "age") or None, where)
            if skill := values.count(str(number_at(parts, "skill"))):
                squire.rate("Squire", "skill", skill, where)
            self.person.family.append(("squire", squire))
        elif kind == "wound":
            self.person.wounds += values.count(str(max(number_at(parts, "value"), 0)), 999)
        elif kind in ("horse", "armour", "weapon", "gear") and words(name):
            self._belonging(kind, values.name(name), parts, where)
        elif kind == "religion":
            self.person.facts.setdefault("religion", values.FACTS["religion"](name))
        elif kind == "class" and (station := values.station(name)):
            self.person.facts.setdefault("station", station)
        else:
            return False
        return True

    def _belonging(self, kind: str, name: str, parts: object, where: str) -> None:
        worth = max(money_at(parts), 0)
        if kind == "horse":
            damage = belongings.dice_in(text_at(parts, "chargeDmg")) or belongings.dice_in(text_at(parts, "damage"))
            horse = Details(
                "horse", values.name(text_at(parts, "horseName")) or name, breed=name.lower(), damage=damage
            )
            belongings.add(self.person, horse, where, values.count(str(number_at(parts, "age"))) or None)
            if values.yes(text_at(parts, "equipped")):  # a charge deals the first horse's damage
                self.person.belongings.insert(0, self.person.belongings.pop())
            return
        points = values.count(str(number_at(parts, "ap"))) if kind == "armour" else 0
        if points and values.yes(text_at(parts, "equipped")) is False:
            self.found.assume(where, f"It is not worn, so its {points} points do not count")
            points = 0
        is_shield = values.yes(text_at(parts, "type")) is False
        if (quantity := number_at(parts, "quantity")) > 1:
            name = f"{name} ({quantity})"
        armor, shield = (0, points) if is_shield else (points, 0)
        belongings.add(self.person, Details("item", name, armor=armor, shield=shield, worth=worth), where)

    def _trait(self, trait: str | None, parts: object, where: str) -> bool:
        if trait not in OPPOSITE:
            return False
        value = self._sum("trait", parts)
        side, value = (trait, value) if value >= 0 else (OPPOSITE[trait], 20 - value)
        self.person.rate(side, "trait", value, where)
        self._check(trait, parts)
        self._check(OPPOSITE[trait], parts, "oppXP")
        directed = values.plain(values.prose(prose_at(parts, "directed").replace("\n", "; ")))
        if wording.is_hint(directed) or _UNSHOWN.search(text_at(parts, "directed")):
            self.found.withhold(self.person, where, f"Directed: {directed}")
            return True
        for item in items(undecorated(directed)):
            stat = stat_names.known(item.name) if item.kind == "stat" else None
            if stat and kind_of_new(stat) == "directed" and target(stat) and _DIRECTED_VALUE.fullmatch(item.value):
                self.person.rate(stat, "directed", read_value(item.value), where)
            else:
                self.found.keep_as_note(self.person, where, item.text, f"Directed, {trait}/{PAIRS.get(trait, '')}")
        return True

    def _passion(self, name: str, pid: str, parts: object, where: str) -> None:
        stat = stat_names.known(name) or spelled(name)
        word = stat_names.known(pid.partition("-")[0])
        if head(stat) not in PASSION_WORDS and word in PASSION_WORDS:
            stat = f"{word} ({target(stat)})" if target(stat) and word != "Honor" else word
        value = max(self._sum("passion", parts), 0)
        if not value and stat != "Honor":
            self.found.pass_over(self.name, "Passions at 0, which are Foundry's placeholders")
            return
        self._rate(stat, "directed" if kind_of_new(stat) == "directed" else "passion", value, where)
        self._check(stat, parts)
        if head(stat) not in COURT_OF and (court := _COURTS.get(text_at(parts, "court").lower())):
            self.person.courts[stat] = court
        if lost := abs(number_at(parts, "dishonour")):
            if stat == "Honor":
                self.person.secret_dishonor = lost
            else:
                self.found.keep_as_note(self.person, where, f"dishonour {lost}", stat)

    def _skill(self, name: str, pid: str, parts: object, where: str) -> None:
        stat = stat_names.known(name) or (not target(name) and stat_names.known(pid)) or spelled(name)
        value = max(self._sum("skill", parts), 0)
        if not value and target(stat) == "Specify":
            self.found.pass_over(self.name, 'Skills at 0 marked "Specify", which are Foundry\'s placeholders')
        elif kind_of_new(stat) != "skill":
            self.found.keep_as_note(self.person, where, f"{name} {value}", "Skill")
        else:
            self._rate(stat, "skill", value, where)
            self._check(stat, parts)

    def _check(self, stat: str, parts: object, key: str = "XP") -> None:
        if values.yes(text_at(parts, key)):
            self.person.check(stat)

    def _history(self, name: str, item: Data, where: str) -> None:
        parts = field(item, "system")
        described = text_at(parts, "description")
        cut = unshown.start() if (unshown := _UNSHOWN.search(described)) else len(described)
        told = values.without_html(described[:cut])
        headed = words(name) not in ((), ("history",)) and words(name) != words(told)[: len(words(name))]
        text = values.prose(": ".join(filter(None, [name if headed else "", told])))
        year = values.year(text_at(parts, "year")) if number_at(parts, "year") else None
        glory = values.glory(str(number_at(parts, "glory")))
        note = values.prose(f"{values.without_html(described[cut:])}\n{prose_at(parts, 'GMdescription')}".strip())
        birth = words(text)[:1] in (("born",), ("birth",)) and words(text)[1:2] != ("of",)
        born = values.year_in(text_at(self.system, "born"))
        if birth and born and not glory and year in (None, born):
            self.found.pass_over(where, "The sheet has the birth already")
            if more := "\n".join(filter(None, [text if words(text)[1:] else "", note])):
                self.found.keep_as_note(self.person, where, more)
        elif text or glory:
            marked = _marks_of(text, item)
            self.person.history.append(Deed(where, self.name, year, text, glory, gm_note=note, marks=marked))

    def _life(self, person: FoundPerson, parts: object, where: str) -> None:
        person.state("pronouns", values.pronouns(text_at(parts, "gender")), where)
        for fact in "born", "died":
            if not values.is_blank(text := text_at(parts, fact)) and text not in ("0", "0.0"):
                person.state(fact, values.year(text), where)

    def _particulars(self) -> None:
        person, system = self.person, self.system
        self._life(person, system, self.name)
        person.facts["npc"] = self.type != "character"
        person.role = values.station(text_at(system, "class")) or values.station(text_at(system, "subtype"))
        person.money = money_at(field(system, "money"))
        person.wounds += sum(values.count(str(number_at(system, key)), 999) for key in ("aggravDam", "deterDam"))
        person.wounds = person.wounds or values.count(str(max(number_at(system, "woundTotal"), 0)), 999)
        if "religion" not in person.facts and not values.is_blank(faith := text_at(system, "religion")):
            person.facts["religion"] = values.FACTS["religion"](faith)
        if values.yes(text_at(system, "status", "barren")):
            person.facts["barren"] = True
        for key in _PROSE:
            if text := prose_at(system, key):
                self.found.keep_as_note(person, f"{key} of {self.name}", text, key.capitalize())
        states = [state for state in _AFFLICTIONS if values.yes(text_at(system, "status", state))]
        effects = self.data.get("effects")
        for effect in effects if isinstance(effects, list) else ():
            if not values.yes(text_at(effect, "disabled")):
                name = text_at(effect, "name") or text_at(effect, "label")
                said = words(f"{field(effect, 'statuses')} {name}")
                states += [word for word in said if word in _AFFLICTIONS]
                if name and _AFFLICTIONS.keys().isdisjoint(said):
                    self.found.keep_as_note(person, f"effects of {self.name}", name, "Effect")
        person.afflictions = [FoundAffliction(kind) for kind in dict.fromkeys(_AFFLICTIONS[each] for each in states)]

    def _glory(self) -> None:
        person, system = self.person, self.system
        glory = sum(deed.glory for deed in person.history)
        if self.type == "npc":
            glory = number_at(system, "gloryTotal") or glory
        elif not person.facts["npc"]:
            person.facts["prestige_due"] = max(glory // GLORY_PER_REWARD - number_at(system, "prestige"), 0)
        person.facts["glory"] = values.glory(str(glory))
        if manual := number_at(system, "manualGlory"):
            self.found.leave(
                self.name,
                f"manualGlory {manual:,}: whether it counts is a setting of Foundry's that the file lacks. "
                "If it does, award it with `chronicle glory`",
            )
        for key, reason in ("estate", "Estate"), ("other", "Other yearly Glory"):
            if amount := number_at(system, "passglory", key):
                person.standing_glory[reason] = values.glory(str(amount))
        if amount := number_at(system, "passglory", "inyear"):
            self.found.leave(self.name, f"{amount:,} Glory that waits for Foundry's next Winter")

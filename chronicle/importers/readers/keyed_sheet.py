"""A sheet as keys and values: our own TOML, which is read strictly, or someone's YAML or JSON."""

from collections.abc import Sequence
from typing import Any, cast

from chronicle.importers import limits
from chronicle.importers.findings import MARKED, Findings, FoundPerson, Mark, Relation, quoted
from chronicle.importers.readers import belongings, own_sheet, roll20, stat_names, values
from chronicle.importers.readers.keyed_records import STAT_SECTIONS, is_record, is_sheet, read_record
from chronicle.importers.readers.keyed_values import (
    add_belonging,
    flattened,
    labelled,
    listed,
    money_of,
    place,
    shaped,
    text_of,
)
from chronicle.importers.readers.secrets import in_documents, in_sheets, in_tables, marks, wording
from chronicle.importers.readers.sheet_values import SheetValues
from chronicle.importers.readers.text import headings
from chronicle.importers.readers.text.line_items import Item, is_derived, items, items_within, undecorated
from chronicle.names import either, likely, words
from chronicle.pendragon.vocabulary import spelled
from chronicle.refusal import Command, Refusal
from events.pendragon import estate
from events.pendragon.knights import Birth
from events.pendragon.statistics import Kind

TABLES: dict[str, Kind] = {
    "characteristics": "characteristic",
    "traits": "trait",
    "directed": "directed",
    "passions": "passion",
    "skills": "skill",
}
_KEYS = (
    *(*values.FACTS, *TABLES, "checks", "titles", "wounds", "notes", "courts", "standing_glory", "family"),
    *("afflictions", "horses", "items", "manors", "money", "upkeep"),
)
_OWN_KEYS = (*_KEYS, "partial", "can_bear", "hermit", "sentences", "forfeited", "inspirations")
_NAME_KEYS = ("name", "full name", "character name", "knight", "character")
_STAT_KEYS = ("type", "passion", "skill", "trait", "stat", "label", "left")  # that name a Statistic in a list
_TOTAL_KEYS = ("total", "current", "value", "score", "left value")
_OWNED: dict[str, estate.Kind] = {"horses": "horse", "gear": "item", "manors": "manor"}


def read_own(data: dict[str, Any], found: Findings) -> None:
    _meet(data, "", found, found.hints.knight, strict=True)


def has_names(data: Any) -> bool:
    """Whether a search would find someone by a key such as `name`."""
    if isinstance(data, dict):
        return _name_key(data) is not None or any(map(has_names, data.values()))
    return isinstance(data, list) and any(map(has_names, data))


def search(data: Any, within: str, found: Findings, given: Sequence[Mark] = (), depth: int = 0) -> None:
    """For sheets and lists of deeds, however they are wrapped. All that is found gets the `given` marks."""
    limits.within(depth, 30, "levels of nesting")
    people, deeds = len(found.people), len(found.deeds)
    if is_record(data):
        read_record(data, within, found)
    elif isinstance(data, list):
        for number, each in enumerate(data, 1):
            search(each, f"{within}{number} " if data[1:] else within, found, depth=depth + 1)
    elif isinstance(data, dict) and (_name_key(data) or is_sheet(data) or "attribs" in data) and not _has_people(data):
        _meet(data, within, found, found.hints.knight)
    elif isinstance(data, dict):
        _search_keys(data, within, found, depth)
        switches = {key: text for key, value in data.items() if marks.is_flag(text := flattened(value))}
        given = [*given, *marks.in_fields([switches])[0]]
    elif data:
        found.pass_over(within.strip(" ."), f"{quoted(str(data))} is part of no sheet")
    for person in found.people[people:]:
        person.marks += given
    for deed in found.deeds[deeds:]:
        deed.marks = [*deed.marks, *given]


def _search_keys(data: dict[str, Any], within: str, found: Findings, depth: int) -> None:
    """A key is someone's name, or a heading. One that comes after others may be there to set its people apart."""
    at_first = len(found.people), len(found.deeds)
    for key, value in data.items():
        people, deeds = len(found.people), len(found.deeds)
        is_person = isinstance(value, dict) and (is_sheet(value) or bool(_name_key(value)))
        is_apart = wording.is_mention(values.label(key)) or (not is_person and (people, deeds) != at_first)
        if is_person and not _name_key(value) and values.label(key) in ("default", "defaults", "template", "base"):
            found.pass_over(place(key, within), f"{quoted(key)} is nobody's sheet")
        elif is_person and not _name_key(value) and not wording.is_secret_name(key):
            _meet(value, f"{within}{key}.", found, values.cased(key.replace("_", " ")))
        elif isinstance(value, dict | list):
            search(value, f"{within}{key}.", found, in_tables.of_heading(key) if is_apart else [], depth + 1)
        else:
            found.pass_over(place(key, within), f"{quoted(f'{key}: {value}')} is part of no sheet")
        for person in found.people[people:] if values.label(key) in ("npc", "npcs") else ():
            person.facts.setdefault("npc", True)


def _name_key(data: dict[str, Any]) -> str | None:
    named = {values.label(key): key for key, value in data.items() if not isinstance(value, dict | list)}
    return next((named[label] for label in _NAME_KEYS if label in named), None)


def _has_people(data: dict[str, Any]) -> bool:
    """As a campaign has, whose own `name` is nobody's."""
    return not is_sheet(data) and not labelled(data).keys().isdisjoint(("knights", "characters", "people", "npcs"))


def _meet(data: dict[str, Any], within: str, found: Findings, unnamed: str, strict: bool = False) -> None:
    if isinstance(data.get("attribs"), list):
        data = roll20.as_sheet(data)
    if person := _SheetReader(found, strict).read(data, within, unnamed):
        person.named_by_option = not _name_key(data) and unnamed == found.hints.knight
        found.meet(person)


class _SheetReader:
    def __init__(self, found: Findings, strict: bool, is_relative: bool = False) -> None:
        self.found, self.strict, self.is_relative = found, strict, is_relative
        self.person = FoundPerson("", "")
        self.sheet = SheetValues(self.person, found, is_keyed=True)

    def read(self, data: dict[str, Any], within: str, unnamed: str = "") -> FoundPerson | None:
        person, named = self.person, _name_key(data)
        person.where = place(named or next(iter(data), "name"), within)
        with self.found.at(person.where):
            person.name = values.name(text_of(data.get(named or ""))) or unnamed
        if not person.name:
            way_on = 'Write it as in: name = "Dame Lynelle".' if self.strict else 'Call its key "name".'
            self.found.object_to(person.where, f"The name is missing. {way_on}")
            return None
        self._take_all({key: value for key, value in data.items() if key != named}, within)
        if values.yes(flattened(labelled(data).get("active"))) is False:
            self.sheet.ask_status("is not active")
        for key, value in data.items() if not self.strict else ():
            if isinstance(value, str) and headings.section_of(values.label(key)) in (None, "notes"):
                self.sheet.mind_fate(value, place(key, within), "offered")
        return person

    def _take_all(self, data: dict[str, Any], within: str, section: str = "", depth: int = 0) -> None:
        limits.within(depth, 30, "levels of nesting")
        for key, value in data.items():
            self.person.lines.append(where := place(key, within))
            with self.found.at(where):
                label, said = values.label(key), flattened(value)
                if not section and _is_spare(key):
                    self.person.fields |= in_documents.fields_of({key: value})
                if values.is_blank(said) and label != "checks" and not self.strict:
                    continue
                if wording.is_secret_name(key) and label not in values.FACT_LABELS:
                    if values.yes(said) is None:
                        self._note(key, value, where, MARKED)
                elif not (not section and self._took_own(label, value, where)):
                    self._take_other(key, value, where, section, depth)

    def _took_own(self, label: str, value: Any, where: str) -> bool:
        """A key of our own sheets. In another's, it may be something else."""
        person, is_plain = self.person, not isinstance(value, dict | list)
        if (fact := values.FACT_LABELS.get(label)) and self.strict:
            if not values.is_blank(text := text_of(value)):
                if (read := values.FACTS[fact](text)) is None:
                    way_on = Command("import --blank"), " shows what may stand here."
                    raise Refusal(f"{quoted(text)} is not understood.", *way_on)
                person.state(fact, read, where)
        elif label in TABLES and self.strict:
            own_sheet.take_statistics(person, self.found, shaped(value, dict), TABLES[label], where)
        elif label == "checks":
            names = shaped(value, list) if self.strict else flattened(value).replace(";", ",").split(",")
            person.checks = {spelled(text_of(name)) for name in names if not values.is_blank(text_of(name))}
            person.places["checks"] = where
        elif label == "titles":
            person.titles = [values.prose(text_of(title)) for title in listed(value)]
        elif label in ("alive", "is alive", "dead", "is dead", "deceased") and marks.is_flag(flattened(value)):
            if marks.is_yes(flattened(value)) != label.endswith("alive"):
                person.state("status", "dead", where)
        elif label == "active" and not self.strict:
            return values.yes(flattened(value)) is not None
        elif label in ("retired", "is retired") and is_plain and not self.strict:
            if marks.is_yes(said := text_of(value)) or values.year_in(said):
                person.facts.setdefault("status", "retired")
            return marks.is_flag(said)
        elif label in ("type", "kind") and not self.strict and (tag := values.label(flattened(value))) in ("pc", "npc"):
            person.state("npc", tag == "npc", where)
        elif label == "wounds" and is_plain:
            person.wounds = values.count(text_of(value), 99_999)
        elif label in ("note", "notes") and self.strict:
            person.notes += [text_of(note) for note in listed(value)]
        elif label == "family" and self.strict and not self.is_relative:
            self._family(shaped(value, list))
        else:
            return self.strict and own_sheet.took_state(person, label, value)
        return True

    def _take_other(self, key: str, value: Any, where: str, section: str, depth: int) -> None:
        label = values.label(key)
        if label in ("role", "title", "rank", "occupation") and isinstance(value, str):
            self.person.role = self.person.role or values.station(value)
        is_points = belongings.PROTECTION.match(f"{label} {value}"[:99])
        heading = None if stat_names.known(label) or is_points else headings.section_of(label)
        if heading in _OWNED or heading == "money":
            self._belongings(key, cast(belongings.Listing, heading), value, where)
        elif self.strict and (close := likely(key[:99], _KEYS, 0.8)):
            raise Refusal("A sheet has no such key.", f"Did you mean {either(close)}?")
        elif is_record(value) and heading != "notes" and not self.is_relative:
            first = len(self.found.deeds)
            forms = list(self.found.forms)
            read_record(value, f"{where}.", self.found, self.person.name)
            self.found.forms = forms
            self.person.history += self.found.deeds[first:]
            del self.found.deeds[first:]
        elif isinstance(value, dict) and (section or not _is_spare(key)) and self._is_hidden(key, value, where):
            self._note(key, value, where, MARKED)
        elif isinstance(value, dict) and labelled(value).keys() & _TOTAL_KEYS:
            self._take_total(key, labelled(value), where, section)
        elif isinstance(value, dict) and section and stat_names.needs_object(stat_names.known(label) or ""):
            self._take_all({f"{key} ({whom})": each for whom, each in value.items()}, f"{where}.", section, depth + 1)
        elif isinstance(value, dict | list) and (
            heading in STAT_SECTIONS or (not heading and headings.is_heading(label))
        ):
            for each in listed(value):
                self._take_member(each, where, heading or section, depth)
        elif isinstance(value, dict | list) or heading in ("notes", "others"):
            self._note(key, value, where, "it may be someone else's")
        elif marks.is_flag(text_of(value)) and not (section or is_sheet({key: value})):
            self.found.keep_as_note(self.person, where, f"{key}: {value}")
        else:
            self._take_text("" if heading else key, text_of(value), where, heading or section)

    def _take_total(self, key: str, parts: dict[str, Any], where: str, section: str) -> None:
        """Of {value: 15, checked: true}."""
        total = next(flattened(parts.pop(label)) for label in _TOTAL_KEYS if label in parts)
        ticks = [flattened(parts.pop(label)) for label in list(parts) if label.startswith("check")]
        toward = next((f" ({text_of(parts.pop(label))})" for label in ("target", "object") if label in parts), "")
        if is_derived(key) and "max" in parts:
            total += f"/{flattened(parts.pop('max'))}"
        self._take_text(f"{key}{toward}", f"{total}{' ✓' if any(map(values.yes, ticks)) else ''}", where, section)
        for label, part in parts.items():
            if values.is_blank(said := flattened(part)):
                continue
            if values.label(key) in values.FACT_LABELS or len(words(said)) > 1:
                self._note(key, {label: part}, where, "the total is taken")
            else:
                self.found.pass_over("", f"{quoted(label)}, which stands beside a Statistic's value")

    def _take_member(self, member: Any, where: str, section: str, depth: int) -> None:
        if not isinstance(member, dict):
            self._take_text(
                "",
                flattened(member).replace(";", ":", 1) if isinstance(member, list) else flattened(member),
                where,
                section,
            )
        elif section and (
            named := _name_key(member) or next((k for k in member if values.label(k) in _STAT_KEYS), None)
        ):
            rest = {key: value for key, value in member.items() if key != named}
            self._take_all({text_of(member[named]): rest}, f"{where}.", section, depth + 1)
        else:
            self._take_all(member, f"{where}.", section, depth + 1)

    def _take_text(self, key: str, value: str, where: str, section: str) -> None:
        """As the line of a stat block that says the same."""
        text = f"{key.replace('_', ' ')}: {value}" if key else value
        fact = values.FACT_LABELS.get(values.label(key)) if not section else None
        found = items(undecorated(values.prose(text)))
        if fact and not (values.has_digit(value) and stat_names.known(key)):
            found = [Item("fact", text, fact, value)]
        is_value = bool(found) and found[0].kind != "remark" and fact != "npc"
        if is_value and marks.hides(self.found, where, text, in_sheets.of_values(f"{key} {value}".strip(), found)):
            self._note(key, value, where, MARKED)
        elif not found or found[0].kind == "remark":
            self._note(key, value, where, "it is within prose")
        else:
            self.sheet.pass_derived(found, where)
            for item in found:
                if item.kind == "remark" or (item.kind != "derived" and not self.sheet.take(item, where, section)):
                    self._note("" if item.text == text else key, item.text, where, "it is within prose")

    def _is_hidden(self, key: str, data: dict[str, Any], where: str) -> bool:
        return marks.hides(self.found, where, f"{key}: {flattened(data)}", in_documents.of_value(data))

    def _note(self, key: str, value: Any, where: str, why: str) -> None:
        text = f"{key}: {flattened(value)}" if key else flattened(value)
        within = items_within([Item("remark", values.prose(text).replace("_", " "))])
        if within or (values.has_digit(text) and isinstance(value, dict | list)):
            self.person.notes.append(text)
            self.found.leave(where, f"{quoted(text)}: {why}")
        else:
            self.found.keep_as_note(self.person, where, text)

    def _belongings(self, key: str, listing: belongings.Listing, value: Any, where: str) -> None:
        if listing == "money" and (self.strict or isinstance(value, dict)):
            self.person.money += money_of(value)
            return
        if isinstance(value, dict) and not labelled(value).keys() & {"name", "type", "breed", "kind"}:
            value = [{"name": k, **v} if isinstance(v, dict) else f"{k} ({flattened(v)})" for k, v in value.items()]
        for each in listed(value):
            if self._is_hidden(key, each if isinstance(each, dict) else {"name": each}, where):
                self._note(key, each, where, MARKED)
            elif isinstance(each, dict) and not self.strict and belongings.GONE.search(flattened(each)):
                self._note(key, each, where, "it is gone")
            elif isinstance(each, dict) and listing != "money":
                if rest := add_belonging(self.person, _OWNED[listing], each, where):
                    self.found.keep_as_note(
                        self.person, where, flattened(rest), self.person.belongings[-1].details.name
                    )
            else:
                for part in belongings.take(self.person, listing, flattened(each), where):
                    self._note(key, [part], where, "it is not understood")

    def _family(self, members: list[Any]) -> None:
        limits.within(len(members), limits.MOST_PEOPLE, "people")
        for number, member in enumerate(members, 1):
            with self.found.at(f"family {number}"):
                given = {key.lower(): value for key, value in shaped(member, dict).items()}
                tie, birth = own_sheet.one_of(Relation, given.pop("tie", ""), "tie"), given.pop("as", "")
                if relative := _SheetReader(self.found, True, is_relative=True).read(given, f"family {number} "):
                    relative.birth = own_sheet.one_of(Birth, birth, "birth") if birth else ""
                    relative.partial = True
                    self.person.family.append((tie, relative))


def _is_spare(key: str) -> bool:
    """It gives nothing that a sheet keeps."""
    label = values.label(key)
    is_read = is_sheet({key: None}) or headings.section_of(label) not in (None, "notes")
    return bool(marks.use_of(key)) or not (is_read or label.replace(" ", "_") in _OWN_KEYS)

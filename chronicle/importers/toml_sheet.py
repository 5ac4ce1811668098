"""Our own sheet, as `sheet --toml` writes it."""

import re
import tomllib
from typing import Any, cast, get_args

from chronicle.importers import limits, statistics, values
from chronicle.importers.findings import Findings, FoundPerson, Hints, Relation, quoted
from chronicle.limits import LONGEST_NAME
from chronicle.names import either, find, likely
from chronicle.pendragon.tables import CHARACTERISTICS, COURTS, OPPOSITE
from chronicle.pendragon.vocabulary import kind_of_new, read_value, spelled
from chronicle.refusal import Command, Refusal
from events.pendragon.statistics import Kind

_TABLES: dict[str, Kind] = {
    "characteristics": "characteristic",
    "traits": "trait",
    "directed": "directed",
    "passions": "passion",
    "skills": "skill",
}
_KEYS = (*values.FACTS, *_TABLES, "checks", "titles", "wounds", "notes", "courts", "standing_glory", "family")
_SIGNS = re.compile(
    rf"""(?im)^[ \t]*+(?:"?name"?[ \t\xa0]*+=[ \t\xa0]*+["'“]|\[(?:{"|".join(_TABLES)})\]\s*+[^\n=]{{1,99}}=)"""
)


def looks_like(text: str) -> bool:
    return bool(_SIGNS.search(text))


def read(text: str, found: Findings, hints: Hints) -> None:
    lines = text.split("\n")
    limits.within(len(lines), limits.MOST_ROWS, "lines")
    limits.within(max(line.partition("=")[0].partition("#")[0].count(".") for line in lines), 200, "dots in a key")
    try:
        # A word processor puts in spaces that do not break, which TOML does not allow.
        data = tomllib.loads(text.replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise Refusal(
            f"The file looks like a TOML sheet, but cannot be read: {cause}.",
            'Text needs straight quotes, as does a name with a space or a bracket: "Hate (Saxons)" = 12. No name may '
            "come twice.",
        ) from None
    if person := _person(data, "", found, hints.knight):
        found.meet(person)


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        raise Refusal("This takes one value, and not a list or a table.")
    return values.tidy(str(value))


def _shaped(value: Any, shape: type) -> Any:
    if not isinstance(value, shape):
        raise Refusal('This takes a list, as in ["Sword"].' if shape is list else "This must be a [table] of names.")
    return value


def _person(data: dict[str, Any], within: str, found: Findings, unnamed: str = "") -> FoundPerson | None:
    person = FoundPerson(within.strip() or "name", unnamed)
    for key, value in data.items():
        with found.at(within + key):
            _take(person, key, value, within + key, found)
    if not person.name:
        found.object_to(person.where, 'The name is missing. Write it between the quotes: name = "Dame Lynelle".')
        return None
    return person


def _take(person: FoundPerson, key: str, value: Any, where: str, found: Findings) -> None:
    label = values.label(key)
    if label == "name":
        person.name = values.name(_text(value)) or person.name
    elif fact := values.FACT_LABELS.get(label):
        if not values.is_blank(text := _text(value)):
            if (read := values.FACTS[fact](text)) is None:
                raise Refusal(
                    f"{quoted(text)} is not understood.", Command("import --blank"), " shows what may stand here."
                )
            person.state(fact, read, where)
    elif label in _TABLES:
        for name, number in _shaped(value, dict).items():
            with found.at(place := f"{where}.{name[:LONGEST_NAME]}"):
                if values.is_blank(_text(number)):
                    found.pass_over(place, "It has no value")
                else:
                    stat, kind = _statistic(values.name(values.tidy(name)), _TABLES[label], place, found)
                    person.rate(stat, kind, read_value(values.plain(_text(number)).removesuffix(".0")), place)
    elif label == "courts":
        for name, court in _shaped(value, dict).items():
            person.courts[spelled(values.tidy(name))] = find(_text(court), COURTS, "court")
    elif label == "standing glory":
        person.standing_glory = {values.prose(k): values.glory(_text(v)) for k, v in _shaped(value, dict).items()}
    elif label == "checks":
        person.checks, person.places["checks"] = {spelled(_text(name)) for name in _shaped(value, list)}, where
    elif label == "titles":
        person.titles = [values.prose(_text(title)) for title in _shaped(value, list)]
    elif label == "wounds":
        person.wounds = values.count(_text(value), 99_999)
    elif label == "partial":
        person.partial = bool(values.yes(_text(value)))
    elif label in ("note", "notes"):
        person.notes += [_text(note) for note in (value if isinstance(value, list) else [value])]
    elif label == "family" and where == key:
        _family(person, _shaped(value, list), found)
    elif close := likely(key[:99], _KEYS, 0.8):
        raise Refusal("A sheet has no such key.", f"Did you mean {either(close)}?")
    else:
        found.keep_as_note(person, where, f"{key}: {value}")


def _statistic(name: str, table: Kind, where: str, found: Findings) -> tuple[str, Kind]:
    """A sheet of ours may have Skills and Passions of any name, so those stand as they are written."""
    stat = spelled(values.cased(name) if statistics.known(name) else name)
    if not values.label(stat):
        raise Refusal("A Statistic's name needs a letter.")
    if values.label(stat).replace(" ", "_") in ("glory", "born", "prestige_due", "name"):
        raise Refusal("This is no Statistic.", "Move it up, above the first [heading].")
    if table == "passion" and kind_of_new(stat) not in ("trait", "characteristic"):
        return stat, table
    if kind_of_new(stat) != "skill":
        return stat, statistics.kind_of(stat)
    if table == "directed":
        raise Refusal("This is no Directed Trait or Obsession.", 'Write one as in "Suspicious (Saxons)" = 5.')
    if table != "skill":
        return find(statistics.known(name) or name, OPPOSITE if table == "trait" else CHARACTERISTICS, table), table
    if not statistics.known(stat) and (close := statistics.slip_for(stat)):
        found.assume(where, f"{stat} is a Skill of your own, and no slip for {either(close)}")
    return stat, table


def _family(person: FoundPerson, members: list[Any], found: Findings) -> None:
    limits.within(len(members), limits.MOST_PEOPLE, "people")
    for number, member in enumerate(members, 1):
        with found.at(f"family {number}"):
            given = {key.lower(): value for key, value in _shaped(member, dict).items()}
            tie = cast(Relation, find(_text(given.pop("tie", "")), get_args(Relation), "tie"))
            if relative := _person(given, f"family {number} ", found):
                person.family.append((tie, relative))

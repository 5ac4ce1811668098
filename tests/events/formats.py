"""The file format as the code has it, in the forms in which the fixtures and docs/format.md pin it."""

import json
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec import inspect

from chronicle.pendragon.person import Person
from chronicle.storage.store import Store
from events.base import Action
from events.entry import Entry
from events.kinds import ACTIONS, EVENTS
from projections.reading import Reading
from projections.views.ledgers.glory import ledger
from projections.views.ledgers.honor import honor_history
from projections.views.sheet import data_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORTS = sorted(FIXTURES.glob("format-*/*.jsonl"))
DOC = Path(__file__).parents[2] / "docs" / "format.md"
KINDS_DOCS = DOC.with_name("kinds")
NOTICE = "Part of [the file format](../format.md). It is written by `python -m tests.fixtures.make docs`."
KINDS = [*ACTIONS, *EVENTS]
ADVICE = ("lacking",)  # on a sheet, but no part of the record


def reading_of(path, keys=None):
    """What each entry did, in its effective place, and then the sheets and ledgers. Only `keys` of a sheet count."""

    def sheet(campaign, character):
        data = msgspec.json.decode(msgspec.json.encode(data_of(campaign, character)))
        return {key: value for key, value in data.items() if key not in ADVICE and (keys is None or key in keys)}

    with closing(Store(path)) as store:
        reading, entries, sheets = Reading(store), [], {}
        for campaign, moment in reading.walk():
            was, sheets = sheets, {who: sheet(campaign, one) for who, one in campaign.people.items()}
            entries.append(
                {
                    "entry": moment.entry.number,
                    "when": [campaign.year, campaign.winter, campaign.clock, moment.scene and moment.scene.title],
                    "sealed": sorted(campaign.secrets),
                    "effects": [_effect(happening) for happening in moment.happenings],
                    "changes": _changes(was, sheets),
                }
            )
        assert sheets == {who: sheet(reading.state, one) for who, one in reading.state.people.items()}
        knights = reading.state.everyone(Person)
        return {
            "entries": entries,
            "sheets": list(sheets.values()),
            "ledgers": [
                [knight.name, row.entry, row.year, row.amount, row.total, row.source, row.prestige]
                for knight in knights
                for row in ledger(reading, knight.id)
            ],
            "honor": [
                [knight.name, row.entry, row.year, row.change, row.value]
                for knight in knights
                for row in honor_history(reading, knight.id)
            ],
        }


def states_of(path):
    """What each entry changed in the whole state, in its effective place."""
    with closing(Store(path)) as store:
        changes, state = [], {}
        for campaign, _ in Reading(store).walk():
            was, state = state, _plain(campaign)
            changes.append(_changes(was, state))
        return changes


def within(pinned, found):
    """What was found, less the keys that the state has gained since it was pinned."""
    if isinstance(pinned, dict) and isinstance(found, dict):
        return {key: within(value, found.get(key)) for key, value in pinned.items()}
    if isinstance(pinned, list) and isinstance(found, list) and len(pinned) == len(found):
        return [within(one, other) for one, other in zip(pinned, found, strict=True)]
    return found


def _plain(value):
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, set):
        value = sorted(value)
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return msgspec.to_builtins(value)


def _effect(happening):
    return [type(happening.event).__name__, happening.before, happening.after]


def _changes(was, now):
    if not (isinstance(was, dict) and isinstance(now, dict)):
        return now
    return {str(key): _changes(was.get(key), now.get(key)) for key in now | was if was.get(key) != now.get(key)}


def pages():
    """For each module of `events`, a page of its kinds, with their fields' names, types and defaults."""
    topics = {}
    for info in inspect.multi_type_info([Entry, *KINDS]):
        topics.setdefault(info.cls.__module__.rpartition(".")[2], []).append(info)
    return {KINDS_DOCS / f"{topic}.md": _page(topic, infos) for topic, infos in topics.items()}


def _page(topic, infos):
    records = {}
    lines = [f"# Kinds: {topic}", "", NOTICE, "", "| Name | Kind | Fields |", "|---|---|---|"]
    for info in infos:
        kind = {"do": "action", "type": "event", None: "record"}[info.tag_field]
        lines.append(f"| `{info.cls.__name__}` | {kind} | {_fields(info, records)} |")
    if records:
        lines += ["", "| Record within them | Written as | Fields |", "|---|---|---|"]
    return "\n".join([*lines, *(records[name] for name in sorted(records))]) + "\n"


def _fields(info, records):
    def field(one):
        default = one.default if one.default_factory is msgspec.NODEFAULT else one.default_factory()
        shown = "" if one.required else f" = `{json.dumps(msgspec.to_builtins(default))}`"
        return f"`{one.encode_name}` {_type(one.type, records)}{shown}"

    assert info.forbid_unknown_fields
    return ", ".join(map(field, info.fields)) or "none"


def _type(info, records):
    match info:
        case inspect.UnionType() if getattr(info.types[0], "cls", None) in KINDS:
            return "action" if issubclass(info.types[0].cls, Action) else "event"
        case inspect.UnionType():
            return " or ".join(_type(each, records) for each in info.types)
        case inspect.LiteralType():
            return "/".join(sorted(json.dumps(value) for value in info.values))
        case inspect.EnumType():
            return "/".join(sorted(json.dumps(member.value) for member in info.cls))
        case inspect.VarTupleType():
            return f"list of {_type(info.item_type, records)}"
        case inspect.TupleType():
            return f"({'; '.join(_type(each, records) for each in info.item_types)})"
        case inspect.DictType():
            return f"map of {_type(info.key_type, records)} to {_type(info.value_type, records)}"
        case inspect.StructType():
            form = "array" if info.array_like else "object"
            form += f', with `"{info.tag_field}": "{info.tag}"`' if info.tag else ""
            records[info.cls.__name__] = f"| {info.cls.__name__} | {form} | {_fields(info, records)} |"
            return info.cls.__name__
    plain = {inspect.IntType: "int", inspect.StrType: "text", inspect.BoolType: "bool", inspect.NoneType: "null"}
    return plain[type(info)]

"""A row is an Entry as JSON, behind a hash of its bytes and of the hash before."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from itertools import count
from typing import Any

import msgspec
from msgspec import Raw, Struct, defstruct
from msgspec.structs import asdict

from events.base import Record
from events.entry import Entry
from events.kinds import ACTIONS, EVENTS

NO_HASH = "0" * 64
_HASH = slice(len('{"hash":"'), len('{"hash":"') + 64)
_BODY = slice(_HASH.stop + len('","entry":'), -1)


class _Row(Record, frozen=True):
    hash: str
    entry: Entry


# A decoder that knows every kind takes 8 ms to make, and most commands read only a few rows. So the first are read part
# by part, each with its own kind's decoder.
_FEW = 300
_rows_read = count()
_PARTS = {"action": Raw, "events": tuple[Raw, ...]}


class _Tag(Struct):
    do: str = ""
    type: str = ""


@cache
def _decoder(kind: type) -> Callable[[Any], Any]:
    return msgspec.json.Decoder(kind).decode


@cache
def _bare_row() -> type:
    """As a row, with its action and events left unread."""
    defaults = dict(zip(reversed(Entry.__struct_fields__), reversed(Entry.__struct_defaults__), strict=False))
    types = Entry.__annotations__ | _PARTS
    own = [(name, kind, defaults[name]) if name in defaults else (name, kind) for name, kind in types.items()]
    bare = defstruct("Entry", own, bases=(Record,), frozen=True)
    return defstruct("Row", [("hash", str), ("entry", bare)], bases=(Record,), frozen=True)


@cache
def kinds() -> dict[tuple[str, str], type]:
    """By an action's tag, or an event's."""
    return {(kind.__name__, ""): kind for kind in ACTIONS} | {("", kind.__name__): kind for kind in EVENTS}


def _part(raw: Raw, is_action: bool) -> Any:
    tag = _decoder(_Tag)(raw)
    if not (kind := kinds().get((tag.do, "") if is_action else ("", tag.type))):
        raise msgspec.ValidationError(f"Invalid value {tag.do or tag.type!r}")
    return _decoder(kind)(raw)


def read_by_parts(row: bytes) -> Entry:
    bare = _decoder(_bare_row())(row).entry
    parts = {"action": _part(bare.action, True), "events": tuple(_part(event, False) for event in bare.events)}
    return Entry(**asdict(bare) | parts)


def chain(before: str, body: bytes) -> bytes:
    return b'{"hash":"%s","entry":%s}' % (sha256(before.encode() + body).hexdigest().encode(), body)


def write_row(before: str, entry: Entry) -> bytes:
    return chain(before, msgspec.json.encode(entry))


def read_row(row: bytes) -> Entry:
    entry: Entry = read_by_parts(row) if next(_rows_read) < _FEW else _decoder(_Row)(row).entry
    return entry


def hash_of(row: bytes) -> str:
    return row[_HASH].decode("ascii", "replace")


def follows(before: str, row: bytes) -> bool:
    return chain(before, row[_BODY]) == row


def format_of(row: bytes) -> int:
    """Of a row that can be read. Every format has it first."""
    return int(row[_BODY.start + len('{"format":') :].partition(b",")[0])

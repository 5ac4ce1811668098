"""A row is an Entry as JSON, behind a hash of its bytes and of the hash before."""

from hashlib import sha256

import msgspec

from events.base import Record
from events.entry import Entry

NO_HASH = "0" * 64
_HASH = slice(len('{"hash":"'), len('{"hash":"') + 64)
_BODY = slice(_HASH.stop + len('","entry":'), -1)


class _Row(Record, frozen=True):
    hash: str
    entry: Entry


_decode = msgspec.json.Decoder(_Row).decode


def chain(before: str, body: bytes) -> bytes:
    return b'{"hash":"%s","entry":%s}' % (sha256(before.encode() + body).hexdigest().encode(), body)


def write_row(before: str, entry: Entry) -> bytes:
    return chain(before, msgspec.json.encode(entry))


def read_row(row: bytes) -> Entry:
    return _decode(row).entry


def hash_of(row: bytes) -> str:
    return row[_HASH].decode("ascii", "replace")


def follows(before: str, row: bytes) -> bool:
    return chain(before, row[_BODY]) == row


def format_of(row: bytes) -> int:
    """Of a row that can be read. Every format has it first."""
    return int(row[_BODY.start + len('{"format":') :].partition(b",")[0])

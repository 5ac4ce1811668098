"""Snapshots are a cache: one that is stale or damaged is passed over, and losing them all loses nothing."""

from zlib import crc32

import msgspec
from msgspec.structs import replace

from chronicle import fold
from chronicle.state import Campaign, Character
from chronicle.systems import AnyCharacter


class _Frozen(msgspec.Struct, array_like=True):
    campaign: Campaign
    people: list[AnyCharacter]  # apart, as only here are the kinds of character all known


_decode = msgspec.msgpack.Decoder(_Frozen).decode


def _freeze(campaign: Campaign) -> bytes:
    return msgspec.msgpack.encode([replace(campaign, people={}), list(campaign.people.values())])


def _thaw(data: bytes) -> Campaign:
    frozen = _decode(data)
    people: dict[int, Character] = {character.id: character for character in frozen.people}
    return replace(frozen.campaign, people=people)


def copy(campaign: Campaign) -> Campaign:
    return _thaw(_freeze(campaign))


def _label(last_hash: str, data: bytes) -> bytes:
    return f"{fold.VERSION} {last_hash} {crc32(data):08x}".encode()


def take(campaign: Campaign, last_hash: str) -> bytes:
    data = _freeze(campaign)
    return _label(last_hash, data) + b"\n" + data


def restore(snapshot: bytes, last_hash: str) -> Campaign | None:
    label, _, data = snapshot.partition(b"\n")
    if label != _label(last_hash, data):
        return None
    try:
        return _thaw(data)
    except msgspec.DecodeError:
        return None


def worth_keeping(numbers: list[int], latest: int = 4) -> set[int]:
    """The latest few, for undo, and ever fewer further back, for corrections."""
    newest = max(numbers)
    oldest_by_distance = {(newest - number).bit_length(): number for number in sorted(numbers, reverse=True)}
    return {*sorted(numbers)[-latest:], *oldest_by_distance.values()}

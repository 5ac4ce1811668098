"""Snapshots are a cache: one that is stale or damaged is passed over, and losing them all loses nothing."""

from collections.abc import Callable
from functools import cache
from typing import Any, Union
from zlib import crc32

import msgspec
from msgspec.structs import replace

from chronicle.engine import fold, registry
from chronicle.engine.state import Campaign, Character, Thing
from events.entry import Entry
from events.kinds import ACTIONS, EVENTS
from events.row import kinds


@cache
def _decoder() -> Callable[[bytes], tuple[Campaign, list[Character], list[Thing]]]:
    """People and things stand apart from the campaign, whose own fields do not know the games' kinds."""
    character: Any = Union[*registry.CHARACTERS]
    thing: Any = Union[*registry.THINGS]
    return msgspec.msgpack.Decoder(tuple[Campaign, list[character], list[thing]]).decode


def freeze(campaign: Campaign) -> bytes:
    parts = replace(campaign, people={}, things={}), list(campaign.people.values()), list(campaign.things.values())
    return msgspec.msgpack.encode(parts)


def thaw(data: bytes) -> Campaign:
    campaign, people, things = _decoder()(data)
    campaign.people = {character.id: character for character in people}
    campaign.things = {thing.id: thing for thing in things}
    for entry, sealed in campaign.secrets.items():
        events: tuple[Any, ...] = tuple(msgspec.convert(event, kinds()["", event["type"]]) for event in sealed.events)
        campaign.secrets[entry] = replace(sealed, events=events)
    return campaign


def copy(campaign: Campaign) -> Campaign:
    return thaw(freeze(campaign))


@cache
def _release() -> str:
    """Another release's snapshot might stand for entries that this one cannot read, so it is never used."""
    stored: list[type[msgspec.Struct]] = [Entry, Campaign, *ACTIONS, *EVENTS, *registry.CHARACTERS, *registry.THINGS]
    shape = " ".join(f"{kind.__name__} {' '.join(kind.__struct_fields__)}" for kind in stored)
    return f"{fold.VERSION}.{crc32(shape.encode()):08x}"


def seal(data: bytes, last_hash: str) -> bytes:
    return f"{_release()} {last_hash} {crc32(data):08x}\n".encode() + data


def unseal(sealed: bytes, last_hash: str) -> bytes | None:
    """None if it is damaged, of another release, or of another history."""
    data = sealed.partition(b"\n")[2]
    return data if seal(data, last_hash) == sealed else None


def take(campaign: Campaign, last_hash: str) -> bytes:
    return seal(freeze(campaign), last_hash)


def restore(snapshot: bytes, last_hash: str) -> Campaign | None:
    data = unseal(snapshot, last_hash)
    try:
        return thaw(data) if data else None
    except msgspec.DecodeError:
        return None


def worth_keeping(numbers: list[int], latest: int = 4) -> set[int]:
    """The latest few, and ever fewer further back."""
    newest = max(numbers)
    oldest_by_distance = {(newest - number).bit_length(): number for number in sorted(numbers, reverse=True)}
    return {*sorted(numbers)[-latest:], *oldest_by_distance.values()}

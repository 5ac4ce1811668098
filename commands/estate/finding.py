"""From a few letters to one of a knight's things."""

import re

from chronicle.names import either, matches, not_found, tie
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.person import Person
from chronicle.refusal import Command, Refusal
from commands.lookup import Lookup
from events.pendragon.estate import Kind
from projections.wording.estate import details_text


def find_thing(lookup: Lookup, knight: Person, text: str, kind: Kind | None = None) -> Possession:
    """Among what the knight owns where the entry is to stand. Of two with one name, Mail#2 is the second."""
    things = owned(lookup.campaign, knight, kind)
    found = _called(lookup, things, text)
    if not found and (numbered := re.fullmatch(r"(.+)#\s*([1-9][0-9]{0,3})\s*", text)):
        place = int(numbered[2])
        found = _called(lookup, things, numbered[1])[place - 1 : place]
    if not found:
        raise _missing(lookup, knight, things, text, kind)
    if all(thing.details == found[0].details for thing in found):
        return found[0]
    if len({thing.name for thing in found}) == len(found):
        raise tie(text, [thing.name for thing in found])
    told = (
        f'"{text}#{place}" ({details_text(thing.details) or thing.name})' for place, thing in enumerate(found[:12], 1)
    )
    raise Refusal(f'"{text}" could be {either(told)}.', "Type one of those, with its number.")


def _called(lookup: Lookup, things: list[Possession], text: str) -> list[Possession]:
    """By its name then, or else by any that it has had."""
    if names := matches(text, {thing.name for thing in things}):
        return [thing for thing in things if thing.name in names]
    found = []
    for thing in things:
        today = lookup.today.things.get(thing.id)
        if isinstance(today, Possession) and matches(text, [today.name, *today.former_names]):
            found.append(thing)
    return found


def _missing(lookup: Lookup, knight: Person, things: list[Possession], text: str, kind: Kind | None) -> Refusal:
    others = [thing for thing in lookup.campaign.every(Possession) if thing.owner not in (0, knight.id)]
    if elsewhere := _called(lookup, others, text):
        thing = elsewhere[0]
        return Refusal(f"{knight.name} does not have {thing.name}: {lookup.campaign.name_of(thing.owner)} does.")
    if gone := _called(lookup, [thing for thing in lookup.campaign.every(Possession) if not thing.owner], text):
        return Refusal(f"{gone[-1].name} is lost or dead.", Command(f'about "{gone[-1].name}"'), " tells how.")
    if not things:
        return Refusal(
            f"{knight.name} has no {kind or 'manor, horse or item'}.",
            "Add one with ",
            Command(f"{kind or 'item'} add"),
            ".",
        )
    return not_found(text, [thing.name for thing in things], f"{kind or 'thing'} of {knight.name}")

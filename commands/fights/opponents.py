"""From a name to a foe or a character."""

from chronicle.names import gist_of, matches, not_found, tie
from chronicle.pendragon.fights.state import Foe
from chronicle.pendragon.person import Person
from chronicle.refusal import Command, Refusal
from commands.lookup import Lookup, is_all


def known_then(lookup: Lookup, foe: Foe) -> Foe:
    """As it is where the entry is to stand."""
    if foe.id not in lookup.campaign.things:
        raise Refusal(
            f"{foe.name} was entered later, in entry {foe.entry}.", "Put that earlier, with ", Command("move"), "."
        )
    return lookup.campaign.thing(foe.id, Foe)


def opponent(lookup: Lookup, text: str) -> Person | Foe:
    """Of a foe and a character with one name, it is the foe. "Saxons" finds the Saxon."""
    foes = {foe.name: foe for foe in lookup.today.every(Foe)}
    names = list(dict.fromkeys([*foes, *(person.name for person in lookup.today.people.values())]))
    found = matches(text, names) or [name for name in foes if gist_of(name) == gist_of(text)]
    if not any(name in foes for name in found):
        try:
            return lookup.knight(text)
        except Refusal:
            if found or "#" in text:
                raise
            raise not_found(text, names, "foe or knight", Command("foe add"), " enters a foe.") from None
    if len(found) > 1:
        raise tie(text, found)
    return known_then(lookup, foes[found[0]])


def refuse_foe_first(lookup: Lookup, text: str, *way_on: str | Command) -> None:
    """Where a knight is to be named."""
    foes = matches(text, [foe.name for foe in lookup.today.every(Foe)])
    if foes and not is_all(text) and not lookup.knows(text):
        raise Refusal(f"{foes[0]} is a foe, and the knight is named first.", *way_on)

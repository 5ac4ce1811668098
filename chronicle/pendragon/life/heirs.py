"""Which child of the family takes up play."""

from chronicle.engine.state import Campaign
from chronicle.names import pronouns_for, untitled
from chronicle.pendragon.life.kinship import siblings
from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal


def _which_of(people: list[Person]) -> Refusal:
    names = " or ".join(one.name for one in people)
    return Refusal(f"That could be {names}.", "Say which with ", Option("child"), ".")


def _free(campaign: Campaign, kin: list[int]) -> list[Person]:
    """Those who are alive, and whom no player has."""
    people = [campaign.get(who, Person) for who in dict.fromkeys(kin)]
    return [one for one in people if one.npc and not one.dead]


def _called(people: list[Person], name: str) -> list[Person]:
    """By the whole name, or else by its first word, as an heir often takes a new byname."""
    whole = [one for one in people if untitled(one.name) == untitled(name)]
    return whole or [one for one in people if untitled(one.name)[:1] == untitled(name)[:1]]


def sibling_meant(campaign: Campaign, knight: Person, name: str) -> Person | None:
    named = _called(_free(campaign, siblings(campaign, knight)), name)
    if len(named) > 1:
        raise _which_of(named)
    return named[0] if named else None


def child_meant(campaign: Campaign, parent: Person, name: str, born: int | None, pronouns: str | None) -> Person | None:
    children = _free(campaign, parent.kin.children + parent.kin.wards)
    given = pronouns or pronouns_for(name)
    named = _called([c for c in children if not c.unnamed], name)
    unnamed = [c for c in children if c.unnamed and given in ("they", c.pronouns)]
    # A child of one Winter is born into the next year, and the Gamemaster may give either.
    found = named or [c for c in unnamed if c.born == born] or [c for c in unnamed if born and c.born == born + 1]
    if len({(c.pronouns, c.kin.blessed) for c in found}) > 1 or len(named) > 1:
        raise _which_of(found)
    if named and born and named[0].born not in (None, born, born + 1):
        raise Refusal(
            f"{named[0].name} was born in {named[0].born}, not {born}.", "Leave out the year, or give another name."
        )
    return found[0] if found else None

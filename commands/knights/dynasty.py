"""Squires, knighting, titles, marriage and heirs."""

from typing import Any, get_args

import click

from chronicle.names import either, likely, matches, pronouns_for, untitled, words
from chronicle.pendragon.life import starting
from chronicle.pendragon.life.heirs import child_meant, sibling_meant
from chronicle.pendragon.life.kinship import siblings
from chronicle.pendragon.life.starting import station_for
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import capitalised, find_faith
from chronicle.refusal import Command, Option, Refusal
from commands import options
from commands.definition import declares
from commands.knights.life import STATION, born, opening_glory, religion, settings
from commands.lookup import Lookup
from commands.params import GLORY, NAME, Number, Word
from events.base import Action
from events.pendragon import knights
from events.pendragon.estate import Inherit
from events.pendragon.knights import Sheet, Station


@declares('knight heir bors "Sir Elyan" --born 487')
@click.argument("parent")
@click.argument("name", type=NAME)
@born
@click.option("--child", help="Which child of the family this is, if the name and year do not tell.")
@click.option("--sibling", is_flag=True, help="A brother or sister takes up the place, and inherits no Glory.")
@settings
@religion
@options.pronouns
def heir(
    lookup: Lookup,
    parent: str,
    name: str,
    born: int | None,
    child: str | None,
    sibling: bool,
    settings: tuple[tuple[str, int], ...],
    religion: str | None,
    pronouns: Any,
) -> Action:
    """Bring an heir into play, with inherited Glory and grudges.

    A child who is in the family already, by this name or unnamed and born that year, becomes the heir. Without Sir
    or Dame in the name, the heir is a squire, and `knight dub` gives the Glory of knighting.
    """
    elder = lookup.knight(parent)
    if child:
        known: Person | None = lookup.knight(child)
    elif sibling:
        known = sibling_meant(lookup.campaign, elder, name)
    else:
        known = child_meant(lookup.campaign, elder, name, born, pronouns)
        brother = None if known else sibling_meant(lookup.campaign, elder, name)
        if brother and (born is None or born == brother.born):
            known = brother
    if known and known.id in siblings(lookup.campaign, elder):
        sibling = True
    if known and known.born and not (born and child):  # with --child, --born may put the year right
        born = known.born
    if not born:
        cause = f"{elder.name} has no living {'sibling' if sibling else 'child'} of that name with a year of birth."
        raise Refusal(cause, "Add ", Option("born"), " Y.")
    if known and name.islower() and not (known.unnamed or known.name.islower()):  # typed in haste, and no new name
        name = known.name if words(name) == words(known.name)[: len(words(name))] else capitalised(name)
    if known and not pronouns and pronouns_for(name) == "they":
        pronouns = known.pronouns
    if religion:
        faith = find_faith(religion, lookup.force)
    else:
        faith = (known and known.religion) or elder.religion or starting.RELIGION
    sheet = Sheet(name, pronouns or pronouns_for(name), born, faith, station_for(name, "squire"))
    sheet = starting.with_statistics(sheet, settings, lookup.force, known)
    return knights.NameHeir(elder.id, sheet, known.id if known else 0, sibling)


newcomer = options.stacked(born, options.pronouns, opening_glory)  # for someone who may be new to the chronicle


def _person(lookup: Lookup, text: str, age: int | None, station: Station, **given: Any) -> int | Sheet:
    """Someone in the chronicle; or, if the name is new and has its capitals, a person without Statistics."""
    names = [character.name for character in lookup.campaign.people.values()]
    described, found = any(given.values()), matches(text, names)
    known = []
    for person in lookup.campaign.everyone(Person):
        for name in person.name, lookup.today.name_of(person.id):  # they differ for a late entry, after a new name
            if words(text) in (words(name), untitled(name)):
                known.append(person)
    namesake = given["born"] and all(person.dead or person.born not in (None, given["born"]) for person in known)
    if text.islower() or "#" in text or (known and not namesake):
        try:
            person = lookup.knight(text)
        except Refusal as no:
            if found or not text.islower():
                raise
            raise Refusal(no.cause, *no.remedy, f' A new person needs capitals: "{text.title()}".') from None
        if described:
            raise Refusal(f'--born, --pronouns and --glory describe a new person, and "{text}" is not the name of one.')
        return person.id
    if not described and len(found) == 1 and set(words(text)) <= set(words(found[0])):
        return lookup.knight(text).id
    if (close := found or likely(text, names, 0.85)) and not (described or lookup.force):
        raise Refusal(
            f'"{text}" could be {either(close)}.', "Type that name, or add ", Option("force"), " for a new person."
        )
    year = given["born"] or (None if age is None else lookup.campaign.year - age)
    return Sheet(
        text, given["pronouns"] or pronouns_for(text), year, "", station_for(text, station), True, given["glory"]
    )


@declares('knight marry bors "Lady Elaine" --glory 400')
@click.argument("name", metavar="KNIGHT")
@click.argument("spouse", type=NAME)
@newcomer
def marry(lookup: Lookup, name: str, spouse: str, **given: Any) -> Action:
    """Record a marriage, with its Glory.

    SPOUSE is someone in the chronicle, or a new name, who joins as a person whom you play, aged 21 by default.
    """
    return knights.Marry(lookup.knight(name).id, _person(lookup, spouse, starting.AGE, "knight", **given))


@declares('knight kin bors parent "Sir Ector"', "knight kin bors child Elyan --born 507 --bastard")
@click.argument("name", metavar="KNIGHT")
@click.argument("tie", type=Word("tie", get_args(knights.Tie)))
@click.argument("other", type=NAME)
@click.option("--bastard", is_flag=True, help="The child was born out of wedlock.")
@click.option("--adopted", is_flag=True, help="The child is adopted.")
@newcomer
@options.hidden
def kin(
    lookup: Lookup, name: str, tie: Any, other: str, bastard: bool, adopted: bool, hidden: bool, **given: Any
) -> Action:
    """Link a family that exists already. It awards nothing.

    OTHER is the spouse, parent, child, sibling or ward of KNIGHT: someone in the chronicle, or a new name.
    """
    if bastard and adopted:
        raise Refusal("A child is a bastard of this parent or adopted by them, not both.", "Give one of the two.")
    if (bastard or adopted) and tie not in ("parent", "child"):
        raise Refusal(f"Only a child is a bastard or adopted, and not a {tie}.", "Link the child to the parent.")
    is_young = tie in ("child", "ward") or (tie == "sibling" and given["born"])
    person = _person(lookup, other, None, "child" if is_young else "knight", **given)
    if hidden and isinstance(person, int):
        known = lookup.campaign.name_of(person)
        raise Refusal(f"{known} is in the chronicle already.", Command("hide"), " hides someone who is.")
    birth: knights.Birth = ""
    if bastard or adopted:
        birth = "bastard" if bastard else "adopted"
    return knights.LinkKin(lookup.knight(name).id, tie, person, birth, hidden)


@declares("knight squire bors Gwyn")
@click.argument("name", metavar="KNIGHT")
@click.argument("other", type=NAME, metavar="SQUIRE")
@click.option("--skill", type=Number(0, 20), metavar="N", help="The Squire Skill, which grows each Winter.")
@newcomer
def squire(lookup: Lookup, name: str, other: str, skill: int | None, **given: Any) -> Action:
    """Give a knight a squire: someone known, or a new name."""
    return knights.TakeSquire(lookup.knight(name).id, _person(lookup, other, 14, "squire", **given), skill)


@declares('knight dub gwyn --by "Earl Robert" --lord-glory 6000')
@click.argument("name", metavar="KNIGHTS")
@click.option("--by", "lord", type=NAME, default="", metavar="LORD", help="Who does it.")
@click.option("--lord-glory", type=GLORY, metavar="N", help="The Glory of a lord who is not in the chronicle.")
@click.option("--name", "new_name", type=NAME, default="", help="The name from now on. By default, with Sir or Dame.")
def dub(lookup: Lookup, name: str, lord: str, lord_glory: int | None, new_name: str) -> Action:
    """Knight a squire: 1,000 Glory, and 1% of the lord's."""
    if lord and lord_glory is None and not lookup.knows(lord):
        raise Refusal(
            f'"{lord}" is not in the chronicle.', "Check the name, or add ", Option("lord-glory"), " N for a stranger."
        )
    if new_name and len(lookup.knights(name)) > 1:
        raise Refusal(
            "One new name cannot serve several knights.", "Leave out ", Option("name"), ", or dub them one by one."
        )
    if lord and lord_glory is None:
        return lookup.for_each(name, lambda squire: knights.Dub(squire.id, new_name, lookup.knight(lord).id))
    return lookup.for_each(name, lambda squire: knights.Dub(squire.id, new_name, 0, lord, lord_glory or 0))


@declares('knight title bors "Baron of Wylye" --station baron --name "Lord Bors" --glory 250')
@click.argument("name", metavar="KNIGHT")
@click.argument("granted", type=NAME, metavar="TITLE")
@click.option("--station", type=STATION, help="The station that it brings.")
@click.option("--name", "new_name", type=NAME, default="", help="The name from now on.")
@click.option("--glory", type=GLORY, default=0, metavar="N", help="Glory for it, once. `standing` gives some yearly.")
def title(lookup: Lookup, name: str, granted: str, station: Any, new_name: str, glory: int) -> Action:
    """Grant a title or an office."""
    return knights.GrantTitle(lookup.knight(name).id, granted, new_name, station, glory)


@declares("knight inherit kay ector")
@click.argument("knight", metavar="HEIR")
@click.argument("other", metavar="FROM")
def inherit(lookup: Lookup, knight: str, other: str) -> Action:
    """Take all that a dead or retired knight left.

    That is the manors, horses and items, the purse, and the debts.
    """
    return Inherit(lookup.knight(knight).id, lookup.knight(other).id)

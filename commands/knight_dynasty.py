"""Squires, knighting, titles, marriage and heirs."""

from typing import Any, get_args

import click

from chronicle.names import TITLES, either, likely, matches, pronouns_for, untitled, words
from chronicle.pendragon import starting
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.starting import station_for
from chronicle.pendragon.vocabulary import find_faith
from chronicle.refusal import Refusal
from commands.knight_life import STATION, born, joins, opening_glory, pronouns, religion, settings
from commands.lookup import Lookup
from commands.options import Function, How, example, recording
from commands.params import GLORY, NAME, Word
from commands.recording import record
from events.base import Action
from events.pendragon import knights
from events.pendragon.knights import Sheet, Station


@click.command(epilog=example('knight heir bors "Sir Elyan" --born 487'))
@click.argument("parent")
@click.argument("name", type=NAME)
@born
@click.option("--child", help="Which child of the family this is, if the name and year do not tell.")
@settings
@religion
@pronouns
@recording(late=True)
def heir(
    parent: str,
    name: str,
    born: int | None,
    child: str | None,
    settings: tuple[tuple[str, int], ...],
    religion: str | None,
    pronouns: Any,
    how: How,
) -> None:
    """Bring an heir into play, with inherited Glory and grudges.

    A child who is in the family already, by this name or unnamed and born that year, becomes the heir. Without Sir
    or Dame in the name, the heir is a squire, and `knight dub` gives the Glory of knighting.
    """

    def build(lookup: Lookup) -> Action:
        elder = lookup.knight(parent)
        known = lookup.knight(child) if child else _child_meant(lookup, elder, name, born, pronouns)
        if not (year := known.born if known and known.born and not (born and child) else born):
            raise Refusal(f"{elder.name} has no child of that name with a year of birth. Add --born Y.")
        sheet = Sheet(
            name,
            pronouns or (known.pronouns if known and pronouns_for(name) == "they" else pronouns_for(name)),
            year,
            find_faith(religion, how.force)
            if religion
            else (known and known.religion) or elder.religion or starting.RELIGION,
            station_for(name, "squire"),
        )
        return knights.NameHeir(
            elder.id, starting.with_statistics(sheet, settings, how.force, known), known.id if known else 0
        )

    joins(how, build)


def _child_meant(lookup: Lookup, parent: Knight, name: str, born: int | None, pronouns: str | None) -> Knight | None:
    children = [c for who in parent.children if not (c := lookup.campaign.get(who, Knight)).dead and c.npc]
    given = pronouns or pronouns_for(name)
    named = [c for c in children if not c.unnamed and untitled(c.name)[:1] == untitled(name)[:1]]
    unnamed = [c for c in children if c.unnamed and given in ("they", c.pronouns)]
    # A child of one Winter is born into the next year, and the Gamemaster may give either.
    found = named or [c for c in unnamed if c.born == born] or [c for c in unnamed if born and c.born == born + 1]
    if len({(c.pronouns, c.blessed) for c in found}) > 1 or len(named) > 1:
        raise Refusal(f"That could be {' or '.join(c.name for c in found)}. Say which with --child.")
    if named and born and named[0].born not in (None, born, born + 1):
        raise Refusal(
            f"{named[0].name} was born in {named[0].born}, not {born}. Leave out --born, or give another name."
        )
    return found[0] if found else None


def newcomer(function: Function) -> Function:
    """The options for someone who may be named here for the first time."""
    return born(pronouns(opening_glory(function)))


def _person(lookup: Lookup, how: How, text: str, age: int | None, station: Station, **given: Any) -> int | Sheet:
    """Someone in the chronicle; or, if the name is new and has its capitals, a person without Statistics."""
    names = [character.name for character in lookup.campaign.people.values()]
    described, found = any(given.values()), matches(text, names)
    if text.islower() or any(words(text) in (words(name), untitled(name)) for name in found):
        if described:
            raise Refusal(f'--born, --pronouns and --glory describe a new person, and "{text}" is not the name of one.')
        return lookup.knight(text).id
    if not described and len(found) == 1 and set(words(text)) <= set(words(found[0])):
        return lookup.knight(text).id
    if (close := found or likely(text, names, 0.85)) and not (described or how.force):
        raise Refusal(f'"{text}" could be {either(close)}. Type that name, or add --force for a new person.')
    year = given["born"] or (None if age is None else lookup.campaign.year - age)
    return Sheet(
        text, given["pronouns"] or pronouns_for(text), year, "", station_for(text, station), True, given["glory"]
    )


@click.command(epilog=example('knight marry bors "Lady Elaine" --glory 400'))
@click.argument("name", metavar="KNIGHT")
@click.argument("spouse", type=NAME)
@newcomer
@recording(late=True)
def marry(name: str, spouse: str, how: How, **given: Any) -> None:
    """Record a marriage, with its Glory.

    SPOUSE is someone in the chronicle, or a new name, who joins as a person whom you play, aged 21 by default.
    """
    record(how, lambda at: knights.Marry(at.knight(name).id, _person(at, how, spouse, starting.AGE, "knight", **given)))


@click.command(epilog=example('knight kin bors parent "Sir Ector"'))
@click.argument("name", metavar="KNIGHT")
@click.argument("tie", type=Word("tie", get_args(knights.Tie)))
@click.argument("other", type=NAME)
@newcomer
@recording(late=True)
def kin(name: str, tie: Any, other: str, how: How, **given: Any) -> None:
    """Link a family that exists already. It awards nothing.

    OTHER is the spouse or the parent of KNIGHT: someone in the chronicle, or a new name.
    """
    record(how, lambda at: knights.LinkKin(at.knight(name).id, tie, _person(at, how, other, None, "knight", **given)))


@click.command(epilog=example("knight squire bors Gwyn"))
@click.argument("name", metavar="KNIGHT")
@click.argument("other", type=NAME, metavar="SQUIRE")
@newcomer
@recording(late=True)
def squire(name: str, other: str, how: How, **given: Any) -> None:
    """Give a knight a squire: someone known, or a new name."""
    record(how, lambda at: knights.TakeSquire(at.knight(name).id, _person(at, how, other, 14, "squire", **given)))


@click.command(epilog=example('knight dub gwyn --by "Earl Robert" --lord-glory 6000'))
@click.argument("name", metavar="KNIGHT")
@click.option("--by", "lord", type=NAME, default="", metavar="LORD", help="Who does it.")
@click.option("--lord-glory", type=GLORY, metavar="N", help="The Glory of a lord who is not in the chronicle.")
@click.option("--name", "new_name", type=NAME, default="", help="The name from now on. By default, with Sir or Dame.")
@recording(late=True)
def dub(name: str, lord: str, lord_glory: int | None, new_name: str, how: How) -> None:
    """Knight a squire: 1,000 Glory, and 1% of the lord's."""

    def build(lookup: Lookup) -> Action:
        found = lookup.knight(name)
        first, _, rest = found.name.partition(" ")
        bare = rest if first.casefold() == "squire" and rest else found.name
        title = "" if bare.partition(" ")[0].casefold() in TITLES else "Dame " if found.pronouns == "she" else "Sir "
        called = new_name or title + bare
        if not lord or lord_glory is not None:
            return knights.Dub(found.id, called, 0, lord, lord_glory or 0)
        if not matches(lord, (character.name for character in lookup.today.people.values())):
            raise Refusal(f'"{lord}" is not in the chronicle. Check the name, or add --lord-glory N for a stranger.')
        return knights.Dub(found.id, called, lookup.knight(lord).id)

    record(how, build)


@click.command(epilog=example('knight title bors "Baron of Wylye" --station baron --name "Lord Bors" --glory 250'))
@click.argument("name", metavar="KNIGHT")
@click.argument("granted", type=NAME, metavar="TITLE")
@click.option("--station", type=STATION, help="The station that it brings.")
@click.option("--name", "new_name", type=NAME, default="", help="The name from now on.")
@click.option("--glory", type=GLORY, default=0, metavar="N", help="Glory for it, once. `standing` gives some yearly.")
@recording(late=True)
def title(name: str, granted: str, station: Any, new_name: str, glory: int, how: How) -> None:
    """Grant a title or an office."""
    record(how, lambda lookup: knights.GrantTitle(lookup.knight(name).id, granted, new_name, station, glory))

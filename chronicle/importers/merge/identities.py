"""Which person of the chronicle a name in a file means."""

import re

from chronicle.engine.state import Campaign
from chronicle.importers.doubts import Need
from chronicle.importers.findings import Deed, Findings, FoundPerson, Hints, listed_places, quoted
from chronicle.importers.merge import party
from chronicle.names import either, likely, matches, pronouns_for, untitled, words
from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal

_BETWEEN_NAMES = re.compile(r"[,;&/+]| and ")  # "Aled & Cai"
_EXCEPT = re.compile(r"(?i) \(?(?:except|but|bar|minus)(?: for)? ")  # "all but Cai"
_ASIDE = re.compile(r"[(\[†].*")  # "Cai (d. 486)"
_MOST_SUGGESTIONS = 50  # each compares a name with every other
_MOST_CHOICES = 12
_GENERATION = 12  # years: namesakes who were born further apart are two people, and no slip


def same_name(campaign: Campaign, name: str) -> list[Person]:
    """Whoever has this very name; or else had it; or else has it but for a title."""
    people, typed, bare = campaign.everyone(Person), words(name), untitled(name)
    return (
        [campaign.get(one.id, Person) for one in campaign.namesakes(name)]
        or [one for one in people if typed in map(words, one.former_names)]
        or [one for one in people if untitled(one.name) == typed or words(one.name) == bare]
    )


def choices_of(campaign: Campaign, people: list[Person]) -> dict[str, str]:
    return {str(one.id): f"{campaign.handle(one.id)} ({one.told_apart()})" for one in people}


def about(person: FoundPerson) -> object:
    return words(person.name), person.facts.get("born")


def who_is(campaign: Campaign, found: Findings, person: FoundPerson, taken: set[int]) -> str:
    """The id of someone in the chronicle, "other" or "leave". `taken` are the other people of the same file."""
    born = person.facts.get("born")

    def fit(people: list[Person]) -> list[Person]:
        left = [
            one
            for one in people
            if one.id not in taken and not (born and abs((one.born or born) - born) >= _GENERATION)
        ]
        return [one for one in left if born and one.born == born] or left

    same = fit(same_name(campaign, person.name))
    if person.named_by_option and not same:
        named = matches(person.name, [one.name for one in campaign.everyone(Person)])
        same = [one for one in campaign.everyone(Person) if one.name in named]
    alike = same or fit([one for one in campaign.everyone(Person) if _is_like(one, person.name)])
    question = f"Is {person.name} someone who is in the chronicle already?"
    need: Need = "needed" if alike and len(same) != 1 else "open"
    shortcuts = (Option("as", "NAME=KNIGHT"),)
    answer = ask_who(campaign, found, person, alike[:_MOST_CHOICES], question, need, shortcuts, bool(same))
    if answer == "other" and (namesakes := campaign.namesakes(person.name)):
        found.assume(person.where, f"{person.name} is someone other than their namesake ({namesakes[0].told_apart()})")
    return answer


def _is_like(one: Person, name: str) -> bool:
    """One name has a byname or a title that the other lacks."""
    ours, theirs = untitled(one.name), untitled(name)
    return ours[: len(theirs)] == theirs[: len(ours)] and {one.pronouns, pronouns_for(name)} != {"he", "she"}


def ask_who(
    campaign: Campaign,
    found: Findings,
    person: FoundPerson,
    alike: list[Person],
    question: str,
    need: Need,
    shortcuts: tuple[Option, ...],
    is_likely: bool = True,
) -> str:
    alias = found.hints.known_as.get(words(person.name))
    given = str(campaign.find(alias, Person).id) if alias else ""
    usual = str(alike[0].id) if alike and is_likely else "other"
    choices = choices_of(campaign, _with_others(campaign, found, alike, given or found.answer_to("who", about(person))))
    choices |= {"other": "someone new", "leave": "leave them out"}
    return found.decide("who", about(person), person.where, question, choices, usual, need, given, shortcuts)


def _with_others(campaign: Campaign, found: Findings, people: list[Person], answer: str) -> list[Person]:
    """An answer may name anyone, and a review offers the players' knights."""
    answered = campaign.people.get(int(answer)) if answer.isdecimal() and len(answer) < 12 else None
    more = [one for one in campaign.everyone(Person) if one.in_play][:_MOST_CHOICES] if found.hints.reviewing else []
    return [*people, *more, *([answered] if isinstance(answered, Person) else [])]


def deeds_by_knight(campaign: Campaign, found: Findings) -> dict[int, list[Deed]]:
    """0 has the notes that are about nobody."""
    by_name: dict[tuple[str, str], list[Deed]] = {}
    for deed in found.deeds:
        by_name.setdefault((deed.knight, deed.table_key), []).append(deed)
    meant: dict[int, list[int]] = {}  # by the `id()` of a row
    for (name, _), rows in by_name.items():
        with found.at(rows[0].where):
            if found.hints.skips(name):
                for deed in rows:
                    found.pass_over(deed.where, f"{name} is skipped")
            elif name and not (rows[0].table_key and name == found.hints.knight):
                meant |= _named(campaign, found, name, rows)
            else:
                meant |= dict.fromkeys(map(id, rows), _captioned(campaign, found, rows))
    theirs: dict[int, list[Deed]] = {}
    for deed in found.deeds:
        for who in meant.get(id(deed), ()):
            theirs.setdefault(who, []).append(deed)
    return theirs


def _named(campaign: Campaign, found: Findings, name: str, rows: list[Deed]) -> dict[int, list[int]]:
    alias = found.hints.known_as.get(words(name), "")
    group, *but = _EXCEPT.split(alias or name, 1)
    meant: dict[int, list[int]] = {id(deed): [] for deed in rows}
    if parties := party.by_year(campaign, found, group, rows):
        others = [part.strip() for part in _BETWEEN_NAMES.split("".join(but)) if words(part)]
        absent = {one.id for part in others for one in _candidates(campaign, found, part, rows)}
        meant = {id(deed): [who for who in parties[deed.year] if who not in absent] for deed in rows}
    else:
        whole = alias if _BETWEEN_NAMES.search(alias) else name
        parts = [part.strip() for part in _BETWEEN_NAMES.split(whole) if words(part)]
        is_one = (alias and whole == name) or same_name(campaign, whole) or not parts
        for part in [whole] if is_one else parts:
            people = _candidates(campaign, found, part, rows)
            for deed in rows:
                meant[id(deed)] += [
                    who for who in _of_year(campaign, found, part, people, deed) if who not in meant[id(deed)]
                ]
    names: list[str] = []
    in_full = [deed for deed in rows if not party.split(deed, len(meant[id(deed)]), found)]
    for knights, first in {tuple(meant[id(deed)]): deed for deed in reversed(in_full)}.items():
        names = [campaign.name_of(who) for who in knights]
        if names and (len(names) > 1 or untitled(name) != untitled(names[0])):
            each = ", each in full" if names[1:] else ""
            found.assume(first.where, f"{quoted(name)} is {either(names, 'and')}{each}")
    if names and (aside := _ASIDE.search(name)) and not any(aside[0] in each for each in names):
        found.leave(
            rows[0].where, f"{quoted(aside[0])} beside the name is not taken. `chronicle knight` changes a sheet"
        )
    return meant


def _candidates(campaign: Campaign, found: Findings, name: str, rows: list[Deed]) -> list[Person]:
    """Several only if they share a name."""
    everyone = campaign.everyone(Person)
    names = [borne for one in everyone for borne in (one.name, *one.former_names)]

    def bearing(some: list[str]) -> list[Person]:
        return [one for each in dict.fromkeys(some) for one in everyone if each in (one.name, *one.former_names)]

    people = same_name(campaign, name) or list({one.id: one for one in bearing(matches(name, names))}.values())
    is_sure = len({untitled(one.name) for one in people}) == 1
    if is_sure:
        question = f"Who is {quoted(name)}?"
    elif people:
        question = f"{quoted(name)} could be {either([one.name for one in people[:_MOST_CHOICES]])}."
    else:
        names = names if len(found.blocking()) < _MOST_SUGGESTIONS else []
        close = [other for other in names if matches(" ".join(untitled(other)), [name])] or likely(name[:200], names)
        people = bearing(close[:3])
        way_on = f"Did you mean {either(close[:3])}?" if close else "Add the knight first, or leave the rows out."
        question = f"There is no knight called {quoted(name)}. {way_on}"
    alias = found.hints.known_as.get(words(name))
    given = str(campaign.find(alias, Person).id) if alias else ""
    about = words(name), is_sure  # an answer for a stranger does not outlast their joining
    choices = choices_of(
        campaign, _with_others(campaign, found, people[:_MOST_CHOICES], given or found.answer_to("knight", about))
    )
    choices |= {"leave": "leave these rows out"}
    if is_sure and people[1:]:
        choices["each"] = "whichever of them lived then"
    usual = "each" if "each" in choices else str(people[0].id) if people else "leave"
    where = rows[0].where if is_sure else listed_places([deed.where for deed in rows[:20]])
    shortcuts = Option("as", "NAME=KNIGHT"), Option("skip", "NAME")
    answer = found.decide(
        "knight", about, where, question, choices, usual, "open" if is_sure else "needed", given, shortcuts
    )
    if answer == "leave":
        for deed in rows:
            found.pass_over(deed.where, f"{name} is skipped")
        return []
    return people if answer == "each" else [campaign.get(int(answer), Person)]


def _of_year(campaign: Campaign, found: Findings, name: str, people: list[Person], deed: Deed) -> list[int]:
    """Of namesakes, the one who was grown and alive in the deed's year."""
    year = deed.year or campaign.year
    if people[1:]:
        alive = [one for one in people if not one.dead or year <= (one.died or campaign.year - 1)]
        people = [one for one in alive if (one.born or 0) + _GENERATION <= year] or people
    if not people[1:]:
        return [one.id for one in people]
    choices = choices_of(campaign, people[:_MOST_CHOICES])
    question = f"Several people are called {quoted(name)}. Whose is {quoted(deed.text or 'this row')} of {year}?"
    about = words(name), year, words(deed.text), deed.glory
    return [int(found.decide("knight", about, deed.where, question, choices, str(people[0].id), "needed"))]


def _captioned(campaign: Campaign, found: Findings, rows: list[Deed]) -> list[int]:
    """One knight's own table has the name on its tab or in its title."""
    first, everyone = rows[0], campaign.everyone(Person)
    named: list[Person] = []
    for caption in first.captions:
        if len(named) != 1:
            named = [knight for knight in everyone if untitled(knight.name)[0] in words(caption)] or named
    has_numbers = any(deed.glory or deed.honor_lost for deed in rows)
    if not first.table_key:
        if has_numbers:
            raise Refusal("It has no knight.", "Fill it in, or give such rows a ", Option("knight"), ".")
        return [0]
    given = str(campaign.find(first.knight, Person).id) if first.knight else ""
    offered = named or [one for one in everyone if one.in_play]
    offered = _with_others(
        campaign, found, offered[:_MOST_CHOICES], given or found.answer_to("knight", first.table_key)
    )
    choices = choices_of(campaign, offered) | ({"leave": "leave them out"} if has_numbers else {"0": "nobody's"})
    usual = str(named[0].id) if len(named) == 1 else list(choices)[-1]
    need: Need = "needed" if has_numbers and len(named) != 1 else "open"
    under = f" under {quoted(first.captions[-1])}" if first.captions[-1] else ""
    question, knight = f'The table has no column "Knight". Whose are the rows{under}?', (Option("knight", "NAME"),)
    answer = found.decide("knight", first.table_key, first.where, question, choices, usual, need, given, knight)
    if answer not in ("leave", "0"):
        found.assume(first.where, f"The knight of these rows is {campaign.name_of(int(answer))}")
    return [] if answer == "leave" else [int(answer)]


def owner(campaign: Campaign, name: str, born: int | None, hints: Hints) -> Person:
    """Of a player's sheet, which may have more of the name than the chronicle has."""
    name = hints.known_as.get(words(name), name)
    people = same_name(campaign, name) if "#" not in name else []
    people = people or [
        one
        for one in campaign.everyone(Person)
        if (own := untitled(one.name)) == untitled(name)[: len(own)] and "#" not in name
    ]
    people = [one for one in people if born and one.born == born] or people
    return people[0] if len(people) == 1 else campaign.find(name, Person)

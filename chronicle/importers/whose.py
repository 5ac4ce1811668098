"""Which knight a name in a file means."""

import re

from chronicle.engine.state import Campaign
from chronicle.importers.findings import Deed, Findings, Hints, Remark, quoted
from chronicle.names import either, likely, matches, untitled, words
from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal

_EVERYONE = (("all",), ("everyone",), ("party",), ("the", "party"), ("all", "knights"))
_MOST_SUGGESTIONS = 50  # each compares a name with every other


def deeds_by_knight(campaign: Campaign, deeds: list[Deed], found: Findings, hints: Hints) -> dict[int, list[Deed]]:
    """0 has the notes that are about nobody."""
    by_name: dict[tuple[str, tuple[str, ...]], list[Deed]] = {}
    for deed in deeds:
        by_name.setdefault((deed.knight, deed.captions), []).append(deed)
    meant: dict[tuple[str, tuple[str, ...]], list[int]] = {}
    unknown = 0
    for (name, captions), rows in by_name.items():
        meant[name, captions] = []
        try:
            if hints.skips(name):
                found.unused += [Remark(deed.where, f"{name} is skipped") for deed in rows]
            else:
                suggest = unknown < _MOST_SUGGESTIONS
                knights = _knights(campaign, name, hints, suggest) if name else _captioned(campaign, captions, rows)
                if knights and (len(knights) > 1 or untitled(name) != untitled(knights[0].name)):
                    label = quoted(name) if name else "The knight of these rows"
                    names = either([knight.name for knight in knights], "and")
                    found.assume(rows[0].where, f"{label} is {names}" + (", each in full" if len(knights) > 1 else ""))
                meant[name, captions] = [knight.id for knight in knights] or [0]
        except Refusal as refusal:
            unknown += 1
            found.problems += [Remark(deed.where, str(refusal)) for deed in rows]
    theirs: dict[int, list[Deed]] = {}
    for deed in deeds:
        for who in meant[deed.knight, deed.captions]:
            theirs.setdefault(who, []).append(deed)
    return theirs


def _knights(campaign: Campaign, name: str, hints: Hints, suggest: bool) -> list[Person]:
    name = hints.known_as.get(words(name), name)
    if words(name) in _EVERYONE and (party := [knight for knight in campaign.everyone(Person) if knight.in_play]):
        return party
    if namesake := bearer(campaign, name):
        return [namesake]
    parts = [part.strip() for part in re.split(r"[,;&/+]| and ", name) if words(part)] or [name]
    named = (_knight(campaign, hints.known_as.get(words(part), part), suggest) for part in parts)
    return list({knight.id: knight for knight in named}.values())


def _knight(campaign: Campaign, name: str, suggest: bool) -> Person:
    names = [borne for one in campaign.people.values() for borne in (one.name, *one.former_names)]
    if matches(name, names):
        return campaign.find(name, Person)
    names = names if suggest else []
    close = [other for other in names if matches(" ".join(untitled(other)), [name])] or likely(name[:200], names)
    raise Refusal(
        f"There is no knight called {quoted(name)}. "
        + (
            f"Did you mean {either(close[:3])}? Mend the name, or give --as NAME=KNIGHT."
            if close
            else "Add the knight first, or leave the rows out with --skip NAME."
        )
    )


def _captioned(campaign: Campaign, captions: tuple[str, ...], rows: list[Deed]) -> list[Person]:
    """One knight's own table has the name on its tab or in its title."""
    for caption in captions:
        named = [knight for knight in campaign.everyone(Person) if untitled(knight.name)[0] in words(caption)]
        if len(named) == 1:
            return named
    if any(deed.glory or deed.honor_lost for deed in rows):
        raise Refusal(
            "It has no knight.", 'Give the table a column "Knight", or give all its rows a ', Option("knight"), "."
        )
    return []


def bearer(campaign: Campaign, name: str) -> Person | None:
    """Whoever has this very name, or had it."""
    typed = words(name)
    for one in campaign.people.values():
        if words(one.name) == typed:
            return campaign.get(one.id, Person)
    return next((one for one in campaign.everyone(Person) if typed in map(words, one.former_names)), None)


def owner(campaign: Campaign, name: str, hints: Hints) -> Person:
    """Of a player's sheet, which may have more of the name than the chronicle has."""
    name = hints.known_as.get(words(name), name)
    if knight := bearer(campaign, name):
        return knight
    shorter = [one for one in campaign.everyone(Person) if (own := untitled(one.name)) == untitled(name)[: len(own)]]
    return shorter[0] if len(shorter) == 1 else campaign.find(name, Person)

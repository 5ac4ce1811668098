"""From what a file says of someone to the sheet with which they join."""

from msgspec.structs import replace

from chronicle.importers.doubts import digest
from chronicle.importers.findings import Findings, FoundPerson
from chronicle.names import either, is_titled, pronouns_for, words
from chronicle.pendragon.life.starting import read_pairs, station_of_a_stranger
from chronicle.pendragon.statistics.state import is_obsession
from chronicle.pendragon.tables import OPPOSITE, PAIRS, STARTING_PASSIONS, STATIONS
from chronicle.refusal import Refusal
from events.pendragon.knights import Sheet, Station

_YOUNGEST_KNIGHT = 15  # where nothing says what someone is


def mark_of(person: FoundPerson) -> str:
    """Notes and layout are no part of it, so the same sheet in another form is still the same."""
    stats = sorted((words(stat), said.value) for stat, said in person.stats.items())
    return f"sheet:{digest(words(person.name), sorted(person.facts.items()), stats, sorted(person.checks or ()))}"


def bare_sheet(person: FoundPerson, npc: bool) -> Sheet:
    pronouns = person.facts.get("pronouns") or pronouns_for(person.name)
    station: Station = "lady" if npc and pronouns == "she" and not person.stats else "knight"
    if is_titled(person.name):
        by_title = station_of_a_stranger(person.name)
        station = station if by_title == "commoner" else by_title
        if person.role and 0 < STATIONS[station] < STATIONS[person.role]:
            station = person.role
    elif npc and station == "knight" and not person.stats:
        station = person.role or "commoner"  # as a miller is. Glory would say otherwise
    else:
        station = person.role or station
    return Sheet(person.name, pronouns, station=station, npc=npc)


def sheet_of(person: FoundPerson, base: Sheet, year: int, found: Findings) -> Sheet:
    """It gains nothing that it does not say, but for missing Traits and Honor."""
    facts = dict(person.facts)
    if "died" in facts and facts.setdefault("status", "dead") != "dead":
        raise Refusal(f"{person.name} is {facts['status']}, yet died in {facts['died']}.", "Keep one or the other.")
    if (age := facts.pop("age", None)) is not None and "born" not in facts:
        facts["born"] = facts.get("died", year) - age
        found.assume(person.where, f"{person.name}, aged {age}, was born in {facts['born']}")
    elif age is not None and (reached := facts.get("died", year) - facts["born"]) != age:
        found.leave(
            person.places.get("age", person.where),
            f"Age {age}: {person.name} was born in {facts['born']}, which makes {reached} "
            f"in {facts['born'] + reached}. The year of birth stands",
        )
    if "died" in facts and not facts.get("born", 0) <= facts["died"] <= year:
        when = f"it is only {year}" if facts["died"] > year else f"was born in {facts['born']}"
        raise Refusal(f"{person.name} died in {facts['died']}, yet {when}.", "Mend the year.")
    sheet = replace(base, **facts)
    if (sheet.glory or person.history) and not STATIONS[sheet.station] and "station" not in facts:
        found.assume(person.where, f"{person.name} has Glory, so is of noble station and no {sheet.station}")
        sheet = replace(sheet, station="lady" if sheet.pronouns == "she" else "knight")
    if not person.stats:
        is_young = sheet.born and facts.get("died", year) - sheet.born < _YOUNGEST_KNIGHT
        is_plain = "station" not in facts and not person.role and not is_titled(person.name)
        return replace(sheet, station="child") if is_young and is_plain else sheet
    traits = read_pairs(person.of_kind("trait"))
    passions = base.passions | person.of_kind("passion")
    passions = {passion: value for passion, value in passions.items() if value or passion == "Honor"}
    if (traits or not person.partial) and (missing := [left for left in PAIRS if left not in traits]):
        which = "all Traits are" if not traits else f"{either(missing, 'and')} {'are' if missing[1:] else 'is'}"
        found.assume(person.where, f"For {person.name}, {which} not given, and taken as 10")
        traits = dict.fromkeys(PAIRS, 10) | traits
    if "Honor" not in passions and not person.partial:
        passions = {"Honor": STARTING_PASSIONS["Honor"]} | passions
        found.assume(person.where, f"For {person.name}, Honor is not given, and taken as {passions['Honor']}")
    sheet = replace(
        sheet,
        characteristics=base.characteristics | person.of_kind("characteristic"),
        traits=traits,
        directed={stat: value for stat, value in person.of_kind("directed").items() if value},
        passions=passions,
        courts={passion: court for passion, court in person.courts.items() if passion in passions},
        skills=base.skills | person.of_kind("skill"),
    )
    return replace(sheet, checks=_checks(person, sheet, found))


def _checks(person: FoundPerson, sheet: Sheet, found: Findings) -> tuple[str, ...]:
    checkable = [*(OPPOSITE if sheet.traits else ()), *sheet.passions, *sheet.skills]
    names = {words(stat): stat for stat in (*checkable, *(stat for stat in sheet.directed if not is_obsession(stat)))}
    for stat in sorted(person.checks or ()):
        if words(stat) not in names:
            where = person.places.get("checks", person.where)
            found.pass_over(where, f"A check for {stat}: {person.name} has no such Trait, Passion or Skill")
    return tuple(sorted({names[words(stat)] for stat in person.checks or () if words(stat) in names}))

"""Bringing a file's people into the chronicle, with their families."""

from msgspec.structs import replace

from chronicle.corrections.mending import amend, standing
from chronicle.engine.dice import Dice
from chronicle.engine.scribe import Declaration
from chronicle.engine.state import Campaign
from chronicle.importers import limits, values
from chronicle.importers.earlier import digest
from chronicle.importers.findings import FoundPerson, Relation
from chronicle.importers.intake import Intake
from chronicle.importers.sheets import bare_sheet, mark_of, sheet_of
from chronicle.importers.whose import bearer
from chronicle.names import untitled, words
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.life.starting import station_for
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import COURTS
from chronicle.refusal import Command, Refusal
from events.pendragon.glory import SetStandingGlory
from events.pendragon.honor import Dishonor
from events.pendragon.knights import AddKnight, GrantTitle, LinkKin, Sheet
from events.pendragon.wounds import Wound


def take_people(intake: Intake) -> list[tuple[FoundPerson, int, bool]]:
    """Each person who is now in the chronicle, their id, and whether this import gave them their sheet."""
    found, placed = intake.found, []
    met: dict[tuple[str, ...], FoundPerson] = {}
    for person in found.people:
        first = met.setdefault(words(person.name), person)
        with found.at(person.where):
            if intake.hints.skips(person.name):
                found.pass_over(person.where, f"{person.name} is skipped")
            elif first is person:
                placed += _place(intake, person)
            elif mark_of(first) == mark_of(person):
                found.pass_over(person.where, f"It repeats {first.where}")
            else:
                raise Refusal(
                    f"{person.name} is also at {first.where}, with other values.", "Keep one, or add a byname."
                )
    limits.within(sum(len(person.family) for person in found.people), 2 * limits.MOST_PEOPLE, "relatives")
    for person, who, _ in placed:
        for tie, relative in person.family:
            with found.at(relative.where):
                _link(intake, who, tie, relative)
    return placed


def _place(intake: Intake, person: FoundPerson) -> list[tuple[FoundPerson, int, bool]]:
    campaign, hints = intake.scribe.campaign, intake.hints
    alias = hints.known_as.get(words(person.name))
    knight = campaign.find(alias, Person) if alias else bearer(campaign, person.name) or _untitled(campaign, person)
    if mark_of(person) in intake.earlier.marks:
        intake.again += 1
        return [(person, knight.id, False)] if knight else []
    if knight and (knight.stats.traits or person.partial or not person.stats):
        return [(person, knight.id, False)]
    who = _fill_in(intake, person, knight) if knight else _join(intake, person)
    _bring_along(intake, person, intake.scribe.campaign.get(who, Person))
    return [(person, who, True)]


def _untitled(campaign: Campaign, person: FoundPerson, anyone: bool = False) -> Person | None:
    """A relative entered as "Emrys" is the "Sir Emrys" of a later sheet, unless their years of birth differ."""
    name, born = words(person.name), person.facts.get("born")
    alike = [
        one
        for one in campaign.everyone(Person)
        if (untitled(one.name) == name or words(one.name) == untitled(person.name)) and (anyone or not one.stats.traits)
        if born is None or one.born in (None, born)
    ]
    return alike[0] if len(alike) == 1 else None


def _prose(person: FoundPerson) -> str:
    return values.prose("\n".join(person.notes))


def _sheet(intake: Intake, person: FoundPerson, base: Sheet) -> Sheet:
    sheet = sheet_of(person, base, intake.scribe.campaign.year, intake.found)
    return replace(sheet, npc=sheet.npc or intake.hints.npc)


def _join(intake: Intake, person: FoundPerson) -> int:
    given = untitled(person.name)
    for other in intake.scribe.campaign.everyone(Person) if person.stats else ():
        own = untitled(other.name)
        if other.entry <= intake.scribe.log.base and own[: len(given)] == given[: len(own)]:
            intake.found.assume(person.where, f"{person.name} is someone other than {other.name}")
    sheet = _sheet(intake, person, bare_sheet(person, intake.hints.npc))
    entry = intake.record(AddKnight(sheet), mark_of(person), _prose(person))
    intake.of(entry.ids[0]).entry = entry.number
    return entry.ids[0]


def _fill_in(intake: Intake, person: FoundPerson, knight: Person) -> int:
    """Someone who came from a roster or as a relative joined with this sheet after all."""
    joining = standing(intake.scribe.log, knight.entry)
    if not isinstance(joining.action, AddKnight):
        raise Refusal(
            f"{knight.name} is in the chronicle already, without a sheet.",
            Command("reconcile --record"),
            " gives them these, and ",
            Command("knight heir"),
            " brings a child into play.",
        )
    base = joining.action.sheet
    if joining.source.startswith("kin"):
        base = replace(base, npc=False, station=station_for(person.name, "knight"))
    elif base.station == "squire":
        base = replace(base, station=station_for(person.name, "squire"))
    if words(base.name) == untitled(person.name):
        base = replace(base, name=person.name, pronouns=bare_sheet(person, False).pronouns)
    sheet = _sheet(intake, person, base)
    if "glory" in person.facts:
        since = knight.glory - max(knight.opening_glory, knight.prologue_glory)
        sheet = replace(sheet, glory=max(sheet.glory - since, 0))
    note = "\n".join(filter(None, [joining.gm_note, _prose(person)]))
    declaration = Declaration(AddKnight(sheet), gm_note=note, why="The full sheet was imported", source=mark_of(person))
    correction = amend(intake.scribe, knight.entry, declaration, Dice())
    intake.corrected(correction)
    taken = intake.of(knight.id)
    taken.entry, taken.filled_in = correction.moments[0].entry.number, True
    return knight.id


def _bring_along(intake: Intake, person: FoundPerson, knight: Person) -> None:
    """What a sheet has that is no part of the joining."""
    for title in person.titles:
        intake.record(GrantTitle(knight.id, title), forced=knight.dead)
    for reason, amount in person.standing_glory.items():
        if amount:
            intake.record(SetStandingGlory(knight.id, amount, reason), forced=knight.dead)
    if person.wounds:
        intake.record(Wound(knight.id, person.wounds), forced=knight.dead)
    if person.secret_dishonor:
        action = Dishonor(knight.id, person.secret_dishonor, "A hidden dishonor")
        intake.moments.append(intake.scribe.record(Declaration(action, secret=True, forced=knight.dead)))
        intake.found.assume(
            person.where,
            f"The {action.amount} Honor lost in secret is sealed, as entry {intake.scribe.log.head}, until revealed",
        )
    limit = number(intake.scribe.campaign, "court-limit")
    for court in COURTS:
        if (total := knight.stats.court_total(court)) > limit:
            over = f"The {court} court of {knight.name} stands at {total}, over its limit of {limit}: it cannot grow"
            intake.found.assume(person.where, over)


def _link(intake: Intake, who: int, tie: Relation, relative: FoundPerson) -> None:
    campaign = intake.scribe.campaign
    knight, born = campaign.get(who, Person), relative.facts.get("born")
    mark = f"kin:{digest(who, tie, words(relative.name), born)}"
    if mark in intake.earlier.marks or intake.hints.skips(relative.name):
        return
    other = bearer(campaign, relative.name) or _untitled(campaign, relative, anyone=True)
    if other and (other.id == who or (born and other.born and born != other.born)):
        # Families hand their names down.
        byname = f"(born {born})" if born else "the Younger" if tie == "child" else "the Elder"
        relative = replace(relative, name=f"{relative.name} {byname}")
        other = bearer(campaign, relative.name)
        intake.found.assume(relative.where, f"This {tie} is called {relative.name}, as the name is taken")
    if other is None:
        sheet = replace(sheet_of(relative, bare_sheet(relative, True), campaign.year, intake.found), npc=True)
        other = campaign.get(intake.record(AddKnight(sheet), mark, _prose(relative)).ids[0], Person)
    if other.id not in {"parent": knight.kin.parents, "spouse": knight.kin.spouses, "child": knight.kin.children}[tie]:
        action = LinkKin(other.id, "parent", who) if tie == "child" else LinkKin(who, tie, other.id)
        intake.record(action, mark, forced=intake.hints.forced)
        intake.of(who).kin.append(f"{other.name} ({tie})")

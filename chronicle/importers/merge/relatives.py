"""Linking the people of a file to their families, who join without Statistics if they are new."""

from collections import Counter

from msgspec.structs import replace

from chronicle.importers import limits
from chronicle.importers.doubts import digest
from chronicle.importers.findings import FoundPerson, Relation
from chronicle.importers.merge import identities
from chronicle.importers.merge.intake import Intake
from chronicle.importers.merge.joining_sheet import bare_sheet, sheet_of
from chronicle.importers.merge.people import Arrival
from chronicle.importers.readers import values
from chronicle.names import untitled, words
from chronicle.pendragon.person import Person
from events.base import Action
from events.pendragon.knights import AddKnight, LinkKin, Rename, TakeSquire

_UNNAMED = {"he": "Son", "she": "Daughter"}


def link_families(intake: Intake, arrived: list[Arrival]) -> None:
    limits.within(sum(len(each.person.family) for each in arrived), 2 * limits.MOST_PEOPLE, "relatives")
    for person, who, _ in arrived:
        linked: set[int] = set()  # so that twins stay two
        alike: Counter[str] = Counter()
        for tie, relative in person.family:
            relative = replace(relative, secret=relative.secret or person.secret)
            if relative.unnamed:
                relative.name = _placeholder(person, tie, relative)
            mark = f"kin:{digest(who, tie, words(relative.name), relative.facts.get('born'))}"
            alike[mark] += 1
            if relative.unnamed and alike[mark] > 1:
                mark += f":{alike[mark]}"
            if mark in intake.earlier.marks:
                linked.add(intake.earlier.people.get(mark, 0))
            elif not intake.found.hints.skips(relative.name):
                with intake.found.at(relative.where):
                    linked.add(_link(intake, who, tie, relative, mark, linked))


def _placeholder(person: FoundPerson, tie: Relation, relative: FoundPerson) -> str:
    """A newborn is called as one who is born in the chronicle is."""
    if tie == "child" and "born" in relative.facts:
        return f"{_UNNAMED.get(relative.facts.get('pronouns', ''), 'Child')} born {relative.facts['born']}"
    return f"{tie.capitalize()} of {person.name}"


def _tied(knight: Person, tie: Relation) -> list[int]:
    kin = knight.kin
    ties = {"parent": kin.parents, "spouse": kin.spouses, "child": kin.children, "sibling": kin.siblings}
    return (ties | {"ward": kin.wards, "squire": kin.squires})[tie]


def _link(intake: Intake, who: int, tie: Relation, relative: FoundPerson, mark: str, linked: set[int]) -> int:
    campaign, found = intake.scribe.campaign, intake.found
    knight = campaign.get(who, Person)
    other = _known(intake, knight, tie, relative, linked)
    if other is None:
        sheet = replace(sheet_of(relative, bare_sheet(relative, True), campaign.year, found), npc=True)
        has_twin = bool(campaign.namesakes(sheet.name))
        note = values.prose("\n".join(relative.notes))
        entry = intake.record(AddKnight(sheet, relative.secret), intake.source(mark), note, has_twin)
        other = campaign.get(entry.ids[0], Person)
    if relative.secret and not {who, other.id} & set(campaign.hidden) and other.id not in _tied(knight, tie):
        found.leave(relative.where, f"{other.name}, the {tie} of {knight.name}: players would see the link")
    elif other.id not in _tied(knight, tie):
        action: Action = TakeSquire(who, other.id) if tie == "squire" else LinkKin(who, tie, other.id, relative.birth)
        intake.record(action, mark, forced=found.hints.forced or (tie == "squire" and (knight.dead or other.dead)))
        intake.of(who).kin.append(f"{other.name} ({tie})")
    return other.id


def _known(intake: Intake, knight: Person, tie: Relation, relative: FoundPerson, linked: set[int]) -> Person | None:
    """Families hand their names down, so a name alone does not make two people one."""
    campaign, born = intake.scribe.campaign, relative.facts.get("born")
    near = list(_tied(knight, tie))
    if tie == "child":
        near += [child for spouse in knight.kin.spouses for child in campaign.get(spouse, Person).kin.children]
    family = [campaign.get(each, Person) for each in near if each not in linked]
    named = [
        one for one in family if untitled(one.name) == untitled(relative.name) and born in (None, one.born or born)
    ]
    if named or relative.unnamed:
        return named[0] if named else None
    for child in family if tie == "child" and born else ():
        if child.name in (
            f"{word} born {born}" for word in ("Child", _UNNAMED.get(relative.facts.get("pronouns", "")))
        ):
            intake.record(Rename(child.id, relative.name), forced=True)
            intake.found.assume(relative.where, f"{relative.name} is the child who was born in {born}, and had no name")
            return child
    alike = [
        one for one in identities.same_name(campaign, relative.name) if one.id != knight.id and one.id not in linked
    ]
    alike = [one for one in alike if born in (None, one.born or born) and _may_be(tie, knight, one)]
    if not alike:
        return None
    question = f"Who is {relative.name}, the {tie} of {knight.name}?"
    choices = identities.choices_of(campaign, alike) | {"other": "someone new"}
    about = knight.id, tie, words(relative.name)
    is_sure = len(alike) == 1 and not (tie == "child" and not born and alike[0].kin.parents and alike[0].id not in near)
    answer = intake.found.decide(
        "who", about, relative.where, question, choices, str(alike[0].id), "open" if is_sure else "needed"
    )
    return None if answer == "other" else campaign.get(int(answer), Person)


def _may_be(tie: Relation, knight: Person, other: Person) -> bool:
    if tie not in ("parent", "child") or knight.born is None or other.born is None:
        return True
    return other.born < knight.born if tie == "parent" else other.born > knight.born

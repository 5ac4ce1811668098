"""Making one person of two that the files give apart."""

from chronicle.importers.doubts import Need, digest
from chronicle.importers.findings import Findings, FoundPerson, TwoValues
from chronicle.importers.merge.joining_sheet import mark_of
from chronicle.money import money_text
from chronicle.names import untitled, words

_MOST_OFFERED = 40  # of the people just before


def join_people(files: list[Findings]) -> None:
    earlier: dict[str, FoundPerson] = {}  # by the answer that would join someone to them
    for found in files:
        namesakes: dict[tuple[str, ...], list[FoundPerson]] = {}
        kept = []
        for person in found.people:
            of_first_name = namesakes.setdefault(untitled(person.name)[:1], [])
            same = [other for other in of_first_name if _may_be_one(person.name, other.name)]
            if twin := next((other for other in same if _repeats(person, other)), None):
                found.pass_over(person.where, f"It repeats {twin.where}")
            elif other := _joined_to(person, same, earlier, found):
                found.assume(person.where, f"{person.name} is {other.name}, of {other.where}")
                _mind_secrecy(other, person, found, files)
                _absorb(other, person, found)
            else:
                earlier[digest(found.file, words(person.name), len(same))[:8]] = person
                of_first_name.append(person)
                kept.append(person)
        found.people = kept


def _repeats(person: FoundPerson, other: FoundPerson) -> bool:
    return mark_of(other) == mark_of(person) and other.secret == person.secret


def _may_be_one(name: str, other: str) -> bool:
    """One table's "Tathal" may be another's "Sir Tathal of Wylye"."""
    shorter, longer = sorted((words(name), words(other)), key=len)
    return shorter == longer or shorter in (untitled(" ".join(longer)), untitled(" ".join(longer))[:1])


def _joined_to(
    person: FoundPerson, namesakes: list[FoundPerson], earlier: dict[str, FoundPerson], found: Findings
) -> FoundPerson | None:
    born = person.facts.get("born")
    alike = [other for other in namesakes if not born or other.facts.get("born") in (None, born)]
    about = words(person.name), born, len(namesakes)
    if not earlier or not (alike or found.hints.reviewing or found.answer_to("join", about)):
        return None
    near = alike or list(earlier.values())[-_MOST_OFFERED:]
    choices = {"apart": "they are a person of their own"}
    for key, other in earlier.items():
        if key == found.answer_to("join", about) or any(other is each for each in near):
            choices[key] = f"they are {other.name}, of {other.where}"
    need: Need = "needed" if alike else "open"
    also = f"{person.name} is also at {alike[0].where}, with other values. " if alike else ""
    question = f"{also}Is {person.name} someone who came before?"
    return earlier.get(found.decide("join", about, person.where, question, choices, "apart", need))


def _mind_secrecy(earlier: FoundPerson, later: FoundPerson, found: Findings, files: list[Findings]) -> None:
    """A tab of secrets may have a row on someone whom the players know well."""
    if earlier.secret == later.secret:
        return
    hidden, known = (earlier, later) if earlier.secret else (later, earlier)
    question = f"{known.name} is marked secret at {hidden.where}, and not at {known.where}. What is secret?"
    choices = {"words": "only what is said there, which stays yours", "person": "the person: hide them"}
    about = words(known.name), "joined"
    if found.decide("secret", about, later.where, question, choices, "person", "needed") == "words":
        _leave_only_notes(hidden, known, next(file for file in files if any(hidden is each for each in file.people)))


def _leave_only_notes(hidden: FoundPerson, known: FoundPerson, found: Findings) -> None:
    """In place, as either of the two may be the one that is kept."""
    found.take_back_sealing(hidden.where)
    given = [f"{what} {value}" for what, value in hidden.facts.items()]
    given += [f"{stat} {said.value}" for stat, said in hidden.stats.items()]
    given += [kin.name for _, kin in hidden.family] + [each.details.name for each in hidden.belongings]
    given += [*hidden.titles, *(deed.text for deed in hidden.history)]
    given += [money_text(hidden.money)] if hidden.money else []
    if given:
        found.withhold(hidden, hidden.where, ", ".join(given))
    bare = FoundPerson(hidden.where, known.name, notes=hidden.notes, lines=hidden.lines, partial=True, role=known.role)
    for field in bare.__struct_fields__:
        setattr(hidden, field, getattr(bare, field))


def _absorb(person: FoundPerson, other: FoundPerson, found: Findings) -> None:
    for fact, value in other.facts.items():
        try:
            person.state(fact, value, other.where)
        except TwoValues as two:
            found.leave(other.where, f"{two} The earlier stands")
    for stat, (number, kind, where) in other.stats.items():
        with found.at(where):
            try:
                person.rate(stat, kind, number, where)
            except TwoValues as two:
                found.leave(where, f"{two} The earlier stands")
    for stat in other.checks or ():
        person.check(stat)
    for listed in "notes", "titles", "family", "history", "belongings", "afflictions":
        getattr(person, listed).extend(each for each in getattr(other, listed) if each not in getattr(person, listed))
    if any(person is each for each in found.people):
        person.lines += other.lines
    person.courts, person.upkeep = other.courts | person.courts, other.upkeep | person.upkeep
    person.standing_glory = other.standing_glory | person.standing_glory
    person.money, person.wounds = person.money or other.money, person.wounds or other.wounds
    person.secret_dishonor = person.secret_dishonor or other.secret_dishonor
    person.secret, person.partial = person.secret or other.secret, person.partial and other.partial

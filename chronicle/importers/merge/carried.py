"""What a sheet has that is no part of the joining: titles, belongings, wounds and Afflictions."""

from msgspec.structs import replace

from chronicle.engine.scribe import Declaration
from chronicle.importers.findings import FoundAffliction, FoundPerson
from chronicle.importers.merge.intake import Intake
from chronicle.names import words
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import COURTS
from events.base import Span
from events.pendragon.estate import AddThing, SetUpkeep
from events.pendragon.glory import SetStandingGlory
from events.pendragon.honor import Dishonor
from events.pendragon.imports import CarryOver, Suffered
from events.pendragon.knights import EditKnight, GrantTitle, Particulars

_SPANS = {"day": Span(1, "days"), "week": Span(1, "weeks"), "month": Span(1, "months"), "year": Span(1, "years")}


def bring_along(intake: Intake, person: FoundPerson, who: int) -> None:
    knight = intake.scribe.campaign.get(who, Person)
    for title in person.titles:
        intake.record(GrantTitle(who, title), forced=knight.dead)
    for reason, amount in person.standing_glory.items():
        if amount:
            intake.record(SetStandingGlory(who, amount, reason), forced=knight.dead)
    for reason, amount in person.upkeep.items():
        if amount:
            intake.record(SetUpkeep(who, amount, reason), forced=knight.dead)
    if person.can_bear:
        intake.record(EditKnight(who, Particulars(can_bear=True)))
    _belongings(intake, person, knight)
    afflictions = tuple(filter(None, (_suffered(intake, person, each) for each in person.afflictions)))
    state = CarryOver(
        who,
        person.wounds,
        person.money - knight.estate.money if person.money else 0,
        afflictions,
        tuple(person.inspirations),
        tuple(person.sentences),
        tuple(person.forfeited),
        person.hermit,
    )
    if state != CarryOver(who):
        intake.record(state)
    if person.secret_dishonor:
        action = Dishonor(who, person.secret_dishonor, "A hidden dishonor")
        intake.moments.append(intake.scribe.record(Declaration(action, secret=True, forced=knight.dead)))
        sealed = (
            f"The {action.amount} Honor lost in secret is sealed, as entry {intake.scribe.log.head}, until revealed"
        )
        intake.found.assume(person.where, sealed)
    limit = number(intake.scribe.campaign, "court-limit")
    for court in COURTS:
        if (total := knight.stats.court_total(court)) > limit:
            over = f"The {court} court of {knight.name} stands at {total}, over its limit of {limit}: it cannot grow"
            intake.found.assume(person.where, over)


def _belongings(intake: Intake, person: FoundPerson, knight: Person) -> None:
    campaign = intake.scribe.campaign
    has = {words(thing.name) for thing in owned(campaign, knight)}
    for details, where, age in person.belongings:
        if words(details.name) in has:
            continue
        manors = (each for each in campaign.every(Possession) if each.owner and each.details.kind == "manor")
        held = next((each for each in manors if words(each.name) == words(details.name)), None)
        if details.kind == "manor" and held:
            intake.found.leave(where, f"{details.name}: {campaign.name_of(held.owner)} holds that manor already")
            continue
        if age is not None and details.born is None:
            details = replace(details, born=campaign.year - age)
        with intake.found.at(where):
            intake.record(AddThing(knight.id, details))


def _suffered(intake: Intake, person: FoundPerson, affliction: FoundAffliction) -> Suffered | None:
    kind, left, passion = affliction
    if left is None:
        question = f"The file does not say how long the {kind} of {person.name} lasts. How long is left?"
        choices = {"leave": "leave it out", **{answer: f"a {answer}" for answer in _SPANS}}
        answer = intake.found.decide(
            "value", (words(person.name), kind), person.where, question, choices, "leave", "offered"
        )
        left = _SPANS.get(answer)
    if left is None:
        intake.found.leave(person.where, f"Its {kind} has no length in the file. `chronicle afflict` records it")
        return None
    return Suffered(kind, left, passion)

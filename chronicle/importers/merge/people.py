"""Bringing a file's people into the chronicle."""

from typing import NamedTuple

from msgspec.structs import replace

from chronicle.corrections.mending import amend, standing
from chronicle.engine.dice import Dice
from chronicle.engine.scribe import Declaration
from chronicle.importers.doubts import key_for
from chronicle.importers.findings import FoundPerson, quoted
from chronicle.importers.merge import identities
from chronicle.importers.merge.carried import bring_along
from chronicle.importers.merge.differences import differences
from chronicle.importers.merge.intake import Intake
from chronicle.importers.merge.joining_sheet import bare_sheet, mark_of, sheet_of
from chronicle.importers.readers import values
from chronicle.names import is_titled, untitled, words
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.person import Person
from chronicle.refusal import Command, Option, Refusal
from events.pendragon.knights import AddKnight, Sheet
from events.world import Hide

_MOST_SHOWN = 4  # differences


class Arrival(NamedTuple):
    person: FoundPerson
    who: int
    is_new: bool  # this import gave them their sheet


def take_people(intake: Intake) -> list[Arrival]:
    found, arrived = intake.found, list[Arrival]()
    taken: set[int] = set()
    for person in found.people:
        intake.outcomes[id(person)] = "left out"
        with found.at(person.where):
            if found.hints.skips(person.name):
                found.pass_over(person.where, f"{person.name} is skipped")
            elif arrival := _place(intake, person, taken):
                arrived.append(arrival)
                taken.add(arrival.who)
                intake.outcomes[id(person)] = "new" if arrival.is_new else "there already"
    return arrived


def _place(intake: Intake, person: FoundPerson, taken: set[int]) -> Arrival | None:
    campaign, found = intake.scribe.campaign, intake.found
    if (mark := mark_of(person)) in intake.earlier.marks:
        intake.again += 1
        knight = campaign.people.get(intake.earlier.people.get(mark, 0))
        if not isinstance(knight, Person):
            return None
        return Arrival(person, knight.id, False) if _may_be_taken(intake, person, knight) else None
    answer = identities.who_is(campaign, found, person, taken)
    if answer == "leave":
        found.pass_over(person.where, f"{person.name} is skipped")
        return None
    if answer == "other":
        who = _join(intake, person)
    else:
        knight = campaign.get(int(answer), Person)
        if not _may_be_taken(intake, person, knight):
            return None
        if knight.stats.traits or person.partial or not person.stats:
            return Arrival(person, knight.id, False)
        who = _fill_in(intake, person, knight)
    bring_along(intake, person, who)
    return Arrival(person, who, True)


def _may_be_taken(intake: Intake, person: FoundPerson, knight: Person) -> bool:
    """Minds a mark of secrecy. Someone who was hidden once, and has been introduced since, stays known."""
    found = intake.found
    if not person.secret or knight.id in intake.scribe.campaign.hidden:
        return True
    answer = "public"
    if knight.id not in intake.earlier.hidden:
        question = f"{knight.name} is marked secret, but the players can see them already. What is to be done?"
        choices = {"hide": "hide them"} if knight.may_be_hidden() else {"leave": "take nothing that is said of them"}
        choices["public"] = "the players may see them, and all that this file says of them"
        answer = found.decide("secret", knight.id, person.where, question, choices, next(iter(choices)), "needed")
    if answer == "hide":
        intake.record(Hide(knight.id))
        return True
    person.secret = False
    found.take_back_sealing(person.where)
    if answer == "leave":
        found.leave(person.where, f"Nothing on {knight.name} is kept. `chronicle note --secret` records a secret")
    return answer == "public"


def _prose(person: FoundPerson) -> str:
    return values.prose("\n".join(person.notes))


def _sheet(intake: Intake, person: FoundPerson, base: Sheet) -> Sheet:
    found = intake.found
    sheet = sheet_of(person, base, intake.scribe.campaign.year, found)
    if person.secret:
        return replace(sheet, npc=True)
    choices = {"player": "a player", "gm": "you"}
    usual = "gm" if sheet.npc or found.hints.npc else "player"
    played_by = found.decide(
        "player", words(person.name), person.where, f"Who plays {person.name}?", choices, usual, "open"
    )
    return replace(sheet, npc=played_by == "gm")


def _join(intake: Intake, person: FoundPerson) -> int:
    campaign, found = intake.scribe.campaign, intake.found
    if person.named_by_option:
        person.name = values.cased(person.name)
    is_yours = found.hints.npc or person.secret or person.facts.get("npc", False)
    sheet = _sheet(intake, person, bare_sheet(person, is_yours))
    is_unsaid = not is_titled(sheet.name) and not (person.role or "station" in person.facts)
    if sheet.npc and sheet.station == "knight" and is_unsaid:
        found.assume(person.where, f"{sheet.name} has no title or station, and is taken for a knight")
    has_twin = any(isinstance(one, Person) and one.born == sheet.born for one in campaign.namesakes(sheet.name))
    key = key_for("who", identities.about(person))
    source = intake.source(mark_of(person), key if key in found.doubts and found.doubts[key].answer else "")
    entry = intake.record(AddKnight(sheet, person.secret), source, _prose(person), forced=has_twin)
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
    base, bare = joining.action.sheet, bare_sheet(person, False)
    if joining.source.startswith("kin"):
        base = replace(base, npc=joining.action.hidden, station=bare.station)
    elif base.station in ("child", "commoner") or (base.station == "squire" and is_titled(person.name)):
        base = replace(base, station=bare.station)
    if words(base.name) == untitled(person.name):
        base = replace(base, name=person.name, pronouns=bare.pronouns)
    sheet = _sheet(intake, person, base)
    if "glory" in person.facts:
        since = knight.glory - max(knight.opening_glory, knight.prologue_glory)
        sheet = replace(sheet, glory=max(sheet.glory - since, 0))
    note = "\n".join(filter(None, [joining.gm_note, _prose(person)]))
    action, why = replace(joining.action, sheet=sheet), "The full sheet was imported"
    declaration = Declaration(action, None, note, False, joining.forced, why, intake.source(mark_of(person)))
    correction = amend(intake.scribe, knight.entry, declaration, Dice())
    intake.corrected(correction)
    taken = intake.of(knight.id)
    taken.entry, taken.filled_in = correction.moments[0].entry.number, True
    return knight.id


def leave_alone(intake: Intake, arrival: Arrival) -> None:
    """An import never changes a sheet that is in play: that takes a ruling."""
    campaign, found, person = intake.scribe.campaign, intake.found, arrival.person
    knight = campaign.get(arrival.who, Person)
    has = {words(thing.name) for thing in owned(campaign, knight)}
    for details, where, _ in person.belongings:
        if words(details.name) not in has:
            found.leave(
                where, f"{quoted(details.name)}: {knight.name} is in play, so `chronicle {details.kind} add` gives it"
            )
    if mark_of(person) in intake.earlier.marks:
        return
    noted = intake.scribe.log.entry(knight.entry).gm_note if person.notes else ""
    if any(note not in noted for note in person.notes):
        found.leave(person.where, f"{knight.name} has joined already, so no note is kept. `chronicle note` adds one")
    differing = differences(knight, person)
    if not differing:
        found.pass_over(person.where, f"{knight.name} is in the chronicle already")
        return
    shown = "; ".join(map(str, differing[:_MOST_SHOWN]))
    if differing[_MOST_SHOWN:]:
        shown += f"; and {len(differing) - _MOST_SHOWN} more"
    text = (
        f"{knight.name} is in the chronicle already, and the file differs: {shown}. `chronicle reconcile` compares them"
    )
    found.leave(person.where, text)
    grown = bool(intake.moments) and knight.id in intake.earlier.people.values()
    if person.stats and not person.partial and not grown and not found.hints.forced:
        question = f"{text}. Whose sheet is this?"
        identities.ask_who(campaign, found, person, [knight], question, "needed", (Option("skip", "NAME"),))

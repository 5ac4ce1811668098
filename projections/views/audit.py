"""The audit. It returns every problem as data, with its entry.

A fault is a broken hash or invariant, or a result that disagrees with its own recorded inputs. A note is an input
that a correction or a newer revision of the rules has changed.
"""

from collections.abc import Iterator

from msgspec import Struct

from chronicle.corrections.judge import absurdity, judge
from chronicle.engine import history, snapshot
from chronicle.engine.fold import fold
from chronicle.engine.log import Log
from chronicle.engine.state import Campaign
from chronicle.engine.table import REVISION
from chronicle.pendragon.estate.checks import EstateCheck
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.tables import COURTS, PAIRS
from chronicle.pendragon.winter.steps import steps_due, wintering
from chronicle.refusal import Refusal, TooNew
from events.base import Roll
from events.campaign import Begin, OpenYear
from events.entry import Entry
from events.pendragon.glory import GloryAwarded
from events.pendragon.passions import PassionGained
from events.pendragon.rolls import CharacteristicRolled
from events.pendragon.statistics import StatChanged, StatSet
from events.row import NO_HASH, follows, hash_of
from projections.reading import Reading
from projections.views.ledgers.glory import Ledger
from projections.wording.verdicts import contrast


class Finding(Struct, frozen=True):
    entry: int
    text: str


class Balance(Struct, frozen=True):
    name: str
    opening_glory: int
    closing_glory: int
    opening_honor: int | None
    closing_honor: int | None


class Report(Struct):
    entries: int
    last_hash: str
    year: int | None = None
    faults: list[Finding] = []
    notes: list[Finding] = []
    owed: list[Finding] = []  # each at the entry that closed that Winter
    balances: list[Balance] = []


def audit(log: Log, year: int | None = None, entry: int | None = None, noted_hash: str = "") -> Report:
    upto = log.head if entry is None else log.entry(entry).number
    report = Report(upto, log.hash_at(upto), year)
    readable = _check_chain(log, report, noted_hash)
    if readable:
        try:
            reading = Reading(log, year, upto)
        except Refusal as refusal:
            if report.faults and not isinstance(refusal, TooNew):
                return report
            raise
        try:
            _check_history(reading, report)
        except TooNew:
            raise
        except Refusal as refusal:
            report.faults.append(Finding(upto, f"The history cannot be read to its end. {refusal}"))
    report.faults.sort(key=lambda fault: fault.entry)
    return report


def _check_chain(log: Log, report: Report, noted_hash: str) -> bool:
    """Says whether every entry can be read."""
    before, expected, readable, found = NO_HASH, 1, True, not noted_hash
    for place, row in log.rows(0, report.entries):
        if place != expected:
            text = "It is missing." if place == expected + 1 else f"It is missing, as are those up to {place - 1}."
            report.faults.append(Finding(expected, text))
            readable = False
        elif not follows(before, row):
            report.faults.append(
                Finding(place, "Its hash does not match: it was edited or moved after it was written.")
            )
            try:
                log.decode(place, row)
            except Refusal:
                readable = False
        before, expected = hash_of(row), place + 1
        found = found or before.startswith(noted_hash)
    if not found:
        text = f"No entry has the hash {noted_hash}: entries were lost from the end, or the history was rewritten."
        report.faults.append(Finding(report.entries, text))
    if expected == 1:
        report.faults.append(Finding(1, "It is missing: the file holds no entries."))
    return readable and expected > 1


def _check_history(reading: Reading, report: Report) -> None:
    log, year = reading.log, reading.year
    order = history.order_of(log, reading.upto)
    indexed = {entry.number for entry in log.corrections(0, reading.upto)}

    def entries() -> Iterator[Entry]:
        for entry in log.entries(0, reading.upto):
            if entry.is_correction != (entry.number in indexed):
                report.faults.append(Finding(entry.number, "It is filed under the wrong topic."))
            yield entry

    campaign, opening = Campaign(), Campaign()
    corrected = 0  # the latest correction that stands before this point of the history
    for entry in order.arrange(entries(), struck_too=True):
        if year is not None and entry.year > year:
            _check_owed(campaign, entry, report)
            break
        if isinstance(entry.action, Begin):
            corrected = entry.action.copied + 1 if entry.action.copied else 0
        if entry.identity in order.struck:
            corrected = max(corrected, order.struck[entry.identity])
        elif year is not None and entry.year < year:
            fold(campaign, [entry])
        else:
            if year is not None and not opening.year and campaign.year:
                opening = snapshot.copy(campaign)
            if type(entry.action) is OpenYear and year is None:
                _check_owed(campaign, entry, report)
            _check_entry(campaign, entry, report, corrected > entry.number or entry.rules != REVISION or entry.trimmed)
        if entry.late or entry.after or entry.amends:
            corrected = max(corrected, entry.number)
    _check_sheets(reading, campaign, report)
    if year is not None:
        report.balances = [
            _balance(opening, knight) for knight in campaign.everyone(Person) if knight.glory or knight.stats.traits
        ]


def _check_owed(campaign: Campaign, opening: Entry, report: Report) -> None:
    """As a year closes. What was due and is not marked as owed was left undone by a correction of format 1."""
    for knight in wintering(campaign):
        if due := steps_due(campaign, knight):
            finding = Finding(opening.number, f"{knight.name} owes the Winter of {campaign.year}: {', '.join(due)}.")
            report.owed.append(finding)
            if not knight.winter.deferred:
                report.notes.append(finding)


def _check_entry(campaign: Campaign, entry: Entry, report: Report, excused: bool) -> None:
    courts = {
        e.who: _totals(campaign, e.who) for e in entry.events if isinstance(e, StatSet | StatChanged | PassionGained)
    }
    verdict = judge(campaign, entry)
    faults = [absurdity(campaign, entry)]
    faults += ["Glory falls." for event in entry.events if type(event) is GloryAwarded and event.amount < 1]
    if verdict and (verdict.otherwise or not entry.trimmed):
        played, instead = contrast(verdict, campaign.name_of)
        text = (
            f"As played: {played}. The rules give: {instead}"
            if verdict.otherwise
            else "A number behind it has changed, and its outcome has not."
        )
        if excused and not verdict.nonsense:
            report.notes.append(Finding(entry.number, text))
            if entry.rules == REVISION:
                faults.append(_misread(entry))
        else:
            faults.append(
                text if verdict.otherwise else "It records a value, a die or a settling that the rules do not give."
            )
    for who, before in courts.items() if not excused else ():
        for court, total in _totals(campaign, who).items():
            if total > max(before.get(court, 0), number(campaign, "court-limit")):
                faults.append(f"The {court} court of {campaign.name_of(who)} grows to {total}, past its limit.")
    report.faults += [Finding(entry.number, text) for text in faults if text]


def _totals(campaign: Campaign, who: int) -> dict[str, int]:
    knight = campaign.people.get(who)
    return {court: knight.stats.court_total(court) for court in COURTS} if isinstance(knight, Person) else {}


def _misread(entry: Entry) -> str:
    """Whatever has changed since, a roll must agree with its own die and value."""
    faces = [die.value for die in entry.dice]
    for event in entry.events:
        if isinstance(roll := getattr(event, "roll", None), Roll):
            plain = isinstance(event, CharacteristicRolled)
            agrees = (
                roll.succeeded == (roll.die <= roll.value)
                if plain
                else d20.resolve(roll.die, roll.value) is roll.result
            )
            if not agrees or roll.die not in faces:
                return f"A {roll.die} against {roll.value} is recorded as a {roll.result}, which its dice do not give."
    return ""


def _check_sheets(reading: Reading, campaign: Campaign, report: Report) -> None:
    ledgers = {knight.id: Ledger() for knight in campaign.everyone(Person)}
    estates = EstateCheck()
    for _, moment in reading.walk():
        estates.add(moment)
        for happening in moment.happenings:
            if ledger := ledgers.get(getattr(happening.event, "who", 0)):
                ledger.add(moment, happening.event)
    for knight in campaign.everyone(Person):
        if (total := sum(row.amount for row in ledgers[knight.id].rows())) != knight.glory:
            report.faults.append(
                Finding(knight.entry, f"{knight.name} has Glory {knight.glory:,}, but a ledger of {total:,}.")
            )
        for left, right in PAIRS.items() if knight.stats.traits else ():
            low, high = sorted((knight.value(left), knight.value(right)))
            if low != max(20 - high, 0):
                report.faults.append(Finding(knight.entry, f"{left} and {right} of {knight.name} do not sum to 20."))
    report.faults += [Finding(*fault) for fault in estates.faults(campaign)]
    if reading.state != campaign:
        report.faults.append(Finding(reading.upto, "The state from the latest snapshot differs from a full fold."))


def _balance(opening: Campaign, knight: Person) -> Balance:
    was = opening.people.get(knight.id)
    glory, honor = (was.glory, was.stats.passions.get("Honor")) if isinstance(was, Person) else (0, None)
    return Balance(knight.name, glory, knight.glory, honor, knight.stats.passions.get("Honor"))

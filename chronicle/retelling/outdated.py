"""Retellings that a correction, or more play in their year, may have put out of date."""

from collections.abc import Iterable

from chronicle.engine.history import Order
from chronicle.engine.log import Log
from chronicle.engine.state import Campaign
from chronicle.retelling.fold import Retelling, retellings_of
from events.base import people_in
from events.corrections import Settle, Strike
from events.entry import Entry
from events.pendragon.glory import Recalled
from events.pendragon.knights import KnightDied, Married
from events.pendragon.winter import ChildBorn
from events.saga import RestoreTelling, Retell

_IN_OTHERS_SAGAS = (ChildBorn, KnightDied, Married)


def warnings(log: Log, campaign: Campaign, corrections: Iterable[Entry]) -> list[str]:
    """For the answer to a correction, given its entries and the state today."""
    standing = [(who, each) for who in campaign.people for each in retellings_of(campaign, who) if each.text]
    if not standing:
        return []
    changed = [entry for correction in corrections for entry in _changed_by(log, correction)]
    return [
        f"The saga of {campaign.name_of(who)} has {retelling.passage} in the table's own words "
        f"(entry {retelling.entry}). They may now be out of date."
        for who, retelling in standing
        if any(_touches(entry, who, retelling) for entry in changed)
    ]


def corrections_since(log: Log, upto: int, who: int, retelling: Retelling) -> list[int]:
    """The numbers of those that touch its years, and came after it was written or last amended."""
    later = log.corrections(retelling.entry, upto)
    order = Order(later)
    written = order.amended[retelling.entry].number if retelling.entry in order.amended else retelling.entry
    standing = [each for each in later if each.number > written and each.batch not in order.undone]
    return [
        correction.number
        for correction in standing
        if any(_touches(entry, who, retelling) for entry in _changed_by(log, correction))
    ]


def _changed_by(log: Log, correction: Entry) -> list[Entry]:
    if isinstance(correction.action, Strike):
        return [log.entry(number) for number in correction.action.entries]
    if correction.amends:
        return [correction, log.entry(correction.amends)]
    return [correction] if correction.late or correction.after else []


def _touches(entry: Entry, who: int, retelling: Retelling) -> bool:
    if entry.secret or isinstance(entry.action, Retell | RestoreTelling | Settle):
        return False
    year = next((event.year for event in entry.events if isinstance(event, Recalled)), entry.year)
    if not retelling.passage.first <= year <= retelling.passage.last:
        return False
    named = {each for event in entry.events for each in people_in(event)}
    return not named or who in named or any(isinstance(event, _IN_OTHERS_SAGAS) for event in entry.events)


def is_newer(log: Log, retelling: Retelling, number: int) -> bool:
    """Whether that entry was played after the retelling was written, which then cannot stand for it."""
    if number < retelling.entry:
        return False
    entry = log.entry(number)
    return entry.identity > retelling.entry and entry.year >= log.entry(retelling.entry).year

"""A deed that is dated before a knight joined the chronicle is a line of their prologue."""

from chronicle.arithmetic import divide
from chronicle.engine.state import Campaign
from chronicle.refusal import Refusal
from events.base import Action
from events.campaign import Note
from events.pendragon.glory import AwardGlory, Recall
from events.pendragon.honor import Dishonor


def lines_for(campaign: Campaign, deed: Action, year: int, secret: bool) -> list[Recall]:
    """None, if the deed is of a year in which its knights had joined."""
    lines = [] if deed.is_for_all() else _as_lines(deed, year)
    early = [campaign.name_of(line.who) for line in lines if year < campaign.people[line.who].joined]
    if not early:
        return []
    if len(early) < len(lines):
        raise Refusal(f"{early[0]} had not joined by {year}, and others had.", "Give a command for each.")
    if secret:
        raise Refusal(f"{year} is in the prologue of {early[0]}, which has no secrets.", "Give a later year.")
    return lines


def amended(original: Recall, deed: Action) -> Recall:
    lines = _as_lines(deed, original.year)
    if [line.who for line in lines] != [original.who]:
        raise Refusal("A line of a prologue stays with its knight.", "Strike it, and record it for the other.")
    return lines[0]


def _as_lines(deed: Action, year: int) -> list[Recall]:
    if isinstance(deed, AwardGlory):
        share = divide(deed.amount, len(deed.knights)) if deed.split else deed.amount
        return [Recall(who, year, deed.reason, glory=share) for who in deed.knights]
    if isinstance(deed, Dishonor):
        return [Recall(deed.who, year, deed.reason, honor_lost=deed.amount)]
    assert isinstance(deed, Note)
    return [Recall(who, year, deed.text) for who in deed.about]

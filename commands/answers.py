"""What a recording command says back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from chronicle.fold import Moment
from chronicle.pendragon.knight import Knight
from chronicle.scribe import Scribe
from chronicle.state import Campaign
from commands.console import say, say_json
from commands.desk import desk
from events.pendragon.knights import Renamed
from events.pendragon.winter import ChildBorn
from projections import entries
from projections.layout import wrap
from projections.words import describe

if TYPE_CHECKING:
    from chronicle.refold import Correction

MOST_LISTED = 12


class Answer(Struct):
    told: list[tuple[Moment, list[str]]]
    remarks: list[str] = []  # lines that follow the entries
    more: dict[str, object] = {}  # the same, for JSON

    def lines(self) -> list[str]:
        return [*(line for moment, text in self.told for line in entries.numbered(moment.entry, text)), *self.remarks]

    def data(self) -> dict[str, object]:
        listed = [entries.data(moment, text) for moment, text in self.told]
        return {"entry": listed[0]["entry"] if listed else None, "entries": listed, **self.more}


def of_moments(campaign: Campaign, moments: Sequence[Moment]) -> Answer:
    def told(moment: Moment) -> list[str]:
        renamed = {event.who for event in moment.entry.events if type(event) is Renamed}
        former = {who: campaign.people[who].former_names[-1:] for who in renamed if who in campaign.people}
        return describe(moment, lambda who: next(iter(former.get(who, ())), "") or campaign.name_of(who))

    born = (event for moment in moments for event in moment.entry.events if type(event) is ChildBorn)
    unnamed = (child.sheet.name for child in born if campaign.get(child.who, Knight).unnamed)
    hints = [f'To name the child: chronicle knight rename "{name}" NAME' for name in unnamed]
    return Answer([(moment, told(moment)) for moment in moments], hints)


def of_correction(scribe: Scribe, correction: "Correction") -> Answer:
    from projections.verdicts import contrast

    answer = today(of_moments(scribe.campaign, correction.moments), correction.before, scribe.campaign)
    otherwise = [(entry, *contrast(verdict, scribe.campaign.name_of)) for entry, verdict in correction.otherwise]
    if otherwise:
        answer.remarks += ["", "These stand as they were played, and would have gone otherwise:"]
        for entry, played, instead in otherwise[:MOST_LISTED]:
            answer.remarks += wrap(f"#{entry.number} ({entry.year}) as played: {played}", "      ", "  ")
            answer.remarks += wrap(f"now: {instead}", "      ", "    ")
        if len(otherwise) > MOST_LISTED:
            answer.remarks.append(f"  and {len(otherwise) - MOST_LISTED} more, which `chronicle audit --notes` lists")
        answer.remarks.append('To judge one again: chronicle amend N --why "..." -- ITS COMMAND. Or strike it.')
    answer.more["otherwise"] = [
        {"entry": entry.number, "year": entry.year, "played": played, "now": instead}
        for entry, played, instead in otherwise
    ]
    return answer


def today(answer: Answer, before: Campaign, after: Campaign) -> Answer:
    """Adds what a correction changes today."""
    from projections.changes import changes

    found = changes(before, after)
    lines = [line for change in found[: 4 * MOST_LISTED] for line in wrap(str(change), "    ", "  ")]
    lines += [f"  and {len(found) - 4 * MOST_LISTED} more"] * (len(found) > 4 * MOST_LISTED)
    answer.remarks += ["Today:", *lines] if found else ["No sheet changes today."]
    answer.more["changes"] = found
    return answer


def show(answer: Answer, dry_run: bool = False, as_json: bool = False) -> None:
    if gather := desk().gather:
        gather(answer)
    elif as_json:
        say_json({**answer.data(), "dry_run": dry_run})
    else:
        say(*answer.lines(), *["Dry run: nothing was recorded."] * dry_run)

"""What a correction says back: what it changes today, what is owed, and what would have gone otherwise."""

from chronicle.corrections.judge import Verdict
from chronicle.corrections.refold import Correction
from chronicle.engine.scribe import Scribe
from chronicle.engine.state import Campaign
from chronicle.names import either
from chronicle.pendragon.person import Person
from chronicle.retelling import outdated
from commands.answers import Recorded, of_moments
from commands.mending.changes import add_changes
from events.entry import Entry
from events.pendragon.winter import WinterDeferred
from projections.render.layout import spans, wrap
from projections.wording.verdicts import contrast

MOST_LISTED = 12


def of_correction(scribe: Scribe, correction: Correction) -> Recorded:
    answer = of_moments(scribe.campaign, correction.moments)
    add_changes(answer, correction.before, scribe.campaign)
    add_owed(answer, correction.before, scribe.campaign)
    for warning in outdated.warnings(scribe.log, scribe.campaign, [moment.entry for moment in correction.moments]):
        answer.remark(warning)
    add_otherwise(answer, scribe.campaign, correction.otherwise)
    return answer


def add_owed(answer: Recorded, before: Campaign, after: Campaign) -> None:
    # A sheet forgets what was owed when its knight leaves play, so the correction's own entries are read as well.
    marked: dict[int, set[int]] = {}
    for moment, _ in answer.told:
        for event in moment.entry.events:
            if isinstance(event, WinterDeferred) and event.steps and moment.entry.year < after.year:
                marked.setdefault(event.who, set()).add(moment.entry.year)
    owed = []
    for knight in after.everyone(Person):
        was = before.people.get(knight.id)
        known = was.winter.owed if isinstance(was, Person) else {}
        years = {year for year, steps in knight.winter.owed.items() if not set(steps) <= set(known.get(year, ()))}
        if not knight.in_play:
            years |= marked.get(knight.id, set())
        if years:
            owed.append({"name": knight.name, "years": sorted(years)})
            winters = "Winter" if len(years) == 1 else "Winters"
            answer.remark(f"{knight.name} now owes the {winters} of {either(spans(sorted(years)), 'and')}.")
    if owed:
        answer.remark(
            "`chronicle winter close --owed` fills in all that is owed. Before that, give each year's training with "
            "`winter train --year Y`, or else add --skip-training."
        )
    answer.more["owed"] = owed


def add_otherwise(answer: Recorded, campaign: Campaign, doubts: list[tuple[Entry, Verdict]]) -> None:
    otherwise = [(entry, *contrast(verdict, campaign.name_of)) for entry, verdict in doubts]
    answer.more["otherwise"] = [
        {"entry": entry.number, "year": entry.year, "played": played, "now": instead}
        for entry, played, instead in otherwise
    ]
    if not otherwise:
        return
    answer.remarks += ["", "These stand as they were played, and would have gone otherwise:"]
    for entry, played, instead in otherwise[:MOST_LISTED]:
        answer.remarks += wrap(f"#{entry.number} ({entry.year}) as played: {played}", "      ", "  ")
        answer.remarks += wrap(f"now: {instead}", "      ", "    ")
    if len(otherwise) > MOST_LISTED:
        answer.remarks.append(f"  and {len(otherwise) - MOST_LISTED} more, which `chronicle audit --notes` lists")
    possible = [entry.identity for entry, verdict in doubts if verdict.unanswered or not verdict.stopped]
    if possible:
        typed = ",".join(spans(sorted(possible), "-"))
        if len(possible) > 2 * MOST_LISTED:
            typed = f"{min(possible)}-{max(possible)}"
        answer.remarks.append(f"To judge them again, with their dice: chronicle rejudge {typed}")
    if forbidden := [f"#{entry.number}" for entry, _ in doubts if entry.identity not in possible][:MOST_LISTED]:
        answer.remark(f"The rules no longer allow {either(forbidden, 'and')}. You may amend, strike or leave each.")

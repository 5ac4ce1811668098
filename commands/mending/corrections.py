"""Undo, redo, strike, amend and move. Nothing is ever deleted: each of these is an entry too."""

import re
from collections.abc import Callable

import click
from msgspec.structs import replace

from chronicle.corrections import undo as undoing
from chronicle.engine.fold import Moment
from chronicle.refusal import Command, Refusal
from commands import answers, catalogue, options
from commands.answers import Recorded, Shown
from commands.definition import Request, writes
from commands.job import Amending, Job, Transaction
from commands.lookup import listed
from commands.params import TEXT, YEAR
from events.corrections import Redo, Undo
from events.entry import Entry
from projections.render.layout import wrap
from projections.wording import as_recorded, describe

MOST_TOLD = 8
_NUMBERS = re.compile(r"#?([0-9]{1,12})(?:\s*(?:-|–|\.\.|to)\s*#?([0-9]{1,12}))?")  # 12, #12 or 332-356

why = click.option("--why", type=TEXT, required=True, help="The reason. It is for you alone.")
entries_argument = click.argument("entries", type=TEXT)


def _turn(job: Job, step: Callable[[], Entry]) -> Recorded:
    from commands.mending.changes import add_changes

    if job.is_nested:
        raise Refusal(
            "Undo and redo take back whole commands, so they are given by themselves.", "In a script, use `strike`."
        )
    scribe = job.scribe
    before, entry = scribe.campaign, step()
    assert isinstance(entry.action, Undo | Redo)
    first, last, batches = entry.action.first, entry.action.last, set(entry.action.batches())

    def name(who: int) -> str:
        return (scribe.campaign if who in scribe.campaign.people else before).name_of(who)

    answer = answers.of_moments(scribe.campaign, [Moment(entry, as_recorded(entry.events))])
    for told, touched in enumerate(each for each in scribe.log.entries(first - 1, last) if each.batch in batches):
        if told == MOST_TOLD:
            answer.remarks.append(f"  and {last - touched.number + 1:,} more")
            break
        text = describe(Moment(touched, as_recorded(touched.events)), name)
        answer.remarks += wrap(f"#{touched.number} {'; '.join(text)}"[:220], "      ", "  ")
    add_changes(answer, before, scribe.campaign)
    return answer


@writes("undo", "undo --to 331")
@click.option("--to", type=TEXT, metavar="ENTRY", help="Take back every command since this entry, which stays.")
def undo(job: Job, to: str | None) -> Recorded:
    """Take back the last command. Repeat to go further back."""
    return _turn(job, lambda: undoing.undo(job.scribe, job.entry_number(to) if to else 0))


@writes("redo")
def redo(job: Job) -> Recorded:
    """Bring back what was just undone."""
    return _turn(job, lambda: undoing.redo(job.scribe))


def chosen(job: Job, text: str) -> list[Entry]:
    """From words that only one entry has; or numbers and ranges, with commas."""
    from chronicle.corrections import mending

    if job.amending:
        raise Refusal("An entry cannot be amended into a correction.", "Give that command by itself.")
    ranges = []
    for part in listed(text) or [text]:
        if not (numbers := _NUMBERS.fullmatch(part.strip())):
            number = job.entry_number(text)
            return mending.chosen(job.scribe.log, [range(number, number + 1)])
        first, last = int(numbers[1]), int(numbers[2] or numbers[1])
        if not 1 <= first <= last:
            raise Refusal(f'"{part.strip()}" is not a range of entries.', "Give the lower number first, from 1.")
        ranges.append(range(first, last + 1))
    return mending.chosen(job.scribe.log, ranges)


@writes('strike 12 --why "It was his cousin"', 'strike 12,332-356 --why "Never played"')
@entries_argument
@why
@options.lower
def strike(job: Job, entries: str) -> Recorded:
    """Strike out entries of any year, as if they never were.

    ENTRIES is a number, several with commas, a range, or words from one entry. Later rolls stand as they were played,
    and those that would have gone otherwise are listed.
    """
    from chronicle.corrections import mending
    from commands.mending.reports import of_correction

    return of_correction(job.scribe, mending.strike(job.scribe, chosen(job, entries), job.how.why or "", job.lower))


def strike_together(transaction: Transaction, requests: list[Request]) -> list[Recorded] | None:
    """An answer for each, in one pass over the history; or None, with nothing done, if they would add other entries."""
    from chronicle.corrections import mending
    from commands.mending.reports import of_correction

    job, scribe, groups = Job(transaction, options.How()), transaction.scribe, []
    for request in requests:
        values = strike.checked(request.values)
        if values["dry_run"]:
            return None
        groups.append((chosen(job, values["entries"]), values["why"]))
    if not (correction := mending.strike_plainly(scribe, groups)):
        return None
    *earlier, last = correction.moments
    told = [answers.of_moments(scribe.campaign, [moment]) for moment in earlier]
    for answer in told:
        answer.more = {"changes": [], "owed": [], "otherwise": []}  # the last answer has those of all
    return [*told, of_correction(scribe, replace(correction, moments=[last]))]


@writes('amend 12 --why "A slip of the pen" -- glory bors 50 "The boar"')
@click.argument("entry", type=TEXT)
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@why
def amend(job: Job, entry: str, command: tuple[str, ...]) -> Recorded | Shown:
    """Put another command in the place of an entry.

    It keeps the original's dice, notes and secrecy, unless it gives its own; --note "" removes a note. The original
    stays in the log.
    """
    if job.amending:
        raise Refusal("An amendment cannot hold another.", "Give the command that should have been recorded.")
    amending, words = Amending(job.entry_number(entry), job.how.why or ""), list(command)
    if words[0] == "chronicle" and len(words) > 1:
        del words[0]
    return job.transaction.carry_out(catalogue.parse(words), amending)


@writes('move 332-356 --year 509 --why "Played in the spring"', 'move 12 --after 7 --why "It came first"')
@entries_argument
@click.option("--year", type=YEAR, metavar="Y", help="To the end of this year's play.")
@click.option("--after", type=TEXT, metavar="ENTRY", help="To just after this entry.")
@why
@options.dice
@options.lower
def move(job: Job, entries: str) -> Recorded:
    """Move entries to another year or place.

    They keep their order and dice, and are judged again where they now stand, under new numbers.
    """
    from chronicle.corrections import mending
    from commands.mending.reports import of_correction

    how, scribe = job.how, job.scribe
    if bool(how.year) == bool(how.after):
        raise click.UsageError("Say where they go: give either --year or --after.")
    after = job.entry_number(how.after) if how.after else 0
    moved = mending.move(scribe, chosen(job, entries), how.year or 0, after, how.why or "", job.dice, job.lower)
    return of_correction(scribe, moved)


@writes("rejudge 6", "rejudge 40-95")
@entries_argument
@click.option("--why", type=TEXT, default="Judged again", help="The reason. It is for you alone.")
@options.dice
@options.lower
def rejudge(job: Job, entries: str) -> Recorded:
    """Judge entries again, after a correction.

    Each that would now go otherwise is amended with its own command and dice. --dice gives any more that are needed.
    """
    from chronicle.corrections import mending
    from commands.mending.reports import of_correction

    correction = mending.rejudge(job.scribe, chosen(job, entries), job.how.why or "", job.dice, job.lower)
    if not correction.moments and correction.otherwise:
        entry, verdict = correction.otherwise[0]
        raise Refusal(
            f"Entry {entry.number} is no longer possible: {verdict.stopped}",
            "Use ",
            Command("amend"),
            " or ",
            Command("strike"),
            ".",
        )
    if not correction.moments:
        return Recorded(remarks=["That would go just as it was played, so nothing was recorded."])
    return of_correction(job.scribe, correction)

"""Beginning and closing a Winter."""

from functools import partial

import click

from chronicle.engine.scribe import Declaration
from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.closing import Closing, closing_actions, owed_actions
from chronicle.refusal import Command, Refusal
from commands import answers, options
from commands.answers import Recorded
from commands.campaign_file import CampaignFile
from commands.definition import declares, writes
from commands.job import Amending, Job
from commands.lookup import Lookup
from events.base import Action
from events.campaign import BeginWinter, OpenYear
from events.pendragon.winter import FinishWinter


@declares("winter begin", late=False)
def begin(lookup: Lookup) -> Action:
    """Open the Winter, with no step taken.

    Any step opens it too. Players in a browser can take their steps only once it is open.
    """
    if lookup.campaign.winter:
        raise Refusal(f"The Winter of {lookup.campaign.year} has begun already.", Command("winter close"), " ends it.")
    return BeginWinter()


@writes("winter close", "winter close --skip-training --defer kay", "winter close --owed", extra=options.of_recording())
@click.option("--skip-training", is_flag=True, help="Those who have not trained do without.")
@click.option("--skip-family", is_flag=True, help="Decline the childbirth rolls.")
@click.option("--defer", "absent", multiple=True, metavar="KNIGHT", help="An absent player's steps stay owed.")
@click.option("--owed", is_flag=True, help="Do the steps that are owed for earlier Winters, and close nothing.")
@options.lower
def close(job: Job, skip_training: bool, skip_family: bool, absent: tuple[str, ...], owed: bool) -> Recorded:
    """Do the steps that are left, and open the next year.

    The dice go knight by knight, in order of joining. With --year, it does the steps still owed for that Winter.
    Closing leaves a dated backup in a folder beside the campaign.
    """
    scribe, year = job.scribe, job.how.year
    closing = Closing(skip_training, skip_family, {who for text in absent for who in job.lookup().ids(text)}, job.lower)
    if job.amending or job.how.after:
        return _amend(job, job.amending, closing)
    if owed or year not in (None, scribe.campaign.year):
        from chronicle.corrections.mending import Placed, insert
        from commands.mending.reports import of_correction

        due = owed_actions(scribe.log, closing, year)
        placed = [Placed(job.declaration(action), its_year, winter=True) for its_year, action in due]
        return of_correction(scribe, insert(scribe, placed, job.dice, job.lower))
    moments = []
    for action in closing_actions(scribe.campaign, closing):
        declaration = job.declaration(action) if isinstance(action, OpenYear) else Declaration(action)
        moments.append(scribe.record(declaration, job.dice))
    if job.options.backups:
        job.transaction.afterwards["backup"] = partial(_leave_backup, job.file)
    return answers.of_moments(scribe.campaign, moments)


def _amend(job: Job, amending: Amending | None, closing: Closing) -> Recorded:
    """Only one knight's filling-in, which is one entry."""
    from chronicle.corrections.mending import standing

    original = standing(job.scribe.log, amending.entry).action if amending else None
    if not isinstance(original, FinishWinter):
        raise Refusal("`winter close` adds several entries, so it cannot take one place.", "Give a single step.")
    who = original.who
    return job.declare(
        lambda lookup: FinishWinter(
            who, closing.lower_for(lookup.campaign.get(who, Person)), decline_childbirth=closing.skip_family
        )
    )


def _leave_backup(file: CampaignFile, answer: Recorded) -> None:
    """The Winter is closed already, so a failure is only a warning."""
    from chronicle.storage.backups import after_winter

    try:
        answer.backup = after_winter(file.store)
    except Refusal as refusal:
        cause = str(refusal).replace("nothing was recorded", "no copy was made")
        answer.trouble = f"The Winter is closed, but its backup failed.\n{cause}\nThen use `chronicle backup FILE`."

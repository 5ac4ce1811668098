"""A declared action that does not stand today: a late entry, a line of a prologue, or an amendment."""

from functools import partial

from chronicle.corrections import mending
from chronicle.corrections.mending import Placed
from chronicle.corrections.refold import Rest
from chronicle.engine.state import Campaign
from chronicle.pendragon.life import prologue
from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.steps import steps_due
from chronicle.refusal import Command, Option, Refusal
from commands.answers import Recorded
from commands.job import Amending, Job
from commands.lookup import Build
from commands.mending.reports import of_correction
from events.base import Action
from events.pendragon.glory import Recall
from events.pendragon.winter import FinishWinter
from projections.render.entries import year_of


def place(job: Job, build: Build, in_winter: bool, has_prologue: bool) -> Recorded:
    if job.amending:
        return _amend(job, job.amending, build, in_winter, has_prologue)
    how, scribe = job.how, job.scribe
    after = job.entry_number(how.after) if how.after else 0
    if after and how.year not in (None, year := scribe.log.entry(after).year):
        raise Refusal(
            f"Entry {after} is of {year}, not {how.year}.",
            "Give ",
            Option("after"),
            " or ",
            Option("year"),
            ", not both.",
        )
    placed = [Placed(job.declaration(lambda then: build(job.lookup(then))), how.year or 0, in_winter, after)]
    lines = []
    if has_prologue and how.year and not after:
        lines = prologue.lines_for(scribe.campaign, build(job.lookup()), how.year, how.secret)
    if lines:
        placed = [Placed(job.declaration(line), after=scribe.campaign.people[line.who].entry) for line in lines]
    return of_correction(scribe, mending.insert(scribe, placed, job.dice, job.lower))


def _amend(job: Job, amending: Amending, build: Build, in_winter: bool, has_prologue: bool) -> Recorded:
    scribe = job.scribe
    original = mending.standing(scribe.log, amending.entry)
    if job.how.after or job.how.year not in (None, year_of(original)):
        raise Refusal("An amendment keeps its original's place.", "To change that, use ", Command("move"), ".")
    declaration = job.declaration(lambda then: build(job.lookup(then)))
    if has_prologue and isinstance(original.action, Recall):
        declaration = job.declaration(prologue.amended(original.action, build(job.lookup())))
    rest = None
    if in_winter and isinstance(original.action, FinishWinter):
        rest = Rest(original, partial(_later_steps, original.action))
    return of_correction(scribe, mending.amend(scribe, amending.entry, declaration, job.dice, job.lower, rest))


def _later_steps(filling_in: FinishWinter, campaign: Campaign) -> Action | None:
    """A whole Winter that was filled in keeps its later steps when one of them is amended."""
    return filling_in if steps_due(campaign, campaign.get(filling_in.who, Person)) else None

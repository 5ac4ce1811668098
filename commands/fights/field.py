"""What battles and tournaments have in common: each begins a scene."""

import click

from chronicle.world.state import place_called
from commands import options
from commands.job import Job
from commands.params import NAME, Duration
from events.base import Span

where_and_when = options.stacked(
    click.option("--place", type=NAME, default="", help="Where it is fought."),
    click.option("--same-day", is_flag=True, help="No time has passed since the last scene."),
    click.option("--later", type=Duration(), help='How long has passed, as in "3 weeks".'),
)


def timing(job: Job, same_day: bool, later: Span | None) -> tuple[Span | None, bool]:
    """How long has passed, and whether a scene begins. None does for a late entry, which may not move the clock."""
    if same_day and later:
        raise click.UsageError("Give --same-day or --later, not both.")
    today, how = job.scribe.campaign, job.how
    is_late = bool(how.after) or (how.year is not None and (how.year != today.year or today.winter))
    if job.amending:
        is_late = not getattr(job.scribe.log.entry(job.amending.entry).action, "as_scene", True)
    return Span(0, "days") if same_day else later, not is_late


def as_known(job: Job, place: str) -> str:
    """A place that is in the chronicle keeps its spelling."""
    known = place_called(job.scribe.campaign, place) if place else None
    return known.name if known else place

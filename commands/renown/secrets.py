"""Secrets."""

import click

from chronicle.engine import history
from chronicle.engine.fold import Moment
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import shows, writes
from commands.job import Job
from commands.params import TEXT
from events.campaign import Reveal
from projections.render import entries
from projections.wording import describe


@writes("reveal 12", 'reveal "sword was his"', extra=options.of_recording())
@click.argument("entry", type=TEXT)
def reveal(job: Job, entry: str) -> Recorded:
    """Bring a secret to light, so that it takes effect.

    ENTRY is its number, or words from it. Its Glory, Honor loss and checks fall in the year of revelation.
    """
    secret = job.scribe.log.entry(job.entry_number(entry, sealed_only=not job.amending))
    return job.declare(lambda _: Reveal(secret.identity))


@shows("secrets")
@options.as_of
def secrets(job: Job, year: int | None, entry: int | None) -> Shown:
    """List the secrets that are still sealed."""
    reading = job.read(year, entry)
    amended = history.order_of(reading.log, reading.upto).amended
    moments = [Moment(amended.get(number) or reading.log.entry(number), []) for number in reading.state.secrets]
    told = [(moment, describe(moment, reading.state.name_of)) for moment in moments]
    lines = [line for moment, text in told for line in entries.numbered(moment.entry, text, [str(moment.entry.year)])]
    if told:
        lines += ["", f"To bring one to light: chronicle reveal {moments[-1].entry.number}"]
    else:
        lines = ["No secret is sealed."]
    return Shown({"secrets": [entries.data(moment, text) for moment, text in told]}, lambda: lines)

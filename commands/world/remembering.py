"""Who was that, what is still open, and what happened last time."""

from pathlib import Path

import click

from commands import options
from commands.answers import Shown
from commands.definition import declares, shows
from commands.job import Job
from commands.lookup import Lookup
from commands.params import NAME, Number
from commands.sharing import forms
from events.base import Action
from events.world import BeginEvening


@shows("about lycus", "about sarum --year 510")
@click.argument("name", nargs=-1, required=True, metavar="PERSON|PLACE|THING|THREAD")
@click.option("--last", type=Number(1, 10**6), metavar="N", default=100, help="How many entries to tell, the latest.")
@options.as_of
def about(job: Job, name: tuple[str, ...], last: int, year: int | None, entry: int | None) -> Shown:
    """Tell of a person, place, foe, thing or thread.

    It gives what is known, and then the entries that name it.
    """
    from projections.render.text.story import about_lines
    from projections.views import about as view

    reading = job.read(year, entry)
    found = view.about(reading, reading.find_any(" ".join(name)).id, last)
    return Shown(view.data(found), lambda: about_lines(found))


@shows("places")
@options.as_of
def places(job: Job, year: int | None, entry: int | None) -> Shown:
    """List the places, each under the one where it lies."""
    from projections.render.text.story import place_lines
    from projections.views import places as view

    rows = view.places(job.read(year, entry).state)
    return Shown({"places": rows}, lambda: place_lines(rows))


@shows("threads", "threads --all --about bors")
@click.option("--all", "closed", is_flag=True, help="With those that are closed.")
@click.option("--about", "name", metavar="KNIGHT|PLACE|THING", help="Only those of this person, place or thing.")
@options.as_of
def threads(job: Job, closed: bool, name: str | None, year: int | None, entry: int | None) -> Shown:
    """List the open promises, quests, feuds and debts."""
    from projections.render.text.story import thread_lines
    from projections.views import threads as view

    reading = job.read(year, entry)
    rows = view.threads(reading.state, closed, reading.find_any(name).id if name else 0)
    return Shown({"threads": rows}, lambda: thread_lines(rows))


@declares('evening "The hunt at Imber"')
@click.argument("title", type=NAME, required=False)
def evening(lookup: Lookup, title: str | None) -> Action:
    """Begin an evening's play, and hear what is due.

    `recap` tells the last evening. Without this mark, it goes by when the entries were recorded.
    """
    return BeginEvening(title or "")


@shows("recap", "recap --gm", "recap -o last-time.md")
@click.option("--back", type=Number(0, 999), default=0, metavar="N", help="The evening that is N before the last.")
@forms.offered("markdown")
def recap(job: Job, back: int, markdown: bool, output: Path | None, gm: bool) -> Shown:
    """Tell the last evening, for the players' chat.

    With --gm it is for you alone, and adds the secrets and all that needs seeing to.
    """
    from projections.render.text import recap as text
    from projections.views import recap as view

    is_plain = bool(output and output.suffix.lower() in (".txt", "") and not markdown)
    out = forms.chosen(output, gm, markdown=markdown or is_plain)
    found = view.recap(job.read(players=not out.gm), back)
    if out.form:
        return forms.as_markdown(job, out, "\n".join(text.lines(found)) + "\n" if is_plain else text.markdown(found))
    return Shown(found, lambda: text.lines(found), paged=False, prose=True)

"""Scenes, notes and the passing of time."""

import re

import click

from chronicle import calendar
from chronicle.engine.state import Campaign
from chronicle.names import words
from chronicle.pendragon.person import Person
from chronicle.refusal import Command, Refusal
from chronicle.world.state import place_called
from commands import options
from commands.answers import Recorded
from commands.definition import declares, writes
from commands.job import Asking, Job
from commands.lookup import Lookup, is_all, listed
from commands.params import NAME, TEXT, Duration, yes_or_no
from events.base import Action, Span
from events.campaign import BeginScene, Note, PassTime

SHORT = 60 * calendar.DAY


def _ask_how_long(job: Job, campaign: Campaign) -> Span | None:
    """Most Gamemasters never count days, so ask only while it matters."""
    running = [
        f"{knight.name} has {kind} for {Span(calendar.days_until(campaign.clock, suffering.ends), 'days')} more."
        for who in sorted(campaign.watched)
        if isinstance(knight := campaign.people[who], Person)
        for kind, suffering in knight.afflictions.items()
        if suffering.ends - campaign.clock <= SHORT
    ]
    if not running or campaign.clock >= calendar.midwinter(campaign.year):
        return None
    question = 'How long since the last scene? ("3 weeks", "same day")'
    return job.ask(Asking("span", question, running, usual="next day"), _span)


def _span(text: str) -> Span | None:
    plain = {"next": None, "next day": None, "same": Span(0, "days"), "same day": Span(0, "days")}
    said = " ".join(words(text))
    return plain[said] if said in plain else Duration().convert(re.sub("^next ", "1 ", text.lower()), None, None)


def _confirm_winter(job: Job, year: int) -> None:
    """A forgotten `winter close` would put the whole of the next evening in the old year."""
    lead = f"The Winter of {year} is still open, so this scene would stand in {year}."
    if job.ask(Asking("winter", "Is it a scene of that Winter? (yes or no)", [lead]), yes_or_no) is False:
        raise Refusal("The scene was not begun.", "Open the new year with ", Command("winter close"), " first.")


@writes('scene "The feast at Sarum" --place Sarum --later "3 weeks"', extra=options.of_recording(late=False))
@click.argument("title", type=NAME)
@click.option("--place", type=NAME, default="", metavar="PLACE", help="Where it happens. A new name makes a new place.")
@click.option("--same-day", is_flag=True, help="No time has passed.")
@click.option("--later", type=Duration(), help='How long has passed, as in "3 weeks".')
def scene(job: Job, title: str, place: str, same_day: bool, later: Span | None) -> Recorded:
    """Begin a scene, by default on the next day.

    Later entries belong to it. The last scene ends, and any Inspiration with it.
    """
    if same_day and later:
        raise click.UsageError("Give --same-day or --later, not both.")
    campaign = job.scribe.campaign
    in_open_winter = campaign.winter and not (job.amending or job.how.force)
    if in_open_winter:
        _confirm_winter(job, campaign.year)
    span = Span(0, "days") if same_day else later or _ask_how_long(job, campaign)
    known = place_called(campaign, place) if place else None
    answer = job.declare(lambda _: BeginScene(title, known.name if known else place, span))
    if in_open_winter and "winter" not in job.options.answers:
        answer.remark(f"This stands in the Winter of {campaign.year}, which is open until `chronicle winter close`.")
    return answer


@declares("pass 3 days", name="pass", late=False)
@click.argument("span", nargs=-1, required=True, metavar="N hours|days|weeks|months")
def pass_time(lookup: Lookup, span: tuple[str, ...]) -> Action:
    """Let time pass. That ends the scene.

    Afflictions run their course, wounds mend, and each Avarice is rolled. Time stops at 31 December until the Winter
    is closed.
    """
    return PassTime(Duration().convert(" ".join(span), None, None))


@declares('note "The abbot will not forget this" --about bors', secret=True, prologue=True)
@click.argument("text", type=TEXT)
@click.option(
    "--about", multiple=True, metavar="KNIGHT|PLACE|THING", help="Whose story it is part of. Repeat for more."
)
def note(lookup: Lookup, text: str, about: tuple[str, ...]) -> Action:
    """Write something into the story."""
    names, found = listed(*about), lookup.subjects(about)
    people = tuple(each for each in found if each in lookup.campaign.people)
    things = tuple(each for each in found if each not in people)
    return Note(text, people, len(names) == 1 and is_all(names[0]), things)

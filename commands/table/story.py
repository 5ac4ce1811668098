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


def where_and_when(about_place: str) -> options.Decorator:
    """For a scene, and for a battle or a tournament, which begins one."""
    return options.stacked(
        click.option("--place", type=NAME, default="", metavar="PLACE", help=about_place),
        click.option("--same-day", is_flag=True, help="No time has passed since the last scene."),
        click.option("--later", type=Duration(), help='How long has passed, as in "3 weeks".'),
    )


def place_name(job: Job, text: str) -> str:
    """A place that is in the chronicle keeps its spelling."""
    known = place_called(job.scribe.campaign, text) if text else None
    return known.name if known else text


def _time_passed(same_day: bool, later: Span | None) -> Span | None:
    if same_day and later:
        raise click.UsageError("Give --same-day or --later, not both.")
    return Span(0, "days") if same_day else later


def timing(job: Job, same_day: bool, later: Span | None) -> tuple[Span | None, bool]:
    """How long has passed, and whether a scene begins. None does for a late entry, which may not move the clock."""
    span = _time_passed(same_day, later)
    if job.amending:
        return span, getattr(job.scribe.log.entry(job.amending.entry).action, "as_scene", True)
    return span, not job.is_late()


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
@where_and_when("Where it happens. A new name makes a new place.")
def scene(job: Job, title: str, place: str, same_day: bool, later: Span | None) -> Recorded:
    """Begin a scene, by default on the next day.

    Later entries belong to it. The last scene ends, and any Inspiration with it.
    """
    span, campaign = _time_passed(same_day, later), job.scribe.campaign
    in_open_winter = campaign.winter and not (job.amending or job.how.force)
    if in_open_winter:
        _confirm_winter(job, campaign.year)
    span = span or _ask_how_long(job, campaign)
    answer = job.declare(lambda _: BeginScene(title, place_name(job, place), span))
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

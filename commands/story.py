"""Scenes, notes and the passing of time."""

import re

import click

from chronicle import calendar, history
from chronicle.dice import Dice
from chronicle.names import words
from chronicle.pendragon.knight import Knight
from chronicle.scribe import Scribe
from chronicle.state import Campaign, Character
from commands.answers import Answer
from commands.console import ask, interactive, say
from commands.desk import desk
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.params import NAME, TEXT, Duration
from commands.prologue import record_deed
from commands.recording import Build, enter, transact
from events.base import Span
from events.campaign import BeginScene, Note, PassTime
from events.pendragon.glory import Recall

SHORT = 60 * calendar.DAY


def _with_date(how: How, build: Build) -> None:
    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        answer = enter(scribe, how, build, dice, chosen)
        if scribe.campaign.counts_days and not desk().amending:
            answer.remarks.append(f"It is {calendar.date_text(scribe.campaign.clock)}.")
        return answer

    transact(how, work)


def _ask_how_long(campaign: Campaign) -> Span | None:
    """Most Gamemasters never count days, so ask only while it matters."""
    running = [
        f"{knight.name} has {kind} for {Span(calendar.days_until(campaign.clock, suffering.ends), 'days')} more."
        for knight in campaign.everyone(Knight)
        for kind, suffering in knight.afflictions.items()
        if suffering.ends - campaign.clock <= SHORT
    ]
    if not running or campaign.clock >= calendar.midwinter(campaign.year):
        return None
    say(*running)
    return ask('How long since the last scene? ("3 weeks", "same day")', _span, usual="next day")


def _span(text: str) -> Span | None:
    plain = {"next": None, "next day": None, "same": Span(0, "days"), "same day": Span(0, "days")}
    said = " ".join(words(text))
    return plain[said] if said in plain else Duration().convert(re.sub("^next ", "1 ", text.lower()), None, None)


@click.command(epilog=example('scene "The feast at Sarum" --place Sarum --later "3 weeks"'))
@click.argument("title", type=NAME)
@click.option("--place", type=NAME, default="", help="Where it happens.")
@click.option("--same-day", is_flag=True, help="No time has passed.")
@click.option("--later", type=Duration(), help='How long has passed, as in "3 weeks".')
@recording()
def scene(title: str, place: str, same_day: bool, later: Span | None, how: How) -> None:
    """Begin a scene, by default on the next day.

    Later entries belong to it. The last scene ends, and any Inspiration with it.
    """
    if same_day and later:
        raise click.UsageError("Give --same-day or --later, not both.")
    span = Span(0, "days") if same_day else later
    if not span and interactive() and not (how.as_json or desk().is_nested):
        span = _ask_how_long(history.load(desk().store)[0])
    _with_date(how, lambda _: BeginScene(title, place, span))


@click.command("pass", epilog=example("pass 3 days"))
@click.argument("span", nargs=-1, required=True, metavar="N hours|days|weeks|months")
@recording()
def pass_time(span: tuple[str, ...], how: How) -> None:
    """Let time pass. That ends the scene.

    Afflictions run their course, and each Avarice is rolled. Time stops at 31 December until the Winter is closed.
    """
    action = PassTime(Duration().convert(" ".join(span), None, None))
    _with_date(how, lambda _: action)


@click.command(epilog=example('note "The abbot will not forget this" --about bors'))
@click.argument("text", type=TEXT)
@click.option("--about", multiple=True, metavar="KNIGHT", help="Whose story it is part of. Repeat for more.")
@recording(secret=True, late=True)
def note(text: str, about: tuple[str, ...], how: How) -> None:
    """Write something into the story."""
    names = [name for part in about for name in part.split(",") if name.strip()]

    def build(lookup: Lookup) -> Note:
        found = (lookup.knights(n) if n.casefold() == "all" else [lookup.character(n, Character)] for n in names)
        return Note(text, tuple(dict.fromkeys(character.id for group in found for character in group)))

    record_deed(how, names, build, lambda who, year, _: Recall(who, year, text), Character)

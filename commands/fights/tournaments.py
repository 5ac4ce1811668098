"""Tournaments."""

from typing import Any

import click

from chronicle.names import find
from chronicle.pendragon.fights.state import Tournament, open_tournament
from chronicle.pendragon.fights.tournaments import bout_of
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import SKILLS
from chronicle.pendragon.vocabulary import spelled
from chronicle.refusal import Command, Option, Refusal
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import declares, shows, writes
from commands.fights import totals
from commands.fights.opponents import opponent
from commands.job import Job
from commands.lookup import Lookup, is_all, listed
from commands.params import GLORY, NAME
from commands.table import story
from events.base import Action, Span
from events.pendragon.fights import (
    AwardBout,
    BeginTournament,
    DrawBracket,
    EndTournament,
    EnterTournament,
    FightBout,
    Terms,
)
from projections.render.text.fights import tournament_lines
from projections.views.fights import tournament_view


@writes(
    'tournament begin "The Pentecost jousts" --entry-glory 10 --win-glory 20 --prize-glory 100 --for-love',
    extra=options.of_recording(),
)
@click.argument("title", type=NAME)
@click.option("--entry-glory", type=GLORY, default=0, metavar="N", help="For entering.")
@click.option("--win-glory", type=GLORY, default=0, metavar="N", help="For each bout won.")
@click.option("--prize-glory", type=GLORY, default=0, metavar="N", help="For the champion.")
@click.option("--prize", type=NAME, default="", metavar="TEXT", help="What else the champion wins.")
@click.option("--skill", type=NAME, default="", metavar="SKILL", help="What bouts are fought with, if not Charge.")
@totals.for_love
@click.option("--to-the-fall", is_flag=True, help="A bout goes on until one is down, and not only until one hits.")
@story.where_and_when("Where it is fought.")
def begin(job: Job, title: str, place: str, same_day: bool, later: Span | None, skill: str, **terms: Any) -> Recorded:
    """Begin a tournament, and a scene with it."""

    def build(lookup: Lookup) -> Action:
        known = {*SKILLS, *(name for knight in lookup.today.everyone(Person) for name in knight.stats.skills)}
        fought_with = find(spelled(skill), sorted(known), "Skill") if skill else ""
        return BeginTournament(
            title, story.place_name(job, place), Terms(fought_with, **terms), *story.timing(job, same_day, later)
        )

    return job.declare(build)


@declares("tournament enter all", 'tournament enter bors,kay,"Sir Lycus"')
@click.argument("knights")
def enter(lookup: Lookup, knights: str) -> Action:
    """Enter knights or foes, before the draw."""
    parts = listed(knights) or [knights]
    entrants = (opponent(lookup, part).id for part in parts if not is_all(part))
    return EnterTournament(tuple(dict.fromkeys(entrants)), any(map(is_all, parts)))


@declares("tournament draw")
@click.option("--in-order", is_flag=True, help="With no dice: as they entered, and the first have the byes.")
def draw(lookup: Lookup, in_order: bool) -> Action:
    """Draw the bracket. If you do not, the first bout does."""
    return DrawBracket(in_order)


def _pair(lookup: Lookup, text: str | None) -> tuple[int, ...]:
    """Both entrants, once they are known, so that no correction can quietly make it another's bout."""
    named = (opponent(lookup, text).id,) if text else ()
    under_way = open_tournament(lookup.campaign)
    return bout_of(lookup.campaign, under_way, named) if under_way and under_way.places else named


@writes(
    "tournament bout",
    "tournament bout bors --dice 12,7",
    "tournament bout --winner kay",
    extra=options.of_recording(),
)
@click.argument("knight", required=False)
@click.option("--winner", metavar="WINNER", help="Who takes their bout, on your word and with no roll.")
@click.option("--skill", type=NAME, default="", metavar="SKILL", help="In place of the tournament's.")
@options.mod
@options.other_mod
@totals.for_love
@totals.damages
def bout(job: Job, knight: str | None, winner: str | None, **how: Any) -> Recorded:
    """Fight an exchange in the next bout, or in KNIGHT's.

    Whoever wins the exchange takes the bout. If nobody does, give the command again. KNIGHT rolls first, but a knight
    always rolls before a foe.
    """

    def build(lookup: Lookup) -> Action:
        if not winner:
            return FightBout(_pair(lookup, knight), **how)
        if any(how.values()):
            raise Refusal("A bout on your word has no roll or damage.", "Leave those out, or ", Option("winner"), ".")
        pair = _pair(lookup, winner)
        if knight and opponent(lookup, knight).id not in pair:
            raise Refusal("Those two do not meet in the next bout.", Command("tournament show"), " has the bracket.")
        return AwardBout(*pair)

    return totals.declare(job, build)


@declares("tournament end")
@click.option("--champion", metavar="KNIGHT", help="On your word, in place of the bracket's winner.")
def end(lookup: Lookup, champion: str | None) -> Action:
    """End the tournament, and give the champion the prize."""
    return EndTournament(opponent(lookup, champion).id if champion else 0)


@shows("tournament show")
@options.as_of
def show(job: Job, year: int | None, entry: int | None) -> Shown:
    """Show the latest tournament's entrants or bracket."""
    campaign = job.read(year, entry).state
    if not (held := campaign.every(Tournament)):
        raise Refusal("There has been no tournament.", Command("tournament begin"), " begins one.")
    found = tournament_view(campaign, held[-1])
    return Shown(found, lambda: tournament_lines(found))


tournament = click.Group(
    "tournament",
    [begin, enter, draw, bout, show, end],
    help="Hold a tournament, bout by bout.",
    epilog=options.example('tournament begin "The Pentecost jousts"', "tournament enter all", "tournament bout"),
)

"""Battles."""

from typing import get_args

import click

from chronicle.engine.state import Campaign
from chronicle.pendragon.fights.standing import glory_for
from chronicle.pendragon.fights.state import Battle, open_battle
from chronicle.refusal import Command, Option, Refusal
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import shows, writes
from commands.fights import totals
from commands.fights.combat import fight_action
from commands.job import Asking, Job
from commands.lookup import Lookup
from commands.params import GLORY, NAME, Word, yes_or_no
from commands.table import story
from events.base import Action, Span
from events.pendragon.fights import BattleEnded, BattleOutcome, BeginBattle, BeginRound, EndBattle
from projections.render.text.fights import battle_lines, tally_lines
from projections.views.fights import battle_view


@writes('battle begin "Mearcred Creek" --glory 30', extra=options.of_recording())
@click.argument("title", type=NAME)
@click.option(
    "--glory", type=GLORY, default=0, metavar="N", help="For each knight who fights, before the outcome counts."
)
@story.where_and_when("Where it is fought.")
def begin(job: Job, title: str, glory: int, place: str, same_day: bool, later: Span | None) -> Recorded:
    """Begin a battle, and a scene with it.

    Every fight belongs to it until it is ended.
    """
    place = story.place_name(job, place)
    return job.declare(lambda _: BeginBattle(title, place, glory, *story.timing(job, same_day, later)))


@writes("battle round", "battle round sword saxon", "battle round --again", name="round", extra=options.of_recording())
@click.argument("skill", required=False)
@click.argument("foe", type=NAME, required=False, metavar="[FOE]")
@click.option("--again", is_flag=True, help="Each knight fights on as in the last round.")
@options.mod
@options.other_mod
def next_round(job: Job, skill: str | None, foe: str | None, again: bool, mod: int, other_mod: int) -> Recorded:
    """Begin the next round. With a SKILL, the company fights it."""

    def build(lookup: Lookup) -> Action:
        if skill or foe or again:
            return BeginRound(fight_action(lookup, "all", skill, foe, mod, other_mod))
        if mod or other_mod:
            raise Refusal("A modifier is for a fight.", "Name the Skill and the foe, or add ", Option("again"), ".")
        return BeginRound()

    return totals.declare(job, build)


def _latest(campaign: Campaign) -> Battle:
    if battles := campaign.every(Battle):
        return battles[-1]
    raise Refusal("There has been no battle.", Command("battle begin"), " begins one.")


@shows("battle tally")
@options.as_of
def tally(job: Job, year: int | None, entry: int | None) -> Shown:
    """Show each knight's foes, wounds, captives and Glory in the latest battle."""
    campaign = job.read(year, entry).state
    found = battle_view(campaign, _latest(campaign))
    return Shown(found, lambda: battle_lines(found))


def _confirm(job: Job, outcome: BattleOutcome, glory: int | None) -> bool:
    """Whether the tally was shown. Where nobody can be asked, it comes with the answer."""
    campaign, how = job.scribe.campaign, job.how
    battle = open_battle(campaign)
    if not battle or how.dry_run or how.after or how.year or not battle.tallies:
        return False
    each = glory_for(campaign, battle.glory if glory is None else glory, outcome)
    text = f"End it, with {each:,} Glory for each who lives? (yes or no)"
    agreed = job.ask(Asking("award", text, tally_lines(battle_view(campaign, battle)), usual="yes"), yes_or_no)
    if agreed is False:
        raise Refusal("The battle goes on.", "Other Glory can be given at its end, with ", Option("glory"), ".")
    return bool(agreed)


@writes("battle end victory", extra=options.of_recording())
@click.argument("outcome", type=Word("outcome", get_args(BattleOutcome)))
@click.option("--glory", type=GLORY, metavar="N", help="In place of what was set at its beginning.")
def end(job: Job, outcome: BattleOutcome, glory: int | None) -> Recorded:
    """End the battle: show its tally, and award its Glory.

    Each knight who fought in it and lives has the battle's Glory times 2, 1½, 1, ¾ or ½, by the company's OUTCOME.
    """
    shown = _confirm(job, outcome, glory)
    answer = job.declare(lambda _: EndBattle(outcome, glory))
    campaign = job.scribe.campaign
    for moment, _ in answer.told:
        for event in moment.entry.events:
            if isinstance(event, BattleEnded):
                answer.more["battle"] = ended = battle_view(campaign, campaign.thing(event.thing, Battle))
                if not shown:
                    answer.remarks += tally_lines(ended)
    return answer


battle = click.Group(
    "battle",
    [begin, next_round, tally, end],
    help="Fight a battle, round by round.",
    epilog=options.example(
        'battle begin "Mearcred Creek" --glory 30', "battle round sword saxon", "battle end victory"
    ),
)

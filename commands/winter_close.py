"""Closing a Winter."""

import click

from chronicle.dice import Dice
from chronicle.fold import Moment
from chronicle.names import either, matches
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.rules.winter import required, steps_due, wintering
from chronicle.refusal import Refusal
from chronicle.scribe import Declaration, Scribe
from commands import answers, options
from commands.answers import Answer
from commands.console import interactive, say
from commands.desk import desk
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.recording import declare, enter_late, transact
from events.campaign import BeginWinter, OpenYear
from events.pendragon.winter import DeferWinter, FinishWinter


class Closing:
    """The Gamemaster's word on what is left to do."""

    def __init__(self, skip_training: bool, skip_family: bool, lower: tuple[str, ...]) -> None:
        self.skip_training, self.skip_family, self.lower = skip_training, skip_family, lower

    def require_training(self, untrained: list[Knight], year: str = "") -> None:
        if untrained and not self.skip_training:
            names = either((knight.name for knight in untrained), "and")
            defer = "" if year else ", or --defer KNIGHT for an absent player"
            raise Refusal(
                f"Training is owed by {names}. Use `chronicle winter train{year}`, or add --skip-training{defer}."
            )

    def lower_for(self, knight: Knight, chosen: tuple[str, ...]) -> tuple[str, ...]:
        return (*(found[0] for text in self.lower if len(found := matches(text, knight.passions)) == 1), *chosen)


@click.command(epilog=example("winter close", "winter close --skip-training --defer kay"))
@click.option("--skip-training", is_flag=True, help="Those who have not trained do without.")
@click.option("--skip-family", is_flag=True, help="Decline the childbirth rolls.")
@click.option("--defer", "absent", multiple=True, metavar="KNIGHT", help="An absent player's steps stay owed.")
@options.lower
@recording(late=True)
def close(skip_training: bool, skip_family: bool, absent: tuple[str, ...], lower: tuple[str, ...], how: How) -> None:
    """Do the steps that are left, and open the next year.

    The dice go knight by knight, in order of joining. With --year, it does the steps still owed for that Winter.
    Closing leaves a dated backup in a folder beside the campaign.
    """
    if desk().amending or how.after:
        raise Refusal("`winter close` adds several entries, so it cannot take one place. Give a single step.")
    closing = Closing(skip_training, skip_family, lower)

    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        lookup = Lookup(scribe.campaign, scribe.campaign)
        away = {knight.id for names in absent for knight in lookup.knights(names)}
        if how.year not in (None, scribe.campaign.year):
            return _fill_in(scribe, how, closing, away, dice, chosen)
        return answers.of_moments(scribe.campaign, _close(scribe, how, closing, away, dice, chosen))

    answer = transact(how, work)
    if not how.dry_run and any(isinstance(moment.entry.action, OpenYear) for moment, _ in answer.told):
        desk().once_stored(leave_backup)


def leave_backup() -> None:
    """The Winter is closed already, so a failure is only a warning. Standard output may be somebody's JSON."""
    from chronicle.backups import after_winter

    try:
        path = after_winter(desk().store)
    except Refusal as refusal:
        cause = str(refusal).replace("nothing was recorded", "no copy was made")
        say("The Winter is closed, but its backup failed.", cause, "Then use `chronicle backup FILE`.", err=True)
    else:
        if interactive():
            say(f"Backup: {path}", err=True)


def _close(
    scribe: Scribe, how: How, closing: Closing, away: set[int], dice: Dice, chosen: tuple[str, ...]
) -> list[Moment]:
    campaign = scribe.campaign
    moments = [] if campaign.winter else [scribe.record(Declaration(BeginWinter()), dice)]
    closing.require_training(
        [k for k in wintering(campaign) if k.id not in away and "training" in steps_due(campaign, k)]
    )
    for knight in wintering(campaign):
        while knight.id not in away and (due := steps_due(campaign, knight)):
            action = required(knight.id, due[0], closing.lower_for(knight, chosen), closing.skip_family)
            moments.append(scribe.record(Declaration(action), dice))
    for who in sorted(away):
        if steps_due(campaign, campaign.get(who, Knight)):
            moments.append(scribe.record(Declaration(DeferWinter(who)), dice))
    return [*moments, scribe.record(declare(how, OpenYear()), dice)]


def _fill_in(scribe: Scribe, how: How, closing: Closing, away: set[int], dice: Dice, chosen: tuple[str, ...]) -> Answer:
    from chronicle.corrections import Placed

    year = how.year or 0
    owing = [knight for knight in scribe.campaign.everyone(Knight) if year in knight.owed and knight.id not in away]
    if not owing:
        raise Refusal(f"Nobody owes steps for the Winter of {year}. `chronicle roster` shows what is owed.")
    closing.require_training([knight for knight in owing if "training" in knight.owed[year]], f" --year {year}")
    actions = [FinishWinter(knight.id, closing.lower_for(knight, chosen), closing.skip_family) for knight in owing]
    return enter_late(scribe, [Placed(declare(how, action), year, winter=True) for action in actions], dice)

"""Closing a Winter, and filling in what is owed for earlier ones."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from chronicle.engine import history
from chronicle.engine.fold import fold
from chronicle.engine.log import Log
from chronicle.engine.state import Campaign
from chronicle.names import either, matches
from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.steps import required, steps_due, wintering
from chronicle.refusal import Command, Option, Refusal
from events.base import Action
from events.campaign import BeginWinter, OpenYear
from events.pendragon.winter import DeferWinter, FinishWinter


class Closing(NamedTuple):
    """The Gamemaster's word on what is left to do."""

    skip_training: bool = False
    skip_family: bool = False
    absent: Collection[int] = ()
    lower: tuple[str, ...] = ()  # as typed: each is for whoever has such a Passion

    def lower_for(self, knight: Person) -> tuple[str, ...]:
        return tuple(found[0] for text in self.lower if len(found := matches(text, knight.stats.passions)) == 1)


def _require_trained(campaign: Campaign, knights: list[Person], train: Command, *ending: str | Option) -> None:
    if untrained := [knight.name for knight in knights if "training" in steps_due(campaign, knight)]:
        cause = f"Training is owed by {either(untrained, 'and')}."
        raise Refusal(cause, "Use ", train, ", or add ", Option("skip-training"), *ending)


def closing_actions(campaign: Campaign, closing: Closing) -> Iterator[Action]:
    """Each is to be recorded before the next is asked for. The last opens the new year."""
    if not campaign.winter:
        yield BeginWinter()
    present = [knight for knight in wintering(campaign) if knight.id not in closing.absent]
    if not closing.skip_training:
        or_defer = ", or ", Option("defer", "KNIGHT"), " for an absent player."
        _require_trained(campaign, present, Command("winter train"), *or_defer)
    for knight in present:
        while due := steps_due(campaign, knight):
            yield required(knight.id, due[0], closing.lower_for(knight), closing.skip_family)
    for who in sorted(closing.absent):
        if steps_due(campaign, campaign.get(who, Person)):
            yield DeferWinter(who)
    yield OpenYear()


def owed_actions(log: Log, closing: Closing, year: int | None) -> list[tuple[int, Action]]:
    """For that closed Winter, or for all of them, each with its year. It goes by what was due at each year's end."""
    campaign, actions = Campaign(), list[tuple[int, Action]]()
    for entry in history.effective(log):
        if type(entry.action) is OpenYear and year in (None, campaign.year):
            owing = [k for k in wintering(campaign) if k.id not in closing.absent and steps_due(campaign, k)]
            if not closing.skip_training:
                _require_trained(campaign, owing, Command(f"winter train --year {campaign.year}"), ".")
            for knight in owing:
                finish = FinishWinter(knight.id, closing.lower_for(knight), decline_childbirth=closing.skip_family)
                actions.append((campaign.year, finish))
            if year:
                break
        fold(campaign, [entry])
    if not actions:
        winter = f"the Winter of {year}" if year else "any Winter"
        raise Refusal(f"Nobody owes steps for {winter}.", Command("roster"), " shows what is owed.")
    return actions

"""A deed dated before a knight joined the chronicle goes in their prologue."""

from collections.abc import Callable

from chronicle.dice import Dice
from chronicle.pendragon.knight import Knight
from chronicle.refusal import Refusal
from chronicle.scribe import Scribe
from chronicle.state import Character
from commands.answers import Answer
from commands.desk import desk
from commands.options import How
from commands.recording import Build, declare, enter, enter_late, transact
from events.pendragon.glory import Recall


def record_deed(
    how: How, names: list[str], build: Build, recall: Callable[[int, int, int], Recall], kind: type[Character] = Knight
) -> None:
    """`recall` makes the prologue's line, from a knight's id, the year, and how many knights share the deed."""

    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        year = how.year
        if amending := desk().amending:
            from chronicle.corrections import standing

            if isinstance(original := standing(scribe.log, amending.entry).action, Recall):
                return enter(scribe, how, lambda _: _amended(scribe, original, names, recall), dice, chosen)
        if year is None or amending or how.after or [name.casefold() for name in names] == ["all"]:
            return enter(scribe, how, build, dice, chosen)
        knights = list({(found := scribe.campaign.find(name, kind)).id: found for name in names}.values())
        early = [knight for knight in knights if year < knight.joined]
        if not early:
            return enter(scribe, how, build, dice, chosen)
        if len(early) < len(knights):
            raise Refusal(f"{early[0].name} had not joined by {year}, and others had. Give a command for each.")
        if how.secret:
            raise Refusal(f"{year} is in the prologue of {early[0].name}, which has no secrets. Give a later year.")
        from chronicle.corrections import Placed

        placed = [Placed(declare(how, recall(knight.id, year, len(early))), after=knight.entry) for knight in early]
        return enter_late(scribe, placed, dice)

    transact(how, work)


def _amended(scribe: Scribe, original: Recall, names: list[str], recall: Callable[[int, int, int], Recall]) -> Recall:
    if [scribe.campaign.find(name, Knight).id for name in names] != [original.who]:
        raise Refusal("A line of a prologue stays with its knight. Strike it, and record it for the other.")
    return recall(original.who, original.year, 1)

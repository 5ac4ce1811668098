"""From a recording command to its entries: today, late, or as an amendment."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from chronicle.dice import Dice
from chronicle.log import Log
from chronicle.names import find
from chronicle.refusal import ChoiceNeeded, Refusal
from chronicle.scribe import Declaration, Scribe
from chronicle.state import Campaign
from commands import answers
from commands.answers import Answer
from commands.console import ask, interactive, say
from commands.desk import desk
from commands.lookup import Lookup
from commands.options import How
from events.base import Action
from projections.entries import year_of
from projections.layout import wrap

if TYPE_CHECKING:
    from chronicle.corrections import Placed

Build = Callable[[Lookup], Action]
Work = Callable[[Scribe, Dice, tuple[str, ...]], Answer]  # the last is the Passions that the player chose to lower


def record(how: How, build: Build) -> None:
    """One entry."""
    if weigh := desk().weigh:
        weigh(how, build)
    else:
        transact(how, lambda scribe, dice, chosen: enter(scribe, how, build, dice, chosen))


def transact(how: How, work: Work) -> Answer:
    """Does the work as one command, asks for a player's choice if it needs one, and shows the answer."""
    office, chosen = desk(), tuple[str, ...]()
    dry_run = how.dry_run or bool(office.amending and office.amending.dry_run)
    if office.scribe and dry_run:
        raise Refusal("--dry-run cannot be given to one line of a script. Give it to `chronicle run`.")

    def attempt(scribe: Scribe) -> Answer:
        dice = office.dice(how.dice or ())
        answer = work(scribe, dice, chosen)
        dice.finish()
        return answer

    while True:
        try:
            answer = office.write(attempt, dry_run)
            break
        except ChoiceNeeded as needed:
            if office.scribe or not interactive():
                raise
            chosen += (choose(needed),)
    answers.show(answer, dry_run, how.as_json or bool(office.amending and office.amending.as_json))
    return answer


def choose(needed: ChoiceNeeded, asking: Callable[[str, Callable[[str], str]], str] = ask) -> str:
    numbered = {str(place): choice for place, choice in enumerate(needed.choices, 1)}
    say(*wrap(needed.question), *(f"  {place}  {choice}" for place, choice in numbered.items()))
    return asking("Lower which", lambda text: numbered.get(text) or find(text, needed.choices, "choice"))


def declare(how: How, action: Action | Callable[[Campaign], Action]) -> Declaration:
    amending = desk().amending
    why = amending.why if amending else how.why or ""
    return Declaration(action, how.note or "", how.gm_note or "", how.secret, how.force, why)


def is_late(campaign: Campaign, how: How, winter: bool) -> bool:
    return bool(how.after) or (how.year is not None and (how.year != campaign.year or campaign.winter > winter))


def enter(scribe: Scribe, how: How, build: Build, dice: Dice, chosen: tuple[str, ...], winter: bool = False) -> Answer:
    """`winter` says in which phase the entry belongs if it is late."""
    today = scribe.campaign
    declaration = declare(how, lambda campaign: build(Lookup(today, campaign, chosen)))
    if amending := desk().amending:
        from chronicle.corrections import amend, standing

        if how.after or how.year not in (None, year_of(standing(scribe.log, amending.entry))):
            raise Refusal("An amendment keeps its original's place. To move an entry, strike it and record it again.")
        return answers.of_correction(scribe, amend(scribe, amending.entry, declaration, dice))
    if not is_late(today, how, winter):
        return answers.of_moments(scribe.campaign, [scribe.record(declaration, dice)])
    from chronicle.corrections import Placed

    after = entry_number(scribe.log, how.after) if how.after else 0
    if after and how.year not in (None, year := scribe.log.entry(after).year):
        raise Refusal(f"Entry {after} is of {year}, not {how.year}. Give --after or --year, not both.")
    return enter_late(scribe, [Placed(declaration, how.year or 0, winter, after)], dice)


def enter_late(scribe: Scribe, placed: Sequence["Placed"], dice: Dice) -> Answer:
    from chronicle.corrections import insert

    return answers.of_correction(scribe, insert(scribe, placed, dice))


def entry_number(log: Log, text: str, among: Sequence[int] | None = None) -> int:
    from projections.log import find_entry
    from projections.reading import Reading

    return find_entry(Reading(log), text, among)

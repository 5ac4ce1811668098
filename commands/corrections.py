"""Undo, redo, strike and amend. Nothing is ever deleted: each of these is an entry too."""

from collections.abc import Callable

import click

from chronicle import undo as undoing
from chronicle.dice import Dice
from chronicle.fold import Moment
from chronicle.refusal import Refusal
from chronicle.scribe import Scribe
from commands import answers, options
from commands.answers import Answer
from commands.desk import Amending, desk
from commands.options import How, example
from commands.params import TEXT
from commands.recording import entry_number, transact
from events.corrections import Redo, Undo
from events.entry import Entry
from projections.layout import wrap
from projections.words import as_recorded, describe

why = click.option("--why", type=TEXT, required=True, help="The reason. It is for you alone.")
MOST_TOLD = 8


def _turn(step: Callable[[Scribe], Entry], how: How) -> None:
    if desk().is_nested:
        raise Refusal(
            "Undo and redo take back whole commands, so they are given by themselves. In a script, use `strike`."
        )

    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        before, entry = scribe.campaign, step(scribe)
        assert isinstance(entry.action, Undo | Redo)
        first, last = entry.action.first, entry.action.last
        people = before.people | scribe.campaign.people
        answer = answers.of_moments(scribe.campaign, [Moment(entry, as_recorded(entry.events))])
        for touched in scribe.log.entries(first - 1, min(last, first + MOST_TOLD - 1)):
            text = describe(
                Moment(touched, as_recorded(touched.events)),
                lambda who: people[who].name if who in people else "someone",
            )
            answer.remarks += wrap(f"#{touched.number} {'; '.join(text)}"[:220], "      ", "  ")
        answer.remarks += [f"  and {last - first + 1 - MOST_TOLD:,} more"] * (last - first >= MOST_TOLD)
        return answers.today(answer, before, scribe.campaign)

    transact(how, work)


@click.command(epilog=example("undo"))
@options.dry_run
@options.as_json
def undo(dry_run: bool, as_json: bool) -> None:
    """Take back the last command. Repeat to go further back."""
    _turn(undoing.undo, How(dry_run=dry_run, as_json=as_json))


@click.command(epilog=example("redo"))
@options.dry_run
@options.as_json
def redo(dry_run: bool, as_json: bool) -> None:
    """Bring back what was just undone."""
    _turn(undoing.redo, How(dry_run=dry_run, as_json=as_json))


@click.command(epilog=example('strike 12 --why "It was his cousin"'))
@click.argument("entry", type=TEXT)
@why
@options.dry_run
@options.as_json
def strike(entry: str, why: str, dry_run: bool, as_json: bool) -> None:
    """Strike out an entry of any year, as if it never happened.

    ENTRY is its number, or words from it. Later rolls stand as they were played, and those that would have gone
    otherwise are listed.
    """
    from chronicle import corrections

    if desk().amending:
        raise Refusal("An entry cannot be amended into a strike. Give `chronicle strike` by itself.")
    transact(
        How(dry_run=dry_run, as_json=as_json),
        lambda scribe, *_: answers.of_correction(
            scribe, corrections.strike(scribe, entry_number(scribe.log, entry), why)
        ),
    )


@click.command(epilog=example('amend 12 --why "A slip of the pen" -- glory bors 50 "The boar"'))
@click.argument("entry", type=TEXT)
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@why
@options.dry_run
@options.as_json
def amend(entry: str, command: tuple[str, ...], why: str, dry_run: bool, as_json: bool) -> None:
    """Put another command in the place of an entry.

    It keeps the original's dice, notes and secrecy, unless it gives its own. The original stays in the log.
    """
    office = desk()
    if office.amending:
        raise Refusal("An amendment cannot hold another. Give the command that should have been recorded.")
    office.amending = Amending(
        entry_number(office.scribe.log if office.scribe else office.store, entry), why, dry_run, as_json
    )
    try:
        office.perform(list(command[command[0] == "chronicle" :] or command))
    finally:
        office.amending = None

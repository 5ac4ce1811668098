"""Secrets."""

import click

from chronicle import history
from chronicle.dice import Dice
from chronicle.fold import Moment
from chronicle.scribe import Scribe
from commands import options
from commands.answers import Answer
from commands.console import page, say, say_json
from commands.desk import desk
from commands.options import How, example, recording
from commands.params import TEXT
from commands.recording import enter, entry_number, transact
from commands.viewing import read
from events.campaign import Reveal
from projections import entries
from projections.words import describe


@click.command(epilog=example("reveal 12", 'reveal "sword was his"'))
@click.argument("entry", type=TEXT)
@recording(late=True)
def reveal(entry: str, how: How) -> None:
    """Bring a secret to light, so that it takes effect.

    ENTRY is its number, or words from it. Its Glory, Honor loss and checks fall in the year of revelation.
    """

    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        sealed = None if desk().amending else list(scribe.campaign.secrets)
        action = Reveal(scribe.log.entry(entry_number(scribe.log, entry, sealed)).identity)
        return enter(scribe, how, lambda _: action, dice, chosen)

    transact(how, work)


@click.command(epilog=example("secrets"))
@options.at_year
@options.at_entry
@options.as_json
def secrets(year: int | None, entry: int | None, as_json: bool) -> None:
    """List the secrets that are still sealed."""
    reading = read(year, entry)
    amended = history.order_of(reading.log, reading.upto).amended
    moments = [Moment(amended.get(number) or reading.log.entry(number), []) for number in reading.state.secrets]
    told = [(moment, describe(moment, reading.state.name_of)) for moment in moments]
    if as_json:
        say_json({"secrets": [entries.data(moment, text) for moment, text in told]})
    elif told:
        lines = [
            line for moment, text in told for line in entries.numbered(moment.entry, text, [str(moment.entry.year)])
        ]
        page([*lines, "", f"To bring one to light: chronicle reveal {moments[-1].entry.number}"])
    else:
        say("No secret is sealed.")

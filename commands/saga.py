"""The saga."""

import click

from chronicle.state import Character
from commands.console import say
from commands.options import example
from commands.viewing import read


@click.command(epilog=example("saga bors"))
@click.argument("knight")
def saga(knight: str) -> None:
    """Tell a knight's life as a story."""
    from projections.saga import sagas

    reading = read(players=True)
    for told in sagas(reading, [reading.find(knight, Character).id]):
        say(told.title, *(s.text for chapter in told.chapters for p in chapter.paragraphs for s in p))

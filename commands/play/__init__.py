"""A prompt for the evening."""

import click

from commands.desk import desk
from commands.options import example


@click.command(epilog=example("play"))
def play() -> None:
    """Open a prompt for the evening, with completion.

    It takes the same commands without the program's name, and a reason or a note needs no quotes. Tab completes,
    the Up key brings back earlier lines, and quit or Ctrl-D leaves.
    """
    with desk().prompting("play", "`chronicle run FILE` records a file of commands."):
        from commands.play.evening import evening

        evening()

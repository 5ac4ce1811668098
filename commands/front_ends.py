"""Commands that are a front end of their own. They are defined here for --help, and `ui` carries them out."""

from typing import NoReturn

import click

from chronicle.refusal import Command, Refusal
from commands.definition import Definition, shows
from commands.job import Job
from commands.options import example
from commands.params import NAME, Number


def conversation(name: str, explanation: str, *way_on: str | Command) -> Definition:
    """`way_on` says what serves in its place where nobody can answer."""

    def refuse(job: Job) -> NoReturn:
        if job.is_nested:
            raise Refusal(f"`{name}` asks questions, so it has no place in a script or another command.", *way_on)
        raise Refusal(f"`chronicle {name}` asks questions, so it needs a terminal.", *way_on)

    return Definition(name, callback=refuse, help=explanation, epilog=example(name))


@shows("serve", "serve --lan", "serve --url https://knights.example.org")
@click.option("--port", type=Number(0, 65535), default=8508, metavar="N", help="By default 8508. 0 is any free one.")
@click.option("--lan", is_flag=True, help="Let in players on your own network.")
@click.option("--url", type=NAME, metavar="URL", help="The address of your tunnel or proxy, for players far away.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def serve(job: Job, **_: object) -> NoReturn:
    """Play in a browser, with the players on their phones.

    It opens your own screen, where a campaign can be begun, played and shared. Ctrl-C stops it.
    """
    raise Refusal("The server is started by itself, from a terminal.", "Give ", Command("serve"), " there.")


play = conversation(
    "play",
    """Open a prompt for the evening, with completion.

    It takes the same commands without the program's name, and a reason or a note needs no quotes. Tab completes,
    the Up key brings back earlier lines, and quit or Ctrl-D leaves.
    """,
    Command("run FILE"),
    " records a file of commands.",
)

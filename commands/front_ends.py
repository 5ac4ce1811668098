"""Commands that are a front end of their own. They are defined here for --help, and `ui` carries them out."""

from typing import NoReturn

from chronicle.refusal import Command, Refusal
from commands.definition import Definition
from commands.job import Job
from commands.options import example


def conversation(name: str, explanation: str, *way_on: str | Command) -> Definition:
    """`way_on` says what serves in its place where nobody can answer."""

    def refuse(job: Job) -> NoReturn:
        if job.is_nested:
            raise Refusal(f"`{name}` asks questions, so it has no place in a script or another command.", *way_on)
        raise Refusal(f"`chronicle {name}` asks questions, so it needs a terminal.", *way_on)

    return Definition(name, callback=refuse, help=explanation, epilog=example(name))


play = conversation(
    "play",
    """Open a prompt for the evening, with completion.

    It takes the same commands without the program's name, and a reason or a note needs no quotes. Tab completes,
    the Up key brings back earlier lines, and quit or Ctrl-D leaves.
    """,
    Command("run FILE"),
    " records a file of commands.",
)

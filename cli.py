"""The root of the command line. click reads the words, and the terminal executes the request that they make."""

import gc

# Looking for cycles among all that is imported would cost a twentieth of a roll's time.
gc.set_threshold(100_000)

import os
import sys
from pathlib import Path

import click

from commands.catalogue import SECTIONS
from commands.definition import Request
from ui.terminal.console import exit_plainly
from ui.terminal.root import Root


@click.group(cls=Root, sections=SECTIONS, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("-c", "--campaign", type=click.Path(path_type=Path), help="The campaign's file.")
@click.version_option(package_name="pendragon-chronicle")
def chronicle(campaign: Path | None) -> None:
    """The record of a Pendragon campaign: every roll, check, Honor loss and Glory award.

    The campaign is the file given with -c, else CHRONICLE_CAMPAIGN, else the one *.chronicle in this folder.
    `chronicle COMMAND --help` explains a command, with an example.
    """


@chronicle.result_callback()
def perform(request: Request, campaign: Path | None) -> None:
    from ui.terminal.terminal import Terminal  # only now, as it loads eventsourcing

    if request.command == "serve":
        from ui.web.server.serving import serve

        serve(Terminal(campaign), request)
        return
    click.get_current_context().exit(Terminal(campaign).perform(request))


def main() -> None:
    os.environ.pop("TZINFO_TOPIC", None)  # eventsourcing would import whatever it names
    # Without windows_expand_args, click takes a note with * or ~ in it for a file pattern.
    status = exit_plainly(lambda: chronicle.main(prog_name="chronicle", windows_expand_args=False))
    sys.stderr.flush()
    os._exit(status)  # all is written and closed, and taking the modules apart would cost a tenth of a roll's time

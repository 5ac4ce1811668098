"""The root of the command line. It names the commands, and loads only the one that is asked for."""

import gc
import os
import sys
from pathlib import Path

import click

from commands.console import exit_plainly
from commands.menu import Menu

# Under each heading of --help: the modules of `commands`, and the commands that each holds.
COMMANDS = {
    "Starting": {"campaign": "init", "demo": "demo", "knight": "knight", "importing": "import", "play": "play"},
    "At the table": {
        "story": "scene note pass",
        "rolls": "roll oppose check",
        "odds": "odds",
        "statistics": "set directed obsession rebuff redeem",
        "passions": "passion invoke crisis consummate",
        "afflictions": "afflict cure wound heal",
    },
    "Honor and Glory": {
        "glory": "glory standing",
        "honor": "dishonor offend offences honorable ideal ward",
        "secrets": "reveal secrets",
    },
    "The year's end": {"winter": "winter"},
    "Looking back": {
        "views": "sheet roster ledger honor log",
        "review": "year why family",
        "audit": "audit",
    },
    "Mending": {"corrections": "undo redo strike amend", "importing": "reconcile", "house_rules": "house-rule"},
    "Sharing": {"saga": "saga", "site": "site"},
    "Files": {"script": "run", "files": "export restore backup salvage fork"},
    "Other games": {"elric": "elric", "runequest": "runequest", "errantry": "errantry"},
}


@click.group(cls=Menu, sections=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("-c", "--campaign", type=click.Path(path_type=Path), help="The campaign's file.")
@click.version_option(package_name="pendragon-chronicle")
@click.pass_context
def chronicle(context: click.Context, campaign: Path | None) -> None:
    """The record of a Pendragon campaign: every roll, check, Honor loss and Glory award.

    The campaign is the file given with -c, else CHRONICLE_CAMPAIGN, else the one *.chronicle in this folder.
    `chronicle COMMAND --help` explains a command, with an example.
    """
    if context.obj is None:
        from commands.desk import Desk

        context.obj = Desk(campaign)
        context.call_on_close(context.obj.close)
    elif campaign:
        raise click.UsageError("-c cannot change the campaign here. Leave it out.")


def main() -> None:
    # Looking for cycles among all that is imported, on the way in and on the way out, costs a sixth of a roll's time.
    gc.set_threshold(100_000)
    os.environ.pop("TZINFO_TOPIC", None)  # eventsourcing would import whatever it names
    # Without windows_expand_args, click takes a note with * or ~ in it for a file pattern.
    status = exit_plainly(lambda: chronicle.main(prog_name="chronicle", windows_expand_args=False))
    gc.freeze()
    sys.exit(status)
